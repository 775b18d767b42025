"""What has happened since South last looked, cut into beats for the browser to show one by one.

Each part of the table lists the values that it takes and the beats that they last for. All but
the last are sent hidden, so with scripts off the table simply shows the present.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import groupby
from typing import Any, NamedTuple

from django.utils.safestring import SafeString, mark_safe

from table import words
from table.engine import DEFEND, Board, Card, Contract, Phase, Play, Seat, SeatView, Verb
from table.web.table import moments
from table.web.table.occasion import Occasion


class Kind(StrEnum):
    """What a beat shows."""

    BEFORE = "before"  # the table as the page last had it
    DEAL = "deal"
    BID = "bid"
    CALL = "call"  # a bid that names trump in the second round, or blind
    PICK_UP = "pick-up"  # a bid that sends the upcard to the dealer
    TURN_DOWN = "turn-down"  # a bid that puts it out of play
    DISCARD = "discard"
    GIFT = "gift"  # a card goes to a lone maker
    SPARE = "spare"  # who then discards one
    CLAIM = "claim"  # the claimant shows the cards
    CARD = "card"
    WON = "won"
    SWEPT = "swept"  # the trick goes to its side's pile
    MOMENT = "moment"
    VICTORY = "victory"
    END = "end"


# How long each kind lasts, in units of the pace's `--beat`. Any other lasts for one.
PAUSES = {
    Kind.BEFORE: 0,
    Kind.DEAL: 2,
    Kind.PICK_UP: 1.4,
    Kind.TURN_DOWN: 1.2,
    Kind.CALL: 1.6,
    Kind.GIFT: 1.4,
    Kind.CLAIM: 3,
    Kind.WON: 1.2,
    Kind.SWEPT: 0.6,
    Kind.MOMENT: 2.4,
    Kind.VICTORY: 4,
    Kind.END: 0,
}
OWN_CARD = 0.6  # South need not be given time to read it
HURRIED = 0.5  # of its usual time, for play in which South has no more part


class Beat(NamedTuple):
    view: SeatView
    kind: Kind
    said: str  # for a screen reader
    to_act: str = ""
    haste: float = 1

    @property
    def pause(self) -> str:
        return f"{PAUSES.get(self.kind, 1) * self.haste:.2g}"


class Span(NamedTuple):
    value: Any
    when: SafeString  # the element's attributes


class ShownPlay(NamedTuple):
    seat: Seat
    card: Card
    name: str
    trump: Contract | None
    wins: bool
    when: SafeString


class ShownTrick(NamedTuple):
    plays: list[ShownPlay]
    winner: Play | None
    won: int | None  # the beat at which it is taken
    when: SafeString


class Event(NamedTuple):
    text: str
    card: Card | None = None


def when(first: int, until: int | None = None) -> SafeString:
    """The attributes of an element that shows from beat `first` to just before `until`."""
    attributes = [f'data-from="{first}"'] if first else []
    if until is not None:
        attributes += [f'data-until="{until}"', "hidden"]
    return mark_safe(" ".join(attributes))


def since_south(views: Sequence[SeatView], claimed_at: int | None) -> int:
    """The step of South's last action, or -1 before the first. None counts after a claim."""
    steps = range(len(views) - 1 if claimed_at is None else claimed_at + 1)
    return next((at for at in reversed(steps) if views[at].on_turn), -1)


def not_gathered(view: SeatView) -> SeatView:
    """With the trick that has just been completed still on the felt."""
    *earlier, last = view.board.tricks
    return view._replace(board=view.board._replace(tricks=tuple(earlier), trick=last))


