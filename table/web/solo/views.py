from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from table.engine import Score
from table.models import Player, SeenHand, Sitting
from table.models.players import QUICK_GAME
from table.store import games, players
from table.web.common.rates import limited, posting
from table.web.common.request import Request
from table.web.play.forms import NewGameForm
from table.web.play.replies import done, show
from table.web.play.sittings import at_the_table
from table.web.solo.kind import Solo, last_opened

STARTED = "That game had already been started. Here it is."
UNDER_WAY = "You have a game under way. To leave it, choose New game in the menu."


@dataclass(frozen=True)
class AskFirst:
    score: Score | None  # of the game under way
    new_game: NewGameForm
    cause: str


@require_http_methods(["GET", "HEAD", "POST"])
@limited("new games", when=posting)
def new(request: Request) -> HttpResponse:
    visitor, form = request.visitor, NewGameForm(request.POST)
    if not form.is_valid() or (request.htmx and not form.is_playable_for(visitor.preferences)):
        return show(request, visitor.current(), cause=form.cause, status=422)
    latest = last_opened(visitor.player) if visitor.player else None
    under_way = latest if latest and not latest.game.finished else None
    # A form from a page that knew of no game under way has not asked yet.
    must_ask = under_way and "unasked" in request.POST
    is_playable = form.is_playable_for(visitor.preferences)
    if request.method != "POST" or (must_ask and not request.htmx) or not is_playable:
        return _ask_first(request, form, under_way)
    player = visitor.join(form.ticket(request))
    latest = latest or last_opened(player)  # a first copy of a newcomer's form may have made one
    sent_from = visitor.sitting(key) if (key := form.cleaned_data["sitting"]) else None
    if latest and _began(form, player, latest, sent_from):
        players.make_current(player, latest)
        if not request.htmx:
            return redirect("table")
        return show(request, visitor.current(), cause=STARTED)
    if must_ask:
        return show(request, visitor.current(), cause=UNDER_WAY, status=409)
    if sent_from:
        players.make_current(player, sent_from)
    players.choose_game(player, **form.chosen(player), **_other_settings(form, is_first=not latest))
    rules = {"target": player.target, "house_rules": player.house_rules}
    try:
        sitting = Solo().start(player, player.level, day=form.cleaned_data["day"], **rules)
    except games.OvertakenError:
        if last_opened(player) in (latest, sent_from):  # and not by a copy of this request
            raise
        visitor.catch_up()
        return done(request, visitor.current())
    return done(request, sitting, just_played=True)


def _other_settings(form: NewGameForm, is_first: bool) -> dict[str, Any]:
    settings = dict(QUICK_GAME[True]) if form.cleaned_data["quick_game"] else {}
    if is_first and form.declines_the_lesson:
        settings |= {"lesson_skipped": True, "tips": False}
    return settings


def _ask_first(request: Request, form: NewGameForm, under_way: Sitting | None) -> HttpResponse:
    player = request.visitor.preferences
    score = SeenHand.last_of(under_way).score_after if under_way else None
    shown = AskFirst(score, NewGameForm.of(player, **form.chosen(player)), form.cause)
    return render(request, "solo/new.html", {"screen": shown}, status=422 if form.cause else 200)


def _began(form: NewGameForm, player: Player, sitting: Sitting, sent_from: Sitting | None) -> bool:
    """Whether an earlier copy of `form` began this game, which is still at its first hand."""
    game, after = sitting.game, form.cleaned_data["after"]
    if after is None or game.pk <= after or len(game.all_hands) > 1:
        return False
    if sent_from and sitting.opened != sent_from.opened + 1:  # it was begun in another tab
        return False
    begun = {"target": game.target, "level": sitting.opponents, "house_rules": game.house_rules}
    return form.chosen(player) == begun


@require_POST
@at_the_table
def skip_lesson(request: Request, sitting: Sitting | None) -> HttpResponse:
    if player := request.visitor.player:
        players.change(player, lesson_skipped=True)
    return done(request, sitting)
