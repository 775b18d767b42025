"""Every question has a clear answer, and is about what its drill promises."""

from collections import Counter

import pytest

from table.bots.canonical import canonical
from table.coach import course, principles
from table.coach.drills import bank, catalogue, collecting, positions
from table.coach.explain import study
from table.coach.grading import grades
from table.coach.measuring.measurement import CLOSE, measure
from table.coach.principles.roles import Role, role_of
from table.engine import Phase, Seat, Side

ASKS_FOR = {
    "score": lambda board: board.naming_trump and board.score,
    "discard": lambda board: board.phase is Phase.DISCARD,
    "opening-lead": lambda board: board.phase is Phase.PLAY and not board.plays,
    "later-lead": lambda board: board.tricks and not board.trick,
    "follow": lambda board: board.trick,
    "defence": lambda board: board.maker.side is Side.EW and not board.alone,
    "loner": lambda board: board.alone and board.maker.side is Side.EW and not board.won(Side.NS),
}


def assert_clear(view):
    shortfalls = [measure(view).shortfall(move) for move in view.legal()]
    assert all(one < CLOSE or one >= 0.12 for one in shortfalls)
    assert max(shortfalls) > grades.SLIP
    assert not study.as_an_answer(view, measure(view).best).reason.close


@pytest.mark.full_strength
@pytest.mark.parametrize("name", ASKS_FOR)
def test_a_drill_deals_its_own_kind_of_turn_with_a_clear_answer(name):
    views = [positions.position(name, seed) for seed in (1, 2)]
    assert views[0] == positions.position(name, 1) != views[1]
    for view in views:
        assert view.seat is view.board.turn is Seat.SOUTH
        assert ASKS_FOR[name](view.board)
        assert_clear(view)


@pytest.mark.full_strength
@pytest.mark.parametrize("seed", [31144123, 477638687])
def test_the_score_changes_the_answer_in_its_drill(seed):
    view = positions.position("score", seed)
    unscored = view._replace(board=view.board._replace(score=None))
    assert measure(unscored).shortfall(measure(view).best) >= grades.SLIP


@pytest.mark.full_strength
@pytest.mark.parametrize("name", principles.BY_NAME)
def test_a_principles_question_is_clear_and_is_answered_by_that_principle(name):
    view = bank.question(name, None, seed=29)
    assert_clear(view)
    assert collecting.is_about(view, name)


def test_every_principle_has_a_supply_of_different_questions():
    for name in principles.BY_NAME:
        supply = len(bank.questions(name))
        asked = [bank.question(name, None, seed) for seed in range(7, 7 + 2 * supply)]
        assert len({canonical(view).view for view in asked}) == supply >= collecting.FEWEST
        assert len(set(asked)) > 1.5 * supply


def test_questions_are_in_the_role_asked_for_and_a_passage_teaches_it_for_that_role():
    for name in principles.BY_NAME:
        for role, count in Counter(map(role_of, bank.questions(name))).items():
            assert course.teaching(name, role) or name in collecting.UNDER_HOUSE_RULES
            if count >= bank.ENOUGH_FOR_A_ROLE:
                assert {role_of(bank.question(name, role, seed)) for seed in range(9)} == {role}
    assert bank.question("draw-trump", Role.BIDDER, 1) == bank.question("draw-trump", None, 1)


def test_lessons_drills_and_principles_keep_their_answers_under_different_names():
    names = [*course.BY_NAME, *catalogue.BY_NAME, *principles.BY_NAME, "lead", "mistakes"]
    assert len(set(names)) == len(names)
    assert max(map(len, names)) <= 24
