"""A request whose rows are changed or deleted under it is answered as if it had come afterwards."""

from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpResponse

from table.store.faults import UNAVAILABLE
from table.store.games import OvertakenError
from table.web.common import errors
from table.web.common.request import Handler, Request
from table.workers.waiting_room import AbandonedError, BusyError

FURTHER_TRIES = 5


class RunAgainIfOvertaken:
    """The middleware. Every form is safe to send twice, so every view is safe to run twice."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: Request) -> HttpResponse:
        request.tries_left = FURTHER_TRIES
        return self.get_response(request)

    def process_exception(self, request: Request, error: Exception) -> HttpResponse | None:
        if isinstance(error, (*UNAVAILABLE, AbandonedError, BusyError)):
            return None
        if not request.tries_left:
            return errors.unavailable(request) if isinstance(error, OvertakenError) else None
        changed_under_it = isinstance(error, (OvertakenError, ObjectDoesNotExist))
        if not (changed_under_it or request.visitor.was_overtaken()):
            return None
        request.tries_left -= 1
        request.visitor.catch_up()
        return self.get_response(request)
