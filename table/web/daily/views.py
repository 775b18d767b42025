from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from table.models import Attempts
from table.store import games, reviews
from table.web.common.errors import refuse
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.daily import screen
from table.web.daily.forms import DayForm
from table.web.play.forms import browsers_day
from table.web.play.replies import done


@require_safe
@limited("reviews")
def page(request: Request) -> HttpResponse:
    """`day` is the one to show. `today` is the browser's own, which a script adds."""
    if not (form := DayForm(request.GET)).is_valid():
        return _no_such_day(request, form)
    player = request.visitor.preferences
    attempts, today = Attempts(player), browsers_day(request.GET.get("today", ""))
    link = request.build_absolute_uri(reverse("daily"))
    day = form.cleaned_data["day"] or attempts.latest_day(today)
    shown = screen.daily(player, attempts, day, today, link, form.cleaned_data["practice"])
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
        games.resume(player, under_way)
        return done(request, visitor.place())
    scored = attempts.would_count(day) and not practice
    try:
        return done(request, games.start_daily(player, day, scored), just_played=True)
    except games.StaleError:  # a second copy of this request has started it
        visitor.catch_up()
        return done(request, visitor.place())


@require_safe
@limited("reviews")
def grade(request: Request) -> HttpResponse:
    """The table asks for this as each hand ends, so that the result need not wait for all five."""
    if player := request.visitor.player:
        reviews.grade_some_in_the_background(player)
    return HttpResponse(status=204)


def _no_such_day(request: Request, form: DayForm) -> HttpResponse:
    return refuse(request, 422, "No hands for that day", form.cause, way_out="daily")
