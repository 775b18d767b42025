from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from table.formats.egn import RecordedGame
from table.store import imports
from table.web.common import errors
from table.web.common.rates import limited, posting
from table.web.common.request import Request
from table.web.imports.forms import GameForm, GradeForm, KeepForm
from table.web.imports.grading import GradedDeal, Grading
from table.web.play.forms import GameNumberForm


@dataclass(frozen=True)
class Asking:
    text: str = ""
    cause: str = ""


@dataclass(frozen=True)
class Review:
    game: RecordedGame
    keep: KeepForm
    whole: str  # the game, sealed, for the form that keeps it
    grading: Grading
    deals: list[GradedDeal]


@require_http_methods(["GET", "HEAD", "POST"])
@limited("imports", when=posting)
def page(request: Request) -> HttpResponse:
    if request.method != "POST":
        return render(request, "imports/form.html", {"screen": Asking()})
    if not (form := GameForm(request.POST, request.FILES)).is_valid():
        return _not_read(request, 422, form.cause)
    game = form.cleaned_data["game"]
    grading, deals = Grading.of(game), []
    whole = grading.sealed
    while grading.waiting and not request.htmx:  # with scripts, the page asks for each in turn
        deals.append(grading.grade_next())
    shown = Review(game, KeepForm.drawn(request.visitor.preferences), whole, grading, deals)
    return render(request, "imports/graded.html", {"screen": shown})


def _not_read(request: HttpRequest, status: int, cause: str) -> HttpResponse:
    shown = Asking(request.POST.get("text", ""), cause)
    return render(request, "imports/form.html", {"screen": shown}, status=status)


errors.keeps_its_text["import"] = _not_read


@require_POST
@limited("reviews")
def grade(request: Request) -> HttpResponse:
    if not (form := GradeForm(request.POST)).is_valid():
        return errors.refuse(request, 400, "The review has stopped", form.cause)
    grading = form.cleaned_data["grading"]
    context = {"deal": grading.grade_next(), "grading": grading}
    return render(request, "imports/graded.html#next", context)


@require_POST
@limited("imports")
def keep(request: Request) -> HttpResponse:
    if not (form := KeepForm(request.POST)).is_valid():
        return _not_read(request, 422, form.cause)
    sent = form.cleaned_data
    if not (records := [one for one in sent["grading"].records if one.hand.board.score]):
        return _not_read(request, 422, "That game was already won before its first deal.")
    with request.visitor.joining(form.ticket(request)) as player:
        sitting = imports.keep(player, sent["seat"], records, sent["day"])
    return redirect("hand-review", sitting.game_key._replace(row=sitting.game.hands.all()[0].pk))


@require_POST
def remove(request: Request) -> HttpResponse:
    """A second copy of the form finds the game gone, which is what was wanted."""
    if not (form := GameNumberForm(request.POST)).is_valid():
        return errors.refuse(request, 422, "Which game?", form.cause)
    if player := request.visitor.player:
        imports.remove(player, form.cleaned_data["game"])
    return redirect("history")
