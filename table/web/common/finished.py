"""Finished hands, which only those who played them may open."""

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.shortcuts import get_object_or_404

from table.models import Hand, ReviewKey, SeenHand, Sitting
from table.web.common.request import Request

SEALED = (
    "Another table at this duplicate night has yet to play that deal. "
    "Its review opens as soon as every table has."
)


def own_finished_hands(request: Request, game: ReviewKey) -> list[SeenHand]:
    sittings = _own_sittings(request, game)
    hands = [seen for one in sittings[:1] for seen in SeenHand.all_of(one) if seen.hand.over]
    if not hands:
        raise Http404
    return [_unsealed(seen) for seen in hands]


def own_finished_hand(request: Request, key: ReviewKey) -> SeenHand:
    hand = get_object_or_404(Hand.objects.finished().select_related("game"), pk=key.row)
    for sitting in _own_sittings(request, ReviewKey(hand.game_id, key.sitting)):
        if sitting.covers(hand):
            return _unsealed(SeenHand(hand, sitting))
    raise Http404


def _unsealed(seen: SeenHand) -> SeenHand:
    if seen.hand.is_sealed:
        raise PermissionDenied(SEALED)
    return seen


def _own_sittings(request: Request, game: ReviewKey) -> list[Sitting]:
    if not (player := request.visitor.player):
        return []
    sittings = Sitting.objects.of(player).filter(game=game.row)
    return [sitting for sitting in sittings if game.sitting in (None, sitting.pk)]
