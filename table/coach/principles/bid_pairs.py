"""Two bids in one view, with the facts that several principles share."""

from collections.abc import Sequence

from table.coach.measuring.measurement import Option, measure
from table.engine import (
    JOKER,
    PASS,
    Action,
    Card,
    Contract,
    NoTrump,
    SeatView,
    Suit,
    bowers,
    in_suit,
)
from table.words import about_tricks, holding, in_contract, sentence

ENOUGH_TO_BID, ENOUGH_ALONE = 2, 3  # tricks
ENOUGH_WITHOUT_TRUMPS = 2.5


def winners(view: SeatView, contract: NoTrump) -> float:
    """A trick for each card that no unseen one beats, and a half for each that only one does."""
    beaters = [view.beaters(card, contract) for card in view.held]
    return beaters.count(0) + beaters.count(1) / 2


def tricks(cards: Sequence[Card], trump: Suit) -> float:
    """As the guide teaches them to be counted."""
    length = min(5, len(in_suit(cards, trump, trump)))
    top = sum(card in cards for card in (JOKER, *bowers(trump)))
    aces = min(5 - length, sum(card.rank == "A" and card.suit is not trump for card in cards))
    return min(5, (length + top + aces + max(0, length - 2)) / 2)


class Bids:
    def __init__(self, view: SeatView, move: Action, rival: Action) -> None:
        self.view, self.board, self.move, self.rival = view, view.board, move, rival
        board = view.board
        self.bid = rival if move == PASS else move  # the one that makes trump
        self.trump = board.contract_of(self.bid)
        self.picks_up = view.seat is board.dealer and not board.turned_down
        self.cards = [*view.held, board.upcard] if self.picks_up else list(view.held)
        self.tricks = self.tricks_for(self.bid)
        self.holding = holding(view, self.trump, with_upcard=self.picks_up)
        opening = "With the upcard" if self.picks_up else sentence(in_contract(self.trump))
        self.strength = f"{opening} you have {self.holding}"
        self.counted = self.strength + (f": {about_tricks(self.tricks)}" if self.tricks else "")
        self.they_deal = board.dealer.side is not view.seat.side
        self.orders_them_up = self.they_deal and not board.turned_down
        self.assists = board.dealer is view.seat.partner and not board.turned_down
        self.same_suit = PASS not in (move, rival) and board.contract_of(rival) is self.trump

    def tricks_for(self, bid: Action) -> float:
        trump = self.board.contract_of(bid)
        if isinstance(trump, NoTrump):
            return winners(self.view, trump)
        return tricks(self.cards, trump)

    @property
    def needed(self) -> float:
        """The tricks that the course asks for, to make this suit trump from this seat."""
        board = self.board
        if isinstance(self.trump, NoTrump):
            return ENOUGH_WITHOUT_TRUMPS
        if self.orders_them_up:
            return ENOUGH_TO_BID + (1 if board.upcard.rank == "J" else 0.5)
        in_next = self.trump is board.offered.next
        well_placed = self.assists or board.passes == (4 if in_next else 5)
        return ENOUGH_TO_BID - 0.5 if well_placed else ENOUGH_TO_BID

    @property
    def enough(self) -> bool:
        return self.tricks >= self.needed

    @property
    def losers(self) -> list[Card]:
        """The side cards with no ace beside them, lowest first, less any that can be discarded."""
        aces = {card.suit for card in self.cards if card.rank == "A"}
        side = [card for card in self.cards if card.suit_under(self.trump) is not self.trump]
        weak = [card for card in side if not (card.suit in aces and card.rank in ("A", "K"))]
        discards = self.picks_up + self.board.rules.partners_best
        return sorted(weak, key=lambda card: card.height(self.trump))[discards:]

    @property
    def voids(self) -> list[Suit]:
        held = {card.suit_under(self.trump) for card in self.cards}
        return [suit for suit in Suit if suit not in {*held, self.trump}]

    @property
    def at_stake(self) -> str:
        """A sentence to add to a reason for passing, if the game hangs on the bid."""
        score = self.board.score
        loses = score and score.needs(self.view.seat.side.other) == 2
        return " A euchre would lose the game." if loses else ""

    @property
    def hope(self) -> str:
        """A sentence to add to a reason for a first pass, if the hand is good for another call."""
        board, held = self.board, self.view.held
        counts: dict[Contract, float] = {
            suit: tricks(held, suit) for suit in Suit if suit is not board.offered
        }
        for contract, is_on in zip(
            NoTrump, (board.rules.no_trump, board.rules.low_no), strict=True
        ):
            if is_on:
                counts[contract] = winners(self.view, contract)
        best = max(counts, key=counts.__getitem__)
        if board.turned_down or counts[best] <= max(self.tricks, ENOUGH_TO_BID):
            return ""
        return f" Your better {'suit' if isinstance(best, Suit) else 'call'} is {best.word}."

    def measured(self, bid: Action) -> Option:
        """This runs the search, so a principle asks only once all else fits."""
        return measure(self.view).options[bid]

    @property
    def is_borne_out(self) -> bool:
        """Whether the move measures better than its rival. An exception to the count needs that."""
        measurement = measure(self.view)
        return self.move == measurement.best or measurement.gap(self.move, self.rival) > 0

    def euchred(self, bid: Action) -> float:
        chance = self.measured(bid).euchre_chance
        assert chance is not None, "only a bid that makes trump can be euchred"
        return chance
