"""Keeping a game that was played elsewhere, in the history of one of its players."""

from collections.abc import Sequence
from datetime import date

from table.engine import Seat
from table.formats.records import Record
from table.models import Game, Hand, Player, Sitting
from table.models.games import IMPORTED
from table.store import locks


def keep(player: Player, seat: Seat, records: Sequence[Record], day: date) -> Sitting:
    """Each of `records` has a score. Nobody's name is stored, and no game is stored twice."""
    first = records[0].hand.board
    assert first.score
    # One dealer's throwing the upcard away shows that the whole game allowed it.
    rules = first.rules._replace(
        discard_upcard=any(one.hand.board.rules.discard_upcard for one in records)
    )
    game = Game(
        kind=IMPORTED, target=first.score.target, house_rules=rules.names, finished=True, day=day
    )
    hands = [_hand(game, number, record) for number, record in enumerate(records, 1)]
    sittings = {at: Sitting(game=game, seat=at, first_hand=1) for at in Seat}
    sittings[seat].player = player
    with locks.holding(player.pk):
        if earlier := _kept_before(player, seat, hands):
            return earlier
        game.save()
        Sitting.objects.bulk_create(sittings.values())
        Hand.objects.bulk_create(hands)
    return sittings[seat]


def _hand(game: Game, number: int, record: Record) -> Hand:
    deal, score = record.hand.deal, record.hand.board.score
    assert score
    hand = Hand(game=game, number=number, dealer=deal.dealer.value, cards=deal.text)
    hand.score_ns, hand.score_ew = score.ns, score.ew
    hand.guessed = " ".join(map(str, sorted(record.guessed)))
    hand.record(record.steps)
    return hand


def _kept_before(player: Player, seat: Seat, hands: list[Hand]) -> Sitting | None:
    def course(hands: list[Hand]) -> list[tuple[str, str]]:
        return [(hand.cards, hand.actions) for hand in hands]

    imported = Sitting.objects.of(player).filter(seat=seat, game__kind=IMPORTED)
    alike = imported.filter(game__hands__number=1, game__hands__cards=hands[0].cards)
    return next((one for one in alike if course(one.game.all_hands) == course(hands)), None)
