"""The table, as the one value that its template shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from django.utils.safestring import SafeString

from table import engine, words
from table.engine import (
    Card,
    Contract,
    Phase,
    Result,
    Score,
    Seat,
    SeatView,
    Side,
    Trick,
)
from table.web.table import bids, felt, hand, in_force, record, replay, trumps
from table.web.table.guide import Guide
from table.web.table.occasion import Look, Occasion


class Telling(Enum):
    """How the table tells what has happened since South last looked."""

    REPLAY = "beat by beat"
    RECAP = "in one line"
    ON_ARRIVAL = "in one line, and beat by beat as well if South has yet to move in this hand"
    NOT_AT_ALL = "the visitor has seen it"


class Row(NamedTuple):
    name: str
    cards: Sequence[Card]


@dataclass(frozen=True)
class Table:
    look: Look
    names: words.Names
    phase: str
    score: Score
    trump: Contract | None
    felt: felt.Felt
    # The replay.
    beats: list[replay.Beat]
    to_act: str
    before_end: SafeString | None
    at_end: SafeString
    # South's side.
    cause: str
    recap: list[replay.Event]
    guide: Guide | None
    suggested: str
    prompt: str
    scorers: str  # "us" or "them", if a side has scored
    why: str  # the hand scored as it did
    surprise: str  # a computer's startling move, and its reason
    drawn: list[Card]  # just now, in going under
    gift: Card | None  # just now, from a partner
    bids: bids.Bids | None
    cards: list[hand.CardButton | None]
    # The sheets.
    record: record.Record
    in_force: in_force.InForce
    upcard: Card
    trumps: trumps.Trumps | None
    last_trick: Trick | None
    all_hands: list[Row]

    @property
    def headline(self) -> str:
        """A finished hand's result, with any exclamation on a line of its own."""
        return self.prompt.replace("! ", "!\n")

    @property
    def partner(self) -> str:
        return words.name(Seat.NORTH, self.names)

    @property
    def net(self) -> int:
        return self.score.net(Side.NS)

    @property
    def opponents(self) -> str:
        return f"{self.names[Seat.EAST]} and {self.names[Seat.WEST]}"

    @property
    def last_plays(self) -> tuple[tuple[str, Card, bool], ...]:
        """Who played each card of the last trick, and whether it won."""
        if not (trick := self.last_trick):
            return ()
        return tuple(
            (words.name(play.seat, self.names), play.card, play == trick.best)
            for play in trick.plays
        )


def table(
    views: Sequence[SeatView],
    occasion: Occasion,
    look: Look,
    *,
    telling: Telling,
    cause: str = "",
    guide: Guide | None = None,
    face_up: engine.Hand | None = None,
    surprise: str = "",
    since: int | None = None,
) -> Table:
    """`views` is South's at the deal and after each action; `face_up` is the hand, once over.

    A replay begins at step `since`, or else at South's last move.
    """
    view, board, names = views[-1], views[-1].board, occasion.names
    score = occasion.score.after(board.result)
    since = replay.since_south(views, occasion.claimed_at) if since is None else since
    replayed = telling is Telling.REPLAY or (telling is Telling.ON_ARRIVAL and since < 0)
    game_won = occasion.ends_the_game and score.winner is Side.NS
    shown = replay.Replay(views, since if replayed else None, occasion, game_won)
    cards = [] if occasion.answered else hand.card_buttons(view)
    last_beat = len(shown.beats) - 1
    return Table(
        look=look,
        names=names,
        phase=_phase(view, occasion),
        score=score,
        trump=board.trump,
        felt=felt.lay_out(shown, occasion, bool(cards)),
        beats=shown.beats if last_beat else [],
        to_act=shown.beats[-1].to_act,
        before_end=replay.when(0, last_beat) if _worth_skipping(shown, occasion) else None,
        at_end=shown.at_end,
        cause=cause,
        recap=_recap(views, occasion) if telling in (Telling.RECAP, Telling.ON_ARRIVAL) else [],
        guide=guide,
        suggested=guide.suggestion.action if guide and guide.suggestion else "",
        prompt=hand.prompt(view, names),
        scorers=_scorers(board.result),
        why=words.outcome(board, shown.callers)[1] if board.phase is Phase.OVER else "",
        surprise=surprise,
        drawn=hand.just_drawn(view),
        gift=hand.just_given(view),
        bids=None if occasion.answered else bids.of(view),
        cards=cards,
        record=record.of(shown),
        in_force=in_force.of(board, occasion.computers),
        upcard=board.upcard,
        trumps=trumps.of(view, names),
        last_trick=board.tricks[-1] if board.tricks else None,
        all_hands=_all_hands(face_up, names) if face_up else [],
    )


def _recap(views: Sequence[SeatView], occasion: Occasion) -> list[replay.Event]:
    events = replay.recap(views, occasion)
    if occasion.news and replay.since_south(views, occasion.claimed_at) < 0:
        events.insert(0, replay.Event(occasion.news))
    return events


def _phase(view: SeatView, occasion: Occasion) -> str:
    if view.board.phase is Phase.OVER:
        return "game-over" if occasion.ends_the_game else "hand-over"
    return view.board.phase.value if view.on_turn or occasion.answered else "waiting"


def _scorers(result: Result | None) -> str:
    if not result:
        return ""
    return "us" if result.scorers is Side.NS else "them"


def _worth_skipping(shown: replay.Replay, occasion: Occasion) -> bool:
    """Among people most replays are of one move, and the offer would only flicker."""
    pauses = [beat for beat in shown.beats[:-1] if beat.kind is not replay.Kind.BEFORE]
    return len(pauses) > (1 if occasion.people else 0)


def _all_hands(over: engine.Hand, names: words.Names) -> list[Row]:
    """Every card of a finished hand, as the seats held them for the first trick."""
    board, undealt = over.board, over.undealt
    rows = [Row(words.name(view.seat, names), hand.whole_hand(view)) for view in over.views]
    if board.went_under:
        buried = over.view(board.went_under).buried
        rows.append(Row("Put under", buried))
        undealt = undealt[len(buried) :]
    discards = [card for view in over.views for card in (view.discard, view.spare) if card]
    rows += [Row("Undealt", undealt), Row("Discard", discards)]
    if board.maker and (gift := over.view(board.maker).gift):
        rows.append(Row("Passed", [gift]))
    if not board.upcard_holder:
        rows.append(Row("Upcard", [board.upcard]))
    return [row for row in rows if row.cards]
