"""Every reason's facts, checked against the whole deal by code that shares nothing with them."""

import re
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from table.bots import casual, expert
from table.coach import bid_reasons, hints
from table.coach.card_reasons import Case
from table.coach.sentences import SENTENCES
from table.coach.words import NUMBERS
from table.engine import DECK, MISDEAL, PASS, SUITS, Phase, Rules, Score, left_bower, right_bower
from table.engine.actions import ORDER
from tests.hands import EVERY_MIX, played, random_steps, with_rules


class Truth:
    """What is really so when `card` is chosen. `kept` is the last other own card that is named."""

    def __init__(self, hand, card, text):
        view, board = hand.to_act, hand.board
        self.board, self.card, self.trump, self.seat = board, card, board.trump, view.seat
        self.mine, self.options = view.held, [action.card for action in view.legal()]
        self.theirs = [c for other in hand.views if other is not view for c in other.held]
        self.partners = hand.view(view.seat.partner).held
        self.suit = card.suit_under(self.trump)
        self.kept = next((c for c in self.mine if c != card and c.words in text), None)
        self.best = board.trick and board.trick.best
        self.partner_leads = self.best and self.best.seat is view.seat.partner
        self.last = all(seat is view.seat.partner for seat in board.yet_to_play)
        self.trumps = self.of(self.trump)

    def of(self, suit, cards=None):
        return [
            c for c in (self.mine if cards is None else cards) if c.suit_under(self.trump) is suit
        ]

    def top(self, card):
        return not any(
            c.beats(card, self.trump) for c in self.of(card.suit_under(self.trump), self.theirs)
        )

    def wins(self, card):
        return card.beats(self.best.card, self.trump)

    def lowest(self, cards):
        return self.card.height(self.trump) == min(c.height(self.trump) for c in cards)

    def low_and_keeps(self):
        return self.lowest(self.of(self.suit)) and self.kept in self.of(self.suit)

    def trumping(self):
        return self.suit is self.trump and not self.of(self.board.trick.led)

    def unbeatable(self):
        return not any(c.beats(self.card, self.trump) for c in self.theirs)


