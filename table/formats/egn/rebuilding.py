"""Working out the four hands from the play, and guessing the cards that the play never shows."""

from collections.abc import Iterable, Mapping

from table.engine import (
    DISCARDS,
    GIFTS,
    HAND_SIZE,
    SEATS,
    Action,
    Card,
    Deal,
    Hand,
    IllegalError,
    Score,
    Seat,
    Verb,
    small_cards,
)
from table.engine.hand import TAKEN_GOING_UNDER
from table.formats.egn.accounts import Account
from table.formats.records import Record


def rebuilt(account: Account, score: Score | None, names: Mapping[Seat, str]) -> Record:
    """Raises with a cause that can follow a colon."""
    lie = _Lie(account, names)
    board = account.board
    actions = lie.actions()
    threw_the_upcard = lie.discard == board.upcard
    rules = board.rules._replace(discard_upcard=True) if threw_the_upcard else board.rules
    hand = Hand.start(lie.deal(), rules, score)
    for action in actions:
        if objection := hand.to_act.objection(action):
            raise IllegalError(_breach(hand, action, objection, names))
        hand = hand.after(action)
    return Record(hand, frozenset(lie.guessed))


def _breach(hand: Hand, action: Action, objection: str, names: Mapping[Seat, str]) -> str:
    board, who = hand.board, names[hand.board.turn]
    if board.trick and action.card in hand.to_act.held:
        trick, led = len(board.tricks) + 1, board.trick.led.word
        return f"{who} reneged in trick {trick}, by not following {led}"
    return f"{who}'s '{action}' is against its rules. {objection}"


