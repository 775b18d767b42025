"""A whole hand at one of its steps, as the one value that its page shows."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from table import words, workers
from table.coach.explain import study
from table.coach.explain.reasons import Reason
from table.coach.measuring import hindsight
from table.engine import (
    Action,
    Hand,
    Rules,
    Score,
    Seat,
)
from table.formats.records import Record, as_fields
from table.web.common import worths
from table.web.common.analysis import address_of
from table.web.table import face_up
from table.web.table.position import ShownCard, shown_tricks

NAMES = {seat: seat.word for seat in Seat}


class Choice(NamedTuple):
    action: str
    row: worths.Row
    in_hindsight: int | None


class Advice(NamedTuple):
    seat: str
    order: str
    reason: Reason
    choices: list[Choice]
    worths: worths.Worths


class Link(NamedTuple):
    label: str
    address: str
    is_here: bool


@dataclass(frozen=True)
class Step:
    cards: face_up.FaceUp
    rules: Rules
    score: Score | None
    said: str
    back: str
    forward: str
    viewpoints: list[Link]
    hindsight: str  # the address that turns it on or off; none while a card is unknown
    shows_hindsight: bool
    advice: Advice | None
    why_no_advice: str
    known: list[tuple[str, str]]  # hidden fields, for a change of move
    bids: list[str]  # with the discards
    tricks: list[list[ShownCard]]
    outcome: str
    cause: str


def at(record: Record, step: int, settings: dict[str, str], cause: str) -> Step:
    def address(place: int = step, **changes: str) -> str:
        kept = {name: value for name, value in (settings | changes).items() if value}
        return address_of(record, **kept, step=place)

    steps, end = record.steps, record.hand.board
    hand, viewer = steps[step], next((seat for seat in Seat if seat == settings.get("seat")), None)
    in_hindsight = "hindsight" in settings and not record.guessed
    hidden = {card for view in hand.views if viewer not in (None, view.seat) for card in view.held}
    why_no_advice = _why_no_advice(record, hand, viewer)
    made = next(iter(record.hand.actions[step:]), None)
    said = [_deed(record, before, after, viewer) for before, after in pairwise(steps)]
    return Step(
        cards=face_up.of(hand, NAMES, NAMES, record.guessed | hidden),
        rules=end.rules,
        score=end.score,
        said=said[step - 1] if step else f"{end.dealer.word} dealt.",
        back=address(step - 1) if step else "",
        forward=address(step + 1) if step < len(said) else "",
        viewpoints=[
            Link(seat.word if seat else "All four", address(seat=seat or ""), seat is viewer)
            for seat in (None, *Seat)
        ],
        hindsight="" if record.guessed else address(hindsight="" if in_hindsight else "1"),
        shows_hindsight=in_hindsight,
        advice=None if why_no_advice or hand.over else _advice(hand, made, in_hindsight),
        why_no_advice=why_no_advice,
        known=[*as_fields(record).items(), *settings.items(), ("step", str(step))],
        bids=said[: len(said) - len(end.plays)],
        tricks=shown_tricks(end.all_tricks, NAMES),
        outcome=words.course_of(end, NAMES) if record.hand.over else "",
        cause=cause,
    )


def _deed(record: Record, before: Hand, after: Hand, viewer: Seat | None) -> str:
    """As far as the viewer saw it, if the hand is being followed from one seat."""
    seen = (after.view(viewer) if viewer else after).actions[-1]
    return words.deed(before.board, record.as_known(seen), NAMES)


def _why_no_advice(record: Record, hand: Hand, viewer: Seat | None) -> str:
    turn = hand.board.turn
    if hand.over:
        return ""
    if viewer and viewer is not turn:
        task = words.task(hand.board)
        return f"{turn.word} is to {task}, with cards that {viewer.word} cannot see."
    return "" if record.is_known(hand.to_act) else f"Some of {turn.word}'s cards are not known."


def _advice(hand: Hand, made: Action | None, in_hindsight: bool) -> Advice:
    view = hand.to_act
    (best, _, reason), measurement = workers.run(study.advise, view)
    with_all_seen = workers.run(hindsight.of_each_option, hand) if in_hindsight else {}
    table = worths.of(view, measurement, made)
    choices = [Choice(str(row.action), row, with_all_seen.get(row.action)) for row in table.rows]
    return Advice(view.seat.word, words.order(view.board, best), reason, choices, table)
