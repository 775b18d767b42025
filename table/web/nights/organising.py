"""What only a night's organiser can do."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from table.models import Entrant, Night, codes
from table.models.nights import Format
from table.store import entrants, journal, night_games, nights, rounds
from table.store.parties import RefusedError
from table.web.common import links
from table.web.common.forms import Form, browsers_ticket
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.nights import forms, telling
from table.web.nights.access import Member, View, for_organisers
from table.web.nights.screen import Refused
from table.web.nights.views import back_to, show

Fields = dict[str, Any]
OrganisersDeed = Callable[[Request, Member, Fields], HttpResponse]


def deed(form_class: type[Form] = Form) -> Callable[[OrganisersDeed], View]:
    """Hand a view its form's fields, and show the night with the cause of any refusal."""

    def decorate(view: OrganisersDeed) -> View:
        @require_POST
        @for_organisers
        @wraps(view)
        def checked(request: Request, member: Member) -> HttpResponse:
            if not (form := form_class(request.POST)).is_valid():
                return show(request, member, Refused(form.cause), 422)
            try:
                return view(request, member, form.cleaned_data)
            except RefusedError as error:
                may_insist = isinstance(error, rounds.ScoresAwaitedError)
                return show(request, member, Refused(str(error), may_insist=may_insist), 409)

        return checked

    return decorate


@deed(forms.NextRoundForm)
def next_round(request: Request, member: Member, fields: Fields) -> HttpResponse:
    """A second tap, or a second organiser's, finds that round begun and starts no other."""
    if fields["after"] in (None, len(member.night.all_rounds)):
        rounds.start_next(member.night, fields["day"], without_scores=fields["anyway"])
    return back_to(member.night)


@deed(forms.RoundForm)
def take_back(request: Request, member: Member, fields: Fields) -> HttpResponse:
    rounds.take_back(member.night, fields["round"])
    return back_to(member.night)


@deed(forms.CardsForm)
def cards(request: Request, member: Member, fields: Fields) -> HttpResponse:
    rounds.set_cards(member.night, fields["table"], on_screens=fields["cards"] == forms.SCREEN)
    return back_to(member.night, "tables")


@deed(forms.TableForm)
def finish(request: Request, member: Member, fields: Fields) -> HttpResponse:
    table = member.table_named(fields["round"], fields["table"])
    night_games.finish_with_computers(table)
    return back_to(member.night, f"table-{table.number}")


@deed()
def new_link(request: Request, member: Member, fields: Fields) -> HttpResponse:
    nights.replace_link(member.night)
    return back_to(member.night, "invite")


@limited("new nights")
@deed(forms.AgainForm)
def again(request: Request, member: Member, fields: Fields) -> HttpResponse:
    ticket = browsers_ticket(request, fields["once"])
    mark, organiser = ticket and codes.digest(ticket), request.visitor.preferences
    return back_to(nights.same_again(organiser, member.night, fields["day"], mark))


@deed()
def delete(request: Request, member: Member, fields: Fields) -> HttpResponse:
    nights.delete(member.night)
    journal.empty()
    return redirect(reverse("nights", query={"deleted": 1}))


@deed()
def hand_over(request: Request, member: Member, fields: Fields) -> HttpResponse:
    """The link is not kept, so this reply is the only page that can show it."""
    path = reverse("organise", args=[nights.offer_handover(member.night)])
    context = {"night": member.night, "link": links.shareable(request, path)}
    return render(request, "nights/hand_over.html", context)


@deed()
def organise_alone(request: Request, member: Member, fields: Fields) -> HttpResponse:
    nights.organise_alone(member.night, request.visitor.preferences)
    return redirect("night-settings", member.night.pk)


@require_POST
@for_organisers
def add(request: Request, member: Member) -> HttpResponse:
    form, status = forms.AddForm(member.night, request.POST), 422
    if form.is_valid():
        try:
            entrants.add(member.night, form.cleaned_data["names"], form.cleaned_data["listed"])
            return back_to(member.night, "players")
        except RefusedError as error:
            form.add_error(None, str(error))
            status = 409
    return show(request, member, Refused(names=form), status)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def settings(request: Request, member: Member) -> HttpResponse:
    night, form, status = member.night, forms.OptionsForm.of(member.night), 200
    if request.method == "POST":
        form, status = forms.OptionsForm(request.POST), 422
        if form.is_playable_for(request.visitor.preferences):
            options = form.options(request.visitor.preferences)
            if "format" not in request.POST:  # as it is not once play has begun
                options = {name: options[name] for name in nights.CHANGEABLE_IN_PLAY}
            try:
                nights.change_options(night, options)
                return back_to(night)
            except RefusedError as error:
                form.add_error(None, str(error))
                status = 409
    context = {"night": night, "form": form, "cause": form.cause, "timing": telling.TIMING}
    context["other_organisers"] = night.organisers.count() - 1
    return render(request, "nights/settings.html", context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def player(request: Request, member: Member, entrant_id: int) -> HttpResponse:
    night, cause, status = member.night, "", 200
    if not (entrant := night.people.get(entrant_id)):  # removed, perhaps by a first tap
        return back_to(night, "players")
    if request.method == "POST":
        try:
            if not (cause := _change(entrant, request)):
                return back_to(night, "players")
            status = 422
        except RefusedError as error:
            cause, status = str(error), 409
    context = {
        "night": night,
        "entrant": entrant,
        "name": telling.name(night, entrant.pk),
        "rename": forms.RenameForm(initial={"name": request.POST.get("name", entrant.name)}),
        "partners": _possible_partners(night, entrant),
        "cause": cause,
    }
    return render(request, "nights/player.html", context, status=status)


def _change(entrant: Entrant, request: Request) -> str:
    """Returns the cause if a field is wrong."""
    form: Form
    match request.POST.get("change"):
        case "name":
            if (form := forms.RenameForm(request.POST)).is_valid():
                entrants.rename(entrant, form.cleaned_data["name"])
            return form.cause
        case "partner":
            if (form := forms.PartnerForm(request.POST)).is_valid():
                entrants.pair_with(entrant, form.cleaned_data["partner"])
            return form.cause
        case "leave" | "return" as change:
            entrants.set_left(entrant, change == "leave")
        case "release":
            entrants.release(entrant)
        case "remove":
            entrants.remove(entrant)
        case _:
            return "The form did not say what to change."
    return ""


def _possible_partners(night: Night, entrant: Entrant) -> list[tuple[int, str, bool]]:
    """Each one's id and name, and whether they are the partner now."""
    others = [night.people[key] for key in night.present if key != entrant.pk]
    if night.format != Format.PAIRS:
        return []
    return [(one.pk, night.name_of(one.pk), one.pair == entrant.pair) for one in others]
