from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.html import escape
from django.views.decorators.http import require_safe

from table.formats import egn
from table.models import ReviewKey, SeenHand
from table.store import reviews
from table.web.common import advice
from table.web.common.finished import own_finished_hand, own_finished_hands
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.play.kinds import kind_of
from table.web.review import move, open_table, screen


def _stepping(request: Request) -> bool:
    """Does it ask only for the face-up table at another step, which needs no coach?"""
    return bool(request.htmx and request.GET.get("step"))


@require_safe
@limited("reviews", when=lambda request: not _stepping(request))
def hand(request: Request, key: ReviewKey) -> HttpResponse:
    seen = own_finished_hand(request, key)
    asked = request.GET.get("step")
    step = next((step for step in range(len(seen.views)) if str(step) == asked), 0)
    face_up = open_table.at(seen, step)
    if _stepping(request):
        return render(request, "review/open_table.html", {"open": face_up})
    review = screen.hand_review(screen.Reviewed(seen, reviews.graded(seen)), face_up)
    return render(request, "review/hand.html", {"screen": review})


@require_safe
@limited("hints")
def one_move(request: Request, key: ReviewKey, step: int) -> HttpResponse:
    if not (shown := move.at(own_finished_hand(request, key), step)):
        raise Http404
    template = "review/move.html#study" if request.htmx else "review/move.html"
    return render(request, template, {"screen": shown})


@require_safe
@limited("hints")
def surprise(request: Request, key: ReviewKey) -> HttpResponse:
    """For a hand's summary: a computer's startling move and its reason, or nothing."""
    seen = own_finished_hand(request, key)
    said = advice.surprise(seen.face_up[-1], seen.computers_dealt_in, seen.names)
    return HttpResponse(escape(said))


@require_safe
@limited("reviews")
def game(request: Request, key: ReviewKey) -> HttpResponse:
    hands = own_finished_hands(request, key)
    graded = [screen.Reviewed(seen, reviews.graded(seen)) for seen in hands]
    template = kind_of(hands[0].hand.game).review_template
    return render(request, template, {"screen": screen.game_review(graded)})


@require_safe
def export(request: Request, key: ReviewKey) -> HttpResponse:
    seen = own_finished_hand(request, key)
    return _download([seen], f"hand-{seen.hand.number}")


@require_safe
def export_game(request: Request, key: ReviewKey) -> HttpResponse:
    return _download(own_finished_hands(request, key), "game")


def _download(hands: list[SeenHand], what: str) -> HttpResponse:
    name = f"euchre-{hands[0].hand.game.day}-{what}.egn"
    return JsonResponse(
        egn.write([seen.record for seen in hands]),
        json_dumps_params={"indent": 1},
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )
