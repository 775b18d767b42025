"""Answering with a table: the whole page, or under htmx only `#table`."""

from collections.abc import Mapping
from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from table.web.common.request import Request
from table.web.table.screen import Telling


class Drawing(NamedTuple):
    """A template for `#table`, with all that it shows."""

    template: str
    context: Mapping[str, object]

    def adding(self, **more: object) -> "Drawing":
        return self._replace(context={**self.context, **more})


def telling(request: Request, status: int, just_played: bool) -> Telling:
    if request.htmx and just_played:
        return Telling.REPLAY
    if status == 409:  # the page was behind the game
        return Telling.RECAP
    if status == 200 and not request.htmx:
        return Telling.ON_ARRIVAL
    return Telling.NOT_AT_ALL


def reply(
    request: Request, drawing: Drawing, status: int, page: str = "table/page.html", **more: object
) -> HttpResponse:
    """`more` is what only the `page` around the table needs."""
    if request.htmx:
        return only_the_table(request, drawing, status)
    context = drawing.adding(part=drawing.template, **more).context
    return render(request, page, context, status=status)


def only_the_table(request: Request, drawing: Drawing, status: int = 200) -> HttpResponse:
    """It leaves out the templates' indentation, which is a tenth of a move even when compressed."""
    html = render_to_string(drawing.template, drawing.context, request)
    return HttpResponse("\n".join(filter(None, map(str.strip, html.splitlines()))), status=status)
