"""Making a night, changing it, handing it over and deleting it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import Any

from django.utils import timezone

from table.models import Entrant, Guest, Night, Party, Player, Sitting, codes
from table.models.nights import HANDOVER_LASTS
from table.store import locks, parties, seats
from table.store.parties import RefusedError

OPTIONS = ("title", "format", "round_count", "hands", "on_screens", "duplicate", "house_rules")
CHANGEABLE_IN_PLAY = ("title", "round_count")


@contextmanager
def changing(night_id: int) -> Iterator[Night]:
    """The night, read afresh, with every other change to it held back until the block ends."""
    with locks.holding_nights(night_id):
        night = Night.objects.get(pk=night_id)
        night.version += 1
        night.save(update_fields=["version"])
        yield night


def plan_again(night: Night) -> None:
    night.plan = None
    night.save(update_fields=["plan"])


def create(organiser: Player, night: Night, names: Sequence[str]) -> Night:
    """Save `night`, unless a copy of the same form has. Neighbours in `names` are fixed pairs."""
    entrants = [Entrant(name=name, pair=at // 2) for at, name in enumerate(names)]
    return _create(organiser, night, entrants)


def same_again(organiser: Player, last: Night, day: date, ticket: str | None) -> Night:
    """Everyone keeps their name, so that it is still theirs to delete."""
    options = {name: getattr(last, name) for name in (*OPTIONS, "other_tables")}
    with changing(last.pk) as last:
        entrants = [
            Entrant(name=one.name, pair=one.pair, player_id=one.player_id)
            for one in last.people.values()
            if one.name
        ]
        return _create(organiser, Night(day=day, ticket=ticket, **options), entrants)


def _create(organiser: Player, night: Night, entrants: Sequence[Entrant]) -> Night:
    with locks.holding(organiser.pk):  # two copies of one form wait for each other here
        if first := night.ticket and Night.objects.filter(ticket=night.ticket).first():
            return first
        night.code, night.short_code = parties.new_codes()
        night.save()
        night.organisers.add(organiser)
        for entrant in entrants:
            entrant.night = night
        Entrant.objects.bulk_create(entrants)
    return night


def change_options(night: Night, options: dict[str, Any]) -> None:
    with changing(night.pk) as night:
        changes = {name: value for name, value in options.items() if getattr(night, name) != value}
        if night.all_rounds and not changes.keys() <= set(CHANGEABLE_IN_PLAY):
            raise RefusedError("Play has begun, so only the title and the rounds can change.")
        if changes.get("round_count", night.round_count) < len(night.all_rounds):
            raise RefusedError(f"Round {len(night.all_rounds)} has begun already.")
        # Cards that were printed for a longer night stay right for a shorter one.
        only_shortened = night.all_rounds and changes.get("round_count", 0) < night.round_count
        if changes.keys() & {"format", "round_count", "on_screens"} and not only_shortened:
            changes["plan"] = None
        if changes.keys() & {"on_screens", "duplicate"}:
            changes["other_tables"] = []
        Night.objects.filter(pk=night.pk).update(**changes)


def replace_link(night: Night) -> None:
    with changing(night.pk) as night:
        night.code, night.short_code = parties.new_codes()
        night.save(update_fields=["code", "short_code"])


def offer_handover(night: Night) -> str:
    """The code for a link that makes one more organiser. It is not kept, and cancels any other."""
    code = codes.new()
    with changing(night.pk) as night:
        night.handover, night.handover_at = codes.digest(code), timezone.now()
        night.save(update_fields=["handover", "handover_at"])
    return code


def offered_by(code: str) -> Night | None:
    lately = (timezone.now() - HANDOVER_LASTS, timezone.now() + HANDOVER_LASTS)
    return Night.objects.filter(handover=codes.digest(code), handover_at__range=lately).first()


def accept_handover(night: Night, code: str, player: Player) -> None:
    with changing(night.pk) as night, locks.holding(player.pk):
        if not offered_by(code):
            raise RefusedError("Someone has just used that link.")
        night.organisers.add(player)
        _cancel_handover(night)


def organise_alone(night: Night, organiser: Player) -> None:
    with changing(night.pk) as night:
        if night.organisers.contains(organiser):  # or the other one was first
            night.organisers.set([organiser])
            _cancel_handover(night)


def _cancel_handover(night: Night) -> None:
    night.handover = night.handover_at = None
    night.save(update_fields=["handover", "handover_at"])


def delete(night: Night) -> None:
    """Its games stay in their players' histories, where everyone then goes by their face."""
    tables = Party.objects.filter(games__night_table__round__night=night)
    with locks.holding_nights(night.pk), locks.holding(tables=[one.pk for one in tables]):
        Sitting.objects.filter(game__night_table__round__night=night).update(name="")
        for table in tables.filter(games__finished=False):
            with parties.changing(table.pk) as party:
                for guest in list(party.seated.values()):
                    seats.vacate(guest)
        Guest.objects.filter(party__in=tables).delete()
        tables.exclude(games__sittings__player__isnull=False).delete()
        night.delete()
