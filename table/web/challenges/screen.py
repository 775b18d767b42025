"""A challenge's link, as the one value that its page shows."""

from dataclasses import dataclass

from django.urls import reverse

from table import words
from table.engine import Seat
from table.models import Challenge, Player, SeenHand, Sitting, names
from table.web.challenges import results
from table.web.challenges.forms import AcceptForm
from table.web.common import links
from table.web.common.request import Request


@dataclass(frozen=True)
class Page:
    code: str
    maker: str
    terms: str
    is_daily: bool
    link: links.Link | None  # for its maker
    form: AcceptForm | None  # for someone who has yet to finish
    begun: bool
    result: results.Result | None  # for those who have
    cause: str


def own_sitting(challenge: Challenge, player: Player | None) -> Sitting | None:
    """The one that counts. After a merge of two browsers a player may have several."""
    if not player:
        return None
    if challenge.sitting.player_id == player.pk:
        return challenge.sitting
    taker = challenge.takers.filter(sitting__player=player).select_related("sitting__game").first()
    return taker.sitting if taker else None


def of(request: Request, challenge: Challenge, cause: str) -> Page:
    player = request.visitor.preferences
    own = own_sitting(challenge, request.visitor.player)
    done = own if own and own.game.finished else None
    typed = {"name": request.POST.get("name", player.name)}
    return Page(
        code=challenge.code,
        maker=names.isolated(challenge.name),
        terms=_terms(SeenHand.all_of(challenge.sitting)),
        is_daily=bool(challenge.sitting.game.deals_of),
        link=links.shareable(request, reverse("challenge", args=[challenge.code]))
        if own == challenge.sitting
        else None,
        form=None if done else AcceptForm.drawn(player, typed),
        begun=bool(own),
        result=results.of(challenge, done) if done else None,
        cause=cause,
    )


def _terms(hands: list[SeenHand]) -> str:
    level, rules = hands[0].computers[Seat.WEST], words.house_rules(hands[0].hand.game.rules)
    count = f"{len(hands)} hand{'' if len(hands) == 1 else 's'}"
    return ". ".join([f"{count}, beside an expert and against {level} opponents", *rules]) + "."
