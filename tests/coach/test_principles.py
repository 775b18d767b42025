"""Each principle's condition and facts, checked by code that shares nothing with them."""

import random
import re
from itertools import permutations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from table.bots import casual
from table.coach import principles
from table.coach.explain import hints, house_reasons, purposes, reasons, voices
from table.coach.explain.reasons import Reason
from table.coach.measuring.measurement import measure
from table.engine import (
    ALL_CARDS,
    JOKER,
    MISDEAL,
    PASS,
    SUITS,
    NoTrump,
    Rules,
    Score,
    Seat,
    left_bower,
    right_bower,
)
from table.words import NUMBERS
from tests.coach.bid_facts import BID_FACTS, Bids
from tests.coach.card_facts import CARD_FACTS, PURPOSE_FACTS, Cards
from tests.hands import MIXES, random_steps

PRINCIPLES = principles.BY_NAME
NO_SUIT = tuple(NoTrump)


def check_holding(text, cards, trump):
    text = text.partition(". But you")[0]
    if trump in NO_SUIT:
        return
    count = re.search(rf"({'|'.join(NUMBERS)}) trumps?\b", text)[1]
    aces = re.search(r"(\w+) side ace", text)
    bowers = "".join(re.findall(r"\(.*?\)", text))
    assert NUMBERS.index(count) == sum(card.suit_under(trump) is trump for card in cards)
    assert NUMBERS.index(aces[1] if aces else "no") == sum(
        card.rank == "A" and card.suit is not trump for card in cards
    )
    assert (JOKER in cards) == ("joker" in bowers)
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
                check_holding(text, bids.cards, suit or bids.bid.contract or bids.offered)
    if text := house_reasons.between(view, move, rival):
        check_wording(text, view.seat)
        assert text != house_reasons.between(view, rival, move)
        check_house_reason(view, move, rival, text)


def check_house_reason(view, move, rival, text):
    offered = view.board.offered
    if "ou have" in text and "no king" not in text:
        check_holding(text, view.held, view.board.trump or offered)
    if "no king" in text or "new deal is free" in text:
        assert move == MISDEAL
    if "wins the game" in text:
        assert view.board.score.needs(view.seat.side) <= 2
    if lost := re.search(r"would cost (\w+) trump", text):
        assert NUMBERS.index(lost[1]) == sum(card.suit is offered for card in rival.cards)
    if lost := re.search(r"gives up (\w+) (\w+)", text):
        assert NUMBERS.index(lost[1]) == sum(card.suit.singular in lost[2] for card in move.cards)
    outside_the_holding = re.sub(r"\(.*?\)", "", text)
    for kept in (card for card in ALL_CARDS if card.words in outside_the_holding):
        assert kept.suit is offered
        assert kept in set(rival.cards) - set(move.cards)


@settings(max_examples=150)
@given(st.integers(0))
@example(27012504)  # the joker is named among the trumps held
def test_what_a_principle_says_is_true_of_its_move_and_not_of_the_rival(seed):
    score = Score(10, seed % 10, seed // 10 % 10)
    rules = MIXES[seed % len(MIXES)] if seed % 3 == 0 else Rules()
    for hand in random_steps(seed, casual.choose if seed % 4 else None, rules, score)[:-1]:
        for move, rival in permutations((view := hand.to_act).legal(), 2):
            if not view.alike(move, rival):
                check_pair(view, move, rival)


@pytest.mark.parametrize(
    "names", ["no_trump", "low_no", "low_no sevens partners_best", "benny eights partners_best"]
)
def test_the_same_holds_with_another_deck_or_contract_and_no_reason_names_a_trump_that_is_not(
    names,
):
    def choose(view):
        calls = [one for one in view.legal() if one.contract in NO_SUIT]
        if view.board.naming_trump and not rules.benny:
            return rng.choice(calls) if calls else PASS
        return casual.choose(view)

    rules, rng = Rules.named(names.split()), random.Random(names)
    for seed in range(8):
        for hand in random_steps(seed, choose, rules, Score(10, seed, 4))[:-1]:
            view = hand.to_act
            for move, rival in permutations(view.legal(), 2):
                if view.alike(move, rival):
                    continue
                check_pair(view, move, rival)
                if view.board.trump in NO_SUIT:
                    said = reasons.compare(view, move, rival).text
                    assert not re.search("trump|bower", said), said


def test_every_principle_is_checked():
    assert {*CARD_FACTS, *BID_FACTS} == set(PRINCIPLES)


@pytest.mark.parametrize("name", PRINCIPLES)
@pytest.mark.full_strength
def test_the_search_bears_out_each_example(name):
    shown = PRINCIPLES[name].example
    view, (move, rival) = shown.view, shown.moves
    check_pair(view, move, rival)
    assert next(principles.favouring(view, move, rival))[0].name == name
    hint = hints.hint(view)
    assert view.alike(hint.action, move)
    assert hint.reason.principle == name
    assert measure(view).shortfall(rival) > 2 * measure(view).options[rival].error > 0
