from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from table import play, visitors
from table.engine import DECK, Suit, in_suit, trumps
from table.models import Player


@require_safe
def landing(request: HttpRequest) -> HttpResponse:
    player = visitors.find(request)
    context = {"player": player or Player(), "under_way": play.under_way(player)}
    return render(request, "pages/landing.html", context | {"top": trumps(Suit.HEARTS)[:5]})


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    trump = Suit.HEARTS
    order = {suit.word: in_suit(DECK, suit, trump)[::-1] for suit in Suit}
    context = {"player": visitors.find(request), "trump": trump, "order": order}
    return render(request, "pages/rules.html", context)


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    return HttpResponse("ok\n", "text/plain")


def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("table/icon-192.png"))
