"""Answering with a table: the whole page, or under htmx only `#table`."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import trigger_client_event

from table.models import Player, SeenHand
from table.web.common.lines import lines
from table.web.common.request import Request
from table.web.play import guide, screen
from table.web.play.forms import NewGameForm, SettingsForm, settings_of
from table.web.play.screen import Telling


def respond(request: Request, shown: screen.Table | screen.NoGame, status: int) -> HttpResponse:
    player = request.visitor.preferences
    part = "play/table.html" if isinstance(shown, screen.Table) else "play/no_game.html"
    if request.htmx:
        return with_settings(render(request, part, {"table": shown}, status=status), player)
    context = {"table": shown, "part": part, "settings": SettingsForm.of(player)}
    return render(request, "play/page.html", context, status=status)


def with_settings(response: HttpResponse, player: Player) -> HttpResponse:
    """Tell the page's Settings sheet, which no swap redraws, what is in force."""
    return trigger_client_event(response, "settings", {"saved": settings_of(player)})


def telling(request: Request, status: int, just_played: bool) -> Telling:
    if request.htmx and just_played:
        return Telling.REPLAY
    # A page that is whole, or was behind the game, has not shown what happened.
    if status == 409 or (status == 200 and not request.htmx):
        return Telling.RECAP
    return Telling.NOT_AT_ALL


def show(
    request: Request,
    seen: SeenHand | None,
    *,
    status: int = 200,
    cause: str = "",
    just_played: bool = False,
    same_game: bool = False,
    hinted: bool = False,
) -> HttpResponse:
    """The visitor's own table. `same_game` says that the page already shows this game."""
    visitor, player = request.visitor, request.visitor.preferences
    if not seen:
        unknown_key = bool(visitor.keys) and not visitor.player
        return respond(request, screen.NoGame(cause, unknown_key, NewGameForm.of(player)), status)
    hand = seen.hand
    live = screen.Live(
        game_id=hand.game_id,
        hand_id=hand.pk,
        turn=hand.turn,
        lines=lines(SeenHand.all_of(seen.sitting)) if hand.game.finished else [],
        new_game=None if same_game and not hand.game.finished else NewGameForm.of(player),
    )
    table = screen.table(
        seen.views,
        live,
        player,
        telling=telling(request, status, just_played),
        cause=cause,
        guide=_guide(request, seen, hinted),
        face_up=seen.face_up[-1] if hand.over else None,
    )
    return respond(request, table, status)


def done(request: Request, seen: SeenHand | None, just_played: bool = False) -> HttpResponse:
    """After a change: the new table under htmx, and otherwise the way to it."""
    return show(request, seen, just_played=just_played) if request.htmx else redirect("table")


def _guide(request: Request, seen: SeenHand, hinted: bool) -> guide.Guide | None:
    player, view = request.visitor.preferences, seen.views[-1]
    if seen.hand.lesson and not player.lesson_skipped:
        return guide.note(view, request.GET.get("note", ""))
    if hinted:
        return guide.hint(view)
    return guide.tip(player.tips_seen, seen.hand.turn) if player.tips else None
