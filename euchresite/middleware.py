import ipaddress

from django.conf import settings
from django.db import connection
from django.http import HttpResponse, HttpResponsePermanentRedirect
from django.urls import reverse

from table.store import faults
from table.web.common import errors
from table.web.common.request import Handler, Request
from table.web.pages.views import healthz

POLICY = (
    "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


def unremembered_redirects(get_response: Handler) -> Handler:
    """A browser would keep the redirect to tonight's tunnel, and follow it tomorrow too."""

    def middleware(request: Request) -> HttpResponse:
        response = get_response(request)
        if isinstance(response, HttpResponsePermanentRedirect):
            response["Cache-Control"] = "no-store"
        return response

    return middleware


def fresh_connections(get_response: Handler) -> Handler:
    """Keep no connection that may be read-only: SQLite opens one in silence, and it stays so."""

    def middleware(request: Request) -> HttpResponse:
        response = get_response(request)
        suspect = response.status_code == 503 or faults.is_read_only()
        if suspect and not connection.in_atomic_block:
            connection.close()
        return response

    return middleware


def health(get_response: Handler) -> Handler:
    """Answer /healthz before the host name is checked, since probes ask by address."""

    def middleware(request: Request) -> HttpResponse:
        return healthz(request) if request.path == reverse("healthz") else get_response(request)

    return middleware


def behind_proxy(get_response: Handler) -> Handler:
    """Take the visitor's address and scheme from a trusted proxy's headers, and nobody else's."""

    def middleware(request: Request) -> HttpResponse:
        meta = request.META
        if not _trusted(meta.get("REMOTE_ADDR", "")):
            meta["HTTP_X_FORWARDED_PROTO"] = "http"
            return get_response(request)
        # Each proxy appends the address that it heard from; anything before that may be made up.
        hops = meta.get("HTTP_X_FORWARDED_FOR", "").replace(",", " ").split()
        while hops and _trusted(meta["REMOTE_ADDR"]):
            meta["REMOTE_ADDR"] = hops.pop()
        return get_response(request)

    return middleware


def _trusted(text: str) -> bool:
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return False
    forms = [address]
    if address.version == 6 and address.ipv4_mapped:  # an IPv4 peer of a socket that listens on ::
        forms.append(address.ipv4_mapped)
    return any(form in network for form in forms for network in settings.TRUSTED_PROXIES)


def guard(get_response: Handler) -> Handler:
    """Refuse large bodies unread, and give every page its security and caching headers."""

    def middleware(request: Request) -> HttpResponse:
        length = str(request.META.get("CONTENT_LENGTH") or "")
        largest = settings.LARGER_BODIES.get(request.path, settings.LARGEST_BODY)
        large = length.isdecimal() and int(length) > largest
        response = errors.too_large(request) if large else get_response(request)
        if response.status_code == 405:  # Django leaves this one blank
            response = errors.wrong_method(request, response["Allow"])
        # Django's debugging pages are styled inline.
        if not (settings.DEBUG and response.status_code >= 404):
            response["Content-Security-Policy"] = POLICY
        response["Cache-Control"] = "no-store"  # or Back would show a dead hand
        response["Euchre-Reply"] = "1"  # by which the scripts tell ours from a Wi-Fi sign-in page
        return response

    return middleware
