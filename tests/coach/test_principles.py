"""Each principle's condition and facts, checked by code that shares nothing with them."""

import re
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from table.bots import casual
from table.coach import principles
from table.coach.explain import hints, house_reasons, purposes, voices
from table.coach.explain.reasons import Reason
from table.coach.measuring.measurement import measure
from table.engine import DECK, MISDEAL, SUITS, Rules, Score, Seat, left_bower, right_bower
from table.words import NUMBERS
from tests.coach.bid_facts import BID_FACTS, Bids
from tests.coach.card_facts import CARD_FACTS, PURPOSE_FACTS, Cards
from tests.hands import EVERY_MIX, random_steps

PRINCIPLES = principles.BY_NAME


def check_holding(text, cards, trump):
    text = text.partition(". But you")[0]
    count = re.search(rf"({'|'.join(NUMBERS)}) trumps?\b", text)[1]
    aces = re.search(r"(\w+) side ace", text)
    bowers = "".join(re.findall(r"\(.*?\)", text))
    assert NUMBERS.index(count) == sum(card.suit_under(trump) is trump for card in cards)
    assert NUMBERS.index(aces[1] if aces else "no") == sum(
        card.rank == "A" and card.suit is not trump for card in cards
    )
    assert (right_bower(trump) in cards) == ("right" in bowers or "both" in bowers)
    assert (left_bower(trump) in cards) == ("left" in bowers or "both" in bowers)


def check_wording(text, seat):
    assert re.fullmatch(r"([A-Z][^.\d{}]*\.( |$))+", text), text
    if seat is not Seat.SOUTH:
        said = voices.in_own_words(Reason(text), seat).text
        assert not re.search(r"South|\b[Yy]ou (\w+ )?(has|is|wants|was)\b|you's", said), said
    as_object = r"\b(gives|lets|leaves|costs?|to|after|for|with|of|than|against) you\b"
    assert not re.search(rf"{as_object}|[Yy]ou are|yours", text), text


def check_purpose(view, move, rival):
    text = purposes.of(view, move, rival)
    check_wording(f"It {text}.", view.seat)
    if move.card:
        assert all(holds(Cards(view, move, rival, text)) for holds in claims_in(text)), (text, view)


def claims_in(text):
    found = [holds for words, holds in PURPOSE_FACTS.items() if re.search(words, text)]
    assert found, f"nothing checks {text!r}"
    return found


def check_pair(view, move, rival):
    check_purpose(view, move, rival)
    for principle, text in principles.favouring(view, move, rival):
        check_wording(text, view.seat)
        reverse = principles.favouring(view, rival, move)
        assert principle not in dict(reverse), "it is as true of the rival"
        if move.card:
            cards = Cards(view, move, rival, text)
            assert CARD_FACTS[principle.name](cards), (text, view)
            assert cards.title(rival.card) in text
            assert len(view.held) > 2 or not re.search("lead back|next time", text)
        else:
            bids = Bids(view, move, rival, text)
            assert BID_FACTS[principle.name](bids), (text, view)
            assert bids.counts_as_the_course_does(), (text, view)
            if re.search(rf"({'|'.join(NUMBERS)}) trumps?\b", text):
                named = re.search(r"(?:In|call|alone in) (\w+) (?:you have|on)", text)
                suit = next((suit for suit in SUITS if named and suit.word == named[1]), None)
                check_holding(text, bids.cards, suit or bids.bid.suit or bids.offered)
    if text := house_reasons.between(view, move, rival):
        check_wording(text, view.seat)
        assert text != house_reasons.between(view, rival, move)
        check_house_reason(view, move, rival, text)


def check_house_reason(view, move, rival, text):
    offered = view.board.upcard.suit
    if "ou have" in text and "no king" not in text:
        check_holding(text, view.held, view.board.trump or move.suit or offered)
    if "no king" in text or "new deal is free" in text:
        assert move == MISDEAL
    if "wins the game" in text:
        assert view.board.score.needs(view.seat.side) <= 2
    if lost := re.search(r"would cost (\w+) trump", text):
        assert NUMBERS.index(lost[1]) == sum(card.suit is offered for card in rival.cards)
    if lost := re.search(r"gives up (\w+) (\w+)", text):
        assert NUMBERS.index(lost[1]) == sum(card.suit.singular in lost[2] for card in move.cards)
    for kept in (card for card in DECK if card.words in text):
        assert kept.suit is offered
        assert kept in set(rival.cards) - set(move.cards)


@settings(max_examples=150)
@given(st.integers(0))
def test_what_a_principle_says_is_true_of_its_move_and_not_of_the_rival(seed):
    score = Score(10, seed % 10, seed // 10 % 10)
    rules = EVERY_MIX[seed % len(EVERY_MIX)] if seed % 3 == 0 else Rules()
    for hand in random_steps(seed, casual.choose if seed % 4 else None, rules, score)[:-1]:
        for move, rival in permutations((view := hand.to_act).legal(), 2):
            if not view.alike(move, rival):
                check_pair(view, move, rival)


def test_every_principle_is_checked():
    assert {*CARD_FACTS, *BID_FACTS} == set(PRINCIPLES)


@pytest.mark.parametrize("name", PRINCIPLES)
@pytest.mark.full_strength
def test_the_search_bears_out_each_example(name):
    example = PRINCIPLES[name].example
    view, (move, rival) = example.view, example.moves
    check_pair(view, move, rival)
    assert next(principles.favouring(view, move, rival))[0].name == name
    hint = hints.hint(view)
    assert view.alike(hint.action, move)
    assert hint.reason.principle == name
    assert measure(view).shortfall(rival) > 2 * measure(view).options[rival].error > 0
