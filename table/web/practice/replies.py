"""What every drill's view does with its address."""

from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import redirect, render

from table.web.common.request import Request
from table.web.practice import screen


def to_this_page(request: Request, **query: object) -> HttpResponse:
    return redirect(f"{request.path}?{urlencode(query)}")


def show(
    request: Request, template: str, shown: screen.Move | screen.Lead | screen.Mistake
) -> HttpResponse:
    return render(request, template, {"screen": shown}, status=422 if shown.position.cause else 200)
