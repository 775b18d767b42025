"""The names on a night's list. A change to who is there changes only the rounds to come."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db.models import F

from table.models import Entrant, Game, Night, Party, Player, Sitting
from table.models.nights import MOST_PLAYERS
from table.store import locks, night_games, nights
from table.store.parties import RefusedError

REMOVED = "That name is no longer on the list."
OVER = "This night is over, so nobody can be added."


@contextmanager
def _changing(entrant: Entrant) -> Iterator[Entrant]:
    with nights.changing(entrant.night_id) as night:
        if entrant.pk not in night.people:
            raise RefusedError(REMOVED)
        yield night.people[entrant.pk]


def add(night: Night, names: Sequence[str], listed: int | None) -> None:
    """`listed` is the last id on the list as the form showed it. A second copy adds nobody."""
    with nights.changing(night.pk) as night:
        since = [
            one.name for one in night.people.values() if listed is not None and one.pk > listed
        ]
        if new := list((Counter(names) - Counter(since)).elements()):
            _add(night, new if since else names)


def _add(night: Night, names: Sequence[str]) -> list[Entrant]:
    if night.is_over:
        raise RefusedError(OVER)
    if (in_all := len(night.people) + len(names)) > MOST_PLAYERS:
        raise RefusedError(
            f"A night can have up to {MOST_PLAYERS} players, and that makes {in_all}."
        )
    sizes = Counter(one.pair for one in night.people.values())
    places = [pair for pair, size in sizes.items() if size == 1]
    places += [max(sizes, default=-1) + 1 + at // 2 for at in range(len(names))]
    nights.plan_again(night)
    return Entrant.objects.bulk_create(
        Entrant(night=night, name=name, pair=pair)
        for name, pair in zip(names, places, strict=False)
    )


def join(night: Night, player: Player, listed: int | None, typed: str) -> None:
    """Claim a name that is `listed`, or else one that is `typed`, which is added if it is new."""
    code = night.code
    with nights.changing(night.pk) as night, locks.holding(player.pk):
        if night.code != code:
            raise RefusedError("The organiser has replaced this link.")
        if night.entrant_of(player):
            return
        alike = [one for one in night.people.values() if one.name.casefold() == typed.casefold()]
        if listed:
            alike = [one for one in night.people.values() if one.pk == listed and one.name]
            if not alike:
                raise RefusedError(REMOVED)
        entrant = _free_among(alike) if alike else _add(night, [typed])[0]
        entrant.player = player
        entrant.save(update_fields=["player"])


def _free_among(alike: Sequence[Entrant]) -> Entrant:
    for entrant in alike:
        if not entrant.player_id:
            return entrant
    raise RefusedError(
        f"Someone has claimed the name {alike[0].name}. If it is yours, ask the organiser to "
        "release it. If you share it, add an initial."
    )


def rename(entrant: Entrant, name: str) -> None:
    with _changing(entrant) as entrant:
        _call(entrant, name)


def _call(entrant: Entrant, name: str) -> None:
    """In the night's games too."""
    entrant.name = name
    entrant.save(update_fields=["name"])
    held = [
        (table.game_id, table.seat_of(entrant.pk))
        for table in entrant.night.all_tables
        if table.game_id and entrant.pk in table.seats
    ]
    tables = Party.objects.filter(games__in=[game for game, _ in held])
    with locks.holding(tables=list(tables.values_list("pk", flat=True))):
        for game, seat in held:
            Sitting.objects.filter(game=game, seat=seat).exclude(player=None).update(name=name)
        Game.objects.filter(party__in=tables).update(version=F("version") + 1)


def set_left(entrant: Entrant, has_left: bool) -> None:
    with _changing(entrant) as entrant:
        _set_left(entrant, has_left)


def _set_left(entrant: Entrant, has_left: bool) -> None:
    if entrant.has_left != has_left:
        entrant.has_left = has_left
        entrant.save(update_fields=["has_left"])
        nights.plan_again(entrant.night)


def release(entrant: Entrant) -> None:
    """Anyone with the link may then claim the name. A computer plays on in its seat till then."""
    if not (player := entrant.player):
        return
    with _changing(entrant) as entrant:
        Entrant.objects.filter(pk=entrant.pk, player=player).update(player=None)
    night_games.unseat(entrant.night, player)


def remove(entrant: Entrant) -> None:
    """One who has had a part in a round stays in the standings."""
    release(entrant)
    with _changing(entrant) as entrant:
        _take_off_the_list(entrant)


def _take_off_the_list(entrant: Entrant) -> None:
    _set_left(entrant, True)
    if not any(entrant.pk in one.people for one in entrant.night.all_rounds):
        entrant.delete()


def pair_with(entrant: Entrant, partner_id: int) -> None:
    """The partners whom they leave become a pair."""
    with _changing(entrant) as entrant:
        people = entrant.night.people
        if not (partner := people.get(partner_id)) or partner == entrant:
            raise RefusedError("Choose another player on the list.")
        if partner.pair == entrant.pair:
            return
        left = [one.pk for one in people.values() if one.pair == entrant.pair and one != entrant]
        Entrant.objects.filter(pk__in=left).update(pair=partner.pair)
        Entrant.objects.filter(pk=partner.pk).update(pair=entrant.pair)
        nights.plan_again(entrant.night)


def forget(player: int, night_id: int) -> None:
    """Their scores stay, under no name. A night goes with its last organiser."""
    with nights.changing(night_id) as night:
        if list(night.organisers.values_list("pk", flat=True)) == [player]:
            return nights.delete(night)
        night.organisers.remove(player)
        for entrant in night.people.values():
            if entrant.player_id == player:
                entrant.player = None
                entrant.save(update_fields=["player"])
                _call(entrant, "")
                _take_off_the_list(entrant)
    return None
