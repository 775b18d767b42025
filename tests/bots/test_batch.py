import runpy

import numpy as np
import pytest

from table.bots import bits, repertoires, sight
from table.bots.batch import BLIND, OVER, Batch
from table.bots.encoding import as_batch, needs, number
from table.engine import MISDEAL, SEATS, Rules, Score, Side, Verb, parse_action
from tests.hands import EVERY_MIX, random_steps, with_rules


def places(hand):
    return [bits.PLACES[card] for card in hand.deal.cards[:24]]


def check_sight(part, views, legal):
    """The networks see the same with the other seats' cards there as without them."""
    full, blind = sight.look(part), sight.look(as_batch(views))
    assert all(np.array_equal(*pair) for pair in zip(full[:4], blind[:4], strict=True))
    hands, slots = full.legal.nonzero()
    masks = np.zeros(len(part), np.int64)
    np.add.at(masks, hands, 1 << full.action(hands, slots))
    assert masks.tolist() == legal
    assert (full.sensible <= full.legal).all()
    assert full.sensible.any(1).all()


@pytest.mark.parametrize("repertoire", repertoires.REPERTOIRES, ids=lambda one: one.name)
def test_the_simulator_keeps_in_lockstep_with_the_engine_under_every_mix(repertoire):
    mixes = [rules for rules in EVERY_MIX if repertoires.of_rules(rules) == repertoire]
    if repertoire == repertoires.STANDARD:
        mixes = (mixes + [Rules()] * 128) * 4
    games = [
        random_steps(n, rules=rules, score=Score(10, n % 10, n % 7))
        for n, rules in enumerate(mixes)
    ]
    misdeal = "misdeal" if repertoire == repertoires.STANDARD else "misdeal sevens"
    games += [with_rules(misdeal, S="9C 9D TS TC AS", score=Score(10)).through([MISDEAL])]
    batch = Batch.dealt(
        np.array([places(steps[0]) for steps in games]),
        np.array([SEATS.index(steps[0].deal.dealer) for steps in games]),
        [steps[0].board.rules for steps in games],
    )
    batch.needs = np.array([needs(steps[0].to_act) for steps in games]).T
    taken = [0] * len(games)

    def take(at):
        taken[at] += 1
        return games[at][-1].actions[taken[at] - 1]

    def follow(part, where):
        under = [games[at][-1].actions[taken[at]].verb is Verb.UNDER for at in where]
        swaps = [take(at).cards if goes else () for at, goes in zip(where, under, strict=True)]
        part.go_under(np.array([bits.mask_of(cards) for cards in swaps]))
        views = [games[at][taken[at]].to_act for at in where]
        assert part.turn.tolist() == [SEATS.index(view.seat) for view in views]
        legal = [sum({1 << number(view, one) for one in view.legal()}) for view in views]
        assert part.legal().tolist() == legal
        if part.phase[0] != BLIND:
            assert part.own(part.held).tolist() == as_batch(views).held.sum(0).tolist()
            check_sight(part, views, legal)
        return np.array([number(view, take(at)) for view, at in zip(views, where, strict=True)])

    points = batch.play_out(follow)
    results = [steps[-1].board.result for steps in games]
    assert points.tolist() == [result.net(Side.NS) if result else 0 for result in results]
    assert (batch.phase == OVER).all()
    assert sum(bool(steps[-1].board.went_under) for steps in games) > 20
    assert sum(bool(result and result.euchred and result.defended_alone) for result in results) > 20
    assert all(
        steps[at].over or steps[at].board.settled for steps, at in zip(games, taken, strict=True)
    )


def test_going_under_as_a_bid_gives_up_the_usual_three():
    hand = with_rules("going_under", S="9C TC 9H TS 9D", upcard="QH")
    batch = Batch.dealt(np.array([places(hand)]), 3, [hand.board.rules])
    batch.step(np.array([bits.GO_UNDER]))
    after = as_batch([hand.after(parse_action("under 9C 9D TS")).to_act])
    assert (batch.turn, batch.own(batch.held), batch.buried) == (0, after.held[0], after.buried)


def test_a_rule_too_many_for_the_networks_stops_the_program(monkeypatch):
    monkeypatch.setattr(Rules, "_fields", (*Rules._fields, "one_more"))
    with pytest.raises(RuntimeError, match="inputs for 14 house rules, not 15"):
        runpy.run_path(sight.__file__)
