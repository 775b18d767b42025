"""Pages that keep themselves up to date. `follow.js` asks for the page again, with its stamp."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse


class Following(NamedTuple):
    address: str
    stamp: str
    scene: str  # while this stays the same, only the parts marked `data-live` can change
    seconds: int  # between requests


def is_asking_again(request: HttpRequest) -> bool:
    return "stamp" in request.GET


def unchanged(request: HttpRequest, stamp: str) -> HttpResponse | None:
    return HttpResponse(status=204) if request.GET.get("stamp") == stamp else None
