"""A game that is being graded. Nothing is stored, so the page carries it from deal to deal."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from django.core import signing

from table import workers
from table.coach.explain import recorded
from table.engine import Seat
from table.formats.egn import RecordedGame
from table.formats.records import Record, as_fields, from_fields
from table.web.common.analysis import address_of

_SALT = "import"


class Fault(NamedTuple):
    mark: recorded.Mark
    address: str


class GradedDeal(NamedTuple):
    number: int
    marked: recorded.Marked
    faults: list[Fault]
    address: str


@dataclass
class Grading:
    names: dict[Seat, str]
    waiting: list[tuple[int, dict[str, str]]]  # each deal's number and fields
    done: int = 0
    losses: list[tuple[Seat, float]] = field(default_factory=list)

    @classmethod
    def of(cls, game: RecordedGame) -> Self:
        return cls(game.names, [(number, as_fields(one)) for number, one in game.records.items()])

    @classmethod
    def opened(cls, sealed: str) -> Self:
        """Raises `BadSignature` unless it is as `sealed` made it."""
        names, waiting, done, losses = signing.loads(sealed, salt=_SALT)
        by_seat = {Seat(seat): name for seat, name in names.items()}
        return cls(by_seat, waiting, done, [(Seat(seat), loss) for seat, loss in losses])

    @property
    def sealed(self) -> str:
        return signing.dumps(
            [self.names, self.waiting, self.done, self.losses], salt=_SALT, compress=True
        )

    @property
    def total(self) -> int:
        return self.done + len(self.waiting)

    @property
    def standings(self) -> list[recorded.Standing]:
        return recorded.standings(self.names, self.losses)

    @property
    def records(self) -> list[Record]:
        return [from_fields(fields) for _, fields in self.waiting]

    def grade_next(self) -> GradedDeal:
        """Each deal is a job of its own, so that other people's work comes between them."""
        number, fields = self.waiting.pop(0)
        record = from_fields(fields)
        marked = workers.run(recorded.marked, record, self.names)
        self.done += 1
        self.losses += marked.losses
        faults = [Fault(mark, address_of(record, step=mark.step)) for mark in marked.faults]
        return GradedDeal(number, marked, faults, address_of(record))
