"""The live table, and choosing which game is on it. `moves.py` takes the moves."""

from contextlib import suppress

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from table.formats.position import write_position
from table.models import Guest, Player, SeenHand, Sitting
from table.store import games, parties, players, reviews
from table.web.common.errors import refuse
from table.web.common.rates import limited, posting
from table.web.common.request import Request
from table.web.common.visitor import Place, hand_at
from table.web.play import screen
from table.web.play.forms import NewGameForm, ResumeForm, SettingsForm
from table.web.play.replies import done, show, with_settings
from table.web.play.turns import at_the_table

STARTED = "That game had already been started. Here it is."
MOVED_ON = "The table has changed since that turn, so there is no hint. Here it is as it stands."
UNDER_WAY = "You have a game under way. To leave it, choose New game in the menu."


@require_safe
def table(request: Request) -> HttpResponse:
    return show(request, request.visitor.place())


@require_http_methods(["GET", "HEAD", "POST"])
@limited("new games", when=posting)
def new(request: Request) -> HttpResponse:
    visitor, form = request.visitor, NewGameForm(request.POST)
    if not form.is_valid():
        return show(request, visitor.place(), cause=form.cause, status=422)
    seen = visitor.hand_alone()
    under_way = seen if seen and not seen.hand.game.finished else None
    # A form from a page that knew of no game under way has not asked yet.
    must_ask = under_way and "unasked" in request.POST
    if request.method != "POST" or (must_ask and not request.htmx):
        again = NewGameForm.of(visitor.preferences, **form.chosen(visitor.preferences))
        ask = screen.AskFirst(under_way.score_after if under_way else None, again)
        return render(request, "play/new.html", {"screen": ask})
    player = visitor.join(form.ticket(request))
    seen = seen or visitor.hand_alone()  # a first copy of a newcomer's form may have made one
    if seen and _began(form, player, seen):
        games.resume(player, seen.sitting)
        return show(request, seen, cause=STARTED) if request.htmx else redirect("table")
    if must_ask:
        return show(request, visitor.place(), cause=UNDER_WAY, status=409)
    players.change(player, **form.chosen(player))
    try:
        return done(request, games.start(player, form.cleaned_data["day"]), just_played=True)
    except games.StaleError:  # a second copy of this request has started the game
        visitor.catch_up()
        return done(request, visitor.place())


def _began(form: NewGameForm, player: Player, seen: SeenHand) -> bool:
    """Is this the first hand of the game that an earlier copy of `form` began?"""
    game, after = seen.hand.game, form.cleaned_data["after"]
    if after is None or game.pk <= after or seen.hand.number > 1:
        return False
    begun = {
        "target": game.target,
        "level": seen.sitting.opponents,
        "house_rules": game.house_rules,
    }
    return form.chosen(player) == begun


@require_POST
def resume(request: Request) -> HttpResponse:
    player, form = request.visitor.player, ResumeForm(request.POST)
    if not form.is_valid():
        return refuse(request, 422, "Which game?", "The form did not give a game's number.")
    sitting = player and Sitting.objects.of(player).filter(game=form.cleaned_data["game"]).first()
    if not player or not sitting:
        return refuse(request, 404, "Not in this deck", "You have no game with that number.")
    if sitting.game.finished:
        return refuse(request, 409, "That game is over", "Its review is in your history.")
    if not (party := sitting.game.party):
        games.resume(player, sitting)
    elif party.guest_of(player):
        parties.enter(player, party.pk)
    else:
        return refuse(request, 409, "You left that table", "Only its invitation leads back to it.")
    return done(request, request.visitor.place())


@require_safe
@limited("hints")
@at_the_table
def hint(request: Request, place: Place) -> HttpResponse:
    if isinstance(place, Guest) and not place.party.hints:
        cause = "Hints are off at this table."
    elif not (seen := hand_at(place)):
        cause = "There is no game yet, so there is no hint."
    elif seen.hand.game.daily:
        cause = "There are no hints in the daily five."
    elif request.GET.get("turn", seen.hand.turn) != seen.hand.turn:
        cause = MOVED_ON
    elif seen.hand.over:
        cause = "This hand is over, so there is no hint."
    elif not seen.views[-1].on_turn:
        cause = "It is not your turn, so there is no hint."
    else:
        hinted = show(request, place, hinted=True)
        reviews.note_hint(seen)  # only now, since a busy coach may have refused
        return hinted
    return show(request, place, cause=cause, status=409)


@require_safe
def position(request: Request) -> HttpResponse:
    if not (seen := hand_at(request.visitor.place())):
        return JsonResponse({"error": "This browser has no game yet."}, status=404)
    return JsonResponse(write_position(seen.views[-1]))


@require_POST
def skip_lesson(request: Request) -> HttpResponse:
    if player := request.visitor.player:
        players.change(player, lesson_skipped=True)
    return done(request, request.visitor.place())


def _makes_a_player(request: Request) -> bool:
    return posting(request) and not request.visitor.player


@require_http_methods(["GET", "HEAD", "POST"])
@limited("new games", when=_makes_a_player)
def settings(request: Request) -> HttpResponse:
    visitor, saving = request.visitor, request.method == "POST"
    if not (form := SettingsForm(request.POST if saving else request.GET)).is_valid():
        return show(request, visitor.place(), cause=form.cause, status=422)
    guest = _seat_behind(request, form)
    if saving:
        player = visitor.join(form.ticket(request))
        players.change(player, **form.changes(player))
        if guest and guest.is_host and (options := form.changes(guest.party)):
            with suppress(parties.RefusedError):  # the seat has gone meanwhile
                parties.change_options(guest, **options)
            guest = _seat_behind(request, form)
    if request.htmx:
        return with_settings(HttpResponse(status=204), visitor.preferences, guest)
    return redirect("table")


def _seat_behind(request: Request, form: SettingsForm) -> Guest | None:
    """The seat that the form names, or with none named the one at the current table."""
    if (named := form.cleaned_data["guest"]) is not None:
        return request.visitor.guest(pk=named)
    return request.visitor.guest(party=request.visitor.preferences.party_id or 0)