CARD_FACTS = {
    "last card": lambda t: len(t.mine) == 1,
    "forced": lambda t: t.of(t.board.trick.led) == [t.card],
    "settled": lambda t: (
        min(t.board.won(side) for side in (t.seat.side, t.seat.side.other)) > 0
        or t.board.won(t.board.maker.side.other) >= 3
    ),
    "all trumps": lambda t: len(t.trumps) == 6 and t.lowest(t.options),
    "discard void": lambda t: t.of(t.suit) == [t.card] and t.trumps,
    "discard lowest": lambda t: t.suit is not t.trump and t.lowest(t.mine),
    "discard spare": Truth.low_and_keeps,
    "last trumps": lambda t: t.suit is t.trump and not t.of(t.trump, t.theirs),
    "top trump": lambda t: t.suit is t.trump and t.unbeatable(),
    "trump to partner": lambda t: t.suit is t.trump and t.board.maker is t.seat.partner,
    "draw for ace": lambda t: t.suit is t.trump and t.kept.rank == "A" and t.kept not in t.trumps,
    "force trump": lambda t: t.suit is t.trump and len(t.trumps) > 1,
    "two for one": lambda t: (
        t.suit is t.trump and t.board.maker.side is not t.seat.side and not t.board.alone
    ),
    "sure winner": Truth.unbeatable,
    "top of suit": lambda t: t.top(t.card),
    "partner ruffs": lambda t: not t.of(t.suit, t.partners),
    "save ace": lambda t: (
        t.kept.rank == "A" and t.board.alone and t.board.maker.side is not t.seat.side
    ),
    "lead singleton": lambda t: t.of(t.suit) == [t.card] and t.trumps,
    "save trumps": lambda t: t.kept in t.trumps and t.suit is not t.trump,
    "lead low": Truth.low_and_keeps,
    "lead high": lambda t: not any(c.beats(t.card, t.trump) for c in t.of(t.suit)),
    "hold winner": lambda t: t.top(t.kept),
    "no winner": lambda t: not t.trumps and t.seat.partner not in t.board.sitting_out,
    "must overtake": lambda t: (
        t.partner_leads and all(map(t.wins, t.options)) and t.lowest(t.options)
    ),
    "take lead": lambda t: t.partner_leads and t.last and t.wins(t.card),
    "cheap win": lambda t: t.last and t.wins(t.card) and t.lowest(list(filter(t.wins, t.options))),
    "protect": lambda t: t.partner_leads and not t.last and t.wins(t.card),
    "overtrump": lambda t: t.trumping() and t.of(t.trump, [t.best.card]) and t.wins(t.card),
    "trump high": lambda t: t.trumping() and not t.last and not t.lowest(t.trumps),
    "ruff": lambda t: t.trumping() and t.wins(t.card) and not t.partner_leads,
    "top card": lambda t: t.top(t.card) and t.wins(t.card),
    "contest": lambda t: t.wins(t.card) and not t.last,
    "partner winning": lambda t: t.partner_leads and not t.wins(t.card),
    "guard left": lambda t: (
        left_bower(t.trump) in t.trumps and len(t.trumps) == 2 and t.card not in t.trumps
    ),
    "partner behind": lambda t: t.seat.partner in t.board.yet_to_play and not t.wins(t.card),
    "hold trumps": lambda t: not t.of(t.board.trick.led) and any(map(t.wins, t.trumps)),
    "hold back": Truth.low_and_keeps,
    "throw void": lambda t: (
        t.of(t.suit) == [t.card] and t.trumps and t.suit is not t.board.trick.led
    ),
    "cannot win": lambda t: not any(map(t.wins, t.options)) and t.lowest(t.options),
    "keep winner": lambda t: t.top(t.kept),
    "dead suit": lambda t: not t.of(t.suit, t.theirs),
    "throw spare": Truth.low_and_keeps,
    "keep guard": lambda t: len(t.of(t.kept.suit)) == 2 and t.suit is not t.kept.suit,
}
BID_FACTS = {
    "alone": lambda view, bid: bid.alone,
    "alone for game": lambda view, bid: bid.alone and view.board.score.needs(view.seat.side) <= 4,
    "march wins": lambda view, bid: view.board.score.needs(view.seat.side) <= 2 and not bid.alone,
    "needs partner": lambda view, bid: bid != PASS and not bid.alone,
    "stuck": lambda view, bid: PASS not in view.legal(),
    "assist": lambda view, bid: (
        view.board.after(bid).picked_up and view.board.dealer is view.seat.partner
    ),
    "strong": lambda view, bid: bid != PASS,
    "next": lambda view, bid: bid.suit is view.board.upcard.suit.next,
    "block": lambda view, bid: 2 < view.board.score.needs(view.seat.side.other) <= 4,
    "thin": lambda view, bid: bid != PASS,
    "wait": lambda view, bid: (
        bid == PASS and view.seat is view.board.dealer.left and not view.board.turned_down
    ),
    "gift": lambda view, bid: (
        view.board.dealer.side is not view.seat.side and not view.board.turned_down
    ),
    "weak": lambda view, bid: bid == PASS,
    "close": lambda view, bid: bid == PASS,
    "forced alone": lambda view, bid: bid.alone and ORDER not in view.legal(),
    "cannot assist": lambda view, bid: bid == PASS and ORDER not in view.legal(),
}


def on_offer(cards, view):
    return [card for card in cards if card.suit is view.board.upcard.suit]


HOUSE_FACTS = {
    "no order": lambda view, one, rival, text: not on_offer(view.held, view),
    "no call": lambda view, one, rival, text: len(on_offer(view.held, view)) == 5,
    "misdeal": lambda view, one, rival, text: one == MISDEAL,
    "misdeal over under": lambda view, one, rival, text: one == MISDEAL and rival.cards,
    "under": lambda view, one, rival, text: one.cards and rival.is_bid,
    "under anyway": lambda view, one, rival, text: any(
        f"{NUMBERS[sum(card.suit is suit for card in one.cards)]} {suit.singular}" in text
        for suit in SUITS
    ),
    "under over misdeal": lambda view, one, rival, text: one.cards and rival == MISDEAL,
    "under keeping": lambda view, one, rival, text: any(
        card.words in text for card in on_offer(set(rival.cards) - set(one.cards), view)
    ),
    "keep trumps": lambda view, one, rival, text: (
        one.is_bid and f"{NUMBERS[len(on_offer(rival.cards, view))]} trump" in text
    ),
    "play on": lambda view, one, rival, text: (
        one.is_bid and counts_right(text, view.held, view.board.upcard.suit)
    ),
    "defend alone": lambda view, one, rival, text: (
        one.alone and counts_right(text, view.held, view.board.trump)
    ),
    "defend together": lambda view, one, rival, text: (
        not one.alone and counts_right(text, view.held, view.board.trump)
    ),
    "euchre wins": lambda view, one, rival, text: (
        not one.alone and view.board.score.needs(view.seat.side) <= 2
    ),
    "general": lambda view, one, rival, text: one.cards and rival.cards,
}


