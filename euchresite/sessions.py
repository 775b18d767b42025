"""Database sessions stored as plain JSON.

Django signs them with the secret key, so a lost or changed key would cut every visitor off from
their games. Only the server writes these rows, and the cookie is still an unguessable key.
"""

import json
from typing import Any

from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        # In SQL for the reason that `table.rows` is: every move waits for it.
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT session_data FROM django_session "
                "WHERE session_key = %s AND expire_date > %s",
                [self.session_key, connection.ops.adapt_datetimefield_value(timezone.now())],
            )
            if row := cursor.fetchone():
                return self.decode(row[0])
        self._session_key = None
        return {}

    def encode(self, session_dict: dict[str, Any]) -> str:
        return json.dumps(session_dict)

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        try:
            return dict(json.loads(session_data))
        except ValueError:
            return {}
