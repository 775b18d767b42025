"""A request whose rows are deleted or merged under it is answered as if it had come afterwards."""

from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpResponse

from table.coach.waiting_room import AbandonedError, BusyError
from table.store.faults import UNAVAILABLE
from table.web.common.request import Handler, Request

FURTHER_TRIES = 2


class RunAgainIfOvertaken:
    """The middleware. Every form is safe to send twice, so every view is safe to run twice."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: Request) -> HttpResponse:
        request.tries_left = FURTHER_TRIES
        return self.get_response(request)

    def process_exception(self, request: Request, error: Exception) -> HttpResponse | None:
        if not request.tries_left or isinstance(error, (*UNAVAILABLE, AbandonedError, BusyError)):
            return None
        if not (isinstance(error, ObjectDoesNotExist) or request.visitor.was_overtaken()):
            return None
        request.tries_left -= 1
        request.visitor.catch_up()
        return self.get_response(request)
