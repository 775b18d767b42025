"""What must be so, by the engine, for each principle of bidding to be given."""

import re

from table.coach.measuring.measurement import measure
from table.engine import ALL_CARDS, PASS, SUITS, NoTrump, left_bower, right_bower
from table.words import NUMBERS, often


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
        self.offered = view.board.offered
        self.picks_up = view.seat is view.board.dealer and not view.board.turned_down
        self.cards = [*view.held, *[view.board.upcard] * self.picks_up]
        self.they_deal = view.board.dealer.side is not view.seat.side
        self.options = measure(view).options
        self.euchred = {bid: option.euchre_chance for bid, option in self.options.items()}

    def tricks(self, bid):
        """Card by card, as the guide's paragraph says."""
        trump = bid.contract or self.offered
        if isinstance(trump, NoTrump):
            ranks = self.board.rules.deck.ranks[:: -1 if trump is NoTrump.HIGH else 1]
            seen = set(map(str, [*self.cards, self.board.upcard, *self.view.buried]))
            missing = [
                sum(r + c.suit not in seen for r in ranks[: ranks.index(c.rank)])
                for c in self.cards
            ]
            return sum({0: 1, 1: 0.5}.get(count, 0) for count in missing)
        trumps = [card for card in self.cards if card.suit_under(trump) is trump]
        counts = sorted((1 if card.rank in ("J", "JK") else 0.5 for card in trumps), reverse=True)
        counts = [count + 0.5 * (at >= 2) for at, count in enumerate(counts)]
        counts += [0.5 for card in self.cards if card.rank == "A" and card not in trumps]
        return min(5, sum(counts[:5]))

    def needed(self):
        """By the course's lessons 2 to 4."""
        board, trump = self.board, self.bid.contract or self.offered
        if isinstance(trump, NoTrump):
            return 2.5
        if not board.turned_down:
            if self.they_deal:
                return 3 if board.upcard.rank == "J" else 2.5
            return 2 if self.picks_up else 1.5
        first_to_bid, partner_dealt = self.view.seat is board.dealer.left, board.passes == 5
        in_next = trump is self.offered.next
        return 1.5 if (first_to_bid and in_next) or (partner_dealt and not in_next) else 2

    def counts_as_the_course_does(self):
        count = self.tricks(self.bid)
        if whole := re.search(r": about (\w+)( and a half)?", self.text):
            stated = 0.5 if whole[1] == "half" else NUMBERS.index(whole[1]) + 0.5 * bool(whole[2])
            assert stated == count
        if re.search(r"thin for going alone|to try for all five alone|risks little", self.text):
            assert (count < 3) == ("thin" in self.text)
        elif re.search(r"too little|which is thin", self.text):
            assert count < self.needed()
        elif re.search(r"enough|too good", self.text):
            assert count >= self.needed()
        return True

    def needs(self, ours):
        side = self.view.seat.side
        return self.board.score.needs(side if ours else side.other)

    def has_bower(self, suit, cards):
        return right_bower(suit) in cards or left_bower(suit) in cards


SCORE_CLAIMS = {
    "one point wins": lambda t: t.needs(True) == 1 and t.rival.alone,
    "a march with": lambda t: t.needs(True) == 2 and t.rival.alone,
    "four points would win": lambda t: t.needs(True) <= 4 and t.move.alone,
    "is behind": lambda t: t.needs(True) > t.needs(False) and t.move.alone,
    "would lose the game": lambda t: t.needs(False) <= 2,
    "is ahead": lambda t: t.needs(True) < t.needs(False),
    "just one point": lambda t: t.needs(False) == 1 and t.rival == PASS,
}
BID_FACTS = {
    "count-winners": lambda t: (
        any(isinstance(bid.contract, NoTrump) for bid in (t.move, t.rival))
        and (
            (t.tricks(t.bid) >= 2.5) == (t.rival == PASS)
            if PASS in (t.move, t.rival)
            else t.tricks(t.move) > t.tricks(t.rival) or t.rival == t.move._replace(alone=True)
        )
    ),
    "alone-for-the-best": lambda t: (
        t.board.after(t.move).alone
        and t.board.rules.partners_best
        and often(t.options[t.move].results[4]) in t.text
    ),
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
        and t.move.contract is t.offered.next is not t.rival.contract
        and t.has_bower(t.offered, t.view.outstanding())
    ),
    "cross-the-colour": lambda t: (
        t.board.dealer is t.view.seat.partner and t.move.contract not in (t.offered, t.offered.next)
    ),
    "go-alone": lambda t: t.move == t.rival._replace(alone=True) and t.tricks(t.move) >= 3,
    "keep-your-partner": lambda t: (
        t.rival == t.move._replace(alone=True)
        and often(t.euchred[t.rival] if "euchred" in t.text else t.options[t.rival].results[4])
        in t.text
        and all(
            (card in t.cards) != (f"{card.words} is not among" in t.text)
            for card in ALL_CARDS
            if card.words in t.text
        )
    ),
    "count-tricks": lambda t: (
        (t.tricks(t.bid) >= t.needed()) == (t.rival == PASS)
        if PASS in (t.move, t.rival)
        else t.tricks(t.move) > t.tricks(t.rival)
    ),
    "know-the-odds": lambda t: (
        ("may well be euchred" in t.text and t.euchred[t.move] > 0.5)
        or (t.move == PASS and t.euchred[t.rival] < 0.2 and "euchred" not in t.text)
        or (
            (
                often(t.options[t.move].results[4])
                if t.move.alone
                else often(t.euchred[t.bid] if t.move == PASS else 1 - t.euchred[t.bid])
            )
            in t.text
        )
    ),
}
