"""What a position means decides the answer, whatever the chair and the names of the suits."""

from collections import namedtuple

import numpy as np
import pytest

from table.bots import casual, expert, search
from table.coach.grading import reading
from table.coach.measuring.measurement import measure
from table.engine import SEATS, SUITS, Board, Deal, Hand, Rules, Score, Seat, Suit
from tests.hands import played, random_steps, with_rules

# What clubs, diamonds, hearts and spades become: every way that keeps the colours paired.
RENAMINGS = ["CHDS", "SDHC", "SHDC", "DCSH", "DSCH", "HCSD", "HSCD"]


@pytest.fixture(scope="module")
def turns():
    hands = [
        random_steps(n, casual.choose, Rules(n % 4 == 0), Score(10, n % 10, n % 7))
        for n in range(8)
    ]
    return [hand for steps in hands for hand in steps[:-1] if len(hand.to_act.legal()) > 1]


def renamed(thing, suits):
    """A card or an action in other suits."""
    if card := getattr(thing, "card", None):
        return thing._replace(card=renamed(card, suits))
    if cards := getattr(thing, "cards", None):
        return thing._replace(cards=tuple(sorted(renamed(card, suits) for card in cards)))
    for field in ("suit", "contract"):
        if (suit := getattr(thing, field, None)) in SUITS:
            return thing._replace(**{field: Suit(suits[SUITS.index(suit)])})
    return thing


def in_suits(hand, suits):
    deal = hand.deal._replace(cards=tuple(renamed(card, suits) for card in hand.deal.cards))
    start = Hand.start(deal, hand.board.rules, hand.board.score)
    return start.through(renamed(action, suits) for action in hand.actions)[-1]


def one_chair_left(hand):
    cards, score = hand.deal.cards, hand.board.score
    deal = Deal(hand.deal.dealer.left, cards[15:20] + cards[:15] + cards[20:])
    start = Hand.start(deal, hand.board.rules, Score(score.target, score.ew, score.ns))
    return start.through(hand.actions)[-1]


def with_field(value, name, setting):
    """`value` as it would be if its class gained a field."""
    fields = namedtuple(type(value).__name__, [*value._fields, name])
    return type(fields.__name__, (fields, type(value)), {})(*value, setting)


def has_twin_suits(hand):
    """Would the seat on turn see no change if the suits of the upcard's other colour swapped?"""
    swap = "CHDS" if hand.board.offered in "CS" else "SDHC"
    return in_suits(hand, swap).to_act == hand.to_act


def assert_same_answers(view, twin, suits="CDHS"):
    held, twin_held = reading.holdings(view, 20), reading.holdings(twin, 20)
    deck = view.board.rules.deck.cards
    columns = [deck.index(renamed(card, suits)) for card in deck]
    assert np.array_equal(twin_held.possible[:, columns], held.possible)
    assert np.array_equal(twin_held.likely[:, columns], held.likely)
    assert np.array_equal(twin_held.weights, held.weights)

    assert expert.choose(twin) == renamed(expert.choose(view), suits)
    best, options = measure(view)
    assert measure(twin) == (
        renamed(best, suits),
        {renamed(action, suits): option for action, option in options.items()},
    )


def test_the_chair_changes_nothing(turns):
    for number, hand in enumerate(turns[::2]):
        turned = hand
        for _ in range(1 + number % 3):
            turned = one_chair_left(turned)
        assert_same_answers(hand.to_act, turned.to_act)


def test_the_names_of_the_suits_change_nothing(turns):
    for number, hand in enumerate(turns[1::2]):
        if not has_twin_suits(hand):
            suits = RENAMINGS[number % len(RENAMINGS)]
            assert_same_answers(hand.to_act, in_suits(hand, suits).to_act, suits)


@pytest.mark.parametrize(
    "actions", ["", "under 9C 9D TS", "under 9C 9D TS,order alone,discard AC", "pass,order alone"]
)
def test_neither_matters_under_house_rules(actions):
    dealt = {"S": "9C 9D TS TH AS", "W": "JH", "N": "KS", "E": "AC", "undealt": "JD AH KC"}
    hand = with_rules(" ".join(Rules._fields[:7]), actions, **dealt, score=Score(7, 1, 2))
    assert_same_answers(hand.to_act, in_suits(one_chair_left(hand), "HSCD").to_act, "HSCD")


@pytest.mark.parametrize(
    ("rules", "upcard", "actions"),
    [
        ("partners_best sevens", "9H", "order alone,discard AC"),
        ("partners_best sevens", "9H", "order alone,discard AC,give KS"),
        ("partners_best sevens", "9H", "order alone,discard AC,give KS,discard 9C,play AS"),
        ("no_trump low_no", "9H", "pass,pass,pass,pass"),
        ("no_trump low_no", "9H", "pass,pass,pass,pass,call L,play 9C"),
        ("benny discard_upcard", "JK", "call D,order,discard AC"),
    ],
)
def test_nor_with_another_deck_or_contract(rules, upcard, actions):
    dealt = {"S": "9C 9D TS TH AS", "W": "JH", "N": "KS", "E": "AC", "upcard": upcard}
    hand = with_rules(rules, actions, **dealt, score=Score(7, 1, 2))
    assert_same_answers(hand.to_act, in_suits(one_chair_left(hand), "HSCD").to_act, "HSCD")


@pytest.mark.parametrize("suits", RENAMINGS)
def test_twin_suits_get_an_equivalent_answer(suits):
    hand = played("pass,pass,pass,pass", S="JC AC JS AS 9D", upcard="9H")
    (best, options), twin = measure(hand.to_act), measure(in_suits(hand, suits).to_act)
    assert has_twin_suits(hand)
    assert sorted(one.worth for one in twin.options.values()) == sorted(
        one.worth for one in options.values()
    )
    assert twin.best in (renamed(best, suits), renamed(renamed(best, "SDHC"), suits))


@pytest.mark.parametrize("seed", range(len(RENAMINGS)))
def test_a_partner_is_read_the_same_from_any_chair_in_any_suits(seed):
    hand = random_steps(seed, casual.choose, score=Score(10, 2, 7))[-1]
    twin = in_suits(one_chair_left(hand), RENAMINGS[seed])
    for seat in SEATS:
        assert reading.read_partner(twin.view(seat.left)) == reading.read_partner(hand.view(seat))


def test_a_new_rule_that_is_off_changes_nothing(turns):
    for view in (hand.to_act for hand in turns[::4]):
        rules = with_field(view.board.rules, "new_rule", False)
        assert_same_answers(view, view._replace(board=view.board._replace(rules=rules)))


def test_a_new_field_on_the_board_changes_nothing(turns, monkeypatch):
    views = [hand.to_act for hand in turns[::4]]
    before = [search.sample(view, 20).drawn for view in views]
    start = Board.start
    monkeypatch.setattr(Board, "start", lambda *args: with_field(start(*args), "new_field", 7))
    for view, decks in zip(views, before, strict=True):
        wider = view._replace(board=with_field(view.board, "new_field", 7))
        assert np.array_equal(search.sample(wider, 20).drawn, decks)


def test_a_rule_that_is_on_or_a_salt_gives_other_deals():
    plain, stuck = (played(rules=Rules(on)).view(Seat.SOUTH) for on in (False, True))
    decks = search.sample(plain, 20).drawn
    assert not np.array_equal(search.sample(stuck, 20).drawn, decks)
    assert not np.array_equal(search.sample(plain, 20, salt=1).drawn, decks)
