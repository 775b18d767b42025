"""The kinds of game. Each is one small class, in its feature's folder and listed in GAME_KINDS.

Whatever a kind does not override is as in an ordinary game: shuffled deals, hints, and a score
line of us and them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from django.conf import settings
from django.utils.module_loading import import_string

from table.engine import IllegalError, Seat, Side
from table.models import Game, Level, Party, Player, SeenHand, Sitting
from table.store import games
from table.web.common.lines import played_with
from table.web.common.request import Request
from table.web.common.tables import Drawing
from table.web.table.occasion import Occupant, ScoreLine


@dataclass(frozen=True)
class Extras:
    """What a kind adds to the table."""

    context: Mapping[str, object] = field(default_factory=dict)  # for its template
    people: Mapping[Seat, Occupant] = field(default_factory=dict)  # see `Occasion`
    news: str = ""


class Summary(NamedTuple):
    """A game's line in History, which adds the date."""

    headline: str
    aside: str


class NextOptions(NamedTuple):
    """The part of Settings that is about the next game."""

    heading: str = "From your next game"
    table: Party | None = None  # whose options it shows and changes, in place of the player's


class Kind:
    name: str  # as it is stored
    hand_limit: int | None = None  # or else each game has a target
    title = "The table"
    noun = "game"  # as in "Review the game"
    template = "play/table.html"  # its block `onward` is what follows the game
    review_template = "review/game.html"
    can_be_sent = True  # as a challenge, once it is finished

    def start(self, player: Player, opponents: str = Level.EXPERT, **fields: Any) -> Sitting:
        """Begin a game for one person. The `fields` are those of `Game`."""
        game = Game(kind=self.name, hand_limit=self.hand_limit, **fields)
        return games.start(player, game, opponents, self.deal)

    def deal(self, asker: Sitting, number: int, dealer: Seat | None) -> games.Dealt:
        """The cards for that hand. `dealer` is whose deal it is, and for a first hand None."""
        return games.Dealt(games.shuffled(dealer, asker.game.rules))

    def attempt_at(self, game: Game, player: Player) -> Sitting | None:
        """Where anyone may play a game's deals: the player's first go at them, begun if need be."""
        return None

    def why_no_hints(self, game: Game) -> str:
        """Blank where hints are allowed."""
        return ""

    def score_line(self, hands: Sequence[SeenHand], counting_the_last: bool) -> ScoreLine:
        """`hands` are the viewer's so far, with the one on the table last."""
        seen, game = hands[-1], hands[-1].hand.game
        caption = f"to {game.target}" if game.target else f"{seen.hand.number} of {game.hand_limit}"
        return ScoreLine.us_and_them(seen.score_after if counting_the_last else seen.score, caption)

    def extras(self, request: Request, seen: SeenHand) -> Extras:
        return Extras()

    def summary(self, hands: Sequence[SeenHand]) -> Summary:
        last, game = hands[-1], hands[-1].hand.game
        length = f"game to {game.target}" if game.target else f"{game.hand_limit} hands"
        others = last.sitting.opponents or f"with {played_with(hands) or 'computers'}"
        return Summary(
            f"{self._state(last)} {last.score_after.ns}–{last.score_after.ew}",
            f"{length}, {others}",
        )

    def _state(self, last: SeenHand) -> str:
        if not last.hand.ends_the_game:
            return "Under way" if self.is_under_way(last.sitting) else "Left at"
        if not (lead := last.score_after.net(Side.NS)):
            return "Drew"
        return "Won" if lead > 0 else "Lost"

    def is_under_way(self, sitting: Sitting) -> bool:
        """Whether an unfinished game is still being played, rather than left."""
        return not sitting.has_left

    def next_options(self, sitting: Sitting) -> NextOptions:
        return NextOptions()

    # The last two are for a kind in which people gather before they are dealt in.

    def without_cards(self, request: Request, sitting: Sitting, cause: str) -> Drawing:
        """The table for someone who is in a lobby, or is waiting for the next deal."""
        raise NotImplementedError

    def leave_the_lobby(self, sitting: Sitting, day: date) -> Sitting:
        """Carry out the action `start`. Returns the asker's sitting in the game."""
        raise IllegalError("This game has already started.")


def kind_of(game: Game) -> Kind:
    kind: Kind = import_string(settings.GAME_KINDS[game.kind])()
    return kind
