"""Each principle's condition and facts, checked by code that shares nothing with them."""

import re
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from table.bots import casual, expert
from table.coach import grades, hints, house_reasons, principles
from table.coach.words import NUMBERS, often
from table.engine import DECK, MISDEAL, PASS, SUITS, Rules, Score, left_bower, right_bower
from tests.hands import EVERY_MIX, random_steps

PRINCIPLES = principles.BY_NAME


class Cards:
    """What is so when `card` is preferred to `other`."""

    def __init__(self, view, move, rival, text):
        self.view, self.board, self.seat, self.text = view, view.board, view.seat, text
        self.card, self.other, self.trump = move.card, rival.card, view.board.trump
        self.best = self.board.trick and self.board.trick.best
        self.partner_leads = self.best and self.best.seat is view.seat.partner
        self.last = all(seat is view.seat.partner for seat in self.board.yet_to_play)
        self.defending = self.board.maker.side is not view.seat.side
        self.trumps = [card for card in view.held if self.is_trump(card)]

    def suit(self, card):
        return card.suit_under(self.trump)

    def is_trump(self, card):
        return self.suit(card) is self.trump

    def beside(self, card):
        return [c for c in self.view.held if self.suit(c) is self.suit(card) and c != card]

    def out(self, card):
        return [c for c in self.view.outstanding() if self.suit(c) is self.suit(card)]

    def beaters(self, card):
        return {c for c in self.out(card) if c.beats(card, self.trump)}

    def title(self, card):
        bowers = {right_bower(self.trump): "right bower", left_bower(self.trump): "left bower"}
        return bowers.get(card, card.words)

    def names_a_beater(self):
        return any(f"to the {self.title(card)}" in self.text for card in self.beaters(self.other))

    def wins(self, card):
        return card.beats(self.best.card, self.trump)

    def ducks(self):
        return self.wins(self.other) and not self.wins(self.card)

    def they_may_trump(self):
        seats = self.board.opponents(self.seat)
        out = self.out(right_bower(self.trump))
        return bool(out) and any(self.trump not in self.board.voids(seat) for seat in seats)

    def keeps_a_trump(self):
        return self.is_trump(self.other) and not self.is_trump(self.card)

    def draws(self):
        return self.is_trump(self.card) and not self.is_trump(self.other) and self.they_may_trump()

    def makes_the_only_void(self):
        return self.trumps and not self.beside(self.card) and self.beside(self.other)

    def third_seat_loner(self):
        return self.board.alone and self.board.maker.left is self.board.dealer

    def named_seat(self):
        return next(s for s in self.board.opponents(self.seat) if s.word in self.text)

    def side_aces(self):
        return [card for card in self.view.held if card.rank == "A" and not self.is_trump(card)]


