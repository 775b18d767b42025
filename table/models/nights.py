"""Euchre nights, and the people on their lists."""

from collections import Counter
from datetime import timedelta
from typing import TYPE_CHECKING

from django.db import models
from django.db.models import Sum
from django.utils import timezone
from django.utils.functional import cached_property

from table.models import codes, names
from table.models.options import GameRules
from table.models.players import Player
from table.nights import standings
from table.nights.seating import Pair, computers, is_computer

if TYPE_CHECKING:
    from table.models.rounds import NightTable, Round

MOST_PLAYERS, MOST_ROUNDS, MOST_HANDS = 200, 50, 24
LONGEST_TITLE = 60  # characters
HANDOVER_LASTS = timedelta(hours=1)
NAMELESS = "A player"


class Format(models.TextChoices):
    ROTATE = "rotate", "Rotating partners"
    LADDER = "ladder", "A ladder"
    PAIRS = "pairs", "Fixed pairs"


class Night(GameRules):
    title = models.CharField(max_length=LONGEST_TITLE)
    format = models.CharField(max_length=6, choices=Format)
    round_count = models.PositiveSmallIntegerField()
    hands = models.PositiveSmallIntegerField()  # in each round
    on_screens = models.BooleanField()  # or else with real cards
    other_tables = models.JSONField(default=list)  # the numbers of those that play the other way
    duplicate = models.BooleanField()
    # The seatings for the rounds to come. None once a change calls for new ones.
    plan = models.JSONField(null=True)
    day = models.DateField(default=timezone.localdate)  # on which it was made, and then began
    organisers = models.ManyToManyField(Player, related_name="nights")
    code = models.CharField(max_length=codes.LENGTH, unique=True)  # in the players' link
    short_code = models.CharField(max_length=codes.SHORT_LENGTH, unique=True)
    # The digest of an unused link that makes another organiser, and when that link was made.
    handover = models.CharField(max_length=64, null=True, blank=True, unique=True)
    handover_at = models.DateTimeField(null=True)
    version = models.PositiveIntegerField(default=0)  # every change raises it, but for a move
    # A digest from the form that made it.
    ticket = models.CharField(max_length=64, null=True, blank=True, unique=True)

    def __str__(self) -> str:
        return f"Night {self.pk}"

    @cached_property
    def stamp(self) -> str:
        """Changes whenever its pages would look different."""
        played = self.rounds.aggregate(hands=Sum("tables__hands_played"))["hands"]
        return f"{self.version}.{played or 0}"

    @cached_property
    def all_rounds(self) -> list["Round"]:
        """Those that have begun. They are read once, with their tables and scores."""
        return list(self.rounds.prefetch_related("tables__entries"))

    @property
    def present_round(self) -> "Round | None":
        return self.all_rounds[-1] if self.all_rounds else None

    @property
    def rounds_to_come(self) -> int:
        return self.round_count - len(self.all_rounds)

    @property
    def is_over(self) -> bool:
        return not self.rounds_to_come and self.all_rounds[-1].is_complete

    @property
    def all_tables(self) -> list["NightTable"]:
        return [table for one in self.all_rounds for table in one.all_tables]

    @cached_property
    def people(self) -> dict[int, "Entrant"]:
        """By their ids, in the order of the list."""
        return {one.pk: one for one in self.entrants.order_by("pk")}

    @property
    def present(self) -> list[int]:
        return [key for key, one in self.people.items() if not one.has_left]

    @property
    def gaps(self) -> list[int]:
        """The computers that fill the last table, so that nobody sits out on screens."""
        return computers(-len(self.present) % 4 if self.on_screens else 0)

    @property
    def has_enough_players(self) -> bool:
        return len(self.present) + len(self.gaps) >= 4

    @property
    def pairs(self) -> list[Pair]:
        """For fixed pairs. Those whose partner is missing pair off, and one may be left over."""
        together: dict[int, list[int]] = {}
        for key in self.present:
            together.setdefault(self.people[key].pair, []).append(key)
        whole = [key for pair in together.values() if len(pair) == 2 for key in pair]
        line = whole + [key for key in self.present if key not in whole] + self.gaps
        return list(zip(line[::2], line[1::2], strict=False))

    @property
    def unpaired(self) -> list[int]:
        paired = {key for pair in self.pairs for key in pair}
        return [key for key in self.present if key not in paired and self.format == Format.PAIRS]

    def is_on_screens(self, table_number: int) -> bool:
        return self.on_screens != (table_number in self.other_tables)

    def entrant_of(self, player: Player | None) -> "Entrant | None":
        own = (one for one in self.people.values() if player and one.player_id == player.pk)
        return next(own, None)

    def name_of(self, person: int) -> str:
        return "Computer" if is_computer(person) else self._names.get(person, NAMELESS)

    @cached_property
    def _names(self) -> dict[int, str]:
        """Of two equal names, the later has a number after it."""
        seen, found = Counter[str](), {}
        for key, one in self.people.items():
            seen[one.name.casefold()] += 1
            number = seen[one.name.casefold()]
            if one.name:
                found[key] = one.name if number == 1 else f"{one.name} ({number})"
        return found

    @cached_property
    def standings(self) -> list[standings.Standing]:
        """Of everyone who is here, or has had a part in a round."""
        rounds = [one.so_far for one in self.all_rounds]
        took_part = {key for one in self.all_rounds for key in one.people} | set(self.present)
        sides = {key: key for key in self.people if key in took_part}
        if self.format == Format.PAIRS:
            sides = {key: self.people[key].pair for key in sides}
        return standings.standings(sides, rounds)


class Entrant(models.Model):
    """A name on a night's list. One that has had a part in a round lasts as long as the night."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="entrants")
    name = models.CharField(max_length=names.LONGEST, blank=True)  # blank once its owner deletes it
    # Whoever has claimed the name. Someone with no phone never does.
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="entrants")
    pair = models.PositiveSmallIntegerField()  # a number that fixed partners share
    has_left = models.BooleanField(default=False)  # and so is in no round to come

    def __str__(self) -> str:
        return f"Entrant {self.pk} at night {self.night_id}"
