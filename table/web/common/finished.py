"""Finished hands, which only those who played them may open."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from table.models import Hand, ReviewKey, SeenHand, Sitting
from table.web.common.request import Request


def own_sitting(request: Request, game: ReviewKey) -> Sitting:
    if not (sittings := _own_sittings(request, game)):
        raise Http404
    return sittings[0]


def own_finished_hand(request: Request, key: ReviewKey) -> SeenHand:
    hand = get_object_or_404(Hand.objects.finished().select_related("game"), pk=key.row)
    for sitting in _own_sittings(request, ReviewKey(hand.game_id, key.sitting)):
        if sitting.covers(hand):
            return SeenHand(hand, sitting)
    raise Http404


def _own_sittings(request: Request, game: ReviewKey) -> list[Sitting]:
    if not (player := request.visitor.player):
        return []
    sittings = Sitting.objects.of(player).filter(game=game.row)
    return [sitting for sitting in sittings if game.sitting in (None, sitting.pk)]
