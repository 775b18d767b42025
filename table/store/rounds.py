"""Planning a night's rounds, starting each one, and taking its scores."""

from datetime import date

from table import words, workers
from table.engine import SEATS
from table.models import Entrant, Night, NightTable, Round
from table.models.nights import Format
from table.nights import fixed_pairs, ladder, rotation
from table.nights.scores import TableScore
from table.nights.seating import Seating
from table.store import games, night_games, nights
from table.store.parties import RefusedError

MOST_ENTRIES = 10  # of one player's, for one table


class ScoresAwaitedError(RefusedError):
    """The next round can start without them, if the organiser says so."""


def to_come(night: Night) -> list[Seating]:
    """As many as are known. A plan is made when it is first needed, and then kept."""
    if not (night.rounds_to_come and night.has_enough_players):
        return []
    if night.format == Format.LADDER:
        return [] if night.all_rounds else [_next_on_the_ladder(night)]
    if night.plan is None:
        night.plan = _plan(night)
        Night.objects.filter(pk=night.pk, version=night.version).update(plan=night.plan)
    return [Seating.of(*one) for one in night.plan[: night.rounds_to_come]]


def _plan(night: Night) -> list[Seating]:
    played, rounds = [one.seating for one in night.all_rounds], night.rounds_to_come
    if night.format == Format.ROTATE:
        return workers.run(rotation.plan, night.present + night.gaps, played, rounds, night.pk)
    plan = workers.run(fixed_pairs.plan, night.pairs, played, rounds, night.pk)
    return [one._replace(sitting_out=(*one.sitting_out, *night.unpaired)) for one in plan]


def _next_on_the_ladder(night: Night) -> Seating:
    played = [one.seating for one in night.all_rounds]
    outcomes = night.present_round.so_far.outcomes if night.present_round else []
    margins = [float(outcome.ns - outcome.ew) for outcome in outcomes if outcome]
    return ladder.next_round(night.present + night.gaps, played, margins, night.pk)


def start_next(night: Night, day: date, without_scores: bool) -> None:
    _check_the_list(night)
    if night.present_round:
        _check_the_scores(night.present_round, without_scores)
    seating, *later = (
        [_next_on_the_ladder(night)] if night.format == Format.LADDER else to_come(night)
    )
    with nights.changing(night.pk) as fresh:
        if _basis(fresh) != _basis(night):
            raise games.OvertakenError
        fresh.plan, fresh.day = later, fresh.day if fresh.all_rounds else day
        fresh.save(update_fields=["plan", "day"])
        round_ = _save_round(fresh, seating)
    for table in round_.all_tables:
        night_games.open_table(table)
    night_games.close_tables_before(round_)


def _basis(night: Night) -> object:
    """All that the next round rests on. A room that is claiming its names changes none of it."""
    options = [getattr(night, name) for name in nights.OPTIONS]
    return options, night.present, night.pairs, [(one.pk, one.score) for one in night.all_tables]


def _check_the_list(night: Night) -> None:
    here = len(night.present)
    if not night.rounds_to_come:
        raise RefusedError("That was the last round. To play on, add a round in Settings.")
    if not night.has_enough_players:
        needed = "someone to play it" if night.on_screens else f"four players, and has {here}"
        raise RefusedError(f"A round needs {needed}. Add names, or share the link.")
    if night.duplicate and here <= len(SEATS):
        raise RefusedError(f"Duplicate compares tables, so it needs five players, and has {here}.")
    if night.unpaired and not night.all_rounds:
        name = night.name_of(night.unpaired[0])
        raise RefusedError(f"{name} has no partner. Fixed pairs need an even number of players.")


def _check_the_scores(round_: Round, without_scores: bool) -> None:
    missing = [table.number for table in round_.all_tables if not table.score]
    disputed = [table.number for table in round_.all_tables if table.is_disputed]
    if playing := [one.number for one in round_.all_tables if one.on_screens and not one.score]:
        raise RefusedError(
            f"Play goes on at {words.tables(playing)}. "
            "Wait, or choose More there to finish with computers."
        )
    if missing and round_.night.format == Format.LADDER:
        raise RefusedError(
            f"A ladder needs every score, and has none from {words.tables(missing)}."
        )
    if missing and not without_scores:
        raise ScoresAwaitedError(f"There is no score yet from {words.tables(missing)}.")
    if disputed and not without_scores:
        raise ScoresAwaitedError(
            f"The entries differ at {words.tables(disputed)}. Enter the right score."
        )


def _save_round(night: Night, seating: Seating) -> Round:
    round_ = Round(night=night, number=len(night.all_rounds) + 1, sitting_out=seating.sitting_out)
    if night.duplicate:
        deals = (games.shuffled(SEATS[at % len(SEATS)], night.rules) for at in range(night.hands))
        round_.deals = [(deal.dealer, deal.text) for deal in deals]
    round_.save()
    tables = [
        NightTable(round=round_, number=at, seats=four) for at, four in enumerate(seating.tables, 1)
    ]
    for table in tables:
        table.on_screens = table.has_computers or night.is_on_screens(table.number)
    round_.all_tables = NightTable.objects.bulk_create(tables)
    return round_


def take_back(night: Night, number: int) -> None:
    """For a round that was started too soon. Its plan is kept, unless the list has changed."""
    with nights.changing(night.pk) as night:
        if not (round_ := night.present_round) or round_.number != number:
            return
        if round_.has_scored or not night_games.call_off(*round_.all_tables):
            raise RefusedError(f"Round {number} has begun to score, so it cannot be taken back.")
        if set(round_.people) == {*night.present, *night.gaps} and night.plan is not None:
            night.plan = [round_.seating, *night.plan]
            night.save(update_fields=["plan"])
        else:
            nights.plan_again(night)
        round_.delete()


def set_cards(night: Night, number: int, on_screens: bool) -> None:
    """For that table from now on, and in the present round too unless it has begun to score."""
    if night.duplicate:
        raise RefusedError("Duplicate is played on screens at every table.")
    with nights.changing(night.pk) as night:
        others = set(night.other_tables) - {number}
        night.other_tables = sorted(others if on_screens == night.on_screens else others | {number})
        night.save(update_fields=["other_tables"])
        present = night.present_round.all_tables if night.present_round else []
        table = next((one for one in present if one.number == number), None)
        if not table or table.score or table.has_computers or table.on_screens == on_screens:
            return
        if not night_games.call_off(table):
            return
        table.on_screens = on_screens
        table.save(update_fields=["on_screens"])
    night_games.open_table(table)


def enter_score(table: NightTable, entrant: Entrant | None, score: TableScore) -> None:
    """With no `entrant` it is an organiser's, which settles any dispute."""
    with nights.changing(table.round.night_id) as night:
        table = NightTable.objects.get(pk=table.pk)
        if table.on_screens and (entrant or night.duplicate or not table.game_is_over):
            raise RefusedError("That table is on screens, so its score comes from its game.")
        own = [one.score for one in table.live_entries if one.entrant == entrant]
        if own[-1:] == [score] and (entrant or not table.is_disputed):
            return
        if entrant and table.entries.filter(entrant=entrant).count() >= MOST_ENTRIES:
            raise RefusedError(
                f"You have entered this score {MOST_ENTRIES} times. Ask the organiser."
            )
        is_late = table.round != night.present_round or night.is_over
        table.entries.create(entrant=entrant, is_late=is_late, **score._asdict())
