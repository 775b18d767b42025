"""Making, taking and withdrawing a challenge."""

from table.models import Challenge, Player, Sitting, Taker
from table.store import locks, players


def make(player: Player, sitting: Sitting, name: str) -> Challenge:
    """A game has one link, so asking again gives the same."""
    with locks.holding(player.pk):
        own = player.sittings.get(pk=sitting.pk)  # unless it has been deleted since
        challenge, _ = Challenge.objects.update_or_create(sitting=own, defaults={"name": name})
        _remember(player, name)
    return challenge


def take(player: Player, challenge: Challenge, sitting: Sitting, name: str) -> None:
    assert challenge.sitting.player_id, "a challenge goes with its maker's history"
    with locks.holding(player.pk, challenge.sitting.player_id):
        if Challenge.objects.filter(pk=challenge.pk).exists():  # or else it was just withdrawn
            Taker.objects.get_or_create(
                challenge=challenge, sitting=sitting, defaults={"name": name}
            )
        _remember(player, name)


def withdraw(player: Player, challenge: Challenge) -> None:
    """Those who took it keep their games."""
    with locks.holding(player.pk):
        Challenge.objects.filter(pk=challenge.pk, sitting__player=player).delete()


def _remember(player: Player, name: str) -> None:
    if name and name != player.name:
        players.change(player, name=name)
