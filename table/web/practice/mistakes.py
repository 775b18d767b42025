"""The visitor's own mistakes, in turn, each until it is put right."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods

from table import workers
from table.coach.drills import positions
from table.models import Choice, Player
from table.models.answers import tally_of
from table.store import reviews
from table.web.common import answering
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.practice import screen
from table.web.practice.forms import question
from table.web.practice.replies import show, to_this_page


@require_http_methods(["GET", "HEAD", "POST"])
@limited("reviews")
def page(request: Request) -> HttpResponse:
    if not (player := request.visitor.player):
        return _none(request, waiting=0)
    fields = question(request)
    if fields["choice"] is None:
        return _to_the_next(request, player, fields["after"] or 0)
    choice = get_object_or_404(Choice.objects.of(player), pk=fields["choice"])
    view = choice.seen.views[choice.step]
    chosen, cause = answering.move(request, view)
    found = workers.run(positions.studied, view, chosen) if chosen else None
    if found and request.method == "POST":
        answering.keep(request, screen.MISTAKES, choice.pk, str(chosen), right=not found.fault)
        if not found.fault:
            reviews.put_right(choice)
        return to_this_page(request, choice=choice.pk, action=chosen)
    shown = screen.mistake(player, choice, cause, chosen, found)
    return show(request, "practice/mistakes.html", shown)


def _to_the_next(request: Request, player: Player, after: int) -> HttpResponse:
    reviews.grade_some(player)
    pending = Choice.objects.of(player).to_put_right()
    later = pending.filter(pk__gt=after)
    if choice := later.first() or pending.first():
        return to_this_page(request, choice=choice.pk)
    return _none(request, waiting=len(reviews.ungraded(player)))


def _none(request: Request, waiting: int) -> HttpResponse:
    shown = screen.NoMistakes(waiting, tally_of(request.visitor.preferences, screen.MISTAKES))
    return render(request, "practice/no_mistakes.html", {"screen": shown})
