import numpy as np
import pytest

from table.bots import weights
from table.bots.batch import Batch
from table.bots.network import Instinct, Judgement
from table.training import trainer
from table.training.learner import untrained
from table.training.losses import UNTRIED
from table.training.selfplay import Round, deal

WIDTHS = {"bids": (32,), "cards": (48,)}
SMALL = trainer.Plan(
    rounds=30, hands=512, mimic_hands=60, judgement=WIDTHS, instinct=WIDTHS, rate=0.01
)


def layers_of(path):
    return [one for player in weights.load(path) for net in player.networks.values() for one in net]


def duel(one, other, count=3000):
    """`one`'s net points a hand on duplicate deals."""
    deals, totals = deal(count, np.random.default_rng(9)), []
    for sides in ((one, other), (other, one)):

        def choose(part, _, sides=sides):
            return np.where(part.turn & 1, sides[1].choose(part), sides[0].choose(part))

        totals.append(Batch(deals.state.copy()).play_out(choose).mean())
    return (totals[0] - totals[1]) / 2


def test_both_players_learn():
    run, expert = trainer.Trainer(SMALL), weights.load().instinct
    before = [duel(player, expert) for player in run.weights]
    for _ in range(SMALL.rounds):
        run.run_round()
    for player, untaught in zip(run.weights, before, strict=True):
        assert duel(player, expert) > untaught + 0.3


def test_a_resumed_run_ends_where_an_unbroken_one_does(tmp_path):
    plan = SMALL._replace(rounds=3)
    trainer.train(plan, tmp_path / "whole.npz", tmp_path / "none")
    broken = trainer.Trainer(plan)
    broken.run_round()
    broken.save(tmp_path / "run")
    trainer.train(plan, tmp_path / "resumed.npz", tmp_path / "run")
    whole, resumed = (layers_of(tmp_path / f"{name}.npz") for name in ("whole", "resumed"))
    assert all(map(np.array_equal, whole, resumed))
    with pytest.raises(trainer.CheckpointError, match="other settings"):
        trainer.Trainer.resume(plan._replace(seed=2), tmp_path / "run")


def test_a_run_can_start_from_other_weights(tmp_path):
    trainer.Trainer(SMALL._replace(start=weights.SHIPPED)).weights.save(tmp_path / "copy.npz")
    for copy, shipped in zip(
        layers_of(tmp_path / "copy.npz"), layers_of(weights.SHIPPED), strict=True
    ):
        assert np.allclose(copy, shipped, atol=1e-5)


def test_the_shipped_weights_have_the_shape_of_the_default_plan():
    plan = trainer.Plan()
    planned = [
        layer.shape
        for kind, shapes in ((Judgement, plan.judgement), (Instinct, plan.instinct))
        for name, widths in shapes.items()
        for layer in untrained(kind, name, widths, seed=1)
    ]
    assert [layer.shape for layer in layers_of(weights.SHIPPED)] == planned


def test_labels_are_results_that_the_actor_can_reach():
    examples, _ = Round(*weights.load(), 300, np.random.default_rng(1)).play()
    for _, ladder, points, _ in examples.values():
        assert ((points[:, :, None] == ladder[:, None]).any(2) | (points == UNTRIED)).all()
        assert ((points != UNTRIED).sum(1) >= 2).all()
