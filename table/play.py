"""The only code that changes a game: apply South's action, let the others answer, commit once."""

import random
from datetime import date
from typing import Any

from django.db import IntegrityError, transaction

from table import engine, rows
from table.bots import LEVELS, expert
from table.coach import lesson, tips, words
from table.engine import Action, Deal, IllegalError, Phase, Rules, Score, Seat, Side
from table.models import Game, Hand, Player

Steps = list[engine.Hand]  # a hand at the deal, and after each action
shuffler: random.Random = random.SystemRandom()


class StaleError(Exception):
    """The turn was answered already, by a double tap or in another tab."""


def answer(steps: Steps, level: str, is_lesson: bool) -> Steps:
    """Let the computer seats act until South must choose or the hand is over."""
    steps = list(steps)
    while not steps[-1].over and (view := steps[-1].to_act).seat is not Seat.SOUTH:
        bot = expert.choose if view.seat is Seat.NORTH else LEVELS[level]
        scripted = is_lesson and view.board.phase is Phase.BID
        steps.append(steps[-1].after(lesson.bid(view) if scripted else bot(view)))
    return steps


def under_way(player: Player | None) -> bool:
    return bool(player and player.hand and not player.hand.score_after.winner)


def began_after(player: Player, hand_id: int) -> bool:
    """Is the player in the first hand of a game like their next, begun since that hand?"""
    if not (hand := player.hand) or hand.number > 1 or hand.pk <= hand_id:
        return False
    return (hand.game.target, hand.game.level) == (player.target, player.level)


def answer_to(player: Player, hand_id: int, step: int) -> tuple[str, str] | None:
    """The move with which the player answered an earlier turn, and a sentence that tells it."""
    if not (hand := Hand.objects.filter(game__player=player, pk=hand_id).first()):
        return None
    steps = hand.replay()
    if step < hand.step and steps[step].board.turn is Seat.SOUTH:
        action = steps[-1].actions[step]
        return str(action), words.deed(steps[step].board, action)
    if step == hand.step and hand.game.hands.filter(number__gt=hand.number).exists():
        return "deal", "The next hand was dealt."
    return None


def new_game(player: Player, day: date) -> Steps:
    """Start a game under the player's settings. A first game opens with the lesson."""
    game = Game(
        player=player,
        day=day,
        target=player.target,
        level=player.level,
        stick_the_dealer=player.stick_the_dealer,
    )
    first = player.hand is None
    deal = lesson.DEAL if first else Deal.shuffled(shuffler.choice(engine.SEATS), shuffler)
    return _begin(player, Hand(game=game, number=1, lesson=first), deal, Score(game.target))


def next_hand(player: Player, last: Hand) -> Steps:
    if last.points is None:
        raise IllegalError("This hand is not over yet.")
    if last.score_after.winner:
        raise IllegalError("This game is over. Start a new one to play on.")
    deal = Deal.shuffled(Seat(last.dealer).left, shuffler)
    return _begin(player, Hand(game=last.game, number=last.number + 1), deal, last.score_after)


def move(player: Player, hand: Hand, action: Action) -> Steps:
    steps = hand.replay()
    steps = answer([*steps, steps[-1].after(action)], hand.game.level, hand.lesson)
    fields = record(steps[-1])
    if not rows.extend(hand, fields):
        raise StaleError
    vars(hand).update(fields)
    _note_tips(player, hand, steps[-1])
    return steps


def note_hint(hand: Hand) -> None:
    if hand.step not in hand.hinted:
        hand.hinted.append(hand.step)
        hand.save(update_fields=["hinted"])


def _begin(player: Player, hand: Hand, deal: Deal, score: Score) -> Steps:
    game = hand.game
    start = engine.Hand.start(deal, Rules(game.stick_the_dealer), score)
    steps = answer([start], game.level, hand.lesson)  # the bots think before the write begins
    vars(hand).update(record(steps[-1]), dealer=deal.dealer.value, cards=deal.text)
    hand.score_ns, hand.score_ew = score.ns, score.ew
    try:
        with transaction.atomic():
            if game.pk is None:
                game.save()
            hand.save()
            unmoved = Player.objects.filter(pk=player.pk, hand=player.hand)
            if not unmoved.update(hand=hand, ticket=player.ticket if hand.lesson else None):
                raise StaleError
    except IntegrityError:
        raise StaleError from None
    player.hand = hand
    _note_tips(player, hand, steps[-1])
    return steps


def record(hand: engine.Hand) -> dict[str, Any]:
    fields: dict[str, Any] = {"actions": ",".join(map(str, hand.actions))}
    if hand.over:
        board = hand.board
        fields["points"] = board.result.net(Side.NS) if board.result else 0
        fields |= {
            "maker": str(board.maker or ""),
            "trump": str(board.trump or ""),
            "alone": board.alone,
        }
    return fields


def _note_tips(player: Player, hand: Hand, now: engine.Hand) -> None:
    """Tie the first new tip to this turn, so that a reload shows it and a later turn does not."""
    if player.tips and (tip := tips.first_new(now.view(Seat.SOUTH), player.tips_seen)):
        player.tips_seen[tip] = hand.turn
        Player.objects.filter(pk=player.pk).update(tips_seen=player.tips_seen)
