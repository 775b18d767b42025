"""Two moves in one view, with the facts that several principles share."""

from collections.abc import Sequence

from table.bots import efforts, expert
from table.engine import PASS, Action, Card, Seat, SeatView, Suit, in_suit, trumps
from table.words import holding, the

ENOUGH_TO_BID, ENOUGH_ALONE = 2, 3  # tricks


def tricks(cards: Sequence[Card], trump: Suit) -> float:
    """As the guide teaches them to be counted."""
    length = min(5, len(in_suit(cards, trump, trump)))
    bowers = sum(bower in cards for bower in trumps(trump)[:2])
    aces = min(5 - length, sum(card.rank == "A" and card.suit is not trump for card in cards))
    return min(5, (length + bowers + aces + max(0, length - 2)) / 2)


class Bids:
    def __init__(self, view: SeatView, move: Action, rival: Action) -> None:
        self.view, self.board, self.move, self.rival = view, view.board, move, rival
        board = view.board
        self.bid = rival if move == PASS else move  # the one that makes trump
        self.trump = self.suit_of(self.bid)
        self.picks_up = view.seat is board.dealer and not board.turned_down
        self.cards = [*view.held, board.upcard] if self.picks_up else list(view.held)
        self.tricks = tricks(self.cards, self.trump)
        self.holding = holding(self.cards, self.trump)
        opening = "With the upcard" if self.picks_up else f"In {self.trump.word}"
        self.strength = f"{opening} you have {self.holding}"
        self.they_deal = board.dealer.side is not view.seat.side
        self.same_suit = PASS not in (move, rival) and self.suit_of(rival) is self.trump

    def suit_of(self, bid: Action) -> Suit:
        return bid.suit or self.board.upcard.suit

    def euchred(self, bid: Action) -> float:
        return expert.assess(self.view, efforts.NO_SEARCH).euchre_chances[bid]


class Cards:
    def __init__(self, view: SeatView, card: Card, other: Card) -> None:
        assert view.board.trump
        self.view, self.board, self.trump = view, view.board, view.board.trump
        self.card, self.other, self.rival = card, other, the(other, self.trump)
        self.suit, self.other_suit = card.suit_under(self.trump), other.suit_under(self.trump)
        self.trumps = self.held(self.trump)
        self.partner = view.seat.partner
        self.threats = [seat for seat in self.board.yet_to_play if seat is not self.partner]
        self.both_side = self.trump not in (self.suit, self.other_suit)

    def held(self, suit: Suit) -> list[Card]:
        return in_suit(self.view.held, suit, self.trump)

    def unseen(self, suit: Suit) -> list[Card]:
        return in_suit(self.view.outstanding(), suit, self.trump)

    def above(self, card: Card) -> list[Card]:
        """The unseen cards of its own suit that beat it."""
        return [c for c in self.unseen(card.suit_under(self.trump)) if c.beats(card, self.trump)]

    def beater(self, card: Card) -> str:
        """The best of those, in words."""
        return the(self.above(card)[-1], self.trump)

    def kind(self, card: Card) -> str:
        suit = card.suit_under(self.trump)
        return "trump" if suit is self.trump else suit.singular

    def wins(self, card: Card) -> bool:
        """Would it be winning the trick in progress?"""
        return bool(self.board.trick and card.beats(self.board.trick.best.card, self.trump))

    def may_hold(self, seat: Seat, suit: Suit) -> bool:
        playing = seat not in self.board.sitting_out
        return playing and suit not in self.board.voids(seat) and bool(self.unseen(suit))

    def third_seat_is_alone(self) -> bool:
        """Has it ordered up, with the dealer's partner to lead?"""
        board = self.board
        third_seat = board.maker is board.dealer.partner.left
        usual_lead = not (board.rules.loner_left_leads or board.lone_defender)
        return third_seat and board.alone and board.picked_up and usual_lead and not board.tricks
