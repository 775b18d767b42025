"""What has happened since South last looked, cut into beats for the browser to show one by one.

Each part of the table lists the values that it takes and the beats that they last for. All but
the last are sent hidden, so with scripts off the table simply shows the present.
"""

from collections.abc import Callable, Collection, Sequence
from enum import StrEnum
from itertools import groupby
from typing import Any, NamedTuple

from django.utils.safestring import SafeString, mark_safe

from table import words
from table.engine import DEFEND, Board, Card, Phase, Play, Seat, SeatView, Suit
from table.web.table import moments


class Kind(StrEnum):
    """What a beat shows. `replay.js` has a pause for each."""

    BEFORE = "before"  # the table as the page last had it
    DEAL = "deal"
    BID = "bid"
    CALL = "call"  # a bid that names trump in the second round
    PICK_UP = "pick-up"  # a bid that sends the upcard to the dealer
    TURN_DOWN = "turn-down"  # a bid that puts it out of play
    DISCARD = "discard"
    CARD = "card"
    WON = "won"
    SWEPT = "swept"  # the trick goes to its side's pile
    MOMENT = "moment"
    VICTORY = "victory"
    END = "end"


class Beat(NamedTuple):
    view: SeatView
    kind: Kind
    said: str  # for a screen reader
    to_act: str = ""


class Span(NamedTuple):
    value: Any
    when: SafeString  # the element's attributes


class ShownPlay(NamedTuple):
    seat: Seat
    card: Card
    name: str
    trump: Suit | None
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


def since_south(views: Sequence[SeatView]) -> int:
    """The step of South's last action, or -1 before the first."""
    return next((at for at in reversed(range(len(views) - 1)) if views[at].on_turn), -1)


def not_gathered(view: SeatView) -> SeatView:
    """With the trick that has just been completed still on the felt."""
    *earlier, last = view.board.tricks
    return view._replace(board=view.board._replace(tricks=tuple(earlier), trick=last))


class Replay:
    """The beats from step `since`, where -1 is the deal. With None, only the present one.

    `score_said` is said last, if the hand is over. `stand_ins` are the steps at which a computer
    acted for a person.
    """

    def __init__(
        self,
        views: Sequence[SeatView],
        since: int | None,
        names: words.Names,
        score_said: str,
        game_won: bool,
        stand_ins: Collection[int],
    ) -> None:
        self.view, self.names, self.beats = views[-1], names, list[Beat]()
        self.callers, self._stand_ins = words.callers(views, stand_ins, names), stand_ins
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
            if action.card:
                self._played[action.card] = len(beats)
            if len(board.tricks) == len(before.tricks):
                beats.append(Beat(view, _kind(before, board), said, _to_act(board)))
                continue
            trick, won = board.tricks[-1], len(beats) + 1
            beats.append(Beat(not_gathered(view), Kind.CARD, said))
            beats.append(Beat(view, Kind.WON, f"{words.took_the_trick(trick.best.seat, names)}."))
            beats.append(Beat(view, Kind.SWEPT, "", _to_act(board)))
            self.tricks.append(
                ShownTrick(self._plays(trick.plays, trick.best), trick.best, won, when(0, won + 2))
            )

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
    if before.phase is not Phase.BID:
        return Kind.DISCARD if before.phase is Phase.DISCARD else Kind.CARD
    if after.phase is Phase.DISCARD:
        return Kind.PICK_UP
    if not before.naming_trump:
        return Kind.BID
    if before.turned_down:
        return Kind.CALL if after.trump else Kind.BID
    return Kind.TURN_DOWN if after.trump or after.turned_down else Kind.BID


def recap(views: Sequence[SeatView], names: words.Names, stand_ins: Collection[int]) -> list[Event]:
    """The events since South's last move as one short line, for a table that is not replayed."""
    events, actions = [], views[-1].actions
    first = since_south(views) + 1
    brief = len(actions) - first > 8  # a lone hand that South sat out
    for step in range(max(first - 1, 0), len(actions)):
        before, after, action = views[step].board, views[step + 1].board, actions[step]
        if action == DEFEND:  # it changes nothing
            continue
        doers = words.with_stand_in(before.turn, names) if step in stand_ins else names
        if step >= first and not action.card:
            events.append(Event(words.deed(before, action, doers).removesuffix(".")))
        elif step >= first and not brief:
            events.append(Event(doers[before.turn] + ("" if before.trick else " led"), action.card))
        if len(after.tricks) > len(before.tricks) and not brief:
            events.append(Event(words.took_the_trick(after.tricks[-1].best.seat, names)))
    return events


def _to_act(board: Board) -> str:
    return "" if board.phase is Phase.OVER else board.turn
