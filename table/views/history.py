from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from table import reviews, visitors
from table.screens import history as screen
from table.views import rates
from table.views.errors import is_htmx

GAMES_PER_PAGE = 10


@require_safe
def games(request: HttpRequest) -> HttpResponse:
    player = visitors.find(request)
    if not player or not player.hand:
        return render(request, "history/games.html")
    newest_first = player.games.order_by("-pk").prefetch_related("hands")
    page = Paginator(newest_first, GAMES_PER_PAGE).get_page(request.GET.get("page"))
    rows = [screen.game_row(game, player) for game in page]
    context = {"player": player, "page": page, "games": rows, "totals": screen.totals(player)}
    return render(request, "history/games.html", context)


@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    """The chart needs grades, which take time, so it loads after the page and in rounds."""
    context = {}
    if player := visitors.find(request):
        if refusal := rates.refusal(request, "reviews"):
            return refusal
        context = {"waiting": reviews.grade_some(player)} | screen.progress(player)
    template = "history/progress.html" if is_htmx(request) else "history/progress_page.html"
    return render(request, template, context)
