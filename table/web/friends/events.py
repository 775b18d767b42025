"""A table's stream of events. It only says that the table has changed, and the page then polls.

Django lets the listener in. The `euchre` command's own server then holds the stream open, and
under any other server there is none.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from django.http import HttpResponse
from django.views.decorators.http import require_GET

from table.models import Guest
from table.models.parties import Pulse
from table.web.common.request import Request
from table.web.friends.forms import SeatAtTableForm
from table.web.friends.polls import no_seat
from table.workers import main_process

LISTENER = "euchre.listener"  # in the WSGI environ of a server that can hold a stream
watchers: list[Callable[[Collection[int]], None]] = []  # in the main process


class Listener(NamedTuple):
    party_id: int
    guest_id: int
    key: str  # its digest
    address: str
    stamp: str  # the table's, when the listener was let in


@require_GET
def stream(request: Request) -> HttpResponse:
    if not (form := SeatAtTableForm(request.GET)).is_valid():
        return no_seat()
    party_id, guest_id = form.cleaned_data["party"], form.cleaned_data["guest"]
    found = stamps([party_id])
    if not (keys := [key for key in request.visitor.keys if (guest_id, key) in found]):
        return no_seat()
    if LISTENER not in request.META:
        return HttpResponse(status=204)  # which tells a browser not to try again
    key, address = min(keys), request.asker.address
    request.META[LISTENER] = Listener(party_id, guest_id, key, address, found[guest_id, key])
    # The header asks nginx to pass each event on as it comes.
    return HttpResponse(content_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


def stamps(parties: Collection[int]) -> dict[tuple[int, str], str]:
    """Each table's stamp, under each of its guests' ids with each key that leads to that guest."""
    guests = Guest.objects.filter(party__in=parties)
    pulses, holders = defaultdict[int, set[Pulse]](set), {}
    for party, key, *fields in guests.values_list("party", "player__keys__digest", *Pulse._fields):
        pulses[party].add(pulse := Pulse._make(fields))
        holders[pulse.pk, key] = party
    by_table = {party: Pulse.stamp(found) for party, found in pulses.items()}
    return {holder: by_table[party] for holder, party in holders.items()}


def ring(parties: Collection[int], **signal: Any) -> None:
    """Hears of each change that this process has made to a table."""
    main_process.tell(_hurry, parties)


def _hurry(parties: Collection[int]) -> None:
    for watcher in watchers:
        watcher(parties)
