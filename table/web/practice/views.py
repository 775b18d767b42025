"""The drills. Each question and each answer has an address, so that Back returns to it."""

import secrets

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from table.coach import drills, study, workers
from table.engine import Action, MalformedError, SeatView, parse_action
from table.models import Choice, Player
from table.store import reviews
from table.web.common.converters import LARGEST_KEY
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.play import position
from table.web.practice import screen


@require_safe
def index(request: Request) -> HttpResponse:
    return render(request, "practice/index.html")


@require_safe
@limited("drills")
def judge(request: Request) -> HttpResponse:
    if "seed" not in request.GET:
        return _to_a_new_seed("judge")
    seed = _number(request.GET.get("seed"))
    view = workers.foreground.run(drills.judge_the_hand, seed)
    chosen, cause = _answer(view, request.GET.get("action"))
    return _show(request, "practice/judge.html", screen.judge(seed, view, chosen, cause))


@require_safe
@limited("drills")
def lead(request: Request) -> HttpResponse:
    if "seed" not in request.GET:
        return _to_a_new_seed("lead")
    seed = _number(request.GET.get("seed"))
    drill = workers.foreground.run(drills.read_the_lead, seed)
    shown = screen.lead(seed, drill, request.GET.get("answer"))
    return _show(request, "practice/lead.html", shown)


@require_http_methods(["GET", "HEAD", "POST"])
@limited("reviews")
def mistakes(request: Request) -> HttpResponse:
    """The visitor's own mistakes, in turn, each until it is put right."""
    if not (player := request.visitor.player):
        return _no_mistakes(request, waiting=0)
    sent = request.POST if request.method == "POST" else request.GET
    if "choice" not in sent:
        return _to_the_next_mistake(request, player)
    choice = get_object_or_404(Choice.objects.of(player).judged(), pk=_number(sent.get("choice")))
    view = choice.seen.views[choice.step]
    chosen, cause = _answer(view, sent.get("action"))
    answer = None
    if chosen:
        answer = screen.answer(view, chosen, workers.foreground.run(study.study, view, chosen))
        if request.method == "POST":
            if answer.right:
                reviews.put_right(choice)
            query = {"choice": str(choice.pk), "action": str(chosen)}
            return redirect(reverse("mistakes", query=query))
    shown = screen.Mistake(
        position=position.of(view, cause),
        choice_id=choice.pk,
        hand=choice.seen.key,
        put_right=choice.put_right,
        left=Choice.objects.of(player).to_put_right().count(),
        answer=answer,
    )
    return _show(request, "practice/mistakes.html", shown)


def _to_the_next_mistake(request: Request, player: Player) -> HttpResponse:
    reviews.grade_some(player)
    pending = Choice.objects.of(player).to_put_right()
    later = pending.filter(pk__gt=_number(request.GET.get("after", "0")))
    if choice := later.first() or pending.first():
        return redirect(reverse("mistakes", query={"choice": choice.pk}))
    return _no_mistakes(request, waiting=len(reviews.ungraded(player)))


def _no_mistakes(request: Request, waiting: int) -> HttpResponse:
    return render(request, "practice/no_mistakes.html", {"screen": screen.NoMistakes(waiting)})


def _to_a_new_seed(drill: str) -> HttpResponse:
    """A generated drill lives in its seed, so nothing is stored for it."""
    return redirect(reverse(drill, query={"seed": secrets.randbelow(10**9)}))


def _number(text: str | None) -> int:
    if not text or not text.isdecimal() or len(text) > len(str(LARGEST_KEY)):
        raise Http404
    return int(text)


def _answer(view: SeatView, text: str | None) -> tuple[Action | None, str]:
    """The action chosen, if one was; or why it cannot be."""
    if text is None:
        return None, ""
    try:
        objection = view.objection(action := parse_action(text))
    except MalformedError as error:
        return None, str(error)
    return (None, objection) if objection else (action, "")


def _show(
    request: Request, template: str, shown: screen.Judge | screen.Lead | screen.Mistake
) -> HttpResponse:
    return render(request, template, {"screen": shown}, status=422 if shown.position.cause else 200)
