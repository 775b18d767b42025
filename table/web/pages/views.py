from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from table.models import Game, Player
from table.store import erasure, faults, journal
from table.store import feedback as messages
from table.web.common import errors
from table.web.common.forms import ticket
from table.web.common.rates import limited, posting
from table.web.common.request import Request
from table.web.pages import guide, screen
from table.web.pages.forms import FeedbackForm


@require_safe
def landing(request: Request) -> HttpResponse:
    shown = screen.landing(request.visitor.preferences)
    return render(request, "pages/landing.html", {"screen": shown})


@require_safe
def guide_to_play(request: Request) -> HttpResponse:
    return render(request, "pages/guide.html", {"screen": guide.chapters()})


@require_http_methods(["GET", "HEAD", "POST"])
@limited("messages", when=posting)
def feedback(request: Request) -> HttpResponse:
    """Nothing about the visitor goes with the message."""
    if request.method != "POST":
        shown = screen.Feedback(FeedbackForm(), sent="sent" in request.GET)
        return render(request, "pages/feedback.html", {"screen": shown})
    if not (form := FeedbackForm(request.POST)).is_valid():
        return _not_sent(request, 422, form.cause)
    text = form.cleaned_data["message"]
    messages.add(text, ticket(form.cleaned_data["once"], text))
    return redirect(reverse("feedback", query={"sent": 1}))


def _not_sent(request: HttpRequest, status: int, cause: str) -> HttpResponse:
    form = FeedbackForm(initial={"message": request.POST.get("message", "")})
    shown = screen.Feedback(form, cause=cause)
    return render(request, "pages/feedback.html", {"screen": shown}, status=status)


errors.keeps_its_text["feedback"] = _not_sent


@require_safe
def privacy(request: Request) -> HttpResponse:
    stored, deleted = bool(request.visitor.player), request.GET.get("deleted")
    shown = screen.Privacy(stored, bool(deleted) and not stored, traces_left=deleted == "traces")
    return render(request, "pages/privacy.html", {"screen": shown})


@require_POST
def delete(request: Request) -> HttpResponse:
    if not (lost := request.visitor.give_up_keys()):
        return redirect("privacy")
    try:
        for player in lost:
            with suppress(Player.DoesNotExist):  # the clean-up, or a second tap, was first
                erasure.erase(player)
        wiped = journal.empty()
    except faults.UNAVAILABLE:  # nothing leads to them any more, so the clean-up will finish this
        wiped = False
    return redirect(reverse("privacy", query={"deleted": "1" if wiped else "traces"}))


@require_safe
def healthz(request: Request) -> HttpResponse:
    Game.objects.exists()  # a database that does not answer raises, which gives 503
    if faults.is_read_only():
        return errors.unavailable(request)
    return HttpResponse("ok\n", "text/plain")


def favicon(request: Request) -> HttpResponse:
    return redirect(static("table/icon-192.png"))
