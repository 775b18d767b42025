"""Hands played again as practice. South's moves live in the address, so nothing is stored."""

from typing import NamedTuple
from urllib.parse import urlencode

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from table import engine
from table.coach.newcomers import first_hand
from table.engine import IllegalError, MalformedError, Score, Seat, SeatView, parse_action
from table.models import ReviewKey
from table.models.hands import Steps
from table.store import computers
from table.web.common import advice, tables
from table.web.common.finished import own_finished_hand
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.table import screen
from table.web.table.guide import Guide
from table.web.table.occasion import Occasion, ScoreLine


class Start(NamedTuple):
    steps: Steps
    levels: dict[Seat, str]
    lesson_bids: bool  # the others bid as the lesson has them
    lesson_notes: bool
    way_out: str
    way_out_label: str


class Practice(NamedTuple):
    """What a practice hand adds to the table."""

    path: str
    moves: str
    way_out: str
    way_out_label: str

    @property
    def address(self) -> str:
        return f"{self.path}?{urlencode({'moves': self.moves})}"


@require_safe
@limited("drills")
def lesson(request: Request) -> HttpResponse:
    player = request.visitor.preferences
    start = Start(
        steps=[engine.Hand.start(first_hand.DEAL, score=Score(player.target))],
        levels=computers.around(Seat.SOUTH, player.level),
        lesson_bids=True,
        lesson_notes=True,
        way_out=reverse("table"),
        way_out_label="Back to the game" if player.current_id else "Play a game",
    )
    return _play_on(request, start)


@require_safe
@limited("drills")
def again(request: Request, key: ReviewKey, step: int) -> HttpResponse:
    seen = own_finished_hand(request, key)
    if step >= len(seen.views) or not seen.views[step].on_turn:
        raise Http404
    start = Start(
        steps=seen.face_up[: step + 1],
        levels=seen.computers,
        lesson_bids=seen.hand.lesson,
        lesson_notes=False,
        way_out=reverse("hand-review", args=[key], query={"step": step}, fragment=f"choice-{step}"),
        way_out_label="Back to the review",
    )
    return _play_on(request, start)


def _play_on(request: Request, start: Start) -> HttpResponse:
    sent = [*request.GET.get("moves", "").split(","), request.GET.get("action", "")]
    steps, moves, cause = computers.answer(start.steps, start.levels, start.lesson_bids), [], ""
    try:
        for action in map(parse_action, filter(None, sent)):
            steps.append(steps[-1].after(action))
            steps = computers.answer(steps, start.levels, start.lesson_bids)
            moves.append(str(action))
    except (MalformedError, IllegalError) as error:
        cause = str(error)
    views, status = [step.view(Seat.SOUTH) for step in steps], 422 if cause else 200
    occasion, face_up = _occasion(views, start.levels), steps[-1] if steps[-1].over else None
    table = screen.table(
        views,
        occasion,
        request.visitor.preferences,
        telling=tables.telling(request, status, "action" in request.GET and not cause),
        cause=cause,
        guide=_guide(request, start, views[-1]),
        face_up=face_up,
        surprise=advice.surprise(face_up, start.levels, occasion.names) if face_up else "",
    )
    practice = Practice(request.path, ",".join(moves), start.way_out, start.way_out_label)
    context = {"table": table, "practice": practice, "title": "Practice table"}
    context["notes_address"] = f"{practice.address}&note="
    return tables.reply(request, tables.Drawing("practice/table.html", context), status)


def _occasion(views: list[SeatView], levels: dict[Seat, str]) -> Occasion:
    before = after = ScoreLine({}, "Practice")
    if score := views[0].board.score:
        before = ScoreLine.us_and_them(score, "Practice")
        after = ScoreLine.us_and_them(score.after(views[-1].board.result), "Practice")
    return Occasion(
        score=score or Score(None), line_before=before, line_after=after, computers=levels
    )


def _guide(request: Request, start: Start, view: SeatView) -> Guide | None:
    if start.lesson_notes:
        return advice.note(view, request.GET.get("note", ""))
    return advice.hint(view) if "hint" in request.GET and view.on_turn else None
