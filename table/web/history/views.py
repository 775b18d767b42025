from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from table.store import reviews
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.history import club, deals, progress, screen
from table.web.history.forms import FindForm


@require_safe
def games(request: Request) -> HttpResponse:
    player, find = request.visitor.player, FindForm(request.GET)
    history = screen.history(player, find, request.GET.get("page")) if player else None
    status = 422 if history and find.errors else 200
    return render(request, "history/games.html", {"screen": history}, status=status)


@require_safe
# A class that is only waiting for its turn must not use up its limit.
@limited("reviews", when=lambda request: reviews.background_has_room())
def accuracy(request: Request) -> HttpResponse:
    """The chart needs grades, which take time, so it loads after the page and in rounds."""
    shown = progress.Progress()
    if player := request.visitor.player:
        graded = reviews.grade_some_in_the_background(player)
        shown = progress.of(player, coach_busy=not graded)
    template = "history/progress.html#chart" if request.htmx else "history/progress.html"
    return render(request, template, {"screen": shown})


@require_safe
@limited("reviews")
def shuffles(request: Request) -> HttpResponse:
    return render(request, "history/deals.html", {"screen": deals.of(request.visitor.player)})


@require_safe
@limited("reviews")
def calls(request: Request) -> HttpResponse:
    return render(request, "history/calls.html", {"screen": club.of(request.visitor.player)})
