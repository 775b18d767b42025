"""Making players, and keeping their settings and which game /play/ opens for them."""

from typing import Any

from django.db import transaction
from django.db.models import Max

from table.engine import Rules
from table.models import Player, Sitting, codes
from table.models.options import own_preset
from table.store import keys, locks


def create(ticket: str | None) -> str:
    """The key to a new player. A form whose reply went astray gets the same key again."""
    with transaction.atomic():  # so that the clean-up never sees the player without the key
        if ticket:
            player, _ = Player.objects.get_or_create(ticket=codes.digest(ticket))
        else:
            player = Player.objects.create()
        key = keys.new(ticket and f"{ticket} for player {player.pk}")
        keys.grant(key, player)
    return key


def change(player: Player, **fields: Any) -> None:
    """Save these fields alone, so that another tab's changes stand."""
    for name, value in fields.items():
        setattr(player, name, value)
    with locks.holding(player.pk):
        player.save(update_fields=fields)


def choose_game(player: Player, target: int, house_rules: list[str], **fields: Any) -> None:
    """Save the options of a game that is starting, and remember a mix of the player's own."""
    if own := own_preset(target, Rules.named(house_rules)) or player.own_preset:
        fields |= {"own_rules": own.rules.names, "own_target": own.target}
    change(player, target=target, house_rules=house_rules, **fields)


def make_current(player: Player, sitting: Sitting) -> None:
    if player.current_id == sitting.pk:
        return
    with locks.holding(player.pk):
        sitting.opened = times_opened(player) + 1
        if not player.sittings.filter(pk=sitting.pk).update(opened=sitting.opened):
            raise Sitting.DoesNotExist
        player.current = sitting
        player.save(update_fields=["current"])


def times_opened(player: Player) -> int:
    return player.sittings.aggregate(highest=Max("opened"))["highest"] or 0
