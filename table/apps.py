from typing import Any

from django.apps import AppConfig
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created


class TableConfig(AppConfig):
    name = "table"

    def ready(self) -> None:
        # These need the models to be loaded.
        from table.store import dailies, games, locks, night_games, party_games
        from table.web.friends import events

        connection_created.connect(limit_waiting)
        games.hand_saved.connect(party_games.keep_the_record)
        games.hand_saved.connect(night_games.keep_the_score)
        games.hand_saved.connect(dailies.let_the_first_to_finish_stand)
        locks.tables_changed.connect(events.ring)


def limit_waiting(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    """A locked row gives a 503, not a hang. PgBouncer refuses this as a start-up option."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT set_config('lock_timeout', '5s', false) "
                "WHERE current_setting('lock_timeout') = '0'"  # unless the owner has set one
            )
