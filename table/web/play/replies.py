"""Answering with the visitor's own table."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django_htmx.http import trigger_client_event

from table.models import Player, SeenHand, Sitting
from table.web.common import tables
from table.web.common.request import Request
from table.web.play import screen
from table.web.play.forms import NewGameForm, SettingsForm, settings_of
from table.web.play.kinds import NextOptions, kind_of
from table.web.play.options import options_of


def show(
    request: Request,
    sitting: Sitting | None,
    *,
    status: int = 200,
    cause: str = "",
    just_played: bool = False,
    same_game: bool = False,
    hinted: bool = False,
    unsaved: SettingsForm | None = None,
) -> HttpResponse:
    """With `same_game`, the page shows this game already and keeps what is still good.

    Settings that were refused come back as `unsaved`, to be mended.
    """
    visitor, player = request.visitor, request.visitor.preferences
    if not sitting:
        unknown_key = bool(visitor.keys) and not visitor.player
        context = {"title": "The table", "cause": cause, "unknown_key": unknown_key}
        drawing = tables.Drawing("play/no_game.html", context)
    elif seen := SeenHand.in_play(sitting):
        telling = tables.telling(request, status, just_played)
        drawing = screen.drawing(request, seen, telling, cause=cause, hinted=hinted)
    else:
        drawing = kind_of(sitting.game).without_cards(request, sitting, cause)
    drawing = drawing.adding(
        same_game=same_game,
        new_game=None if same_game else NewGameForm.of(player, sitting),
        # Among friends the sheet also says which computers play, and that can change.
        keeps_the_rules=same_game and sitting and not sitting.game.party_id,
    )
    if request.htmx:
        response = tables.only_the_table(request, drawing, status)
        return with_settings(response, player, sitting, own_mix=not same_game)
    options = next_options(sitting)
    settings = unsaved or SettingsForm.of(player, sitting, options.table)
    return tables.reply(
        request, drawing, status, "play/page.html", settings=settings, next_options=options
    )


def done(request: Request, sitting: Sitting | None, just_played: bool = False) -> HttpResponse:
    """After a change: the new table under htmx, and otherwise the way to it."""
    return show(request, sitting, just_played=just_played) if request.htmx else redirect("table")


def next_options(sitting: Sitting | None) -> NextOptions:
    return kind_of(sitting.game).next_options(sitting) if sitting else NextOptions()


def with_settings(
    response: HttpResponse, player: Player, sitting: Sitting | None, own_mix: bool = True
) -> HttpResponse:
    """Tell the page's Settings sheet, which no swap redraws, what is in force.

    The player's own mix of rules is long, and only a new game changes it, so a move leaves it out.
    """
    heading, table = next_options(sitting)
    detail = {
        "saved": settings_of(player),
        "table": options_of(table) if table else {},
        "heading": heading,
    }
    if own_mix and (own := player.own_preset):
        detail["own"] = {"target": own.target, "rules": own.rules.names, "summary": own.summary}
    return trigger_client_event(response, "settings", detail)
