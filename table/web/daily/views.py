from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from table.models import Attempts
from table.store import players, reviews
from table.web.common.errors import refuse
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.daily import screen
from table.web.daily.forms import DayForm, PageForm
from table.web.daily.kind import DailyFive
from table.web.play.replies import done


@require_safe
@limited("reviews")
def page(request: Request) -> HttpResponse:
    if not (form := PageForm(request.GET)).is_valid():
        return _no_such_day(request, form)
    player = request.visitor.preferences
    attempts, today = Attempts(player), form.cleaned_data["today"]
    day = form.cleaned_data["day"] or attempts.latest_day(today)
    shown = screen.daily(request, attempts, day, today, form.cleaned_data["practice"])
    return render(request, "daily/page.html", {"screen": shown})


@require_POST
@limited("new games")
def start(request: Request) -> HttpResponse:
    """An attempt under way is resumed. A day that is done is played again only if that is asked."""
    if not (form := DayForm(request.POST)).is_valid():
        return _no_such_day(request, form)
    visitor, day = request.visitor, form.cleaned_data["day"] or timezone.localdate()
    player = visitor.join(form.ticket(request))
    attempts, practice = Attempts(player), form.cleaned_data["practice"]
    if attempts.is_done(day) and not practice:
        result = reverse("daily", query={"day": day.isoformat()})
        return HttpResponseClientRedirect(result) if request.htmx else redirect(result)
    if under_way := attempts.unfinished(day):
        players.make_current(player, under_way)
        return done(request, visitor.current())
    scored = attempts.would_count(day) and not practice
    return done(request, DailyFive().start_day(player, day, scored), just_played=True)


@require_safe
@limited("reviews")
def grade(request: Request) -> HttpResponse:
    """The table asks for this as each hand ends, so that the result need not wait for all five."""
    if player := request.visitor.player:
        reviews.grade_some_in_the_background(player)
    return HttpResponse(status=204)


def _no_such_day(request: Request, form: DayForm) -> HttpResponse:
    return refuse(request, 422, "No hands for that day", form.cause, way_out="daily")