def counts_right(text, cards, trump):
    count = re.search(r"(\w+) trumps?\b(?! you)", text)[1]
    aces = re.search(r"(\w+) side ace", text)
    assert NUMBERS.index(count) == sum(card.suit_under(trump) is trump for card in cards)
    assert NUMBERS.index(aces[1] if aces else "no") == sum(
        c.rank == "A" and c.suit is not trump for c in cards
    )
    assert (right_bower(trump) in cards) == ("right bower" in text or "both" in text)
    assert (left_bower(trump) in cards) == ("left bower" in text or "both" in text)
    return True


def check_card_reasons(hand):
    view, board = hand.to_act, hand.board
    for action in view.legal():
        for kind, text in Case(view, action.card).reasons():
            assert CARD_FACTS[kind](Truth(hand, action.card, text)), (kind, text, view)
            on_view = {*view.held, *([board.trick.best.card] if board.trick else [])}
            assert {card for card in DECK if card.words in text} <= on_view
            yield kind, text


def check_bid_reasons(hand):
    view, board = hand.to_act, hand.board
    for bid in view.legal():
        for rival in set(view.legal()) - {bid} or {bid}:
            kind, text = bid_reasons.reason(view, bid, rival)
            yield kind, text
            if kind in HOUSE_FACTS:
                assert HOUSE_FACTS[kind](view, bid, rival, text), (kind, text, view)
                continue
            assert BID_FACTS[kind](view, bid), (kind, text, view)
            named = re.search(r"(?:with|in) (\w+) (?:as trump )?you have", text.lower())
            trump = next((s for s in SUITS if named and s.word == named[1]), board.upcard.suit)
            cards = [*view.held, *[board.upcard] * ("ith the upcard" in text)]
            assert ("ith the upcard" in text) == (
                view.seat is board.dealer and not board.turned_down
            )
            assert bid == PASS or trump is (bid.suit or board.upcard.suit)
            assert counts_right(text, cards, trump)


def checked_reasons(seed):
    score = Score(10, seed % 10, seed // 10 % 10)
    rules = EVERY_MIX[seed % len(EVERY_MIX)] if seed % 3 == 0 else Rules()
    for hand in random_steps(seed, casual.choose if seed % 2 else None, rules, score)[:-1]:
        check = check_bid_reasons if hand.board.phase is Phase.BID else check_card_reasons
        yield from check(hand)


@settings(max_examples=200)
@given(st.integers(0))
def test_every_reason_is_one_true_sentence(seed):
    for _, text in checked_reasons(seed):
        assert re.fullmatch(r"[A-Z][^.\d{}]*\.", text), text


def test_every_kind_of_reason_is_checked_and_arises():
    assert {*CARD_FACTS, *BID_FACTS, *HOUSE_FACTS} == set(SENTENCES) - {"habit"}
    arisen = {kind for seed in range(500) for kind, _ in checked_reasons(seed)}
    arisen |= {
        kind for kind, _ in check_card_reasons(played("order", dealer="S", S="JH JD AH KH QH"))
    }
    ace_no_face = with_rules("misdeal going_under", S="9C 9D TH TS AS")
    all_hearts = with_rules("natural_trump", "pass," * 4, S="JH AH KH QH TH")
    arisen |= {kind for hand in (ace_no_face, all_hearts) for kind, _ in check_bid_reasons(hand)}
    assert arisen == {*CARD_FACTS, *BID_FACTS, *HOUSE_FACTS}


def test_a_hint_is_the_experts_choice_and_seldom_general():
    kinds = Counter()
    for seed in range(60):
        for hand in random_steps(seed, expert.choose)[:-1]:
            action, reason = hints.hint(hand.to_act)
            assert action == expert.choose(hand.to_act)
            kinds[reason.kind] += len(hand.to_act.legal()) > 1
    assert kinds["general"] < 0.15 * kinds.total()


def test_a_bid_is_explained_by_its_strength_even_where_going_under_is_allowed():
    hand = with_rules("going_under", "pass," * 3, E="JH JD 9H TH 9C", upcard="AH")
    assert "five trumps" in hints.hint(hand.to_act).reason.text
