"""Changing a game played alone: apply the action, let the computers answer, and commit once.

The computers think before the write begins, so that no lock on the database waits for them.
"""

import random
from datetime import date
from functools import lru_cache

from table import engine
from table.coach import daily, lesson, tips, workers
from table.engine import Action, Deal, IllegalError, Seat, Side
from table.models import Game, Hand, Level, Player, SeenHand, Sitting
from table.models.games import NO_TARGET
from table.store import computers, locks

shuffler: random.Random = random.SystemRandom()


class StaleError(Exception):
    """The game has changed since it was read, by a double tap or in another tab."""


def start(player: Player, day: date) -> SeenHand:
    """A game for one, under the player's options. A first game opens with the lesson."""
    game = Game(day=day, target=player.target, house_rules=player.house_rules)
    hand = first_hand(game, is_lesson=not Sitting.objects.of(player).alone().exists())
    return _open(player, hand, player.level)


def start_daily(player: Player, day: date, scored: bool) -> SeenHand:
    """That day's five hands, in front of any game under way."""
    game = Game(daily=day, on_the_day=scored, target=NO_TARGET)
    if scored:
        game.day = day
    hand = Hand(game=game, number=1)
    _deal_the_days(hand, day)
    return _open(player, hand, Level.EXPERT)


def _open(player: Player, hand: Hand, opponents: str) -> SeenHand:
    """Seat everyone, and put the game on the table unless another has been put there meanwhile."""
    game, levels = hand.game, computers.around(Seat.SOUTH, opponents)
    own = Sitting(game=game, seat=Seat.SOUTH, player=player)
    others = [Sitting(game=game, seat=seat, level=level) for seat, level in levels.items()]
    record(hand, computers.answer(hand.replay(), levels, hand.lesson)[-1])
    seen = SeenHand(hand, own)
    with locks.holding(player.pk):
        game.save()
        Sitting.objects.bulk_create([own, *others])
        hand.save()
        as_read = Player.objects.filter(pk=player.pk, game=player.game_id, daily=player.daily_id)
        if not as_read.update(**_on_the_table(game)):
            raise StaleError
        player.refresh_from_db(fields=["game", "daily", "party"])
        arrive(player, seen)
    return seen


def resume(player: Player, sitting: Sitting) -> None:
    Player.objects.filter(pk=player.pk).update(**_on_the_table(sitting.game))
    player.refresh_from_db(fields=["game", "daily", "party"])


def _on_the_table(game: Game) -> dict[str, Game | None]:
    """The player's fields that put it there."""
    if game.daily:
        return {"daily": game, "party": None}
    return {"game": game, "daily": None, "party": None}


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
    if last.ends_the_game:
        raise IllegalError("This game is over. Start a new one to play on.")
    score = last.score_after
    hand = Hand(game=last.game, number=last.number + 1, score_ns=score.ns, score_ew=score.ew)
    if day := last.game.daily:
        _deal_the_days(hand, day)
    else:
        deal = Deal.shuffled(last.replay()[-1].board.next_dealer, shuffler)
        hand.dealer, hand.cards = deal.dealer.value, deal.text
    return hand


def _deal_the_days(hand: Hand, day: date) -> None:
    """Par is kept with the hand, so that a later expert changes nobody's result."""
    deal = daily.deal(day, hand.number)
    hand.dealer, hand.cards = deal.dealer.value, deal.text
    hand.par = _par(deal)


@lru_cache(maxsize=64)  # nearly everyone plays the same five, and need not wait for the coach
def _par(deal: Deal) -> int:
    return workers.run(daily.par, deal)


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
    game, player, seen = hand.game, actor.player, SeenHand(hand, actor)
    assert player, "only a person moves"
    game.finished = hand.ends_the_game
    with locks.holding(player.pk):
        if game.finished and game.on_the_day:
            # A merge may have brought another scored attempt, and the first to finish stands.
            done = Game.objects.filter(daily=game.daily, on_the_day=True, finished=True)
            game.on_the_day = not done.filter(sittings__player=player).exists()
        as_read = Game.objects.filter(pk=game.pk, version=game.version)
        game.version += 1
        if not as_read.update(
            version=game.version, finished=game.finished, on_the_day=game.on_the_day
        ):
            raise StaleError
        hand.save()
        arrive(player, seen)
    return seen


def arrive(player: Player, seen: SeenHand) -> None:
    """Note what reaching this turn means for the player, whose lock the caller holds."""
    may_be_a_first_hand = seen.hand.lesson or (seen.hand.game.daily and seen.hand.number == 1)
    if player.ticket and not may_be_a_first_hand:
        player.ticket = None
        player.save(update_fields=["ticket"])
    in_lesson = seen.hand.lesson and not player.lesson_skipped
    if player.tips and (tip := tips.first_new(seen.views[-1], player.tips_seen, in_lesson)):
        # Tied to this turn, so that a reload shows it and a later turn does not.
        player.tips_seen[tip] = seen.hand.turn
        player.save(update_fields=["tips_seen"])
