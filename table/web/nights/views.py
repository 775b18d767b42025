"""Making a night, its own page, and what a player does there."""

import json

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from table.models import Night, NightTable, codes
from table.store import best_plays, locks, night_games, nights, players, rounds
from table.store.parties import RefusedError
from table.web.common import errors, following, turnstile
from table.web.common.errors import refuse
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.friends import watching
from table.web.friends.forms import CodeForm
from table.web.nights import screen, telling
from table.web.nights.access import Member, for_members
from table.web.nights.forms import NightForm, ScoreForm, TableForm

MOST_LISTED = 20
MET_THE_DEALS = "You have had this round’s deals at another table, so a computer plays this seat."


@require_safe
def index(request: Request) -> HttpResponse:
    player = request.visitor.preferences
    own = Night.objects.filter(pk__in=locks.nights_of(player.pk) if player.pk else [])
    return _index(
        request, NightForm.for_organiser(player), nights=own.order_by("-pk")[:MOST_LISTED]
    )


def _index(
    request: HttpRequest, form: NightForm, status: int = 200, **more: object
) -> HttpResponse:
    context = {"form": form, "code": CodeForm(), "timing": telling.TIMING, **more}
    return render(request, "nights/index.html", context, status=status)


def _not_made(request: HttpRequest, status: int, cause: str) -> HttpResponse:
    """It needs no database, since that may be the cause."""
    return _index(request, NightForm(request.POST), status, cause=cause)


errors.keeps_its_text["new-night"] = _not_made


@require_POST
@limited("new nights")
def new(request: Request) -> HttpResponse:
    if not (form := NightForm(request.POST)).is_playable_for(request.visitor.preferences):
        return _not_made(request, 422, form.cause)
    ticket, names = form.ticket(request), form.cleaned_data["names"]
    with request.visitor.joining(ticket) as organiser:
        options = form.options(organiser)
        # A form that is changed after Back is no second copy.
        mark = ticket and codes.digest(json.dumps([ticket, options, names]))
        night = Night(day=form.cleaned_data["day"], ticket=mark, **options)
        night = nights.create(organiser, night, names)
    return redirect("night", night.pk)


@require_safe
@for_members
def page(request: Request, member: Member) -> HttpResponse:
    return following.unchanged(request, member.night.stamp) or show(request, member)


def show(
    request: Request, member: Member, refused: screen.Refused | None = None, status: int = 200
) -> HttpResponse:
    with turnstile.nights.in_turn():
        shown = screen.page(request, member, refused or screen.Refused())
        return render(request, "nights/night.html", {"screen": shown}, status=status)


def back_to(night: Night, part: str = "") -> HttpResponse:
    return redirect(reverse("night", args=[night.pk], fragment=part or None))


@require_http_methods(["GET", "HEAD", "POST"])
@for_members
def seat(request: Request, member: Member) -> HttpResponse:
    """Leads to the member's table on screens, or else to the night. A POST seats them first."""
    table, player = member.table, request.visitor.player
    if not (table and player):
        return back_to(member.night)
    if request.method == "POST":
        night_games.open_table(table)
    if guest := player.seats.filter(sitting__game__night_table=table).first():
        if request.method == "POST":
            players.make_current(player, guest.sitting)
        return redirect(reverse("table", query={"sitting": guest.sitting_id}))
    if request.method == "POST" and night_games.has_met_the_deals(player, table):
        return show(request, member, screen.Refused(MET_THE_DEALS), 409)
    return back_to(member.night)


@require_POST
@for_members
def score(request: Request, member: Member) -> HttpResponse:
    if not (which := TableForm(request.POST)).is_valid():
        return show(request, member, screen.Refused(which.cause), 422)
    table = member.table_named(which.cleaned_data["round"], which.cleaned_data["table"])
    if not (member.organises or member.entrant_id in table.seats):
        cause = "Only someone at that table, or the organiser, can enter its score."
        return refuse(request, 403, "That is not your table", cause, way_out="nights")
    is_present = table.round == member.night.present_round and not table.on_screens
    form, status = ScoreForm(table, request.POST, may_stop_early=member.organises), 422
    if form.is_valid():
        try:
            rounds.enter_score(table, None if member.organises else member.entrant, form.score)
            if is_present:
                return back_to(member.night, f"table-{table.number}")
            return redirect("night-table", member.night.pk, table.round.number, table.number)
        except RefusedError as error:
            form.add_error(None, str(error))
            status = 409
    if is_present:
        return show(request, member, screen.Refused(score=form), status)
    return _table_page(request, member, table, form, status)


@require_safe
@for_members
def table(request: Request, member: Member, round_number: int, number: int) -> HttpResponse:
    return _table_page(request, member, member.table_named(round_number, number), None, 200)


def _table_page(
    request: Request, member: Member, table: NightTable, form: ScoreForm | None, status: int
) -> HttpResponse:
    night = member.night
    is_correctable = member.organises and table.game_is_over and not night.duplicate
    form = form or (ScoreForm(table) if is_correctable else None)
    line = screen.table(member, table, form)
    was = [telling.entry(night, entry) for entry in table.entries.all()]
    if was and table.game_is_over:
        was.insert(0, f"The game ended {telling.score_of(table, table.games_score)}")
    context = {"night": night, "table": line, "was": was, "organises": member.organises}
    context["is_open"] = table.round == night.present_round and not table.score
    context["may_switch"] = not (night.duplicate or table.has_computers or table.hands_played)
    return render(request, "nights/one_table.html", context, status=status)


@require_safe
@for_members
@turnstile.tables.in_turn()
def watch(request: Request, member: Member, round_number: int, number: int) -> HttpResponse:
    night, table = member.night, member.table_named(round_number, number)
    game = table.game
    stamp = f"{night.stamp}.{game.version if game else 0}"
    if reply := following.unchanged(request, stamp):
        return reply
    if table.round != night.present_round:
        return redirect("night-seat", night.pk)
    return watching.page(
        request,
        game,
        telling.by_seat(table),
        title=f"Round {round_number}, table {number}",
        stamp=stamp,
        way_out=(reverse("night", args=[night.pk]), "Back to the standings"),
        why_not=_why_not_watch(member, table),
    )


def _why_not_watch(member: Member, table: NightTable) -> str:
    if not table.on_screens:
        return "That table plays with real cards."
    if not member.may_watch(table):
        return (
            "You can watch another table once you have finished a game of your own in this round."
        )
    hand = table.game.latest_hand if table.game else None
    others = (one for one in table.round.all_tables if one != table)
    if hand and member.night.duplicate and any(one.hands_played < hand.number for one in others):
        return "Another table has yet to play this deal, so it cannot be shown."
    return ""


@require_safe
@limited("reviews")
@for_members
def best_play(request: Request, member: Member) -> HttpResponse:
    """It takes time, so it loads after the page and in rounds."""
    if member.night.is_over:
        best_plays.judge_some(member.night)
    if not request.htmx:
        return back_to(member.night)
    night = Night.objects.get(pk=member.night.pk)
    return render(
        request, "nights/prizes.html#judging", {"night": night, "prizes": telling.prizes(night)}
    )
