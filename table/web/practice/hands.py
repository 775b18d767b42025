"""Hands played again as practice. South's moves live in the address, so nothing is stored."""

from typing import NamedTuple

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from table import engine
from table.coach import lesson as first_hand
from table.engine import IllegalError, MalformedError, Score, Seat, SeatView, parse_action
from table.models import Key
from table.store import computers
from table.web.common.finished import own_finished_hand
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.play import guide, replies, screen
from table.web.play.occasions import Practice


class Start(NamedTuple):
    steps: computers.Steps
    levels: dict[Seat, str]
    lesson_bids: bool  # the others bid as the lesson has them
    lesson_notes: bool
    way_out: str
    way_out_label: str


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
        way_out_label="Back to the game" if player.has_a_table else "Play a game",
    )
    return _play_on(request, start)


@require_safe
@limited("drills")
def again(request: Request, key: Key, step: int) -> HttpResponse:
    seen = own_finished_hand(request, key)
    if step >= len(seen.views) or not seen.views[step].on_turn:
        raise Http404
    start = Start(
        steps=seen.face_up[: step + 1],
        levels=seen.computers,
        lesson_bids=seen.hand.lesson,
        lesson_notes=False,
        way_out=reverse("hand-review", args=[key]),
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
    table = screen.table(
        views,
        Practice(
            path=request.path,
            query={"moves": ",".join(moves)},
            score=views[0].board.score,
            computers=start.levels,
            way_out=start.way_out,
            way_out_label=start.way_out_label,
        ),
        request.visitor.preferences,
        telling=replies.telling(request, status, "action" in request.GET and not cause),
        cause=cause,
        guide=_guide(request, start, views[-1]),
        face_up=steps[-1] if steps[-1].over else None,
    )
    return replies.respond(request, table, status)


def _guide(request: Request, start: Start, view: SeatView) -> guide.Guide | None:
    if start.lesson_notes:
        return guide.note(view, request.GET.get("note", ""))
    return guide.hint(view) if "hint" in request.GET and view.on_turn else None
