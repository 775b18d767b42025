from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django_htmx.middleware import HtmxDetails

from table.web.common.visitor import Visitor
from table.workers.waiting_room import Asker


class Request(HttpRequest):
    """What every view gets, once the middleware has run."""

    htmx: HtmxDetails
    visitor: Visitor
    asker: Asker
    tries_left: int  # should another request overtake it


Handler = Callable[[Request], HttpResponse]


def visitor_middleware(get_response: Handler) -> Handler:
    def middleware(request: Request) -> HttpResponse:
        request.visitor = Visitor(request.COOKIES)
        response = get_response(request)
        request.visitor.write_cookies(response)
        return response

    return middleware
