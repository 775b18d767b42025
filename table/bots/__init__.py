"""Computer players: each turns a seat view into an action."""

from collections.abc import Callable

from table.bots import beginner, casual, expert
from table.engine import Action, SeatView

Bot = Callable[[SeatView], Action]
LEVELS: dict[str, Bot] = {
    "beginner": beginner.choose,
    "casual": casual.choose,
    "expert": expert.choose,
}
