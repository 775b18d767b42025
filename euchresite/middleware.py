import ipaddress
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from table.views import errors

Handler = Callable[[HttpRequest], HttpResponse]
POLICY = (
    "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


def behind_proxy(get_response: Handler) -> Handler:
    """Take the visitor's address and scheme from a trusted proxy's headers, and nobody else's."""

    def middleware(request: HttpRequest) -> HttpResponse:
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


def _trusted(address: str) -> bool:
    try:
        return any(ipaddress.ip_address(address) in net for net in settings.TRUSTED_PROXIES)
    except ValueError:
        return False


def guard(get_response: Handler) -> Handler:
    """Refuse large bodies unread, and give every page its security and caching headers."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = str(request.META.get("CONTENT_LENGTH") or "")
        large = length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        response = errors.too_large(request) if large else get_response(request)
        if response.status_code == 405:  # Django leaves this one blank
            response = errors.wrong_method(request, response["Allow"])
        # Django's debugging pages are styled inline.
        if not (settings.DEBUG and response.status_code >= 404):
            response["Content-Security-Policy"] = POLICY
        response["Cache-Control"] = "no-store"  # or Back would show a dead hand
        return response

    return middleware
