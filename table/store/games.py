"""Changing a game: check the actor, apply the action, let the computers answer, commit once.

The computers think before the write begins, so that no lock on the database waits for them.
"""

import random
from datetime import date

from django.db import transaction

from table import engine
from table.coach import lesson, tips
from table.engine import Action, Deal, IllegalError, Score, Seat, Side
from table.models import Game, Hand, Player, SeenHand, Sitting
from table.store import computers

shuffler: random.Random = random.SystemRandom()


class StaleError(Exception):
    """The game has changed since it was read, by a double tap or in another tab."""


def start(player: Player, day: date) -> SeenHand:
    """A game for one, under the player's options. A first game opens with the lesson."""
    game = Game(day=day, target=player.target, house_rules=player.house_rules)
    own = Sitting(game=game, seat=Seat.SOUTH, player=player)
    levels = computers.around(Seat.SOUTH, player.level)
    others = [Sitting(game=game, seat=seat, level=level) for seat, level in levels.items()]
    first = not player.sittings.exists()
    deal = lesson.DEAL if first else Deal.shuffled(shuffler.choice(engine.SEATS), shuffler)
    hand = Hand(game=game, number=1, lesson=first)
    _deal(hand, deal, Score(game.target), levels)
    with transaction.atomic():
        game.save()
        Sitting.objects.bulk_create([own, *others])
        hand.save()
        if not Player.objects.filter(pk=player.pk, game=player.game_id).update(game=game):
            raise StaleError
    player.game = game
    return _arrive(SeenHand(hand, own))


def resume(player: Player, sitting: Sitting) -> None:
    player.game = sitting.game
    player.save(update_fields=["game"])


def move(actor: SeenHand, action: Action) -> SeenHand:
    # The actor's own view judges it first, since the whole hand's refusal would reveal cards.
    if objection := actor.views[-1].objection(action):
        raise IllegalError(objection)
    hand = actor.hand
    steps = hand.replay()
    steps = computers.answer([*steps, steps[-1].after(action)], hand.game.computers(), hand.lesson)
    record(hand, steps[-1])
    return _commit(hand, actor.sitting)


def deal_next(actor: SeenHand) -> SeenHand:
    last, game = actor.hand, actor.hand.game
    if not last.over:
        raise IllegalError("This hand is not over yet.")
    if game.finished:
        raise IllegalError("This game is over. Start a new one to play on.")
    hand = Hand(game=game, number=last.number + 1)
    _deal(hand, Deal.shuffled(Seat(last.dealer).left, shuffler), last.score_after, game.computers())
    return _commit(hand, actor.sitting)


def record(hand: Hand, now: engine.Hand) -> None:
    """Write into `hand` what has happened so far."""
    hand.actions = ",".join(map(str, now.actions))
    if now.over:
        board = now.board
        hand.points = board.result.net(Side.NS) if board.result else 0
        hand.maker = str(board.maker or "")
        hand.trump = str(board.trump or "")
        hand.alone = board.alone


def _deal(hand: Hand, deal: Deal, score: Score, levels: dict[Seat, str]) -> None:
    hand.dealer, hand.cards = deal.dealer.value, deal.text
    hand.score_ns, hand.score_ew = score.ns, score.ew
    record(hand, computers.answer(hand.replay(), levels, hand.lesson)[-1])


def _commit(hand: Hand, actor: Sitting) -> SeenHand:
    """Save `hand` unless its game has changed, so that of several copies of a move one lands."""
    game = hand.game
    game.finished = bool(hand.score_after.winner)
    with transaction.atomic():
        as_read = Game.objects.filter(pk=game.pk, version=game.version)
        if not as_read.update(version=game.version + 1, finished=game.finished):
            raise StaleError
        game.version += 1
        hand.save()
    return _arrive(SeenHand(hand, actor))


def _arrive(seen: SeenHand) -> SeenHand:
    """Note what reaching this turn means for the player."""
    if not (player := seen.sitting.player):
        return seen
    if player.ticket and not seen.hand.lesson:
        player.ticket = None
        player.save(update_fields=["ticket"])
    if player.tips and (tip := tips.first_new(seen.views[-1], player.tips_seen)):
        # Tied to this turn, so that a reload shows it and a later turn does not.
        player.tips_seen[tip] = seen.hand.turn
        player.save(update_fields=["tips_seen"])
    return seen
