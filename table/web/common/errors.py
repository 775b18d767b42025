"""Refusals and faults, in plain words. None of these needs the database."""

import sys
from collections.abc import Callable
from dataclasses import dataclass

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import escape_leading_slashes
from django_htmx.middleware import HtmxDetails

from table.store.faults import UNAVAILABLE

NO_COOKIES = (
    "Your browser did not send the cookie that goes with this form. "
    "Allow cookies for this site, then try again."
)
BUSY_SECONDS = 3
# Where a fresh copy of each form is; any other is at the table.
FORM_PAGES = {
    "new": "new",
    "delete": "privacy",
    "mistakes": "mistakes",
    "start-daily": "daily",
    "open-table": "friends",
    "new-night": "nights",
    "new-challenge": "history",
    "keep-import": "import",
    "new-transfer": "devices",
    "paste-transfer": "devices",
    "sign-out": "devices",
}
FORMS_AT_THEIR_OWN_ADDRESS = {
    "invitation",
    "challenge",
    "import",
    "night-link",
    "organise",
    "transfer",
    "exercise",
    "drill",
    "principle-drill",
    "lead",
}
# By the name of its route.
WAYS_OUT = {
    "table": "Back to the table",
    "friends": "Open a table of your own",
    "nights": "Euchre nights",
    "devices": "Make a new link",
    "daily": "Today's five",
    "course": "All the lessons",
}

FormPage = Callable[[HttpRequest, int, str], HttpResponse]
# A form with typed text names a page here that shows it again, so that no refusal loses the text.
keeps_its_text: dict[str, FormPage] = {}


@dataclass(frozen=True)
class Refusal:
    status: int
    title: str
    cause: str
    fresh_form: str  # its address, where trying again there would help
    way_out: str  # otherwise, the name of the route to go on by

    @property
    def way_out_label(self) -> str:
        return WAYS_OUT[self.way_out]


def refuse(
    request: HttpRequest,
    status: int,
    title: str,
    cause: str,
    fresh_form: str = "",
    way_out: str = "table",
) -> HttpResponse:
    """A page; under htmx only the words, which the page shows over what it already has."""
    if HtmxDetails(request):  # a fault may come before the middleware has run
        stop = "" if title.endswith("?") else "."
        return HttpResponse(f"{title}{stop} {cause}", "text/plain; charset=utf-8", status)
    readable = request.method == "POST" and status not in (400, 413)
    if readable and (form_page := keeps_its_text.get(_route(request))):
        return form_page(request, status, cause)
    screen = Refusal(status, title, cause, fresh_form, way_out)
    return render(request, "common/error.html", {"screen": screen}, status=status)


def _route(request: HttpRequest) -> str:
    return (request.resolver_match and request.resolver_match.url_name) or ""


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return too_large(request)
    cause = "The server could not make sense of it."
    if isinstance(exception, DisallowedHost):
        cause = "This site is not served under that host name."
    return refuse(request, 400, "That request was not understood", cause)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, 403, "That is not allowed", str(exception) or "Nothing has changed.")


def unverified(request: HttpRequest, reason: str = "") -> HttpResponse:
    """A form failed the check against forged requests."""
    cause = NO_COOKIES if "cookie" in reason else "The form was out of date, or from another site."
    if _route(request) in FORMS_AT_THEIR_OWN_ADDRESS:
        fresh_form = request.path
    else:
        fresh_form = reverse(FORM_PAGES.get(_route(request), "table"))
    return refuse(request, 403, "That could not be accepted", cause, fresh_form)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    cause = "There is no such page, or it is not yours to see. Your game is safe."
    return refuse(request, 404, "Not in this deck", cause)


def wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    cause = "This address cannot be opened that way. Nothing has changed."
    response = refuse(request, 405, "Not a page to visit", cause)
    response["Allow"] = allowed
    return response


def too_large(request: HttpRequest) -> HttpResponse:
    if request.path in settings.LARGER_BODIES:
        return refuse(
            request, 413, "That is too large", "A game may have up to 1 MB.", request.path
        )
    return refuse(request, 413, "That is too large", "A request may carry at most 64 KB.")


def busy(request: HttpRequest, cause: str) -> HttpResponse:
    """Too many requests are open at once. A page asks again by itself, so that a class gets in."""
    a_page = request.method == "GET" and not HtmxDetails(request)
    advice = "This page will try again in a moment." if a_page else "Try again in a moment."
    again = escape_leading_slashes(request.get_full_path()) if a_page else ""
    response = refuse(request, 429, "Too many at once", f"{cause} {advice}", again)
    response["Retry-After"] = str(BUSY_SECONDS)
    if a_page:
        response["Refresh"] = str(BUSY_SECONDS)
    return response


def unavailable(request: HttpRequest) -> HttpResponse:
    cause = "The database is busy, full or out of reach. Your game is safe: try again in a moment."
    response = refuse(request, 503, "Back in a moment", cause)
    response["Retry-After"] = "5"
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), UNAVAILABLE):
        return unavailable(request)
    cause = "Something went wrong on our side. Your game is safe as of your last move."
    return refuse(request, 500, "A misdeal", cause)
