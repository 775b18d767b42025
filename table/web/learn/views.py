from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from table.coach import course
from table.engine import Suit
from table.web.common import answering, tables
from table.web.common.errors import refuse
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.learn import quiz, screen


@require_safe
def index(request: Request) -> HttpResponse:
    shown = screen.contents(request.visitor.preferences)
    return render(request, "learn/index.html", {"screen": shown})


@require_safe
def saturday(request: Request) -> HttpResponse:
    return render(request, "learn/saturday.html", {"trump": Suit.HEARTS})


@require_safe
def lesson(request: Request, name: str) -> HttpResponse:
    if name not in course.BY_NAME:
        return _no_such_lesson(request)
    shown = screen.page(course.BY_NAME[name], request.visitor.preferences)
    return render(request, "learn/lesson.html", {"screen": shown})


@require_http_methods(["GET", "HEAD", "POST"])
@limited("drills")
def exercise(request: Request, name: str, place: str) -> HttpResponse:
    """Only a POST counts. Its answer is then in the address, so that a reload shows it again."""
    if not (found := course.BY_NAME.get(name)):
        return _no_such_lesson(request)
    places = {str(number): one for number, one in enumerate(found.exercises, 1)}
    if not (asked := places.get(place)):
        cause = f"This lesson's positions are numbered from 1 to {len(places)}."
        return refuse(request, 404, "No such position", cause, way_out="course")
    chosen, cause = answering.move(request, asked.example.view)
    posted = request.method == "POST"
    if chosen and posted:
        answering.keep(request, name, int(place), str(chosen), asked.is_right(chosen))
    player, replayed = request.visitor.preferences, posted and bool(request.htmx)
    question = quiz.of(found, int(place), player, chosen)
    if chosen and posted and not request.htmx:
        return redirect(question.address)
    table = quiz.table(found, int(place), player, chosen, cause, replayed)
    context = {"table": table, "quiz": question, "title": "Lesson"}
    return tables.reply(request, tables.Drawing("learn/table.html", context), 422 if cause else 200)


def _no_such_lesson(request: Request) -> HttpResponse:
    cause = f"The course has {len(course.LESSONS)} lessons, and none has that name."
    return refuse(request, 404, "No such lesson", cause, way_out="course")
