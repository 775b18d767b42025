"""Each plain page, as the one value that it shows."""

from dataclasses import dataclass
from typing import NamedTuple

from table.engine import IN_GROUPS, STANDARD_DECK, Card, Group, HouseRule, Score, Suit, in_suit
from table.models import Player, SeenHand, Sitting
from table.models.options import PRESETS, Preset
from table.store.ages import COPY_DAYS
from table.web.friends.own_tables import OwnTable, own_tables
from table.web.pages import guide
from table.web.pages.forms import FeedbackForm
from table.web.play.forms import NewGameForm

EXAMPLE_TRUMP = Suit.HEARTS
SAMPLE_PRINCIPLE = "trump-to-partner"


class Saved(NamedTuple):
    game_id: int
    score: Score
    last_played: bool  # of the games played alone
    on_the_table: bool  # it is the one that /play/ opens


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
    house_rules: dict[Group, list[HouseRule]]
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
    last = Sitting.objects.of(player).solo().last_opened() if player.pk else None
    return Landing(
        trump=EXAMPLE_TRUMP,
        sample=guide.entry_named(SAMPLE_PRINCIPLE),
        saved=_saved(player, last) if last else None,
        with_friends=next((table for table in own_tables(player) if table.under_way), None),
        newcomer=not last,
        new_game=NewGameForm.of(player),
    )


def _saved(player: Player, last: Sitting) -> Saved | None:
    unfinished = Sitting.objects.of(player).solo().unfinished()
    if not (sitting := unfinished.first() if last.game.finished else last):
        return None
    score = SeenHand.last_of(sitting).score_after
    return Saved(sitting.game_id, score, sitting == last, sitting.pk == player.current_id)


def rules() -> Rules:
    order = {suit.word: in_suit(STANDARD_DECK.cards, suit, EXAMPLE_TRUMP)[::-1] for suit in Suit}
    return Rules(EXAMPLE_TRUMP, order, IN_GROUPS, list(PRESETS.values()))
