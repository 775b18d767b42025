"""The drills. A generated one lives in its seed, so nothing is stored for it."""

import secrets
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from table import reviews, visitors
from table.coach import drills, grades, hints, words
from table.engine import Action, IllegalError, MalformedError, SeatView, parse_action
from table.models import Choice, Player
from table.screens import drill
from table.screens.table import sort_cards
from table.views import rates


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "practice/index.html")


@require_safe
def judge(request: HttpRequest) -> HttpResponse:
    if refusal := rates.refusal(request, "drills"):
        return refusal
    if "seed" not in request.GET:
        return _to_a_new_seed(request)
    seed = _number(request.GET["seed"])
    view = drills.judge_the_hand(seed)
    chosen, cause = _answer(view, request.GET.get("action"))
    context = {"seed": seed, "cause": cause, "answer": chosen and drill.bid_values(view, chosen)}
    return _show(request, "practice/judge.html", view, context)


@require_safe
def lead(request: HttpRequest) -> HttpResponse:
    if refusal := rates.refusal(request, "drills"):
        return refusal
    if "seed" not in request.GET:
        return _to_a_new_seed(request)
    seed = _number(request.GET["seed"])
    view, question, answers, north = drills.read_the_lead(seed)
    context: dict[str, Any] = {"seed": seed, "question": question, "answers": answers}
    if (chosen := request.GET.get("answer")) in answers:
        likeliest = max(answers, key=answers.__getitem__)
        context |= {
            "chosen": chosen,
            "likeliest": likeliest,
            "often": words.in_ten(answers[likeliest]),
        }
        context["north"] = sort_cards(north, view.board.trump)
    elif chosen is not None:
        context["cause"] = f"Choose one of these: {', '.join(answers)}."
    return _show(request, "practice/lead.html", view, context)


@require_http_methods(["GET", "HEAD", "POST"])
def mistakes(request: HttpRequest) -> HttpResponse:
    """The visitor's own mistakes, in turn, each until it is put right.

    Each question and each answer has an address of its own, so that Back returns to it.
    """
    if not (player := visitors.find(request)):
        return render(request, "practice/mistakes.html")
    if refusal := rates.refusal(request, "reviews"):
        return refusal
    sent = request.POST if request.method == "POST" else request.GET
    if "choice" not in sent:
        return _to_the_next_mistake(request, player)
    own = Choice.objects.filter(hand__game__player=player)
    choice = get_object_or_404(own, pk=_number(sent["choice"]))
    view = reviews.view_at(choice)
    chosen, cause = _answer(view, sent.get("action"))
    context = {"choice": choice, "cause": cause, "left": reviews.mistakes(player).count()}
    if chosen:
        best, gap, error = grades.judge(view, chosen)
        right = grades.label(grades.loss(gap, error)) == "good"
        if request.method == "POST":
            if right:
                own.filter(pk=choice.pk).update(put_right=True)
            query = {"choice": choice.pk, "action": str(chosen)}
            return redirect(reverse("mistakes", query=query))
        reason = hints.hint(view).reason if chosen == best else hints.compare(view, best, chosen)
        context["answer"] = {
            "right": right,
            "better": words.order(view.board, best),
            "reason": reason.text,
        }
    return _show(request, "practice/mistakes.html", view, context)


def _to_the_next_mistake(request: HttpRequest, player: Player) -> HttpResponse:
    waiting = reviews.grade_some(player)
    pending = reviews.mistakes(player).order_by("pk")
    later = pending.filter(pk__gt=_number(request.GET.get("after", "0")))
    if choice := later.first() or pending.first():
        return redirect(reverse("mistakes", query={"choice": choice.pk}))
    return render(request, "practice/mistakes.html", {"waiting": waiting, "player": player})


def _to_a_new_seed(request: HttpRequest) -> HttpResponse:
    """The seed goes in the address, so that Back and a reload show the same hand."""
    return redirect(f"{request.path}?seed={secrets.randbelow(10**9)}")


def _number(text: object) -> int:
    if not isinstance(text, str) or not text.isdecimal() or len(text) > 18:
        raise Http404
    return int(text)


def _answer(view: SeatView, text: str | None) -> tuple[Action | None, str]:
    """The action chosen, if one was; or why it cannot be."""
    if text is None:
        return None, ""
    try:
        view.after(action := parse_action(text))
    except (MalformedError, IllegalError) as error:
        return None, str(error)
    return action, ""


def _show(
    request: HttpRequest, template: str, view: SeatView, context: dict[str, Any]
) -> HttpResponse:
    context |= {"player": visitors.find(request), "position": drill.position(view)}
    return render(request, template, context, status=422 if context.get("cause") else 200)
