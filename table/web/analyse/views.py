"""Every step is a GET, so Back undoes it and nothing is stored."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from table import workers
from table.coach.explain import study
from table.coach.grading import review
from table.engine import (
    IllegalError,
    MalformedError,
    SeatView,
    Verb,
    parse_action,
)
from table.formats.position import read_position, read_view
from table.web.analyse import entry, screen
from table.web.analyse.forms import DealForm, DrawnForm
from table.web.common.analysis import analysis_of
from table.web.common.rates import limited
from table.web.common.request import Request

BAD_INPUT = (MalformedError, IllegalError)


@require_safe
@limited("hints")
def analyse(request: Request) -> HttpResponse:
    sent = request.GET
    try:
        if "position" in sent:
            view = read_position(sent["position"].rstrip(screen.SENTENCE_ENDS))
        elif "so_far" in sent:
            view = read_view(sent["so_far"].rstrip(screen.SENTENCE_ENDS))
        else:
            return _deal(request)
        view = entry.possible(entry.past_hidden_cards(entry.as_south(view)))
        return _act(request, view) if "action" in sent else _turn(request, view)
    except BAD_INPUT as error:
        cause = f"That address holds no hand to analyse, and may have been cut short. {error}"
        return _show(request, "deal", screen.deal(sent, cause))


def _deal(request: Request) -> HttpResponse:
    """First the hand, and then an upcard from the cards that are left."""
    sent = request.GET
    if "dealer" not in sent or "edit" in sent:
        return _show(request, "deal", screen.deal(sent))
    if not (form := DealForm(sent)).is_valid():
        return _show(request, "deal", screen.deal(sent, form.cause))
    if "upcard" in sent:
        view = form.cleaned_data["view"]
        unseen = [] if view.held else form.cleaned_data["hand"]  # until after a blind call
        return redirect("&".join([analysis_of(view), *(f"drawn={card}" for card in unseen)]))
    return _show(request, "upcard", screen.upcard(sent, form.cleaned_data["view"]))


def _act(request: Request, view: SeatView) -> HttpResponse:
    sent = request.GET
    try:
        action = parse_action(sent["action"])
        after = view.after(action)
        if action.card:
            entry.possible(after)
    except BAD_INPUT as error:
        return _turn(request, view, str(error))
    if view.on_turn and (action.verb is Verb.UNDER or view.board.calling_blind):
        if not (form := DrawnForm(sent, view)).is_valid():
            cause = form.cause if "asked" in sent else ""
            return _show(request, "drawn", screen.drawn(sent, view, cause))
        after = view.after(action, form.cleaned_data["drawn"])
    return redirect(analysis_of(entry.past_hidden_cards(after)))


def _turn(request: Request, view: SeatView, cause: str = "") -> HttpResponse:
    advice = workers.run(study.advise, view) if view.on_turn else None
    choices = workers.run(study.of_each_choice, view) if review.choices_in(view) else {}
    unseen = request.GET.getlist("drawn") if view.board.calling_blind else []
    return _show(request, "turn", screen.turn(view, advice, choices, cause, unseen))


def _show(request: Request, name: str, shown: screen.Screen) -> HttpResponse:
    status = 422 if shown.cause else 200
    return render(request, f"analyse/{name}.html", {"screen": shown}, status=status)
