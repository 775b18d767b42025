"""The course agrees with the coach, and with itself."""

from itertools import permutations

import pytest

from table.bots import casual
from table.coach import course, principles
from table.coach.grading import grades
from table.coach.measuring.measurement import measure
from table.coach.principles.roles import Role, role_of
from table.engine import PASS, Rules, Score
from table.words import the
from tests.coach.bid_facts import Bids
from tests.hands import random_steps

CLEAR_MARGIN = 0.12  # in points, and more than a slip
# Of two principles the more telling wins, unless a passage names the other as its exception.
EXCEPTIONS = {
    "draw-trump": ("keep-a-trump",),
    "win-cheaply": ("third-hand-high", "trump-high"),
    "take-the-trick": ("second-hand-low", "lose-the-right-trick"),
}


def taught_by(lesson):
    """That lesson and those before it."""
    so_far = course.LESSONS[: course.number(lesson)]
    return {name for one in so_far for passage in one.passages for name in passage.teaches}


def wrong_moves(exercise):
    return [move for move in exercise.example.view.legal() if not exercise.is_right(move)]


@pytest.mark.parametrize("lesson", course.LESSONS, ids=lambda lesson: lesson.name)
@pytest.mark.full_strength
def test_each_answer_is_clearly_best_for_a_reason_that_has_been_taught(lesson):
    assert len(lesson.exercises) == 5
    assert any(passage.picture for passage in lesson.passages)
    for exercise in lesson.exercises:
        view = exercise.example.view
        assert exercise.is_right(measure(view).best)
        assert exercise.reason(exercise.best).principle in taught_by(lesson)
        for move in wrong_moves(exercise):
            assert measure(view).shortfall(move) >= CLEAR_MARGIN > grades.SLIP
            assert not rules_broken(view, exercise.best, move, taught_by(lesson)), (exercise, move)
            if move.card:  # the reason is about the card that was chosen
                assert the(move.card, view.board.trump) in exercise.reason(move).text.lower()


def rules_broken(view, best, move, taught):
    """The principles taught that would make `move`, and that nothing taught overrules."""
    for_it, against_it = (
        [one.name for one, _ in principles.favouring(view, *pair) if one.name in taught]
        for pair in ((move, best), (best, move))
    )
    order = list(principles.BY_NAME)
    return [
        rule
        for rule in for_it
        if not any(
            order.index(other) < order.index(rule) or other in EXCEPTIONS.get(rule, ())
            for other in against_it
        )
    ]


def test_each_bid_follows_from_the_lessons_counting_or_from_an_exception_that_they_name():
    exceptions = {"wait", "every-suit-stopped", "bid-by-the-score", "donate"}
    for lesson in course.LESSONS:
        for exercise in lesson.exercises:
            view, (best, rival) = exercise.example.view, exercise.example.moves
            if best.is_bid and not view.board.score:
                bids = Bids(view, best, rival, "")
                by_the_count = (bids.tricks(bids.bid) >= bids.needed()) == (best != PASS)
                assert by_the_count or principles.name_favouring(view, best, rival) in exceptions
                trump = best.contract or bids.offered
                side = [card for card in view.held if card.suit_under(trump) is not trump]
                losers = [card for card in side if card.rank != "A"]
                strong = bids.tricks(best) >= 3 and len(losers) - bids.picks_up < 2
                assert best == PASS or best.alone == strong


def test_a_passage_teaches_each_principle_for_every_role_in_which_it_comes_up():
    met, standard = (
        set(),
        [one for one in principles.BY_NAME.values() if one.example.rules == Rules()],
    )
    for seed in range(250):
        for hand in random_steps(seed, casual.choose if seed % 2 else None, score=Score(10))[:-1]:
            if (view := hand.to_act).board.trump:
                for pair in permutations(view.legal(), 2):
                    favouring = principles.favouring(view, *pair)
                    met |= {(one.name, role_of(view)) for one, _ in favouring}
    met |= {(one.name, role_of(one.example.view)) for one in standard}
    assert len(met) > 2 * len(standard)
    for name, role in met:
        assert course.teaching(name, role), (name, role)


@pytest.mark.parametrize(
    ("name", "role", "lesson", "words"),
    [
        ("take-the-trick", Role.DEFENDER, "second-and-third", "you can beat them"),
        ("cash-the-boss", Role.DEFENDER, "leading-to-others", "On defence"),
        ("cash-the-boss", Role.MAKER, "leading-as-maker", "*boss*"),
        ("keep-a-guard", Role.AGAINST_A_LONER, "alone", "guard"),
        ("keep-winners", Role.DISCARDER, "discarding", "*discard*"),
    ],
)
def test_the_passage_is_the_one_for_that_role(name, role, lesson, words):
    found, place = course.teaching(name, role)
    assert found.name == lesson
    assert words in found.passages[place - 1].text
