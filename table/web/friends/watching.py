"""Watching a table: its bids and the cards played, and never a hand."""

from dataclasses import dataclass

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from table import words
from table.engine import Score, Seat, Side
from table.models import Game, Party
from table.models.names import called
from table.web.common import following, turnstile
from table.web.common.errors import refuse
from table.web.common.request import Request
from table.web.friends.invitations import NO_SUCH_TABLE
from table.web.table import watching

NOT_DEALT = "Nothing has been dealt yet."


@dataclass(frozen=True)
class Watching:
    title: str
    follow: following.Following
    hand: watching.Watched | None
    why_not: str  # why there is no hand to see
    sides: list[tuple[str, int]]  # with their points
    caption: str
    way_out: str
    way_out_label: str


def page(
    request: Request,
    game: Game | None,
    names: words.Names,
    *,
    title: str,
    stamp: str,
    way_out: tuple[str, str],
    why_not: str = "",
) -> HttpResponse:
    """With a `why_not`, neither cards nor points are shown. `way_out` is an address and a label."""
    hand = game.latest_hand if game and not why_not else None
    score = hand.score_after if hand else Score(None)
    shown = Watching(
        title=title,
        follow=following.Following(request.path, stamp, scene="", seconds=1),
        hand=watching.of(hand.replay()[-1].board, names) if hand else None,
        why_not="" if hand else why_not or NOT_DEALT,
        sides=[(watching.side(side, names), score.of(side)) for side in Side if hand],
        caption=_caption(game) if game and game.latest_hand else "",
        way_out=way_out[0],
        way_out_label=way_out[1],
    )
    return render(request, "friends/watching.html", {"screen": shown})


def _caption(game: Game) -> str:
    if game.finished:
        return "The game is over."
    length = f", in a game to {game.target}" if game.target else f" of {game.hand_limit}"
    return f"Hand {len(game.all_hands)}{length}."


@require_safe
@turnstile.tables.in_turn()
def by_invitation(request: Request, code: str) -> HttpResponse:
    if not (found := Party.objects.filter(code=code, guests__isnull=False).first()):
        return refuse(request, 404, "No such table", NO_SUCH_TABLE, way_out="friends")
    party = Party.read(found.pk)
    stamp = f"{party.game.pk}.{party.game.version}"
    if reply := following.unchanged(request, stamp):
        return reply
    people = party.hand.people if party.hand else {}
    names = {seat: seat.word for seat in Seat}
    names |= {seat: called(one, people.values()) or seat.word for seat, one in people.items()}
    way_out = reverse("invitation", args=[code]), "See if a seat is free"
    return page(request, party.game, names, title="Watching", stamp=stamp, way_out=way_out)
