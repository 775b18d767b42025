"""Give each row of Django's session table a key of its own, and each friends' game its level."""

import hashlib
import json
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import OuterRef, Subquery
from django.utils import timezone


def take_keys(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    BrowserKey, Player = (apps.get_model("table", name) for name in ("BrowserKey", "Player"))
    database = schema_editor.connection
    if "django_session" not in database.introspection.table_names():  # as in a new database
        return
    players = set(Player.objects.values_list("pk", flat=True))

    def keys(sessions: list[tuple[str, str]]) -> Iterator[Any]:
        for key, data in sessions:
            try:
                fields = json.loads(data)
                player = int(fields["player"])
            except (ValueError, KeyError, TypeError):  # it led to nobody
                continue
            visited = date.fromisoformat(fields["day"]) if "day" in fields else timezone.localdate()
            if player in players:
                digest = hashlib.sha256(key.encode()).hexdigest()
                yield BrowserKey(digest=digest, player_id=player, visited=visited)

    with database.cursor() as cursor:
        cursor.execute("SELECT session_key, session_data FROM django_session ORDER BY expire_date")
        while sessions := cursor.fetchmany(1000):
            BrowserKey.objects.bulk_create(keys(sessions))


def settle_tables(apps: Apps, schema_editor: object) -> None:
    Game, Party = (apps.get_model("table", name) for name in ("Game", "Party"))
    level = Party.objects.filter(pk=OuterRef("party")).values("level")
    Game.objects.exclude(party=None).update(level=Subquery(level))
    Party.objects.update(overdue_at=timezone.now() + timedelta(minutes=1))


class Migration(migrations.Migration):
    dependencies = [("table", "0010_keys_and_clean_ups")]

    operations = [migrations.RunPython(take_keys), migrations.RunPython(settle_tables)]
