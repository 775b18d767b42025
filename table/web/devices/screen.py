from dataclasses import dataclass
from datetime import date

from table.web.common.links import Link
from table.web.devices.forms import PasteForm


@dataclass(frozen=True)
class Devices:
    stored: bool  # does this browser have anything to bring?
    others: list[date]  # when each other browser that has a key last came, the latest first
    link_is_open: bool
    paste: PasteForm
    link: Link | None
    news: str  # "arrived" or "signed-out", just after either
    cause: str

    @property
    def browsers(self) -> int:
        return len(self.others) + 1


@dataclass(frozen=True)
class Arrival:
    games_there: int
    games_here: int
    cause: str
