"""Two cards in one view, with the facts that several principles share."""

from table.engine import PLAYS, Card, Contract, NoTrump, Phase, Seat, SeatView, Suit, in_suit
from table.words import higher, lower, the


class Cards:
    def __init__(self, view: SeatView, card: Card, other: Card) -> None:
        assert view.board.trump
        self.view, self.board, self.trump = view, view.board, view.board.trump
        self.card, self.other, self.rival = card, other, the(other, self.trump)
        self.suit, self.other_suit = card.suit_under(self.trump), other.suit_under(self.trump)
        self.trumps = self.held(self.trump)
        self.partner = view.seat.partner
        self.threats = [seat for seat in self.board.yet_to_play if seat is not self.partner]
        self.leading = self.board.phase is Phase.PLAY and not self.board.trick
        self.has_trumps = not isinstance(self.trump, NoTrump)
        self.higher, self.lower = higher(self.trump), lower(self.trump)
        self.both_side = self.trump not in (self.suit, self.other_suit)

    def held(self, suit: Contract) -> list[Card]:
        return in_suit(self.view.held, suit, self.trump)

    def unseen(self, suit: Contract) -> list[Card]:
        return in_suit(self.view.outstanding(), suit, self.trump)

    def above(self, card: Card) -> list[Card]:
        """The unseen cards of its own suit that beat it."""
        return [c for c in self.unseen(card.suit_under(self.trump)) if c.beats(card, self.trump)]

    def dangers(self, card: Card) -> list[Card]:
        """Those of them that an opponent may hold."""
        opponents = self.board.opponents(self.view.seat)
        return [one for one in self.above(card) if any(self.may_have(s, one) for s in opponents)]

    def beater(self, card: Card) -> str:
        """The best of those, in words."""
        return the(self.dangers(card)[-1], self.trump)

    def kind(self, card: Card) -> str:
        suit = card.suit_under(self.trump)
        return "trump" if suit is self.trump else suit.singular

    def as_boss(self, card: Card) -> str:
        """Words for a card that no unseen card of its suit beats."""
        if self.held(card.suit_under(self.trump))[-1] == card:
            return f"the best {self.kind(card)} left"
        return f"{self.higher} than any {self.kind(card)} still out"

    def wins(self, card: Card) -> bool:
        """Would it be winning the trick in progress?"""
        return bool(self.board.trick and card.beats(self.board.trick.best.card, self.trump))

    def may_hold(self, seat: Seat, suit: Contract) -> bool:
        return any(self.may_have(seat, card) for card in self.unseen(suit))

    def may_have(self, seat: Seat, unseen: Card) -> bool:
        board = self.board
        if seat in board.sitting_out or (
            unseen == board.upcard and seat is not board.upcard_holder
        ):
            return False
        return unseen.suit_under(self.trump) not in board.voids(seat)

    def is_likely_to_trump(self, seat: Seat, suit: Suit) -> bool:
        """It has none of that suit, and has not let a trick go that a trump would have won."""
        if self.may_hold(seat, suit) or not self.may_hold(seat, self.trump):
            return False
        return not any(
            player is seat
            and card.suit_under(self.trump) not in (trick.led, self.trump)
            and trick.best.seat.side is not seat.side
            and trick.best.card.suit_under(self.trump) is not self.trump
            for trick in self.board.tricks
            for player, card in trick.plays
        )

    @property
    def needs_both(self) -> bool:
        """With two tricks left, must this side take them both to have three?"""
        return len(self.view.held) == 2 and self.board.won(self.view.seat.side) == 1

    def backing(self, card: Card) -> Card | None:
        """Another card in the hand that is as good as this one."""
        others = (one for one in self.held(card.suit_under(self.trump)) if one != card)
        return next((one for one in others if self.view.alike(PLAYS[one], PLAYS[card])), None)

    def is_dead(self, card: Card) -> bool:
        """For a card that might be kept from a trick: will its suit not be led while it matters?"""
        board, suit = self.board, card.suit_under(self.trump)
        if not board.trick or suit is self.trump or self.trumps:
            return False
        leaders = [seat for seat in Seat if seat is not self.view.seat]
        if len(self.view.held) == 2:
            winners = list(filter(self.wins, self.view.outstanding()))
            later = [s for s in board.yet_to_play if any(self.may_have(s, c) for c in winners)]
            leaders = [board.trick.best.seat, *later]
        elif board.alone and board.maker in leaders and not board.won(self.view.seat.side):
            leaders = [board.maker]  # one trick is all that stopping the march needs
        elif any(
            not self.above(one) and self.unseen(one.suit_under(self.trump))
            for one in self.view.held
        ):
            return False  # that winner may yet give this seat the lead
        return not any(self.may_hold(seat, suit) for seat in leaders)

    def makes_a_void(self, card: Card) -> bool:
        """One that is of use: there is a trump to play on it, and a choice of when."""
        suit = card.suit_under(self.trump)
        only = self.held(suit) == [card] and suit is not self.trump
        return only and bool(self.trumps and self.unseen(suit)) and len(self.view.held) > 2

    @property
    def makes_the_only_void(self) -> bool:
        return self.makes_a_void(self.card) and not self.makes_a_void(self.other)

    def they_may_hold(self, suit: Contract) -> bool:
        return any(self.may_hold(seat, suit) for seat in self.board.opponents(self.view.seat))

    @property
    def next_suit(self) -> Suit | None:
        return self.trump.next if isinstance(self.trump, Suit) else None

    def third_seat_is_alone(self) -> bool:
        """Has it ordered up, with the dealer's partner to lead?"""
        board = self.board
        third_seat = board.maker is board.dealer.partner.left
        usual_lead = not (board.rules.loner_left_leads or board.lone_defender)
        return third_seat and board.alone and board.picked_up and usual_lead and not board.tricks
