"""Each plain page, as the one value that it shows."""

from dataclasses import dataclass
from typing import NamedTuple

from table.engine import DECK, HOUSE_RULES, Card, HouseRule, Score, Suit, in_suit
from table.models import Player, SeenHand, Sitting
from table.models.options import PRESETS, Preset
from table.store.ages import COPY_DAYS
from table.web.pages import guide
from table.web.pages.forms import FeedbackForm
from table.web.play.forms import NewGameForm
from table.web.play.own_tables import OwnTable, own_tables

EXAMPLE_TRUMP = Suit.HEARTS
SAMPLE_PRINCIPLE = "trump-to-partner"


class Saved(NamedTuple):
    game_id: int
    score: Score
    current: bool  # of those played alone
    on_the_table: bool  # and no friends' table or daily five is in front of it


@dataclass(frozen=True)
class Landing:
    trump: Suit  # of the pictures
    sample: guide.Entry  # of the coach at work
    saved: Saved | None  # the unfinished game that was last on the table, or else the latest
    with_friends: OwnTable | None  # one that is under way
    newcomer: bool
    new_game: NewGameForm


@dataclass(frozen=True)
class Rules:
    trump: Suit
    order: dict[str, list[Card]]  # each suit's cards under that trump, highest first
    house_rules: tuple[HouseRule, ...]
    presets: list[Preset]


@dataclass(frozen=True)
class Feedback:
    form: FeedbackForm
    sent: bool = False
    cause: str = ""


@dataclass(frozen=True)
class Privacy:
    stored: bool
    deleted: bool
    traces_left: bool
    copy_days = COPY_DAYS


def landing(player: Player) -> Landing:
    return Landing(
        trump=EXAMPLE_TRUMP,
        sample=guide.entry_named(SAMPLE_PRINCIPLE),
        saved=_saved(player) if player.game_id else None,
        with_friends=next((table for table in own_tables(player) if table.under_way), None),
        newcomer=not player.game_id,
        new_game=NewGameForm.of(player),
    )


def _saved(player: Player) -> Saved | None:
    unfinished = Sitting.objects.of(player).alone().unfinished()
    if not (sitting := unfinished.filter(game=player.game_id).first() or unfinished.first()):
        return None
    score = SeenHand.latest(sitting).score_after
    current = sitting.game_id == player.game_id
    covered = player.party_id or player.daily_id
    return Saved(sitting.game_id, score, current, on_the_table=current and not covered)


def rules() -> Rules:
    order = {suit.word: in_suit(DECK, suit, EXAMPLE_TRUMP)[::-1] for suit in Suit}
    return Rules(EXAMPLE_TRUMP, order, HOUSE_RULES, list(PRESETS.values()))
