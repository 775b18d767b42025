"""The generated drills. Each question and each answer has an address, so that Back returns to it.

Only a POST counts, and only the first for each question.
"""

import secrets
from functools import lru_cache

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from table import workers
from table.coach import principles
from table.coach.drills import bank, catalogue, lead_drill, positions
from table.coach.explain import study
from table.coach.principles.roles import Role
from table.engine import SeatView
from table.web.common import answering
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.practice import screen
from table.web.practice.forms import question
from table.web.practice.replies import address, show, to_this_page


@require_safe
def index(request: Request) -> HttpResponse:
    shown = screen.index(request.visitor.preferences)
    return render(request, "practice/index.html", {"screen": shown})


@require_http_methods(["GET", "HEAD", "POST"])
@limited("drills")
def drill(request: Request, name: str) -> HttpResponse:
    if name not in catalogue.BY_NAME:
        raise Http404
    if (seed := question(request)["seed"]) is None:
        return _to_a_new_seed(request)
    found = catalogue.BY_NAME[name]
    topic = screen.Topic(name, found.title, found.summary, onward=request.path)
    return _ask(request, topic, seed, _position(name, seed))


@require_http_methods(["GET", "HEAD", "POST"])
@limited("drills")
def principle(request: Request, name: str) -> HttpResponse:
    if name not in principles.BY_NAME:
        raise Http404
    fields = question(request)
    seed, role = fields["seed"], fields["role"]
    if seed is None:
        return _to_a_new_seed(request, role=role)
    found, onward = principles.BY_NAME[name], address(request, role=role, seed=seed + 1)
    topic = screen.Topic(name, found.title, found.paragraph, onward, is_a_principle=True, role=role)
    return _ask(request, topic, seed, bank.question(name, role, seed))


def _ask(request: Request, topic: screen.Topic, seed: int, view: SeatView) -> HttpResponse:
    chosen, cause = answering.move(request, view)
    found = workers.run(study.as_an_answer, view, chosen) if chosen else None
    if found and request.method == "POST":
        answering.keep(request, topic.name, seed, str(chosen), right=not found.loss)
        return to_this_page(request, role=topic.role, seed=seed, action=chosen)
    sheet = screen.sheet(request.visitor.preferences, topic.name, seed, chosen)
    shown = screen.move(topic, sheet, view, cause, chosen, found)
    return show(request, "practice/drill.html", shown)


@require_http_methods(["GET", "HEAD", "POST"])
@limited("drills")
def lead(request: Request) -> HttpResponse:
    fields = question(request)
    if (seed := fields["seed"]) is None:
        return _to_a_new_seed(request)
    chosen = fields["answer"] if answering.is_answered(request, "answer") else None
    asked = _lead_drill(seed)
    if chosen and chosen in asked.answers and request.method == "POST":
        answering.keep(request, screen.LEAD, seed, chosen, right=chosen == asked.likeliest)
        return to_this_page(request, seed=seed, answer=chosen)
    sheet = screen.sheet(request.visitor.preferences, screen.LEAD, seed, chosen)
    return show(request, "practice/lead.html", screen.lead(sheet, asked, chosen))


# The question, the answer and its page each ask, and each might be given another worker.
@lru_cache(maxsize=128)
def _position(name: str, seed: int) -> SeatView:
    return workers.run(positions.position, name, seed)


@lru_cache(maxsize=128)
def _lead_drill(seed: int) -> lead_drill.LeadDrill:
    return workers.run(lead_drill.read_the_lead, seed)


def _to_a_new_seed(request: Request, role: Role | None = None) -> HttpResponse:
    """A generated question lives in its seed, so nothing is stored until it is answered."""
    return to_this_page(request, role=role, seed=secrets.randbelow(10**9))
