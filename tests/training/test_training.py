import numpy as np
import pytest

from table.bots import network
from table.bots.batch import Batch
from table.training import trainer
from table.training.learner import Learner
from table.training.selfplay import Round, deal

SMALL = trainer.Plan(
    rounds=12, hands=512, mimic_hands=60, bid_widths=(32,), card_widths=(48,), batch=256, rate=0.01
)


def duel(one, other, count=3000):
    """`one`'s net points a hand on duplicate deals."""
    deals, totals = deal(count, np.random.default_rng(9)), []
    for sides in ((one, other), (other, one)):

        def choose(part, _, sides=sides):
            return np.where(part.turn & 1, sides[1].choose(part), sides[0].choose(part))

        totals.append(Batch(deals.state.copy()).play_out(choose).mean())
    return (totals[0] - totals[1]) / 2


def test_training_learns():
    run, expert = trainer.Trainer(SMALL), network.load()
    before = duel(run.policy, expert)
    for _ in range(SMALL.rounds):
        run.run_round()
    assert duel(run.policy, expert) > before + 0.3


def test_a_resumed_run_ends_where_an_unbroken_one_does(tmp_path):
    plan = SMALL._replace(rounds=4, hands=64)
    trainer.train(plan, tmp_path / "whole.npz", tmp_path / "none")
    broken = trainer.Trainer(plan)
    broken.run_round()
    broken.save(tmp_path / "run")
    trainer.train(plan, tmp_path / "resumed.npz", tmp_path / "run")
    whole, resumed = (
        network.load(tmp_path / f"{name}.npz").networks for name in ("whole", "resumed")
    )
    assert all(
        map(np.array_equal, whole["cards"] + whole["bids"], resumed["cards"] + resumed["bids"])
    )
    with pytest.raises(trainer.CheckpointError, match="other settings"):
        trainer.Trainer.resume(plan._replace(seed=2), tmp_path / "run")


def test_the_shipped_weights_have_the_shape_of_the_default_plan():
    plan, rng = trainer.Plan(), np.random.default_rng(1)
    for name, widths in (("bids", plan.bid_widths), ("cards", plan.card_widths)):
        shipped = [layer.shape for layer in network.load().networks[name]]
        assert shipped == [layer.shape for layer in Learner(name, widths, rng).layers]


def test_labels_are_results_that_the_actor_can_reach():
    expert = network.load()
    examples, _ = Round(expert, expert, 300, np.random.default_rng(1)).play()
    for _, ladder, points in examples.values():
        assert ((points[:, :, None] == ladder[:, None]).any(2) | (points == 99)).all()
        assert ((points[:, :-1] != 99).sum(1) >= 2).all()
