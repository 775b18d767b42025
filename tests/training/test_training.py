import numpy as np
import pytest

from table.bots import weights
from table.bots.batch import Batch
from table.bots.network import Instinct, Judgement
from table.bots.repertoires import REPERTOIRES, STANDARD, WIDE
from table.bots.sight import shapes
from table.engine import Rules
from table.training import trainer
from table.training.dealing import deal
from table.training.learner import untrained
from table.training.losses import UNTRIED
from table.training.selfplay import Round

WIDTHS = {"bids": (32,), "cards": (48,)}
SMALL = trainer.Plan(rounds=30, hands=512, mimic_hands=60, judgement=WIDTHS, instinct=WIDTHS)


each_repertoire = pytest.mark.parametrize("repertoire", REPERTOIRES, ids=lambda one: one.name)


def layers_of(path, repertoire):
    players = weights.load(path)[repertoire]
    return [one for player in players for net in player.networks.values() for one in net]


def duel(one, other, repertoire, count=3000):
    """`one`'s net points a hand on duplicate deals."""
    deals, totals = deal(repertoire, count, np.random.default_rng(9)), []
    for sides in ((one, other), (other, one)):

        def choose(part, _, sides=sides):
            return np.where(part.turn & 1, sides[1].choose(part), sides[0].choose(part))

        totals.append(Batch(deals.state.copy()).play_out(choose).mean())
    return (totals[0] - totals[1]) / 2


@each_repertoire
def test_both_players_learn(repertoire, monkeypatch):
    monkeypatch.setattr(trainer, "RATE_FROM_NOTHING", 0.01)
    run, expert = trainer.Trainer(repertoire, SMALL), weights.load()[repertoire].instinct
    before = [duel(player, expert, repertoire) for player in run.weights]
    for _ in range(SMALL.rounds):
        run.run_round()
    for player, untaught in zip(run.weights, before, strict=True):
        assert duel(player, expert, repertoire) > untaught + 0.3


def test_a_resumed_run_ends_where_an_unbroken_one_does_and_leaves_the_other_repertoire(tmp_path):
    plan, checkpoint = SMALL._replace(rounds=3), tmp_path / "resumed.wide.checkpoint"
    trainer.train(plan, tmp_path / "whole.npz", [WIDE])
    broken = trainer.Trainer(WIDE, plan)
    broken.run_round()
    broken.save(checkpoint)
    trainer.train(plan, tmp_path / "resumed.npz", [WIDE])
    whole, resumed = (layers_of(tmp_path / f"{name}.npz", WIDE) for name in ("whole", "resumed"))
    assert all(map(np.array_equal, whole, resumed))
    assert_as_shipped(tmp_path / "whole.npz", STANDARD)
    with pytest.raises(trainer.CheckpointError, match="other settings"):
        trainer.Trainer.resume(WIDE, plan._replace(seed=2), checkpoint)


def assert_as_shipped(path, repertoire):
    layers = (layers_of(one, repertoire) for one in (path, weights.SHIPPED))
    for copy, shipped in zip(*layers, strict=True):
        assert np.allclose(copy, shipped, atol=1e-5)


def test_a_plan_with_no_length_gives_each_repertoire_its_own(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "ROUNDS", {STANDARD: 2, WIDE: 1})
    plan = SMALL._replace(rounds=None)
    trainer.train(plan, tmp_path / "new.npz")
    ended = [
        trainer.Trainer.resume(one, plan, tmp_path / f"new.{one.name}.checkpoint")
        for one in (STANDARD, WIDE)
    ]
    assert [run.done for run in ended] == [2, 1]


def test_a_run_can_start_from_other_weights(tmp_path):
    started = trainer.Trainer(STANDARD, SMALL._replace(start=weights.SHIPPED)).weights
    weights.save(weights.load() | {STANDARD: started}, tmp_path / "copy.npz")
    assert_as_shipped(tmp_path / "copy.npz", STANDARD)


def test_weights_that_never_met_a_rule_are_refused(tmp_path, monkeypatch):
    weights.save(weights.load(), tmp_path / "older.npz")
    monkeypatch.setattr(Rules, "_fields", (*Rules._fields, "one_more"))
    with pytest.raises(weights.WeightsError, match="not trained under 'one_more'"):
        weights.load(tmp_path / "older.npz")


@each_repertoire
def test_the_shipped_weights_have_the_shape_of_the_default_plan(repertoire):
    plan = trainer.Plan()
    planned = [
        layer.shape
        for kind, sizes in ((Judgement, plan.judgement), (Instinct, plan.instinct))
        for name, widths in sizes.items()
        for layer in untrained(kind, shapes(repertoire)[name], widths, seed=1)
    ]
    assert [layer.shape for layer in layers_of(weights.SHIPPED, repertoire)] == planned
    assert weights.SHIPPED.stat().st_size < 3_000_000


@each_repertoire
def test_labels_are_results_that_the_actor_can_reach(repertoire):
    expert = weights.load()[repertoire]
    examples, _ = Round(repertoire, expert, expert.instinct, 300, np.random.default_rng(1)).play()
    for _, ladder, points, _ in examples.values():
        assert ((points[:, :, None] == ladder[:, None]).any(2) | (points == UNTRIED)).all()
        assert ((points != UNTRIED).sum(1) >= 2).all()
