from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from table.models import Sitting, codes
from table.store import keys, parties, transfers
from table.web.common import links
from table.web.common.errors import refuse
from table.web.common.forms import browsers_ticket
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.devices import screen
from table.web.devices.forms import PasteForm

NOTHING_TO_BRING = "This browser has no games or settings yet, so no link was made."
SAME_BROWSER = "This browser has those games already. Open the link on your other device."
SPENT = (
    "A link works once, for ten minutes, and only until a newer one is made. This one has been "
    "used, replaced or mistyped, or has expired. Make a new one on the device that has your games."
)


@require_safe
def index(request: Request) -> HttpResponse:
    return _page(request)


@require_POST
@limited("device links")
def new(request: Request) -> HttpResponse:
    """The link is not kept, so this reply is the only page that can show it."""
    if not (player := request.visitor.player):
        return _page(request, 409, NOTHING_TO_BRING)
    path = reverse("transfer", args=[transfers.create(player)])
    return _page(request, link=links.shareable(request, path))


@require_POST
def paste(request: Request) -> HttpResponse:
    """For a copy on a home screen, which has cookies of its own and no address bar."""
    if not (form := PasteForm(request.POST)).is_valid():
        return _page(request, 422, form.cause, pasted=request.POST.get("link", ""))
    return redirect("transfer", form.cleaned_data["link"])


@require_POST
def sign_out(request: Request) -> HttpResponse:
    visitor = request.visitor
    if not visitor.player:
        return redirect("devices")
    keys.revoke(visitor.reaches(), but=visitor.keys)
    return _to_the_page("signed-out")


def _to_the_page(news: str) -> HttpResponse:
    return redirect(reverse("devices", query={"news": news}))


def _page(
    request: Request,
    status: int = 200,
    cause: str = "",
    link: links.Link | None = None,
    pasted: str = "",
) -> HttpResponse:
    visitor = request.visitor
    stored = bool(visitor.player)
    others = keys.of_others(visitor.reaches(), visitor.keys).filter(spare=False)
    shown = screen.Devices(
        stored=stored,
        others=list(others.order_by("-visited").values_list("visited", flat=True)),
        link_is_open=transfers.good().filter(player__in=visitor.reaches()).exists(),
        paste=PasteForm(initial={"link": pasted}),
        link=link,
        news=request.GET.get("news", "") if stored else "",
        cause=cause,
    )
    return render(request, "devices/index.html", {"screen": shown}, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@limited("tries of a device link")
def transfer(request: Request, code: str) -> HttpResponse:
    posting, here, cause = request.method == "POST", request.visitor.reaches(), ""
    key = keys.new(browsers_ticket(request, code))
    try:
        owner = transfers.owner(code)
        if owner.pk in here:
            return _page(request, 409 if posting else 200, SAME_BROWSER)
        if posting:
            transfers.spend(code, key, here)
            return _arrive(request, key)
    except transfers.SpentError:
        if keys.known([codes.digest(key)]).exists():  # this very browser spent it
            return _arrive(request, key)
        return refuse(request, 404, "That link does not work", SPENT, way_out="devices")
    except parties.RefusedError as error:
        cause = str(error)
    shown = screen.Arrival(
        games_there=Sitting.objects.of(owner).count(),
        games_here=Sitting.objects.filter(player__in=here).exclude(first_hand=None).count(),
        cause=cause,
    )
    return render(request, "devices/arrival.html", {"screen": shown}, status=409 if cause else 200)


def _arrive(request: Request, key: str) -> HttpResponse:
    request.visitor.receive(key)
    return _to_the_page("arrived")
