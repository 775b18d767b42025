from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from table.models import Sitting
from table.store import parties, transfers
from table.web.common import links
from table.web.common.errors import refuse
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.devices import screen

NOTHING_TO_BRING = "This browser has no games or settings yet, so no link was made."
SAME_BROWSER = "This browser has those games already. Open the link on your other device."
SPENT = (
    "A link works once, and for ten minutes. This one has been used, has expired or is mistyped. "
    "Make a new one on the device that has your games."
)


@require_safe
def index(request: Request) -> HttpResponse:
    stored = bool(request.visitor.player)
    return _page(request, screen.Devices(stored, arrived=stored and "arrived" in request.GET))


@require_POST
@limited("device links")
def new(request: Request) -> HttpResponse:
    """The link is not kept, so this reply is the only page that can show it."""
    if not (player := request.visitor.player):
        return _page(request, screen.Devices(stored=False, cause=NOTHING_TO_BRING), 409)
    path = reverse("transfer", args=[transfers.create(player)])
    return _page(request, screen.Devices(stored=True, link=links.shareable(request, path)))


def _page(request: Request, shown: screen.Devices, status: int = 200) -> HttpResponse:
    return render(request, "devices/index.html", {"screen": shown}, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@limited("tries of a device link")
def transfer(request: Request, code: str) -> HttpResponse:
    posting, here, cause = request.method == "POST", request.visitor.reaches(), ""
    try:
        owner = transfers.owner(code)
        if owner.pk in here:
            status = 409 if posting else 200
            return _page(request, screen.Devices(stored=True, cause=SAME_BROWSER), status)
        if posting:
            request.visitor.take_over(code)
            return redirect(reverse("devices", query={"arrived": 1}))
    except transfers.SpentError:
        return refuse(request, 404, "That link does not work", SPENT, way_out="devices")
    except parties.RefusedError as error:
        cause = str(error)
    shown = screen.Arrival(
        games_there=owner.sittings.count(),
        games_here=Sitting.objects.filter(player__in=here).count(),
        cause=cause,
    )
    return render(request, "devices/arrival.html", {"screen": shown}, status=409 if cause else 200)
