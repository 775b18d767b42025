"""Changing a game played alone: apply the action, let the computers answer, and commit once.

The computers think before the write begins, so that no lock on the database waits for them.
"""

import random
from datetime import date

from django.db import transaction

from table import engine
from table.coach import lesson, tips
from table.engine import Action, Deal, IllegalError, Seat, Side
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
    hand = first_hand(game, is_lesson=not Sitting.objects.of(player).alone().exists())
    record(hand, computers.answer(hand.replay(), levels, hand.lesson)[-1])
    with transaction.atomic():
        game.save()
        Sitting.objects.bulk_create([own, *others])
        hand.save()
        as_read = Player.objects.filter(pk=player.pk, game=player.game_id)
        if not as_read.update(game=game, party=None):
            raise StaleError
    player.game, player.party = game, None
    arrive(player, seen := SeenHand(hand, own))
    return seen


def resume(player: Player, sitting: Sitting) -> None:
    player.game, player.party = sitting.game, None
    player.save(update_fields=["game", "party"])


def move(actor: SeenHand, action: Action) -> SeenHand:
    hand = actor.hand
    record(hand, computers.answer(after(actor, action), hand.game.computers(), hand.lesson)[-1])
    return _commit(hand, actor.sitting)


def deal_next(actor: SeenHand) -> SeenHand:
    hand = next_hand(actor.hand)
    record(hand, computers.answer(hand.replay(), hand.game.computers(), hand.lesson)[-1])
    return _commit(hand, actor.sitting)


def after(actor: SeenHand, action: Action) -> computers.Steps:
    # The actor's own view judges it first, since the whole hand's refusal would reveal cards.
    if objection := actor.views[-1].objection(action):
        raise IllegalError(objection)
    steps = actor.hand.replay()
    return [*steps, steps[-1].after(action)]


def first_hand(game: Game, is_lesson: bool) -> Hand:
    deal = lesson.DEAL if is_lesson else Deal.shuffled(shuffler.choice(engine.SEATS), shuffler)
    return Hand(game=game, number=1, lesson=is_lesson, dealer=deal.dealer.value, cards=deal.text)


def next_hand(last: Hand) -> Hand:
    if not last.over:
        raise IllegalError("This hand is not over yet.")
    if (score := last.score_after).winner:
        raise IllegalError("This game is over. Start a new one to play on.")
    deal = Deal.shuffled(last.replay()[-1].board.next_dealer, shuffler)
    return Hand(
        game=last.game,
        number=last.number + 1,
        dealer=deal.dealer.value,
        cards=deal.text,
        score_ns=score.ns,
        score_ew=score.ew,
    )


def record(hand: Hand, now: engine.Hand) -> None:
    """Write into `hand` what has happened so far."""
    hand.actions = ",".join(map(str, now.actions))
    if now.over:
        board = now.board
        hand.points = board.result.net(Side.NS) if board.result else 0
        hand.maker = str(board.maker or "")
        hand.trump = str(board.trump or "")
        hand.alone = board.alone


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
    seen = SeenHand(hand, actor)
    if actor.player:
        arrive(actor.player, seen)
    return seen


def arrive(player: Player, seen: SeenHand) -> None:
    """Note what reaching this turn means for the player."""
    if player.ticket and not seen.hand.lesson:
        player.ticket = None
        player.save(update_fields=["ticket"])
    in_lesson = seen.hand.lesson and not player.lesson_skipped
    if player.tips and (tip := tips.first_new(seen.views[-1], player.tips_seen, in_lesson)):
        # Tied to this turn, so that a reload shows it and a later turn does not.
        player.tips_seen[tip] = seen.hand.turn
        player.save(update_fields=["tips_seen"])
