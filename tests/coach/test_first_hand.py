import pytest

from table.bots import LEVELS
from table.coach.explain import hints, reasons
from table.coach.grading import grades
from table.coach.measuring.measurement import measure
from table.coach.newcomers import first_hand, tips
from table.engine import (
    ORDER,
    PASS,
    STANDARD_DECK,
    SUITS,
    TARGETS,
    Hand,
    Phase,
    Score,
    Seat,
    Side,
    left_bower,
    right_bower,
)
from table.store import computers
from table.web.common import advice
from tests.hands import played


def souths_turn(hand, level):
    return computers.answer([hand], computers.around(Seat.SOUTH, level), is_lesson=True)[-1]


def turns(hand, level, told=()):
    """Each of South's turns, and each ending, on every legal line; with the ideas told before."""
    hand = souths_turn(hand, level)
    notes = first_hand.notes(hand.view(Seat.SOUTH))
    told = (*told, *(note.idea for note in notes))
    yield hand, notes, told
    for action in hand.view(Seat.SOUTH).legal():
        yield from turns(hand.after(action), level, told)


@pytest.fixture(scope="module", params=LEVELS)
def every_turn(request):
    return list(turns(Hand.start(first_hand.DEAL, score=Score(5)), request.param))


def is_true(note, hand):
    board, view, text = hand.board, hand.view(Seat.SOUTH), note.text
    trump, cards = board.trump, [action.card for action in view.legal()]
    led = board.trick and board.trick.led
    following = [card for card in view.held if card.suit_under(trump) is led]
    left, says_led = trump and left_bower(trump), led and f"{led.word.title()} were led" in text
    match note.idea:
        case "goal" | "bid":
            return board.phase is Phase.BID and board.dealer is Seat.SOUTH and len(board.bids) == 3
        case "upcard":
            return [suit for suit in SUITS if suit.word in text] == [board.offered]
        case "second round":
            return (
                board.bids[3].seat is Seat.SOUTH
                and f"{board.maker.word} made {trump.word}" in text
                and board.turned_down
            )
        case "alone":
            return board.sitting_out == (Seat.NORTH,)
        case "bowers":
            return (
                text.index(right_bower(trump).words) < text.index(left.words)
                and f"a {trump.singular} now" in text
            )
        case "discard":
            return len(view.held) == 6 and board.upcard in view.held and board.upcard.words in text
        case "winner":
            trick = board.tricks[-1]
            seat, card = max(
                trick.plays,
                key=lambda p: (
                    p.card.suit_under(trump) in (trump, trick.led),
                    p.card.height(trump),
                ),
            )
            name = "You" if seat is Seat.SOUTH else seat.word
            return (
                text.startswith(f"{name} won")
                and card.words in text
                and ("highest trump" in text) == (card.suit_under(trump) is trump)
            )
        case "lead":
            return not led and set(cards) == set(view.held)
        case "left follows":
            return says_led and led is trump and left in cards
        case "left stays":
            return says_led and left in view.held and led is left.suit and left not in following
        case "follow":
            return says_led and set(cards) == set(following)
        case "trumping":
            return (
                says_led
                and not following
                and any(card.suit_under(trump) is trump for card in cards)
            )
        case "throw":
            return (
                says_led
                and not following
                and not any(card.beats(board.trick.best.card, trump) for card in cards)
            )
        case "score":
            points = {1: "one point", 2: "two points", 4: "four points"}[board.result.points]
            return points in text and text.startswith("Your") == (board.result.scorers is Side.NS)
        case "euchre":
            return board.won(board.maker.side) < 3
        case "march":
            return board.won(board.maker.side) == 5
    return False


def test_every_note_on_every_line_is_true(every_turn):
    assert len(every_turn) > 300
    for hand, notes, _ in every_turn:
        assert notes
        for note in notes:
            assert is_true(note, hand), (note, hand.actions)
            assert len(note.text) <= 115
            if note.points_at == "left-bower":
                assert left_bower(hand.board.trump) in hand.view(Seat.SOUTH).held
            public = {
                *hand.deal.dealt(Seat.SOUTH),
                hand.board.upcard,
                *(c for _, c in hand.board.plays),
            }
            assert (
                note.idea == "bowers"
                or {card for card in STANDARD_DECK.cards if card.words in note.text} <= public
            )


def test_every_line_is_played_to_a_score_and_meets_the_main_ideas(every_turn):
    for hand, _, told in every_turn:
        if hand.over:
            assert hand.board.result
            assert set(told) >= {"goal", "upcard", "bid", "bowers", "winner", "score"}


@pytest.mark.full_strength
@pytest.mark.parametrize("level", LEVELS)
def test_the_suggested_line_teaches_it_all_and_the_left_bower_takes_a_trick(level):
    hand, told = Hand.start(first_hand.DEAL, score=Score(5)), set()
    while not (hand := souths_turn(hand, level)).over:
        told |= {note.idea for note in first_hand.notes(hand.to_act)}
        action, runner_up, reason = hints.hint(view := hand.to_act)
        last = len(first_hand.notes(view))
        suggested = [advice.note(view, str(page + 1)).suggestion for page in range(last)]
        assert not any(suggested[:-1]), "a tap on the lit move would skip a note"
        assert suggested[-1].action == str(action)
        assert suggested[-1].reason
        if grades.is_real_choice(view):
            assert reason.principle
            assert measure(view).shortfall(runner_up) >= 0.15
        hand = hand.after(action)
    assert told >= {"discard", "bowers", "follow", "trumping", "left stays", "winner"}
    assert left_bower(hand.board.trump) in [trick.best.card for trick in hand.board.tricks]
    assert hand.board.result.scorers is Side.NS


@pytest.mark.parametrize(
    ("actions", "due"),
    [
        ("", []),
        ("pass," * 4, ["second round"]),
        ("pass," * 8, ["thrown in"]),
        ("pass,order alone", ["alone"]),
        ("pass,pass,order alone", ["sitting out"]),
    ],
)
def test_tips_fit_the_moment(actions, due):
    assert tips.due(played(actions).view(Seat.SOUTH)) == due


# Each term, and the notes that explain it.
TERMS = {
    "bower": {"bowers"},
    "trump": {"upcard"},
    "upcard": {"upcard"},
    "euchre": {"euchre"},
    "march": {"march"},
    "side ace": set(),
    "void": set(),
}


def test_no_page_of_the_lesson_uses_a_term_before_explaining_it(every_turn):
    for hand, notes, told in every_turn:
        for page in range(1, len(notes) + 1):
            shown = advice.note(hand.view(Seat.SOUTH), str(page))
            words = f"{shown.text} {shown.suggestion.reason if shown.suggestion else ''}"
            known = set(told[: len(told) - len(notes) + page])
            for term, ideas in TERMS.items():
                assert term not in words or known & ideas, (term, words)


@pytest.mark.full_strength
@pytest.mark.parametrize("target", TARGETS)
def test_the_lessons_reason_to_bid_is_the_hints_in_plainer_words(target):
    hand = souths_turn(Hand.start(first_hand.DEAL, score=Score(target)), "casual")
    assert hints.hint(hand.to_act).action == ORDER
    assert reasons.compare(hand.to_act, ORDER, PASS).principle == "count-tricks"
    assert "three tricks" in advice.note(hand.to_act, "3").suggestion.reason
