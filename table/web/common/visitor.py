"""Who is asking: the keys that a browser holds to its games, one to a cookie.

Each cookie is named after its key, so a new key never replaces an old one. A key that this
database does not know is left alone: it may belong to another data folder, to another site on the
same address, or to games that a restore is about to bring back.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.db import transaction
from django.http import HttpResponse
from django.utils.functional import cached_property

from table.models import BrowserKey, Player, Sitting, codes
from table.models.games import IMPORTED
from table.models.parties import present_sitting
from table.store import keys, merges, parties, players
from table.store.faults import UNAVAILABLE

PREFIX = "euchre_"
FIRST_RELEASE_COOKIE = "sessionid"


def cookie_name(digest: str) -> str:
    return PREFIX + digest[:10]


class Visitor:
    """It reads the database only when asked, and makes no row until `join`."""

    def __init__(self, cookies: dict[str, str]) -> None:
        self._cookies = {
            name: key
            for name, key in cookies.items()
            if name.startswith(PREFIX) or name == FIRST_RELEASE_COOKIE
            if keys.PATTERN.fullmatch(key)
        }
        self.keys = {codes.digest(key): key for key in self._cookies.values()}  # by digest
        self._to_hand_out: set[str] = set()  # digests, as below
        self._to_drop: set[str] = set()

    @cached_property
    def known(self) -> list[BrowserKey]:
        """Those of the browser's keys that this database knows, the oldest player's first."""
        return list(keys.known(self.keys).select_related("player__current__game"))

    def reaches(self) -> set[int]:
        """Every player that this browser's keys lead to."""
        return {key.player_id for key in self.known}

    @cached_property
    def player(self) -> Player | None:
        """Asking for it counts as a visit. Of two players who cannot be merged yet, the older."""
        if len(self.reaches()) > 1:
            oldest, *others = sorted(self.reaches())
            with suppress(parties.RefusedError, *UNAVAILABLE):
                merges.merge(others, into=oldest)
                del self.known
        if not self.known:
            return None
        unnamed = {key.digest for key in self.known if cookie_name(key.digest) not in self._cookies}
        self._to_hand_out |= keys.renew(self.known) | unnamed
        player = self.known[0].player
        if player.current and (party_id := player.current.game.party_id):
            parties.note_presence(player=player, party=party_id)
        return player

    @property
    def preferences(self) -> Player:
        """The player's, or a newcomer's."""
        return self.player or Player()

    def current(self) -> Sitting | None:
        """What /play/ opens. After leaving a friends' table, it is the game opened before that."""
        if not (player := self.player):
            return None
        if player.current_id and (sitting := self.sitting(player.current_id)):
            return sitting
        alone = Sitting.objects.of(player).filter(game__party=None)
        earlier = alone.exclude(game__kind=IMPORTED).last_opened()
        return self.sitting(earlier.pk) if earlier else None

    def sitting(self, key: int) -> Sitting | None:
        """One of the player's own sittings, as `present_sitting` gives it."""
        if not (player := self.player):
            return None
        named = player.current
        if key != player.current_id:
            played_here = player.sittings.exclude(game__kind=IMPORTED)
            named = played_here.select_related("game").filter(pk=key).first()
            if named and named.game.party_id:
                parties.note_presence(player=player, party=named.game.party_id)
        if not (present := present_sitting(named, player) if named else None):
            self._stop_if_overtaken()
        return present

    def _stop_if_overtaken(self) -> None:
        """What is missing may only have been merged into another player, a moment ago."""
        if self.was_overtaken():
            raise Player.DoesNotExist

    def was_overtaken(self) -> bool:
        """Whether the keys lead elsewhere than when this request read them."""
        if "known" not in vars(self):
            return False
        return self.reaches() != {key.player_id for key in keys.known(self.keys)}

    def catch_up(self) -> None:
        """Take in what another request has changed since this one began."""
        for name in ("known", "player"):
            vars(self).pop(name, None)

    def receive(self, key: str) -> None:
        """Give the browser a key, which holds from this request on."""
        self.keys[digest := codes.digest(key)] = key
        self._to_hand_out.add(digest)
        self.catch_up()

    def join(self, ticket: str | None) -> Player:
        """The visitor's player, made now if there was none."""
        if not self.player:
            self.receive(players.create(ticket))
        if not self.player:  # deleted already, in another tab
            raise Player.DoesNotExist
        return self.player

    @contextmanager
    def joining(self, ticket: str | None) -> Iterator[Player]:
        """The same, but nothing is kept of a newcomer if the block fails."""
        known_before, keys_before = self.player, dict(self.keys)
        try:
            with transaction.atomic():
                yield known_before or self.join(ticket)
        except Exception:
            self.keys = keys_before
            self.catch_up()
            raise

    def give_up_keys(self) -> set[int]:
        """End every key to the players that this browser reaches, and return those players."""
        if reached := self.reaches():
            keys.revoke(reached)
            # The cookies go only once the rows have, so a failure leaves the games within reach.
            self._to_drop = {key.digest for key in self.known}
        return reached

    def write_cookies(self, response: HttpResponse) -> None:
        for name, key in self._cookies.items():
            if codes.digest(key) in self._to_drop:
                response.delete_cookie(name, samesite="Lax")
        for digest in self._to_hand_out & self.keys.keys():
            response.set_cookie(
                cookie_name(digest),
                self.keys[digest],
                max_age=keys.LIFETIME,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
