"""Finished hands, which only those who played them may open."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from table.models import Hand, SeenHand, Sitting
from table.web.common.request import Request


def own_sitting(request: Request, game_id: int) -> Sitting:
    if not (player := request.visitor.player):
        raise Http404
    return get_object_or_404(Sitting.objects.of(player), game=game_id)


def own_finished_hand(request: Request, hand_id: int) -> SeenHand:
    hand = get_object_or_404(Hand.objects.finished().select_related("game"), pk=hand_id)
    return SeenHand(hand, own_sitting(request, hand.game_id))
