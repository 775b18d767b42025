"""What every drill's view does with its address."""

from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import redirect, render

from table.web.common.request import Request
from table.web.practice import screen


def to_this_page(request: Request, **query: object) -> HttpResponse:
    return redirect(address(request, **query))


def address(request: Request, **query: object) -> str:
    """This page's, with those of `query` that have a value."""
    given = {name: value for name, value in query.items() if value is not None}
    return f"{request.path}?{urlencode(given)}" if given else request.path


def show(
    request: Request, template: str, shown: screen.Move | screen.Lead | screen.Mistake
) -> HttpResponse:
    return render(request, template, {"screen": shown}, status=422 if shown.position.cause else 200)
