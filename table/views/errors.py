"""Refusals and faults, in plain words. None of these touches the database."""

import sys

from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

NO_COOKIES = (
    "Your browser did not send the cookie that goes with this form. "
    "Allow cookies for this site, then try again."
)
# Where a fresh copy of each form is; any other is at the table.
FORM_PAGES = {"new": "new", "delete": "privacy", "mistakes": "mistakes"}


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def refuse(
    request: HttpRequest, status: int, title: str, cause: str, again: str = ""
) -> HttpResponse:
    """A page; under htmx only the words, which the page shows over what it already has."""
    message = request.method == "POST" and request.path == reverse("feedback")
    # A refused message stays in its box. Under htmx it has not left, unless it is to be changed.
    if message and status not in (400, 413) and (not is_htmx(request) or status == 422):
        context = {"message": request.POST.get("message", ""), "cause": cause}
        return render(request, "pages/feedback.html", context, status=status)
    if is_htmx(request):
        return HttpResponse(f"{title}. {cause}", "text/plain; charset=utf-8", status)
    context = {"title": title, "cause": cause, "again": again}
    return render(request, "pages/error.html", context, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return too_large(request)
    cause = "The server could not make sense of it."
    if isinstance(exception, DisallowedHost):
        cause = "This site is not served under that host name."
    return refuse(request, 400, "That request was not understood", cause)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, 403, "That is not allowed", "Nothing has changed.")


def unverified(request: HttpRequest, reason: str = "") -> HttpResponse:
    """A form failed the check against forged requests."""
    cause = NO_COOKIES if "cookie" in reason else "The form was out of date, or from another site."
    route = request.resolver_match.url_name if request.resolver_match else None
    again = reverse(FORM_PAGES.get(route or "", "table"))
    return refuse(request, 403, "That could not be accepted", cause, again)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    cause = "There is no such page, or it is not yours to see. Your game is safe."
    return refuse(request, 404, "Not in this deck", cause)


def wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    cause = "This address cannot be opened that way. Nothing has changed."
    response = refuse(request, 405, "Not a page to visit", cause)
    response["Allow"] = allowed
    return response


def too_large(request: HttpRequest) -> HttpResponse:
    return refuse(request, 413, "That is too large", "A request may carry at most 64 KB.")


def unavailable(request: HttpRequest) -> HttpResponse:
    cause = "The database is busy, full or restarting. Your game is safe: try again in a moment."
    response = refuse(request, 503, "Back in a moment", cause)
    response["Retry-After"] = "5"
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        return unavailable(request)
    cause = "Something went wrong on our side. Your game is safe as of your last move."
    return refuse(request, 500, "A misdeal", cause)
