"""A computer's account of a move is its own level's, and is spoken to the learner."""

import re

import pytest

from table.bots import beginner, casual
from table.bots.causes import Cause
from table.coach.explain import accounts, voices
from table.coach.explain.reasons import Reason
from table.coach.grading import grades
from table.engine import PASS, Rules, Score, Seat
from tests.hands import MIXES, played, random_steps


def test_a_beginner_says_that_it_overlooked_the_left_bower_and_nothing_of_the_score():
    view = played(dealer="S", upcard="9H", W="JD AH KH 9C TS", score=Score(10, 2, 8)).to_act
    assert beginner.choose(view) == PASS
    assert accounts.of(view, PASS, "beginner").cause.text == (
        "I bid only on three cards of a suit, and I counted two hearts. "
        "I overlooked the left bower, which would have made three hearts."
    )


def test_every_rule_of_thumb_has_words_that_fit_the_move():
    met = set()
    for seed in range(1200):
        level, bot = (("beginner", beginner), ("casual", casual))[seed % 2]
        rules = MIXES[seed % len(MIXES)] if seed % 3 == 0 else Rules(benny=seed > 600)
        for hand in random_steps(seed, bot.choose, rules, Score(10, 8 - seed % 3, 8))[:-1]:
            action, cause = bot.decide(view := hand.to_act)
            if view.seat is not Seat.SOUTH and grades.is_real_choice(view):
                met.add(cause)
                said = accounts._cause(view, action, level).text
                assert re.fullmatch(r"([A-Z][^.\d{}]*\.( |$))+", said)
                assert "South" not in said
                if view.board.trick:
                    wins = action.card.beats(view.board.trick.best.card, view.board.trump)
                    assert not (wins and "could not beat" in said)
                    assert wins or not re.search("would beat|I beat|went for", said)
    assert set(Cause) - met <= {Cause.NO_BID_ALLOWED, Cause.TOP_THREE_TRUMPS, Cause.BLIND}
    assert set(accounts.WORDS) == set(Cause)


@pytest.mark.parametrize(
    ("seat", "coachs", "own"),
    [
        (
            Seat.EAST,
            "South has no clubs, so keep your ace.",
            "You have no clubs, so I keep my ace.",
        ),
        (Seat.WEST, "Ordering hands South the nine.", "Ordering hands you the nine."),
        (Seat.NORTH, "Your partner is winning.", "You are winning."),
        (Seat.NORTH, "It beats your partner's card.", "It beats your card."),
        (Seat.EAST, "Your partner made trump.", "My partner made trump."),
    ],
)
def test_the_learner_is_called_you(seat, coachs, own):
    assert voices.in_own_words(Reason(coachs), seat).text == own
