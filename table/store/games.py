"""The one way in which a game of any kind changes: read, think, and then commit.

The caller has read the game. The computers think with no transaction open, so nobody waits for
them, and the result is saved only if the game's version is still the one that was read.
"""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.dispatch import Signal

from table.coach.newcomers import tips
from table.engine import SEATS, Action, Deal, IllegalError, Rules, Seat, SeatView, claims
from table.models import Game, Hand, Player, SeenHand, Sitting
from table.store import computers, locks, players

NOT_STARTED = "The game has not started yet."
shuffler: random.Random = random.SystemRandom()
# Sent with the `hand`, from within the transaction that saves a new deal or any move in it.
hand_saved = Signal()


class OvertakenError(Exception):
    """The game has changed since it was read, so nothing was saved."""


class Dealt(NamedTuple):
    deal: Deal
    par: int | None = None
    lesson: bool = False


# Given who asks, the hand's number and whose deal it is, which for a first hand is None.
Deals = Callable[[Sitting, int, Seat | None], Dealt]


def shuffled(dealer: Seat | None, rules: Rules) -> Deal:
    return Deal.shuffled(dealer or shuffler.choice(SEATS), shuffler, rules.deck)


def start(player: Player, game: Game, opponents: str, deals: Deals) -> Sitting:
    """Save a new game in which the player sits South among computers, and make it current."""
    own = Sitting(game=game, seat=Seat.SOUTH, player=player)
    levels = computers.around(Seat.SOUTH, opponents)
    others = [Sitting(game=game, seat=seat, level=level) for seat, level in levels.items()]
    game.all_sittings, game.all_hands = [own, *others], []
    seen = deal_in_memory(own, deals)
    with locks.holding(player.pk):
        # There is no version to compare yet. A second copy of a form finds this changed instead.
        if not Player.objects.filter(pk=player.pk, current=player.current_id).exists():
            raise OvertakenError
        game.save()
        Sitting.objects.bulk_create(game.all_sittings)
        players.make_current(player, own)
        save(seen)
    return own


def move(sitting: Sitting, action: Action) -> None:
    actor = _on_turn(sitting)
    # The actor's own view judges it first, since the whole hand's refusal would reveal cards.
    if objection := actor.views[-1].objection(action):
        raise IllegalError(objection)
    steps = actor.hand.replay(actor.seat)
    actor.hand.record([*steps, steps[-1].after(action)], actor.seat)
    let_computers_answer(actor)
    with committing(actor.hand.game):
        save(actor)


def claim(sitting: Sitting) -> None:
    """Play the hand out for everyone, if the rest of the tricks are sure to be this sitting's."""
    actor = _on_turn(sitting)
    hand, steps = actor.hand, actor.hand.replay(actor.seat)
    if hand.over:
        raise IllegalError("This hand is over, so there is nothing to claim.")
    rest = claims.played_out(steps[-1])
    hand.claimed_at = hand.step
    hand.record([*steps, *rest], actor.seat)
    with committing(hand.game):
        save(actor)


def _on_turn(sitting: Sitting) -> SeenHand:
    """The hand that is on the table, unless it is going on and another seat is to act."""
    if not sitting.game.latest_hand:
        raise IllegalError(NOT_STARTED)
    if not (actor := SeenHand.in_play(sitting)):
        raise IllegalError("You join at the next deal.")
    if not actor.hand.over and not actor.views[-1].on_turn:
        raise IllegalError("It is not your turn.")
    return actor


def deal_next(asker: Sitting, deals: Deals) -> None:
    if not (last := asker.game.latest_hand):
        raise IllegalError(NOT_STARTED)
    if not last.over:
        raise IllegalError("This hand is not over yet.")
    if last.ends_the_game:
        raise IllegalError("This game is over. Start a new one to play on.")
    deal(asker, deals)


def deal(asker: Sitting, deals: Deals) -> None:
    """Deal the next hand of a stored game, which may be its first."""
    game = asker.game
    changed = [one for one in game.all_sittings if one.first_hand is None or one.stood_in]
    seen = deal_in_memory(asker, deals)
    with committing(game):
        Sitting.objects.bulk_update(changed, ["first_hand", "stood_in"])
        save(seen)


def deal_in_memory(asker: Sitting, deals: Deals) -> SeenHand:
    """Add the game's next hand, played as far as a person's turn. Nothing is saved yet.

    Everyone who is waiting is dealt in, and whoever asks is back, if a computer had stood in.
    """
    game, viewer, dealer = asker.game, Seat(asker.seat), None
    hand = Hand(game=game, number=len(game.all_hands) + 1)
    if last := game.latest_hand:
        _, hand.score_ns, hand.score_ew = last.score_after
        dealer = last.replay(viewer)[-1].board.next_dealer.turned_back(viewer)
    cards, hand.par, hand.lesson = deals(asker, hand.number, dealer)
    hand.dealer, hand.cards = cards.dealer.value, cards.text
    game.all_hands.append(hand)
    for sitting in game.all_sittings:
        sitting.first_hand = sitting.first_hand or hand.number
    asker.stood_in = False
    let_computers_answer(seen := SeenHand(hand, asker))
    return seen


def let_computers_answer(seen: SeenHand) -> None:
    """Play the hand on as far as a person's turn. Nothing is saved yet."""
    hand, viewer = seen.hand, seen.seat
    playing, so_far = hand.people_playing, hand.replay(viewer)
    levels = {at.seen_from(viewer): level for at, level in hand.levels.items() if at not in playing}
    steps = computers.answer(so_far, levels, hand.lesson)
    people = {seat.seen_from(viewer) for seat in hand.people}
    answers = range(len(so_far) - 1, len(steps) - 1)
    hand.stand_ins += [step for step in answers if steps[step].board.turn in people]
    hand.record(steps, viewer)


@contextmanager
def committing(game: Game) -> Iterator[None]:
    """A transaction that holds the game's people. Of several that read one version, one runs."""
    people = [one.player_id for one in game.all_sittings if one.player_id and not one.has_left]
    with locks.holding(*people, tables=[game.party_id] if game.party_id else []):
        as_read = Game.objects.filter(pk=game.pk, version=game.version)
        if not as_read.update(version=game.version + 1):
            raise OvertakenError
        game.version += 1
        yield


def save(seen: SeenHand) -> None:
    """Save a hand that has been dealt or played on. The caller's transaction holds its people."""
    hand = seen.hand
    hand.save(update_fields=["actions", "stand_ins"] if hand.pk and not hand.over else None)
    if hand.ends_the_game:
        hand.game.finished = True
        hand.game.save(update_fields=["finished"])
    now = hand.replay(seen.seat)[-1]
    for seat, sitting in hand.people_playing.items():
        view = now.view(seat.seen_from(seen.seat))
        if (now.over or view.on_turn) and sitting.player:
            _note_turn_reached(sitting.player, hand, view)
    hand_saved.send(Hand, hand=hand)


def _note_turn_reached(player: Player, hand: Hand, view: SeatView) -> None:
    if player.ticket and hand.number > 1:
        player.ticket = None
        player.save(update_fields=["ticket"])
    in_lesson = hand.lesson and not player.lesson_skipped
    if player.tips and (tip := tips.first_new(view, player.tips_seen, in_lesson)):
        # It is tied to this turn, so that a reload shows it and a later turn does not.
        player.tips_seen[tip] = str(hand.turn_id)
        player.save(update_fields=["tips_seen"])