CARD_FACTS = {
    "keep-trumps": Cards.keeps_a_trump,
    "void-next": lambda t: (
        t.third_seat_loner() and t.suit(t.card) is t.trump.next and not t.beside(t.card)
    ),
    "keep-winners": lambda t: t.beaters(t.card) and not t.beaters(t.other),
    "make-a-void": Cards.makes_the_only_void,
    "keep-a-guard": lambda t: (
        [len(t.beaters(card)) for card in t.beside(t.other)] == [1]
        and t.beside(t.other)[0].beats(t.other, t.trump)
    ),
    "keep-the-right-winner": lambda t: (
        not t.beaters(t.other) and len(t.out(t.other)) > len(t.out(t.card))
    ),
    "keep-the-higher": lambda t: t.other.height(t.trump) > t.card.height(t.trump),
    "trump-to-partner": lambda t: t.draws() and t.board.maker is t.seat.partner,
    "draw-trump": lambda t: t.draws() and t.board.maker is t.seat,
    "pull-their-trump": lambda t: (
        t.draws() and t.defending and not (t.beaters(t.card) or t.beaters(t.other))
    ),
    "winners-first": lambda t: (
        t.beaters(t.other)
        and not t.beaters(t.card)
        and (t.is_trump(t.card) or not t.they_may_trump())
    ),
    "stop-drawing": lambda t: t.keeps_a_trump() and not t.they_may_trump(),
    "no-trump-into-the-makers": lambda t: t.keeps_a_trump() and t.defending,
    "keep-a-trump": lambda t: (
        t.keeps_a_trump()
        and f"only {NUMBERS[len(t.trumps)]} " in t.text
        and ("the best" in t.text) == (not t.beaters(t.card))
    ),
    "lead-next": lambda t: (
        t.third_seat_loner()
        and t.seat.partner is t.board.dealer
        and t.suit(t.card) is t.trump.next is not t.suit(t.other)
    ),
    "aces-against-a-loner": lambda t: (
        t.board.alone
        and t.defending
        and (t.side_aces() == [t.other] if "only ace" in t.text else t.card in t.side_aces())
    ),
    "mind-the-voids": lambda t: (
        t.suit(t.card) in t.board.voids(t.seat.partner) and t.beaters(t.card)
        if "partner" in t.text
        else t.suit(t.other) in t.board.voids(t.named_seat())
    ),
    "cash-the-boss": lambda t: t.names_a_beater() and not t.beaters(t.card),
    "the-safer-ace": lambda t: not t.beaters(t.card) and len(t.out(t.card)) > len(t.out(t.other)),
    "lead-a-singleton": lambda t: (
        t.makes_the_only_void()
        and not any(t.suit(t.card) in t.board.voids(seat) for seat in t.board.opponents(t.seat))
    ),
    "lead-low": lambda t: t.other.beats(t.card, t.trump) and t.names_a_beater(),
    "lead-high": lambda t: (
        [f"only the {t.title(card)} can" in t.text for card in t.beaters(t.card)] == [True]
        and t.names_a_beater()
        and t.beaters(t.other) > t.beaters(t.card)
    ),
    "trust-your-partner": lambda t: t.ducks() and t.partner_leads and t.last == ("won" in t.text),
    "guard-the-left": lambda t: (
        set(t.trumps) == {t.other, left_bower(t.trump)}
        and t.keeps_a_trump()
        and right_bower(t.trump) in t.view.outstanding()
    ),
    "win-cheaply": lambda t: (
        t.wins(t.card)
        and t.other.beats(t.card, t.trump)
        and t.partner_leads == ("overtakes" in t.text)
        and (t.last and not t.partner_leads) == ("surely" in t.text)
    ),
    "trump-high": lambda t: (
        t.is_trump(t.other)
        and t.beaters(t.other) > t.beaters(t.card)
        and t.named_seat() in t.board.yet_to_play
        and t.trump not in t.board.voids(t.named_seat())
    ),
    "third-hand-high": lambda t: (
        t.named_seat() in t.board.yet_to_play
        and any(
            t.wins(card) and not card.beats(t.card, t.trump)
            for card in t.out(t.board.trick.plays[0].card)
            if not t.wins(t.other) or card.beats(t.other, t.trump)
            if ", which loses" not in t.text or f"with the {t.title(card)}," in t.text
        )
    ),
    "take-the-trick": lambda t: (
        t.wins(t.card)
        and not (t.wins(t.other) or t.partner_leads)
        and (t.seat.partner in t.board.yet_to_play) == ("partner" in t.text)
        and ("one more" in t.text) == (not t.defending and t.board.won(t.seat.side.other) == 2)
    ),
    "second-hand-low": lambda t: t.ducks() and t.seat.partner in t.board.yet_to_play,
    "lose-the-right-trick": lambda t: t.ducks() and not t.partner_leads and t.beaters(t.card),
}


class Bids:
    def __init__(self, view, move, rival, text):
        self.view, self.board, self.move, self.rival, self.text = (
            view,
            view.board,
            move,
            rival,
            text,
        )
        self.bid = rival if move == PASS else move
        self.offered = view.board.upcard.suit
        self.picks_up = view.seat is view.board.dealer and not view.board.turned_down
        self.cards = [*view.held, *[view.board.upcard] * self.picks_up]
        self.they_deal = view.board.dealer.side is not view.seat.side
        self.euchred = expert.assess(view, expert.NO_SEARCH).euchre_chances

    def tricks(self, bid):
        """Card by card, as the guide's paragraph says."""
        trump = bid.suit or self.offered
        trumps = [card for card in self.cards if card.suit_under(trump) is trump]
        counts = sorted((1 if card.rank == "J" else 0.5 for card in trumps), reverse=True)
        counts = [count + 0.5 * (at >= 2) for at, count in enumerate(counts)]
        counts += [0.5 for card in self.cards if card.rank == "A" and card not in trumps]
        return min(5, sum(counts[:5]))

    def stated_tricks(self):
        whole = re.search(r": about (\w+)", self.text)
        whole = NUMBERS.index(whole[1]) if whole and whole[1] != "half" else 0
        return whole + 0.5 * ("half" in re.split(r"too|against", self.text)[0])

    def needs(self, ours):
        side = self.view.seat.side
        return self.board.score.needs(side if ours else side.other)

    def has_bower(self, suit, cards):
        return right_bower(suit) in cards or left_bower(suit) in cards


