"""Who is asking: the keys that a browser holds to its games, one to a cookie.

Each cookie is named after its key, so a new key never replaces an old one. A key that this
database does not know is left alone: it may belong to another data folder, to another site on the
same address, or to games that a restore is about to bring back.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction
from django.http import HttpResponse
from django.utils.functional import cached_property

from table.models import Game, Guest, Player, SeenHand
from table.store import parties, players, sessions, transfers

PREFIX = "euchre_"
FIRST_RELEASE_COOKIE = "sessionid"
# What is on a visitor's table: a seat with friends, a hand played alone, or nothing yet.
Place = Guest | SeenHand | None


def hand_at(place: Place) -> SeenHand | None:
    return place.seen if isinstance(place, Guest) else place


def cookie_name(key: str) -> str:
    return PREFIX + hashlib.sha256(key.encode()).hexdigest()[:10]


def _read_player(key: int) -> Player | None:
    return Player.objects.select_related("game").filter(pk=key).first()


class Visitor:
    """It reads the database only when asked, and makes no row until `join`."""

    def __init__(self, cookies: dict[str, str]) -> None:
        self.keys = {
            name: key
            for name, key in cookies.items()
            if name.startswith(PREFIX) or name == FIRST_RELEASE_COOKIE
            if sessions.KEY.fullmatch(key)
        }
        self._key_to_hand_out: str | None = None
        self._keys_to_drop: set[str] = set()

    @cached_property
    def player(self) -> Player | None:
        for session in sessions.known(self.keys.values()):
            if player := _read_player(sessions.player_id(session)):
                if sessions.renew(session) or cookie_name(session.pk) not in self.keys:
                    self._key_to_hand_out = session.pk
                if player.party_id:
                    parties.attend(player=player, party=player.party_id)
                return player
        return None

    @property
    def preferences(self) -> Player:
        """The player's, or a newcomer's."""
        return self.player or Player()

    def reaches(self) -> set[int]:
        """Every player that this browser's keys lead to."""
        return {sessions.player_id(session) for session in sessions.known(self.keys.values())}

    def place(self) -> Place:
        if not (player := self.player):
            return None
        guest = self.guest(party=player.party_id) if player.party_id else None
        return guest or self._latest_hand(player.daily or player.game)

    def guest(self, **which: int) -> Guest | None:
        """One of the player's own seats with friends."""
        if not self.player:
            return None
        return self.player.seats.filter(**which).first()

    def hand_alone(self) -> SeenHand | None:
        """The latest hand of the current game played alone."""
        return self._latest_hand(self.player.game if self.player else None)

    def _latest_hand(self, game: Game | None) -> SeenHand | None:
        if not self.player or not game:
            return None
        for sitting in game.seated:
            if sitting.player_id == self.player.pk:
                sitting.player = self.player
                return SeenHand.latest(sitting)
        return None

    def catch_up(self) -> None:
        """Take in what another request has changed since this one began."""
        if self.player:
            self.player = _read_player(self.player.pk)

    def join(self, ticket: str | None) -> Player:
        """The visitor's player, made now if there was none."""
        if not self.player:
            self.player, self._key_to_hand_out = players.create(ticket)
        return self.player

    @contextmanager
    def joining(self, ticket: str | None) -> Iterator[Player]:
        """The same, but nothing is kept of a newcomer if the block fails."""
        before = self.player, self._key_to_hand_out
        try:
            with transaction.atomic():
                yield self.join(ticket)
        except Exception:
            self.player, self._key_to_hand_out = before
            raise

    def take_over(self, code: str) -> None:
        """Spend a link from another browser, whose player this one's games are merged into."""
        self._key_to_hand_out = transfers.spend(code, self.reaches())

    def forget(self) -> bool:
        """Delete all that this browser's keys reach. False if they reach nothing."""
        if reached := self.reaches():
            # The cookies go only once the rows have, so a failure leaves the games within reach.
            self._keys_to_drop = players.delete(reached)
        return bool(reached)

    def write_cookies(self, response: HttpResponse) -> None:
        for name, key in self.keys.items():
            if key in self._keys_to_drop:
                response.delete_cookie(name, samesite="Lax")
        if self._key_to_hand_out:
            response.set_cookie(
                cookie_name(self._key_to_hand_out),
                self._key_to_hand_out,
                max_age=sessions.LIFETIME,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
