"""The keys that lead to players, in Django's session table.

They are stored as plain JSON. Django's own are signed with the secret key, so a lost or changed
secret would cut every visitor off from their games.
"""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta

from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import get_random_string

LIFETIME = timedelta(days=400)  # the longest that browsers keep a cookie
KEY = re.compile("[a-z0-9]{32}")


def player_id(session: Session) -> int:
    """Whose session this is, or 0 if it is nobody's."""
    try:
        return int(json.loads(session.session_data)["player"])
    except (ValueError, KeyError):
        return 0


def known(keys: Collection[str]) -> list[Session]:
    """The oldest player's first. One past its expiry counts, since the clock may be wrong."""
    return sorted(Session.objects.filter(pk__in=keys), key=player_id)


def leading_to(player: int) -> QuerySet[Session]:
    return Session.objects.filter(session_data__regex=f'"player": {player}[,}}]')


def create(player: int) -> str:
    key = get_random_string(32, "abcdefghijklmnopqrstuvwxyz0123456789")
    Session.objects.create(
        pk=key, session_data=_visited_today(player), expire_date=timezone.now() + LIFETIME
    )
    return key


def redirect(player: int, to: int) -> None:
    """Have every key that leads to `player` lead to another."""
    leading_to(player).update(session_data=_visited_today(to))


def renew(session: Session) -> bool:
    """Extend it, once a day. True if that was due."""
    data = _visited_today(player_id(session))
    if session.session_data == data:
        return False
    # A clock that is behind must not bring the expiry forward.
    expiry = max(session.expire_date, timezone.now() + LIFETIME)
    with suppress(OperationalError):  # a full disk need not keep anyone from reading
        Session.objects.filter(pk=session.pk).update(session_data=data, expire_date=expiry)
    return True


def _visited_today(player: int) -> str:
    return json.dumps({"player": player, "day": timezone.localdate().isoformat()})
