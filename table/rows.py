"""The two statements that every move makes, in SQL.

The ORM takes several times longer to build them than the database takes to run them.
"""

import json
from collections.abc import Iterator
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, models

from table.models import Game, Hand, Player

Model = TypeVar("Model", bound=models.Model)
_COLUMNS = ", ".join(
    f'{model._meta.db_table}."{field.column}"'
    for model in (Player, Hand, Game)
    for field in model._meta.concrete_fields
)
_FIND = f"""
    SELECT {_COLUMNS} FROM table_player
    LEFT JOIN table_hand ON table_hand.id = table_player.hand_id
    LEFT JOIN table_game ON table_game.id = table_hand.game_id
    WHERE table_player.id = %s
"""


def player_at_table(key: int) -> Player | None:
    """As `Player.objects.select_related("hand__game")` would give it."""
    with connection.cursor() as cursor:
        cursor.execute(_FIND, [key])
        if not (row := cursor.fetchone()):
            return None
    values = iter(row)
    player = _take(Player, values)
    if player.hand_id:
        player.hand = hand = _take(Hand, values)
        hand.game = _take(Game, values)
    return player


def extend(hand: Hand, fields: dict[str, Any]) -> bool:
    """Save `fields`, unless the hand has moved on since it was read.

    One statement checks and writes, so of several copies of a move only one can land.
    """
    changes = ", ".join(f'"{name}" = %s' for name in fields)
    with connection.cursor() as cursor:
        cursor.execute(
            f"UPDATE table_hand SET {changes} WHERE id = %s AND actions = %s",
            [*fields.values(), hand.pk, hand.actions],
        )
        return bool(cursor.rowcount)


def _take(model: type[Model], values: Iterator[Any]) -> Model:
    row = [
        json.loads(value) if value and isinstance(field, models.JSONField) else value
        for field, value in zip(model._meta.concrete_fields, values, strict=False)
    ]
    return model.from_db(DEFAULT_DB_ALIAS, (), row)
