"""The table, as the one value that its template shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.safestring import SafeString

from table import engine
from table.coach import words
from table.engine import Action, Card, Phase, Result, Score, Seat, SeatView, Side, Suit, Trick, Verb
from table.models import Player
from table.models.games import NO_TARGET
from table.web.play import bids, felt, hand, in_force, record, replay
from table.web.play.company import Company
from table.web.play.forms import NewGameForm
from table.web.play.guide import Guide, surprise
from table.web.play.occasions import Live, Practice, Quiz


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
    live: Live | None
    practice: Practice | None
    quiz: Quiz | None
    company: Company | None
    names: words.Names
    pace: str
    four_colour: bool
    confirm_cards: bool
    play_last_card: bool
    phase: str
    score: Score
    trump: Suit | None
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
    bids: bids.Bids | None
    cards: list[hand.CardButton | None]
    # The sheets.
    record: record.Record
    in_force: in_force.InForce
    upcard: Card
    upcard_went: str
    went_under: str  # who did, in a sentence
    last_trick: Trick | None
    all_hands: list[Row]

    @property
    def moment(self) -> str:
        """While this stays the same, only the parts marked `data-live` can change."""
        return " ".join([self.live.turn if self.live else "", *self.names.values()])

    @property
    def headline(self) -> str:
        """Of a finished hand, with any exclamation on a line of its own."""
        return self.prompt.replace("! ", "!\n")

    @property
    def net(self) -> int:
        return self.score.net(Side.NS)

    @property
    def opponents(self) -> str:
        return f"{self.names[Seat.EAST]} and {self.names[Seat.WEST]}"

    @property
    def last_plays(self) -> list[tuple[str, Card, bool]]:
        """Who played each card of the last trick, and whether it won."""
        if not (trick := self.last_trick):
            return []
        return [
            (words.name(play.seat, self.names), play.card, play == trick.best)
            for play in trick.plays
        ]

    @property
    def address(self) -> str:
        return self._address_with()

    @property
    def hint_address(self) -> str:
        return self._address_with(hint=1) if self.practice else reverse("hint")

    @property
    def next_note_address(self) -> str:
        return self._address_with(note=self.guide.next_page) if self.guide else ""

    def _address_with(self, **query: int) -> str:
        if not self.practice:
            return reverse("table", query=query)
        return f"{self.practice.path}?{urlencode(self.practice.query | query)}".removesuffix("?")


@dataclass(frozen=True)
class NoGame:
    cause: str
    unknown_key: bool  # the browser holds one that this database lacks
    new_game: NewGameForm


@dataclass(frozen=True)
class AskFirst:
    score: Score | None  # of the game under way
    new_game: NewGameForm


def table(
    views: Sequence[SeatView],
    occasion: Live | Practice,
    preferences: Player,
    *,
    telling: Telling,
    cause: str,
    guide: Guide | None,
    face_up: engine.Hand | None,
    since: int | None = None,
) -> Table:
    """`views` is South's at the deal and after each action; `face_up` is the hand, once over.

    A replay begins at step `since`, or else at South's last move.
    """
    view, board = views[-1], views[-1].board
    live, practice = (occasion, None) if isinstance(occasion, Live) else (None, occasion)
    score = (occasion.score or Score(NO_TARGET)).after(board.result)
    company, quiz = live.company if live else None, practice.quiz if practice else None
    names = company.names if company else words.COMPASS
    stand_ins = live.stand_ins if live else []
    since = replay.since_south(views) if since is None else since
    replayed = telling is Telling.REPLAY or (telling is Telling.ON_ARRIVAL and since < 0)
    recapped = telling in (Telling.RECAP, Telling.ON_ARRIVAL)
    before, after = occasion.standing(views[0].board), occasion.standing(board)
    won = bool(live) and score.winner is Side.NS
    shown = replay.Replay(views, since if replayed else None, names, after.said, won, stand_ins)
    choosing = not (quiz and quiz.onward)
    cards = hand.card_buttons(view) if choosing else []
    last_beat = len(shown.beats) - 1
    return Table(
        live=live,
        practice=practice,
        quiz=quiz,
        company=company,
        names=names,
        pace=preferences.pace,
        four_colour=preferences.four_colour,
        confirm_cards=preferences.confirm_cards,
        play_last_card=preferences.play_last_card,
        phase=_phase(view, live),
        score=score,
        trump=board.trump,
        felt=felt.lay_out(shown, company.playing if company else {}, (before, after), bool(cards)),
        beats=shown.beats if last_beat else [],
        to_act=shown.beats[-1].to_act,
        before_end=replay.when(0, last_beat) if _worth_skipping(shown, company) else None,
        at_end=shown.at_end,
        cause=cause,
        recap=_recap(views, company, names, stand_ins) if recapped else [],
        guide=guide,
        suggested=guide.suggestion.action if guide and guide.suggestion else "",
        prompt=hand.prompt(view, names),
        scorers=_scorers(board.result),
        why=words.outcome(board, shown.callers)[1] if board.phase is Phase.OVER else "",
        surprise=surprise(face_up, occasion.computers, names) if face_up else "",
        drawn=hand.just_drawn(view),
        bids=bids.of(view) if choosing else None,
        cards=cards,
        record=record.of(shown),
        in_force=in_force.of(board, occasion.computers),
        upcard=board.upcard,
        upcard_went=_where_upcard_went(view, names),
        went_under=_who_went_under(view, names),
        last_trick=board.tricks[-1] if board.tricks else None,
        all_hands=_all_hands(face_up, names) if face_up else [],
    )


def _recap(
    views: Sequence[SeatView], company: Company | None, names: words.Names, stand_ins: list[int]
) -> list[replay.Event]:
    events = replay.recap(views, names, stand_ins)
    # A friend may have dealt before South had seen how the last hand ended.
    last = company.last_hand if company and not company.last_game else None
    if last and replay.since_south(views) < 0:
        result = ", ".join(filter(None, [last.text, last.points.lower()]))
        events.insert(0, replay.Event(f"Last hand: {result}"))
    return events


def _phase(view: SeatView, live: Live | None) -> str:
    if view.board.phase is Phase.OVER:
        return "game-over" if live and live.ends_the_game else "hand-over"
    return "waiting" if live and not view.on_turn else view.board.phase.value


def _scorers(result: Result | None) -> str:
    if not result:
        return ""
    return "us" if result.scorers is Side.NS else "them"


def _worth_skipping(shown: replay.Replay, company: Company | None) -> bool:
    """Among friends most replays are of one move, and the offer would only flicker."""
    pauses = [beat for beat in shown.beats[:-1] if beat.kind is not replay.Kind.BEFORE]
    return len(pauses) > (1 if company else 0)


def _where_upcard_went(view: SeatView, names: words.Names) -> str:
    board = view.board
    if board.turned_down:
        return "It was turned down, and is out of play."
    if not board.picked_up:
        return "The dealer sits out, so it is out of play."
    discarded = f" and discarded the {view.discard.words}" if view.discard else ""
    return f"{words.name(board.dealer, names)} picked it up{discarded}."


def _who_went_under(view: SeatView, names: words.Names) -> str:
    if not (seat := view.board.went_under):
        return ""
    swap = Action(Verb.UNDER, cards=view.buried)
    return words.deed(view.board._replace(turn=seat), swap, names)


def _all_hands(over: engine.Hand, names: words.Names) -> list[Row]:
    """Every card of a finished hand, as the seats held them for the first trick."""
    deal, discard = over.deal, over.view(over.deal.dealer).discard
    return [
        *(Row(words.name(view.seat, names), hand.whole_hand(view)) for view in over.views),
        Row("Put under" if over.board.went_under else "Undealt", over.undealt),
        Row("Discard", [discard]) if discard else Row("Upcard", [deal.upcard]),
    ]