class Replay:
    """The beats from step `since`, where -1 is the deal. With None, only the present one.

    `game_won` says that South's side has just won the game.
    """

    def __init__(
        self, views: Sequence[SeatView], since: int | None, occasion: Occasion, game_won: bool
    ) -> None:
        names, stand_ins = occasion.names, occasion.stand_ins
        self.view, self.names, self.beats = views[-1], names, list[Beat]()
        self.callers, self._stand_ins = words.callers(views, stand_ins, names), stand_ins
        self._claimed_at, score_said = occasion.claimed_at, occasion.line_after.said
        self.tricks: list[ShownTrick] = []
        self._played: dict[Card, int] = {}
        board = self.view.board
        if since is not None and since < len(views) - 1:
            self._cut(views, since)
            if moments.of(board, self.callers):
                self.beats.append(Beat(self.view, Kind.MOMENT, ""))
            if game_won:
                self.beats.append(Beat(self.view, Kind.VICTORY, ""))
        # Without the headline, which is read out when it takes the focus.
        over = board.phase is Phase.OVER
        said = f"{words.outcome(board, self.callers)[1]} {score_said}" if over else ""
        self.beats.append(Beat(self.view, Kind.END, said, _to_act(board)))
        self.at_end = when(len(self.beats) - 1)
        if board.trick:
            self.tricks.append(
                ShownTrick(self._plays(board.trick.plays, None), None, None, when(0))
            )

    def spans(self, part: Callable[[Beat], Any]) -> tuple[Span, ...]:
        """The values that `part` takes through the beats, leaving out the empty ones."""
        spans, first = [], 0
        for value, run in groupby(map(part, self.beats)):
            until = first + len(list(run))
            if value:
                spans.append(Span(value, when(first, until if until < len(self.beats) else None)))
            first = until
        return tuple(spans)

    def once_over(self, number: int, count: Callable[[Board], int]) -> SafeString:
        """The attributes of an element that shows once `count` has passed `number`."""
        counts = (count(beat.view.board) for beat in self.beats)
        return when(next(at for at, counted in enumerate(counts) if counted > number))

    def _cut(self, views: Sequence[SeatView], start: int) -> None:
        actions, beats, names = self.view.actions, self.beats, self.names
        if start < 0:
            board = views[0].board
            dealer = words.name(board.dealer, names)
            said = f"{dealer} dealt and turned up the {board.upcard.words}."
            beats.append(Beat(views[0], Kind.DEAL, said, _to_act(board)))
        elif not views[start].on_turn:  # so that another's card is seen to arrive
            beats.append(Beat(views[start], Kind.BEFORE, "", _to_act(views[start].board)))
        for step in range(max(start, 0), len(actions)):
            before, view, action = views[step].board, views[step + 1], actions[step]
            doers = words.with_stand_in(before.turn, names) if step in self._stand_ins else names
            board, said = view.board, words.deed(before, action, doers)
            if step == self._claimed_at:
                shown = moments.claimed(before, self.view.board, names)
                beats.append(Beat(views[step], Kind.CLAIM, shown.said, before.turn))
            haste = HURRIED if self._is_only_watching(step, before) else 1
            own_haste = min(haste, OWN_CARD) if action.card and views[step].on_turn else haste
            if action.card:
                self._played[action.card] = len(beats)
            if len(board.tricks) == len(before.tricks):
                beats.append(Beat(view, _kind(before, board), said, _to_act(board), own_haste))
                continue
            trick, won = board.tricks[-1], len(beats) + 1
            taken = f"{words.took_the_trick(trick.best.seat, names)}."
            beats.append(Beat(not_gathered(view), Kind.CARD, said, haste=own_haste))
            beats.append(Beat(view, Kind.WON, taken, haste=haste))
            beats.append(Beat(view, Kind.SWEPT, "", _to_act(board), haste))
            self.tricks.append(
                ShownTrick(self._plays(trick.plays, trick.best), trick.best, won, when(0, won + 2))
            )

    def _is_only_watching(self, step: int, board: Board) -> bool:
        claimed = self._claimed_at is not None and step >= self._claimed_at
        return claimed or (Seat.SOUTH in board.sitting_out and board.phase is Phase.PLAY)

    def _plays(self, plays: Sequence[Play], winner: Play | None) -> list[ShownPlay]:
        trump = self.view.board.trump
        return [
            ShownPlay(
                seat=play.seat,
                card=play.card,
                name=words.name(play.seat, self.names),
                trump=trump,
                wins=play == winner,
                when=when(self._played.get(play.card, 0)),
            )
            for play in plays
        ]


def _kind(before: Board, after: Board) -> Kind:
    """The kind of beat that shows the move between those two boards."""
    if before.phase is Phase.PLAY:
        return Kind.CARD
    if before.giving:
        return Kind.GIFT
    if before.phase is Phase.DISCARD:
        return Kind.SPARE if before.card_passed else Kind.DISCARD
    if before.calling_blind:
        return Kind.CALL
    if after.phase is Phase.DISCARD and after.ordered_up:
        return Kind.PICK_UP
    if not before.naming_trump:
        return Kind.BID
    if before.turned_down:
        return Kind.CALL if after.trump else Kind.BID
    return Kind.TURN_DOWN if after.trump or after.turned_down else Kind.BID


def recap(views: Sequence[SeatView], occasion: Occasion) -> list[Event]:
    """The events since South's last move as one short line, for a table that is not replayed."""
    events, actions, names = list[Event](), views[-1].actions, occasion.names
    first, claimed_at = since_south(views, occasion.claimed_at) + 1, occasion.claimed_at
    brief = len(actions) - first > 8  # a lone hand that South sat out
    for step in range(max(first - 1, 0), len(actions)):
        if step == claimed_at:
            claimant = words.name(views[step].board.turn, names)
            return [*events, Event(f"{claimant} claimed the rest")]
        before, after, action = views[step].board, views[step + 1].board, actions[step]
        if action == DEFEND:  # it changes nothing
            continue
        doers = words.with_stand_in(before.turn, names) if step in occasion.stand_ins else names
        if step >= first and action.verb is not Verb.PLAY:
            events.append(Event(words.deed(before, action, doers).removesuffix(".")))
        elif step >= first and not brief:
            events.append(Event(doers[before.turn] + ("" if before.trick else " led"), action.card))
        if len(after.tricks) > len(before.tricks) and not brief:
            events.append(Event(words.took_the_trick(after.tricks[-1].best.seat, names)))
    return events


def _to_act(board: Board) -> str:
    return "" if board.phase is Phase.OVER else board.turn
