"""Gathering all that a live game's table shows, and handing it over to be drawn."""

from dataclasses import dataclass

from django.urls import reverse

from table import words
from table.engine import claims
from table.models import Game, ReviewKey, SeenHand, TurnId
from table.web.common import advice
from table.web.common.lines import Line, lines
from table.web.common.request import Request
from table.web.common.tables import Drawing
from table.web.play.kinds import kind_of
from table.web.table import screen
from table.web.table.guide import Guide
from table.web.table.occasion import Occasion


@dataclass(frozen=True)
class Live:
    """What a stored game adds to the table, whatever its kind."""

    game: Game
    sitting_id: int
    turn_id: TurnId
    game_key: ReviewKey
    hand_key: ReviewKey
    lines: list[Line]  # for the game's finished hands
    hints: bool
    may_claim: bool
    has_a_surprise_to_come: bool

    @property
    def notes_address(self) -> str:
        return reverse("table", query={"sitting": self.sitting_id, "note": ""})

    @property
    def hint_address(self) -> str:
        return reverse("hint", query={"sitting": self.sitting_id})


def drawing(
    request: Request,
    seen: SeenHand,
    telling: screen.Telling,
    *,
    cause: str = "",
    hinted: bool = False,
    since: int | None = None,
) -> Drawing:
    """`seen` is usually the game's latest hand. A replay begins at step `since`."""
    hand, player, kind = seen.hand, seen.sitting.player, kind_of(seen.hand.game)
    assert player, "only a person looks at a table"
    hands = [one for one in SeenHand.all_of(seen.sitting) if one.hand.number <= hand.number]
    extras = kind.extras(request, seen)
    occasion = Occasion(
        score=seen.score,
        line_before=kind.score_line(hands, counting_the_last=False),
        line_after=kind.score_line(hands, counting_the_last=hand.over),
        computers={at: level for at, level in seen.computers.items() if at not in extras.people},
        people=extras.people,
        # In a seat that its person has left, a computer stands in for nobody.
        stand_ins=[at for at in hand.stand_ins if seen.views[at].board.turn in extras.people],
        ends_the_game=hand.ends_the_game,
        news=extras.news,
        claimed_at=hand.claimed_at,
    )
    face_up = seen.face_up[-1] if hand.over and not hand.is_sealed else None
    surprise, has_a_surprise_to_come = "", False
    if face_up and telling is screen.Telling.REPLAY:  # the page can ask while it replays the hand
        has_a_surprise_to_come = bool(advice.startling(face_up, seen.computers_dealt_in))
    elif face_up:
        surprise = advice.surprise(face_up, seen.computers_dealt_in, seen.names)
    table = screen.table(
        seen.views,
        occasion,
        player,
        telling=telling,
        cause=cause,
        guide=_guide(request, seen, occasion.names, hinted),
        face_up=face_up,
        surprise=surprise,
        since=since,
    )
    live = Live(
        game=hand.game,
        sitting_id=seen.sitting.pk,
        turn_id=hand.turn_id,
        game_key=seen.sitting.game_key,
        hand_key=seen.key,
        lines=lines(hands),
        hints=not kind.why_no_hints(hand.game),
        may_claim=bool(claims.sure_line(seen.views[-1])),
        has_a_surprise_to_come=has_a_surprise_to_come,
    )
    context = {"table": table, "live": live, "title": kind.title}
    if hand.lesson:
        context["notes_address"] = live.notes_address
    return Drawing(kind.template, {**context, **extras.context})


def _guide(request: Request, seen: SeenHand, names: words.Names, hinted: bool) -> Guide | None:
    player = seen.sitting.player
    assert player
    if seen.hand.lesson and not player.lesson_skipped:
        return advice.note(seen.views[-1], request.GET.get("note", ""))
    if hinted:
        return advice.hint(seen.views[-1], names)
    return advice.tip(player.tips_seen, str(seen.hand.turn_id)) if player.tips else None
