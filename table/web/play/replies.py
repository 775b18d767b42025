"""Answering with a table: the whole page, or under htmx only `#table`."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django_htmx.http import trigger_client_event

from table.models import Course, Guest, Player, SeenHand
from table.web.common.lines import lines
from table.web.common.request import Request
from table.web.common.visitor import Place
from table.web.play import company, guide, own_tables, room, screen
from table.web.play.forms import (
    NewGameForm,
    SettingsForm,
    options_heading,
    settings_of,
    table_options,
)
from table.web.play.occasions import Daily, Live
from table.web.play.screen import Telling

Shown = screen.Table | room.Room | screen.NoGame
TEMPLATES = {
    screen.Table: "play/table.html",
    room.Room: "play/room.html",
    screen.NoGame: "play/no_game.html",
}


def respond(
    request: Request, shown: Shown, status: int, guest: Guest | None = None
) -> HttpResponse:
    """`guest` is the visitor's seat, if the table is one with friends."""
    player = request.visitor.preferences
    if request.htmx:
        return with_settings(only_the_table(request, shown, guest, status), player, guest)
    context = _context(request, shown, guest) | {
        "part": TEMPLATES[type(shown)],
        "settings": SettingsForm.of(player, guest),
        "options_heading": options_heading(guest),
    }
    return render(request, "play/page.html", context, status=status)


def only_the_table(
    request: Request, shown: Shown, guest: Guest | None, status: int = 200
) -> HttpResponse:
    """Without the templates' indentation, which is a tenth of a move even when compressed."""
    html = render_to_string(TEMPLATES[type(shown)], _context(request, shown, guest), request)
    return HttpResponse("\n".join(filter(None, map(str.strip, html.splitlines()))), status=status)


def _context(request: Request, shown: Shown, guest: Guest | None) -> dict[str, object]:
    waiting = own_tables.waiting(request.visitor, elsewhere_than=guest.party_id if guest else 0)
    return {"table": shown, "waiting": waiting}


def with_settings(response: HttpResponse, player: Player, guest: Guest | None) -> HttpResponse:
    """Tell the page's Settings sheet, which no swap redraws, what is in force."""
    detail = {
        "saved": settings_of(player),
        "table": table_options(guest),
        "heading": options_heading(guest),
    }
    return trigger_client_event(response, "settings", detail)


def telling(request: Request, status: int, just_played: bool) -> Telling:
    if request.htmx and just_played:
        return Telling.REPLAY
    if status == 409:  # the page was behind the game
        return Telling.RECAP
    if status == 200 and not request.htmx:
        return Telling.ON_ARRIVAL
    return Telling.NOT_AT_ALL


def show(
    request: Request,
    place: Place,
    *,
    status: int = 200,
    cause: str = "",
    just_played: bool = False,
    same_game: bool = False,
    hinted: bool = False,
) -> HttpResponse:
    """The visitor's own table. `same_game` says that the page already shows this game."""
    visitor, player = request.visitor, request.visitor.preferences
    if not place:
        unknown_key = bool(visitor.keys) and not visitor.player
        return respond(request, screen.NoGame(cause, unknown_key, NewGameForm.of(player)), status)
    if not isinstance(place, Guest):
        seen, guest, friends = place, None, None
    elif dealt := place.seen:
        seen, guest, friends = dealt, place, company.of(request, place, dealt)
    else:
        waiting = room.of(place, company.of(request, place, None), cause)
        return respond(request, waiting, status, place)
    table = screen.table(
        seen.views,
        live(seen, player, friends, same_game=same_game),
        player,
        telling=telling(request, status, just_played),
        cause=cause,
        guide=advice(request, seen, player, hinted),
        face_up=seen.face_up[-1] if seen.hand.over else None,
    )
    return respond(request, table, status, guest)


def done(request: Request, place: Place, just_played: bool = False) -> HttpResponse:
    """After a change: the new table under htmx, and otherwise the way to it."""
    return show(request, place, just_played=just_played) if request.htmx else redirect("table")


def live(
    seen: SeenHand,
    player: Player,
    friends: company.Company | None,
    *,
    same_game: bool,
    behind: bool = False,
) -> Live:
    game_over, hands = seen.hand.ends_the_game, SeenHand.all_of(seen.sitting)
    return Live(
        game=seen.sitting.game_key,
        hand=seen.key,
        turn=seen.hand.turn,
        score=seen.score,
        ends_the_game=game_over,
        lines=lines(hands),
        new_game=None if same_game else NewGameForm.of(player),
        play_again=NewGameForm.of(player) if game_over else None,
        next_lesson=Course(player).next_lesson if game_over and hands[0].hand.lesson else None,
        computers=friends.computers if friends else seen.computers,
        stand_ins=seen.hand.stand_ins,
        daily=_daily(hands, player),
        company=friends,
        behind=behind,
    )


def _daily(hands: list[SeenHand], player: Player) -> Daily | None:
    if not (day := hands[0].hand.game.daily):
        return None
    behind = player.game_id if player.game and not player.game.finished else None
    return Daily(day, [seen.hand.par or 0 for seen in hands], behind)


def advice(request: Request, seen: SeenHand, player: Player, hinted: bool) -> guide.Guide | None:
    view = seen.views[-1]
    if seen.hand.lesson and not player.lesson_skipped:
        return guide.note(view, request.GET.get("note", ""))
    if hinted:
        return guide.hint(view)
    return guide.tip(player.tips_seen, seen.hand.turn) if player.tips else None
