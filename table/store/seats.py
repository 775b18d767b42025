"""Taking a seat at a friends' table, lending it to a computer, and giving it up."""

from table.engine import Seat
from table.models import Face, Guest, Party, Player
from table.store import parties, party_games
from table.store.parties import RefusedError

FULL = "This table is full: all four seats are taken."


def join(party: Party, player: Player, seat: Seat, face: Face | None) -> None:
    """Once a game has begun, the person plays from the next deal."""
    with parties.changing(party.pk) as party:
        if not party.seated:
            raise RefusedError(parties.ENDED)
        if not (own := party.guest_of(player)):
            _check_free(party, seat)
            _carry_on(parties.seat(party, player, seat, face))
        elif own.seat != seat:
            raise RefusedError("You already have another seat at this table.")
        parties.enter(player, party.pk)


def _check_free(party: Party, seat: Seat) -> None:
    if len(party.seated) == len(Seat):
        raise RefusedError(FULL)
    if holder := party.seated.get(seat):
        raise RefusedError(f"{holder.name} has taken that seat. Choose another.")


def _carry_on(guest: Guest) -> None:
    """One who left during this hand gets it back, but only in the seat whose cards they saw."""
    if not (hand := guest.party.hand):
        return
    own = hand.dealt_to(guest.player)
    if [sitting.seat for sitting in own] == [guest.seat]:
        own[0].last_hand, own[0].face = None, guest.face
        own[0].save(update_fields=["last_hand", "face"])


def change(guest: Guest, seat: Seat) -> None:
    with parties.acting(guest) as guest:
        if guest.seat == seat:
            return
        if guest.party.hand:
            raise RefusedError("The game has started, so the seats are settled.")
        _check_free(guest.party, seat)
        guest.seat = seat
        guest.save(update_fields=["seat"])


def stand_in(asker: Guest, absent_id: int) -> None:
    """Have a computer play for someone who is away. The seat is still theirs."""
    with parties.acting(asker) as asker:
        absent = away_one(asker, absent_id)
        absent.stood_in = True
        absent.save(update_fields=["stood_in"])
        party_games.play_on(asker.party)


def take_back(guest: Guest) -> None:
    with parties.acting(guest) as guest:
        guest.stood_in = False
        guest.save(update_fields=["stood_in"])


def free(asker: Guest, absent_id: int) -> None:
    """Give up the seat of someone who is not coming back, or has come back in another browser."""
    with parties.acting(asker) as asker:
        give_up(away_one(asker, absent_id))


def away_one(asker: Guest, guest_id: int) -> Guest:
    others = (guest for guest in asker.party.seated.values() if guest != asker)
    if not (other := next((guest for guest in others if guest.pk == guest_id), None)):
        raise RefusedError("That person is not among the others at this table.")
    if not other.away:
        raise RefusedError(f"{other.name} is here, and keeps the seat.")
    return other


def leave(guest: Guest) -> None:
    with parties.acting(guest) as guest:
        give_up(guest)
        parties.tidy(guest.party)


def give_up(guest: Guest) -> None:
    """A computer plays on in the seat, which anyone may take. The caller holds the table's lock."""
    party = guest.party
    if seen := guest.seen:
        seen.sitting.last_hand = seen.hand.number
        seen.sitting.save(update_fields=["last_hand"])
    Player.objects.filter(pk=guest.player_id, party=party).update(party=None)
    del party.seated[Seat(guest.seat)]
    guest.delete()
    party_games.play_on(party)
