"""The visitor's own mistakes, in turn, each until it is put right, and then once more."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from table import workers
from table.coach.explain import study
from table.models import Choice, Player
from table.models.answers import tally_of
from table.store import reviews
from table.web.common import answering
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.practice import screen
from table.web.practice.asked import Asked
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
    asked = Asked.of(choice, again=fields["again"] and choice.put_right)
    chosen, cause = answering.move(request, asked.view)
    found = workers.run(study.as_an_answer, asked.view, chosen, asked.made) if chosen else None
    if found and request.method == "POST":
        answering.keep(request, screen.MISTAKES, asked.number, str(chosen), right=not found.loss)
        if not found.loss:
            put_right = reviews.put_right_again if asked.again else reviews.put_right
            put_right(choice, timezone.localdate())
        return to_this_page(request, choice=choice.pk, again=asked.again or None, action=chosen)
    shown = screen.mistake(player, asked, cause, chosen, found)
    return show(request, "practice/mistakes.html", shown)


def _to_the_next(request: Request, player: Player, after: int) -> HttpResponse:
    reviews.grade_some(player)
    pending = Choice.objects.of(player).to_put_right(timezone.localdate())
    later = pending.filter(pk__gt=after)
    if choice := later.first() or pending.first():
        return to_this_page(request, choice=choice.pk, again=choice.put_right or None)
    return _none(request, waiting=len(reviews.ungraded(player)))


def _none(request: Request, waiting: int) -> HttpResponse:
    shown = screen.NoMistakes(waiting, tally_of(request.visitor.preferences, screen.MISTAKES))
    return render(request, "practice/no_mistakes.html", {"screen": shown})
