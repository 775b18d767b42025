from dataclasses import dataclass

from table.web.common.links import Link


@dataclass(frozen=True)
class Devices:
    stored: bool  # does this browser have anything to bring?
    link: Link | None = None
    arrived: bool = False
    cause: str = ""


@dataclass(frozen=True)
class Arrival:
    games_there: int
    games_here: int
    cause: str