class _Lie:
    """Where every card lay."""

    def __init__(self, account: Account, names: Mapping[Seat, str]) -> None:
        self.account, self.board, self.names = account, account.board, names
        self.played = {
            seat: [card for by, card in self.board.plays if by is seat] for seat in SEATS
        }
        self.guessed: set[Card] = set()
        self.gift = self._gift_shown()
        self.bid_with = {seat: self._known_in(seat) for seat in SEATS}
        self.buried = list(account.buried)
        self._check_that_each_has_one_place()
        self.undealt = self._guess_the_rest()
        self._settle_face_down_cards()

    def deal(self) -> Deal:
        dealt, drawn = dict(self.bid_with), []
        if seat := self.board.went_under:
            drawn = self.account.drawn
            dealt[seat] = [card for card in dealt[seat] if card not in drawn] + self.buried
        held = (card for seat in SEATS for card in dealt[seat])
        return Deal(self.board.dealer, (*held, self.board.upcard, *drawn, *self.undealt))

    def actions(self) -> list[Action]:
        discards = iter(card for card in (self.discard, self.spare) if card)
        actions = []
        for action in self.account.actions:
            if action.verb is Verb.DISCARD:
                action = DISCARDS[next(discards)]
            elif action.verb is Verb.GIVE and self.gift:
                action = GIFTS[self.gift]
            elif action.verb is Verb.UNDER:
                action = action._replace(cards=tuple(sorted(self.buried)))
            actions.append(action)
        return actions

    def _gift_shown(self) -> Card | None:
        """As it is stated, or else a card that the maker played and cannot have been dealt."""
        board, held = self.board, self.account.held
        if self.account.gift or not (board.maker and board.card_passed):
            return self.account.gift
        own, partners = held.get(board.maker, []), held.get(board.maker.partner, [])
        if board.went_under is board.maker.partner:
            partners = [*partners, *self.account.drawn]
        for card in self.played[board.maker]:
            if card == board.upcard and board.picked_up:
                continue
            if card in (board.upcard, *partners) or (len(own) == HAND_SIZE and card not in own):
                return card
        return None

    def _known_in(self, seat: Seat) -> list[Card]:
        account, board = self.account, self.board
        cards: list[Card | None] = [*account.held.get(seat, []), *self.played[seat]]
        from_elsewhere = [board.upcard if seat in (board.dealer, board.upcard_holder) else None]
        if seat is board.dealer:
            cards.append(account.discard)
        if seat is board.went_under:
            cards += account.drawn
            from_elsewhere += account.buried
        if seat is board.maker:
            cards.append(account.spare)
            from_elsewhere.append(self.gift)
        elif seat.partner is board.maker:
            cards.append(self.gift)
        return [card for card in dict.fromkeys(cards) if card and card not in from_elsewhere]

    def _check_that_each_has_one_place(self) -> None:
        board, placed = self.board, self._placed()
        plays = [card for _, card in board.plays]
        for cards in (plays, placed):
            if twice := [card for card in cards if cards.count(card) > 1]:
                raise IllegalError(f"the {twice[0].words} is there twice")
        if strays := [card for card in placed if card not in board.rules.deck.cards]:
            raise IllegalError(f"its deck has no {strays[0].words}")
        for seat, cards in self.bid_with.items():
            if len(cards) > HAND_SIZE:
                raise IllegalError(f"{self.names[seat]} has more than five cards")
        drawn = set(self.account.drawn)
        is_whole = len(drawn) == len(self.account.drawn) == TAKEN_GOING_UNDER >= len(self.buried)
        if board.went_under and not (is_whole and drawn <= set(self.bid_with[board.went_under])):
            raise IllegalError("it does not say which three cards were drawn in going under")

    def _placed(self) -> list[Card]:
        held = (card for cards in self.bid_with.values() for card in cards)
        return [self.board.upcard, *held, *self.buried]

    def _guess_the_rest(self) -> list[Card]:
        """The weakest go to a seat that discarded them, where they matter least to its choices.

        Returns those that are left undealt.
        """
        board, placed, kitty = self.board, self._placed(), self.account.kitty
        unseen = [card for card in board.rules.deck.cards if card not in placed]
        unseen.sort(key=lambda card: (card in kitty, card.height(board.trump)))
        short = [seat for seat in SEATS if len(self.bid_with[seat]) < HAND_SIZE]
        if board.went_under:
            wanted = TAKEN_GOING_UNDER - len(self.buried)
            self.buried += self._guess(small_cards(unseen)[:wanted], unseen)
            if len(self.buried) < TAKEN_GOING_UNDER:
                raise IllegalError("no three small cards are left to have been put under")
        for seat in sorted(short, key=lambda seat: not self.played[seat]):
            self.bid_with[seat] += self._guess(
                unseen[: HAND_SIZE - len(self.bid_with[seat])], unseen
            )
        if len(short) == 1 and not board.went_under and set(kitty) == set(unseen):
            self.guessed.clear()  # the stated kitty leaves only one place for them
        if self.guessed:
            self.guessed.update(card for card in unseen if card not in kitty)
        return unseen

    def _guess(self, cards: Iterable[Card], unseen: list[Card]) -> list[Card]:
        taken = list(cards)
        self.guessed.update(taken)
        unseen[:] = [card for card in unseen if card not in taken]
        return taken

    def _settle_face_down_cards(self) -> None:
        account, board = self.account, self.board
        self.discard: Card | None = None
        self.spare: Card | None = None
        if board.maker and board.card_passed and not self.gift:
            self.gift = self.bid_with[board.maker.partner][-1]
            self.guessed.add(self.gift)
        if board.picked_up:
            options = [card for card in self._unplayed(board.dealer) if card != account.spare]
            if not options:
                raise IllegalError(f"{self.names[board.dealer]} has no card left to have discarded")
            self.discard = account.discard if account.discard in options else options[0]
            if self.discard != account.discard and len(set(options) - {self.gift}) > 1:
                self.guessed.add(self.discard)
        if board.maker and board.card_passed:
            unplayed = [*self._unplayed(board.maker), self.gift]
            left = [
                card
                for card in unplayed
                if card != self.discard and card not in self.played[board.maker]
            ]
            if not left:
                raise IllegalError(f"{self.names[board.maker]} has no card left to have discarded")
            self.spare = left[0]

    def _unplayed(self, seat: Seat) -> list[Card]:
        """With an upcard that was picked up last, since it is the least likely to have gone."""
        picked_up = (
            [self.board.upcard] if self.board.picked_up and seat is self.board.dealer else []
        )
        return [
            card
            for card in (*self.bid_with[seat][::-1], *picked_up)
            if card not in self.played[seat]
        ]
