"""Reviews, which exist only for finished hands and only for their owner."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from table import reviews, visitors
from table.formats.egn import write_egn
from table.models import Hand, Player
from table.screens import review as screen
from table.views import rates
from table.views.errors import is_htmx


def own_hand(request: HttpRequest, hand_id: int) -> tuple[Player, Hand]:
    if not (player := visitors.find(request)):
        raise Http404
    return player, get_object_or_404(reviews.finished(player), pk=hand_id)


@require_safe
def hand(request: HttpRequest, hand_id: int) -> HttpResponse:
    player, found = own_hand(request, hand_id)
    steps = found.replay()
    asked = request.GET.get("step")
    step = next((step for step in range(len(steps)) if str(step) == asked), 0)
    context = {"player": player, "hand": found, "open": screen.open_table(steps, step)}
    if is_htmx(request) and asked:
        return render(request, "review/open_table.html", context)
    if refusal := rates.refusal(request, "reviews"):
        return refusal
    reviews.ensure_graded(found)
    return render(request, "review/hand.html", context | screen.hand_review(found, steps))


@require_safe
def game(request: HttpRequest, game_id: int) -> HttpResponse:
    player = visitors.find(request)
    if not player or not (hands := reviews.finished(player).filter(game_id=game_id)):
        raise Http404
    if refusal := rates.refusal(request, "reviews"):
        return refusal
    for one in hands:
        reviews.ensure_graded(one)
    graded = list(hands.prefetch_related("choices"))
    context = {"player": player, "game": graded[0].game}
    return render(request, "review/game.html", context | screen.game_review(graded))


@require_safe
def export(request: HttpRequest, hand_id: int) -> HttpResponse:
    _, found = own_hand(request, hand_id)
    name = f"euchre-{found.game.day}-hand-{found.number}.egn"
    return JsonResponse(
        write_egn(found.replay()[-1]),
        json_dumps_params={"indent": 1},
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )
