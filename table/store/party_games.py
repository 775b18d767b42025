"""Starting each game at a friends' table, and keeping the table's own record of the games."""

from datetime import date
from typing import Any

from table.engine import IllegalError, Seat, Side
from table.models import Game, Guest, Hand, Party, Sitting
from table.store import games, parties


def start(asker: Guest, day: date, deals: games.Deals) -> Sitting:
    """Start the table's next game, from the lobby or after a game. Returns the asker's sitting."""
    party, before = asker.party, asker.party.game
    parties.check_by_invitation(party)
    if party.in_a_game:
        raise IllegalError("This game is not over yet.")
    if not party.hand and not asker.may_start and (starter := party.starter):
        raise IllegalError(f"It is for {starter.name} to start the game.")
    if _sides_have_changed(party):  # the games won belong to the partnerships that won them
        party.won_ns = party.won_ew = 0
    game = parties.next_game(party, before.kind)
    game.day = day
    guests = list(party.seated.values())
    for guest in guests:
        guest.sitting = _sitting_in(game, guest)
    game.all_sittings, game.all_hands = [guest.sitting for guest in guests], []
    seen = games.deal_in_memory(asker.sitting, deals)
    with games.committing(before):
        game.save()
        party.game = game
        party.save(update_fields=["won_ns", "won_ew"])
        for guest in guests:
            guest.sitting.save()
            guest.save(update_fields=["sitting"])
        games.save(seen)
        parties.tidy(party)
    return asker.sitting


def _sides_have_changed(party: Party) -> bool:
    dealt_in = [guest for guest in party.seated.values() if guest.seen]
    return any(Seat(one.sitting.seat).side is not Seat(one.seat).side for one in dealt_in)


def _sitting_in(game: Game, guest: Guest) -> Sitting:
    """A sitting that was never dealt to moves to the new game, since open pages name it."""
    last = guest.sitting
    return Sitting(
        pk=None if last.first_hand else last.pk,
        game=game,
        seat=guest.seat,
        player=guest.player,
        face=guest.face,
        name=last.name,
        stood_in=last.stood_in,
        opened=last.opened,
    )


def keep_the_record(hand: Hand, **signal: Any) -> None:
    """Hears of every saved hand. It begins the wait for the next turn, and counts a won game."""
    if not (party := hand.game.party):
        return
    parties.wait_afresh(party)
    if winner := hand.score_after.winner:
        party.won_ns += winner is Side.NS
        party.won_ew += winner is Side.EW
        party.save(update_fields=["won_ns", "won_ew"])
