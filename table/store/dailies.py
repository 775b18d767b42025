"""Keeping each day of the daily five to one scored attempt."""

from typing import Any

from table.models import Game, Hand


def let_the_first_to_finish_stand(hand: Hand, **signal: Any) -> None:
    """Hears of every saved hand. Only a merge can give a player two scored attempts at one day."""
    game = hand.game
    if not (game.scored and game.finished):
        return
    players = [sitting.player_id for sitting in hand.people.values()]
    done = Game.objects.filter(deals_of=game.deals_of, scored=True, finished=True)
    if done.filter(sittings__player__in=players).exclude(pk=game.pk).exists():
        game.scored = False
        game.save(update_fields=["scored"])