SCORE_CLAIMS = {
    "One point wins": lambda t: t.needs(True) == 1 and t.rival.alone,
    "A march with": lambda t: t.needs(True) == 2 and t.rival.alone,
    "four points would win": lambda t: t.needs(True) <= 4 and t.move.alone,
    "is behind": lambda t: t.needs(True) > t.needs(False) and t.move.alone,
    "would lose the game": lambda t: t.needs(False) <= 2,
    "is ahead": lambda t: t.needs(True) < t.needs(False),
    "just one point": lambda t: t.needs(False) == 1 and t.rival == PASS,
}
BID_FACTS = {
    "donate": lambda t: (
        t.they_deal
        and t.euchred[t.move] > 0.5
        and t.tricks(t.move) < 2
        and (not t.board.score or t.needs(False) > (2 if "the game" in t.text else 4))
    ),
    "bid-by-the-score": lambda t: next(v for k, v in SCORE_CLAIMS.items() if k in t.text)(t),
    "wait": lambda t: t.move == PASS and t.view.seat is t.board.dealer.left and not t.board.passes,
    "every-suit-stopped": lambda t: (
        t.move == PASS
        and all(t.has_bower(suit, t.view.held) for suit in SUITS)
        and t.board.after(PASS).naming_trump
    ),
    "the-dealer-gains": lambda t: (
        t.they_deal and t.board.after(t.rival).picked_up and t.board.dealer.word in t.text
    ),
    "assist": lambda t: t.board.dealer is t.view.seat.partner and t.board.after(t.move).picked_up,
    "call-next": lambda t: (
        t.they_deal
        and t.move.suit is t.offered.next is not t.rival.suit
        and t.has_bower(t.offered, t.view.outstanding())
    ),
    "cross-the-colour": lambda t: (
        t.board.dealer is t.view.seat.partner and t.move.suit not in (t.offered, t.offered.next)
    ),
    "go-alone": lambda t: t.move == t.rival._replace(alone=True) and t.tricks(t.move) >= 3,
    "keep-your-partner": lambda t: (
        t.rival == t.move._replace(alone=True)
        and f"{often(t.euchred[t.rival])} alone" in t.text
        and t.euchred[t.rival] > t.euchred[t.move]
    ),
    "count-tricks": lambda t: (
        t.stated_tricks() == t.tricks(t.bid)
        and (
            (t.tricks(t.bid) >= 2) == (t.rival == PASS)
            if PASS in (t.move, t.rival)
            else t.tricks(t.move) > t.tricks(t.rival)
        )
        and ("throw the hand in" in t.text) == (t.rival == PASS and t.board.passes == 7)
    ),
    "know-the-odds": lambda t: (
        often(t.euchred[t.bid] if t.move == PASS else 1 - t.euchred[t.bid]) in t.text
        and (t.euchred[t.bid] >= 0.4) == (t.move == PASS)
    ),
}


def check_holding(text, cards, trump):
    count = re.search(rf"({'|'.join(NUMBERS)}) trumps?\b", text)[1]
    aces = re.search(r"(\w+) side ace", text)
    bowers = "".join(re.findall(r"\(.*?\)", text))
    assert NUMBERS.index(count) == sum(card.suit_under(trump) is trump for card in cards)
    assert NUMBERS.index(aces[1] if aces else "no") == sum(
        card.rank == "A" and card.suit is not trump for card in cards
    )
    assert (right_bower(trump) in cards) == ("right" in bowers or "both" in bowers)
    assert (left_bower(trump) in cards) == ("left" in bowers or "both" in bowers)


def check_wording(text):
    assert re.fullmatch(r"[A-Z][^.\d{}]*\.", text), text
    as_object = r"\b(gives|lets|leaves|costs?|to|after|for|with|of|than|against) you\b"
    assert not re.search(rf"{as_object}|[Yy]ou are|yours", text), text


def check_pair(view, move, rival):
    for principle, text in principles.favouring(view, move, rival):
        check_wording(text)
        reverse = principles.favouring(view, rival, move)
        assert principle not in dict(reverse), "it is as true of the rival"
        if move.card:
            cards = Cards(view, move, rival, text)
            assert CARD_FACTS[principle.name](cards), (text, view)
            assert cards.title(rival.card) in text
        else:
            bids = Bids(view, move, rival, text)
            assert BID_FACTS[principle.name](bids), (text, view)
            if re.search(rf"({'|'.join(NUMBERS)}) trumps?\b", text):
                named = re.search(r"[Ii]n (\w+) you have", text)
                suit = next((suit for suit in SUITS if named and suit.word == named[1]), None)
                check_holding(text, bids.cards, suit or bids.bid.suit or bids.offered)
    if text := house_reasons.between(view, move, rival):
        check_wording(text)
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
def test_the_search_bears_out_each_example(name):
    example = PRINCIPLES[name].example
    view, (move, rival) = example.view, example.moves
    check_pair(view, move, rival)
    assert next(principles.favouring(view, move, rival))[0].name == name
    hint = hints.hint(view)
    assert view.alike(hint.action, move)
    assert hint.reason.principle == name
    verdict = grades.judge(view, rival)
    assert verdict.gap > 2 * verdict.error > 0
