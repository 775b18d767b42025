"""Taking a seat at a friends' table, changing it, lending it to a computer, and giving it up."""

from collections.abc import Iterator
from contextlib import contextmanager

from table.engine import Seat
from table.models import Guest, Party, Player
from table.store import games, parties, players
from table.store.parties import RefusedError

FULL = "This table is full: all four seats are taken."


def join(party: Party, player: Player, seat: Seat, look: parties.Appearance) -> None:
    """Once a game has begun, the person plays from the next deal."""
    code = party.code
    with parties.changing(party.pk, player.pk) as party:
        if party.code != code:
            raise RefusedError("The host has replaced this link.")
        if not party.seated:
            raise RefusedError(parties.ENDED)
        if not (own := party.guest_of(player)):
            _check_free(party, seat)
            parties.remember(player, look)
            own = parties.seat(party, player, seat, player.name)
        elif own.seat != seat:
            raise RefusedError("You already have another seat at this table.")
        players.make_current(player, own.sitting)


def _check_free(party: Party, seat: Seat) -> None:
    if len(party.seated) == len(Seat):
        raise RefusedError(FULL)
    if holder := party.seated.get(seat):
        raise RefusedError(f"{holder.name} has taken that seat. Choose another.")


def change(guest: Guest, seat: Seat) -> None:
    """Move to a free seat."""
    parties.check_by_invitation(guest.party)
    with parties.acting(guest) as guest:
        if guest.seat != seat:
            _check_free(guest.party, seat)
            _swap(guest.party, Seat(guest.seat), seat)


def take_partner(guest: Guest, partner_id: int | None) -> None:
    """Sit across from that guest, or with None from a computer. Two seats change hands."""
    parties.check_by_invitation(guest.party)
    with parties.acting(guest) as guest:
        party, own = guest.party, Seat(guest.seat)
        if partner_id:
            wanted = Seat(other_guest(guest, partner_id).seat)
        elif free := [seat for seat in Seat if seat not in party.seated]:
            wanted = own.partner if own.partner in free else free[0]
        else:
            raise RefusedError("All four seats have people in them, so no computer plays here.")
        if wanted is own.partner:
            return
        # Either swap makes them partners. South stays, since the invitation counts seats from it.
        swaps = [(own, wanted.partner), (wanted, own.partner)]
        _swap(party, *next(swap for swap in swaps if Seat.SOUTH not in swap))


def _swap(party: Party, one: Seat, other: Seat) -> None:
    if party.in_a_game:
        raise RefusedError("The seats are settled until this game is over.")
    # No two may hold one seat even for a moment, so one of them stands up meanwhile.
    for now, then in ((one, ""), (other, one), ("", other)):
        party.guests.filter(seat=now).update(seat=then)


def stand_in(asker: Guest, absent_id: int) -> None:
    """Have a computer play for the asker, or for one who holds the table up. The seat is kept."""
    absent = asker if absent_id == asker.pk else other_guest(asker, absent_id)
    if absent.sitting.stood_in:
        return
    if not (absent == asker or absent.away or absent.keeps_others_waiting):
        raise RefusedError(f"{absent.name} is here, and keeps the seat.")
    if not asker.party.hand:
        raise RefusedError("The game has not started, so there is nothing to play yet.")
    absent.sitting.stood_in = True
    with _computer_taking_over(absent):
        absent.sitting.save(update_fields=["stood_in"])


def take_back(guest: Guest) -> None:
    with parties.acting(guest) as guest:
        guest.sitting.stood_in = False
        guest.sitting.save(update_fields=["stood_in"])


def free(asker: Guest, absent_id: int) -> None:
    """Give up the seat of someone who is not coming back, or has come back in another browser."""
    leave(freeable(asker, absent_id))


def freeable(asker: Guest, guest_id: int) -> Guest:
    parties.check_by_invitation(asker.party)
    if not (other := other_guest(asker, guest_id)).away:
        raise RefusedError(f"{other.name} is here, and keeps the seat.")
    if other.is_host:
        raise RefusedError(f"{other.name} is the host, and keeps the seat. A computer can play it.")
    return other


def other_guest(asker: Guest, guest_id: int) -> Guest:
    others = (guest for guest in asker.party.seated.values() if guest != asker)
    if not (other := next((guest for guest in others if guest.pk == guest_id), None)):
        raise RefusedError("That person is not among the others at this table.")
    return other


def remove(host: Guest, guest_id: int) -> None:
    """Take a guest's seat away, and replace the link so that they cannot take another."""
    parties.check_host(host, "remove someone")
    with _leaving(other_guest(host, guest_id)):
        parties.renew_code(host.party)


def leave(guest: Guest) -> None:
    """A computer plays on in the seat, which anyone may take."""
    with _leaving(guest):
        parties.tidy(guest.party)


@contextmanager
def _leaving(guest: Guest) -> Iterator[None]:
    if seen := guest.seen:
        guest.sitting.last_hand = seen.hand.number
    others_stay = len(guest.party.seated) > 1
    with _computer_taking_over(guest) if others_stay else games.committing(guest.party.game):
        vacate(guest)
        yield


@contextmanager
def _computer_taking_over(guest: Guest) -> Iterator[None]:
    """The transaction for a change that gives the guest's cards to a computer, with its moves."""
    seen = guest.seen if guest.seen and guest.seen.views[-1].on_turn else None
    if seen:
        games.let_computers_answer(seen)
    with games.committing(guest.party.game):
        if seen:
            games.save(seen)
        yield


def vacate(guest: Guest) -> None:
    """Take the guest off the table, and no more. The caller's transaction holds the table."""
    sitting, seen = guest.sitting, guest.seen
    del guest.party.seated[Seat(guest.seat)]
    guest.delete()
    if seen:
        sitting.last_hand = seen.hand.number
        sitting.save(update_fields=["last_hand"])
    else:
        sitting.delete()
