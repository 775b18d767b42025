from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from table.store import reviews
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.history import screen


@require_safe
def games(request: Request) -> HttpResponse:
    player = request.visitor.player
    history = screen.history(player, request.GET.get("page")) if player else None
    return render(request, "history/games.html", {"screen": history})


@require_safe
# A class that is only waiting for its turn must not use up its limit.
@limited("reviews", when=lambda request: reviews.background_has_room())
def progress(request: Request) -> HttpResponse:
    """The chart needs grades, which take time, so it loads after the page and in rounds."""
    shown = screen.Progress()
    if player := request.visitor.player:
        graded = reviews.grade_some_in_the_background(player)
        shown = screen.progress(player, coach_busy=not graded)
    template = "history/progress.html#chart" if request.htmx else "history/progress.html"
    return render(request, template, {"screen": shown})
