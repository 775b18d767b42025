"""A player's calls, each figure beside the expert's."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from table.coach.skill import calls
from table.engine import Board, Deal, parse_action
from table.models import Hand, Player
from table.web.history import counted

PLACES = ("First seat", "Dealer’s partner", "Third seat", "Dealer")
FEWEST_FOR_A_SHARE = 10  # with fewer cases a percentage would only mislead


class Figure(NamedTuple):
    times: int
    out_of: int
    experts_percent: int

    @property
    def percent(self) -> int | None:
        return _percent(self.times, self.out_of) if self.out_of >= FEWEST_FOR_A_SHARE else None


class Row(NamedTuple):
    name: str
    label: str
    figures: tuple[Figure, Figure, Figure]  # called, made and euchred


@dataclass(frozen=True)
class Club:
    hands: int
    first_round: list[Row]
    second_round: list[Row]
    suits: list[Row]
    loners: list[Row]


def of(player: Player | None) -> Club:
    hands = counted.hands_of(player) if player else []
    own = calls.record(_turns(hands))

    def rows(labels: dict[str, str]) -> list[Row]:
        return [_row(name, label, own.get(name, calls.Calls())) for name, label in labels.items()]

    return Club(
        hands=len(hands),
        first_round=rows(_by_seat(calls.FIRST_ROUND)),
        second_round=rows(_by_seat(calls.SECOND_ROUND)),
        suits=rows({calls.NEXT: "Next", calls.CROSSING: "Crossing"}),
        loners=rows({calls.ALONE: "Alone"}),
    )


def _turns(hands: list[counted.Counted]) -> Iterator[calls.Turn]:
    stored = Hand.objects.select_related("game").in_bulk([one.hand for one in hands])
    seats = {one.hand: one.seat for one in hands}
    for key, hand in stored.items():
        deal = Deal.parse(hand.dealer, hand.cards)
        board = Board.start(deal.dealer, deal.upcard, hand.game.rules, None)
        for step, turn in calls.turns(board, map(parse_action, hand.words), hand.points or 0):
            if turn.board.turn == seats[key] and step not in hand.stand_ins:
                yield turn


def _by_seat(in_round: str) -> dict[str, str]:
    seats = {f"{in_round} {place}": label for place, label in enumerate(PLACES, 1)}
    return seats | {in_round: "Any seat"}


def _row(name: str, label: str, own: calls.Calls) -> Row:
    experts = calls.of_experts()[name]
    called = Figure(own.calls, own.chances, _percent(experts.calls, experts.chances))
    made = Figure(own.made, own.calls, _percent(experts.made, experts.calls))
    euchred = Figure(own.euchred, own.calls, _percent(experts.euchred, experts.calls))
    return Row(name, label, (called, made, euchred))


def _percent(times: int, out_of: int) -> int:
    return round(100 * times / out_of)
