"""The keys that a browser holds to its games, one to a cookie.

Each cookie is named after its key, so a new key never replaces an old one. A key that this
database does not know is left alone: it may belong to another data folder, to another site on the
same address, or to games that a restore is about to bring back.

Sessions are stored as plain JSON. Django's are signed with the secret key, so a lost or changed
secret would cut every visitor off from their games.
"""

import hashlib
import json
import re
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import get_random_string

PREFIX = "euchre_"
FIRST_RELEASE_COOKIE = "sessionid"
LIFETIME = timedelta(days=400)  # the longest that browsers allow
_KEY = re.compile("[a-z0-9]{32}")


def cookie_name(key: str) -> str:
    return PREFIX + hashlib.sha256(key.encode()).hexdigest()[:10]


def player_id(session: Session) -> int:
    """Whose session this is, or 0 if it is nobody's."""
    try:
        return int(json.loads(session.session_data)["player"])
    except (ValueError, KeyError):
        return 0


class Keyring:
    """The keys that came with one request, and the changes that its reply makes to them."""

    def __init__(self, cookies: dict[str, str]) -> None:
        self.offered = {
            name: key
            for name, key in cookies.items()
            if (name.startswith(PREFIX) or name == FIRST_RELEASE_COOKIE) and _KEY.fullmatch(key)
        }
        self._handed_out: str | None = None
        self._dropped: set[str] = set()

    @staticmethod
    def of(request: HttpRequest) -> "Keyring":
        keyring: Keyring = vars(request).setdefault("keyring", Keyring(request.COOKIES))
        return keyring

    def sessions(self) -> list[Session]:
        """Those that this database knows, the oldest player's first.

        One past its expiry still counts, since the server's clock may be wrong.
        """
        keys = [*self.offered.values(), *filter(None, [self._handed_out])]
        return sorted(Session.objects.filter(pk__in=keys), key=player_id)

    def add(self, player: int) -> None:
        key = get_random_string(32, "abcdefghijklmnopqrstuvwxyz0123456789")
        Session.objects.create(
            pk=key, session_data=_visited_today(player), expire_date=timezone.now() + LIFETIME
        )
        self._handed_out = key

    def renew(self, session: Session) -> None:
        """Extend the session and its cookie, once a day."""
        data = _visited_today(player_id(session))
        if session.session_data != data:
            # A clock that is behind must not bring the expiry forward.
            expiry = max(session.expire_date, timezone.now() + LIFETIME)
            with suppress(OperationalError):  # a full disk need not keep anyone from reading
                Session.objects.filter(pk=session.pk).update(session_data=data, expire_date=expiry)
        if session.session_data != data or cookie_name(session.pk) not in self.offered:
            self._handed_out = session.pk

    def drop(self, keys: set[str]) -> None:
        self._dropped = {name for name, key in self.offered.items() if key in keys}
        self._handed_out = None

    def write_cookies(self, response: HttpResponse) -> None:
        for name in self._dropped:
            response.delete_cookie(name, samesite="Lax")
        if key := self._handed_out:
            response.set_cookie(
                cookie_name(key),
                key,
                max_age=LIFETIME,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )


def _visited_today(player: int) -> str:
    return json.dumps({"player": player, "day": timezone.localdate().isoformat()})
