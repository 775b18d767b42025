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


def remove(player: Player, game_id: int) -> None:
    with locks.holding(player.pk):
        Game.objects.filter(pk=game_id, kind=IMPORTED, sittings__player=player).delete()


def _kept_before(player: Player, seat: Seat, hands: list[Hand]) -> Sitting | None:
    """It may have been played here, or have come in a file that begins with another player."""
    whole_games = Sitting.objects.of(player).filter(first_hand=1, last_hand=None)
    alike = whole_games.filter(game__hands__number=1, game__hands__actions__endswith=_end(hands[0]))
    wanted = _course(hands, seat)
    return next(
        (one for one in alike if _course(one.game.all_hands, Seat(one.seat)) == wanted), None
    )


def _end(hand: Hand) -> str:
    """Its last few moves, by which the database can rule most games out."""
    return ",".join(hand.words[-3:])


def _course(hands: list[Hand], seat: Seat) -> list[tuple[object, ...]]:
    """What everyone at the table saw."""
    ends = [hand.replay(seat)[-1].board for hand in hands if hand.over]
    return [(board.dealer, board.upcard, board.bids, board.plays) for board in ends]
