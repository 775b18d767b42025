"""Database sessions stored as plain JSON.

Django signs them with the secret key, so a lost or changed key would cut every visitor off from
their games. Only the server writes these rows, and the cookie is still an unguessable key.
"""

import json
from typing import Any

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    def encode(self, session_dict: dict[str, Any]) -> str:
        return json.dumps(session_dict)

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        try:
            return dict(json.loads(session_data))
        except ValueError:
            return {}
