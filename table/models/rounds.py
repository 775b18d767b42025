"""The rounds of a night that have begun, with their tables and the scores entered for them."""

from typing import NamedTuple

from django.db import models
from django.utils.functional import cached_property

from table.engine import SEATS, Seat
from table.models.games import Game
from table.models.nights import Entrant, Night
from table.nights.scores import TableScore
from table.nights.seating import Seating, is_computer
from table.nights.standings import Outcome, RoundSoFar, matchpoints


class BestPlay(NamedTuple):
    """The best-judged one in a game. `coach/grading/finest.py` explains the last two fields."""

    hand: int  # its number
    step: int
    rival: str  # the action that it is set against
    unusual: bool
    margin: float


class Round(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    sitting_out = models.JSONField(default=list)  # the ids of entrants
    deals = models.JSONField(default=list)  # in duplicate, each hand's dealer and cards

    class Meta:
        ordering = ["night_id", "number"]
        constraints = [models.UniqueConstraint(fields=["night", "number"], name="one_round_each")]

    def __str__(self) -> str:
        return f"Round {self.number} of night {self.night_id}"

    @cached_property
    def all_tables(self) -> list["NightTable"]:
        return list(self.tables.all())

    @property
    def seating(self) -> Seating:
        return Seating.of((table.seats for table in self.all_tables), self.sitting_out)

    @property
    def people(self) -> list[int]:
        return [*self.seating.playing, *self.sitting_out]

    @property
    def is_complete(self) -> bool:
        return all(table.score for table in self.all_tables)

    @property
    def has_scored(self) -> bool:
        return any(table.score or table.hands_played for table in self.all_tables)

    def table_of(self, person: int) -> "NightTable | None":
        return next((table for table in self.all_tables if person in table.seats), None)

    @cached_property
    def so_far(self) -> RoundSoFar:
        is_past = self != self.night.present_round
        return RoundSoFar(self.seating, self._outcomes(), is_past or self.is_complete)

    def _outcomes(self) -> list[Outcome | None]:
        scores = [table.score for table in self.all_tables]
        if not self.night.duplicate:
            return [score and Outcome.of(score) for score in scores]
        if not self.is_complete:  # a table's result would tell the others of the deals
            return [None for _ in scores]
        sides = matchpoints([[net for net, _ in table.results] for table in self.all_tables])
        marches = (score.lone_marches for score in scores if score)
        return [Outcome(*points, lone) for points, lone in zip(sides, marches, strict=True)]


class NightTable(models.Model):
    """One table in one round. On screens it has a game, once anyone is there to play it."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="tables", db_index=False)
    number = models.PositiveSmallIntegerField()
    seats = models.JSONField()  # entrants' ids from South round to East; a computer's is below 0
    on_screens = models.BooleanField()
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="night_table")
    # These are copied from the game, which is deleted with its last person. For each finished
    # hand, `results` has North-South's net points and the seat of anyone who marched alone.
    results = models.JSONField(default=list)
    hands_played = models.PositiveSmallIntegerField(default=0)
    judged = models.BooleanField(default=False)  # the coach has looked for its best play
    best_play = models.JSONField(null=True)  # the fields of a `BestPlay`

    class Meta:
        ordering = ["round_id", "number"]
        constraints = [models.UniqueConstraint(fields=["round", "number"], name="one_table_each")]

    def __str__(self) -> str:
        return f"Table {self.number} in round {self.round_id}"

    @property
    def people(self) -> dict[Seat, int]:
        seated = zip(SEATS, self.seats, strict=True)
        return {seat: person for seat, person in seated if not is_computer(person)}

    def seat_of(self, person: int) -> Seat:
        return next(seat for seat, one in self.people.items() if one == person)

    @property
    def has_computers(self) -> bool:
        return len(self.people) < len(SEATS)

    @property
    def game_is_over(self) -> bool:
        return self.hands_played == self.round.night.hands

    @property
    def games_score(self) -> TableScore:
        """So far."""
        nets, marchers = [net for net, _ in self.results], [seat for _, seat in self.results]
        ns, ew = sum(max(net, 0) for net in nets), -sum(min(net, 0) for net in nets)
        return TableScore(ns, ew, tuple(marchers.count(seat) for seat in SEATS))

    @cached_property
    def live_entries(self) -> list["ScoreEntry"]:
        """An organiser's entry replaces all before it, and a player's replaces their own.

        A late one does not, so that no player changes a closed round without the organiser.
        """
        latest: dict[tuple[int | None, bool], ScoreEntry] = {}
        for entry in self.entries.all():
            if entry.is_an_organisers:
                latest.clear()
            latest[entry.entrant_id, entry.is_late] = entry
        return list(latest.values())

    @cached_property
    def score(self) -> TableScore | None:
        """The one that counts. Of entries that differ it is the first, until an organiser's."""
        if not self.live_entries:
            return self.games_score if self.game_is_over else None
        score = self.live_entries[0].score
        for entry in self.live_entries:
            score = score.filled_in_from(entry.score) if score.agrees_with(entry.score) else score
        return score.filled_in_from(self.games_score) if self.on_screens else score

    @property
    def is_disputed(self) -> bool:
        return any(
            self.score and not self.score.agrees_with(one.score) for one in self.live_entries
        )


class ScoreEntry(models.Model):
    """A score as someone entered it. None is ever changed, so what a score was can be seen."""

    table = models.ForeignKey(NightTable, models.CASCADE, related_name="entries")
    entrant = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="+")
    ns = models.PositiveSmallIntegerField()
    ew = models.PositiveSmallIntegerField()
    lone_marches = models.JSONField()  # as in `TableScore`
    is_late = models.BooleanField()  # the next round had begun, or the night was over

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Entry {self.pk} for table {self.table_id}"

    @property
    def is_an_organisers(self) -> bool:
        return self.entrant_id is None

    @property
    def score(self) -> TableScore:
        return TableScore(self.ns, self.ew, tuple(self.lone_marches))
