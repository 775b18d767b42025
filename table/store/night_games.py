"""A night's tables on screens. Each is a table like friends', with one game and no invitation."""

from contextlib import suppress
from typing import Any

from table.engine import LONE_MARCH, Deal, Seat
from table.models import (
    Entrant,
    Game,
    Guest,
    Hand,
    Level,
    Night,
    NightTable,
    Party,
    Player,
    Round,
    SeenHand,
    Sitting,
)
from table.models.games import NIGHT
from table.store import games, locks, nights, parties, players, seats


def deal(asker: Sitting, number: int, dealer: Seat | None) -> games.Dealt:
    if same_for_all := Round.objects.get(tables__game=asker.game).deals:
        return games.Dealt(Deal.parse(*same_for_all[number - 1]))
    return games.Dealt(games.shuffled(dealer, asker.game.rules))


def open_table(table: NightTable) -> None:
    """Seat those who have claimed their names, and deal once all have. It may be done again."""
    if not table.on_screens:
        return
    party = _with_everyone_seated(table, even_if_empty=False)
    if party and not party.hand and len(party.seated) == len(table.people):
        with suppress(games.OvertakenError):  # someone there has just dealt
            games.deal(_onlooker(party.game), deal)


def _with_everyone_seated(table: NightTable, even_if_empty: bool) -> Party | None:
    with nights.changing(table.round.night_id):
        table = NightTable.objects.select_related("round__night", "game").get(pk=table.pk)
        claimed = Entrant.objects.filter(pk__in=table.seats).exclude(player=None)
        arrivals = {one: one.player for one in claimed.select_related("player") if one.player}
        if not table.on_screens or table.game_is_over or not (arrivals or even_if_empty):
            return None
        game = table.game or _new_game(table)
        assert game.party_id
        with parties.changing(game.party_id, *(one.pk for one in arrivals.values())) as party:
            for entrant, player in arrivals.items():
                _seat(party, table, entrant, player)
    return Party.read(party.pk)


def _new_game(table: NightTable) -> Game:
    night = table.round.night
    party = Party.objects.create(level=Level.EXPERT, house_rules=night.house_rules)
    table.game = Game.objects.create(
        kind=NIGHT,
        day=night.day,
        party=party,
        level=party.level,
        hand_limit=night.hands,
        house_rules=night.house_rules,
    )
    table.save(update_fields=["game"])
    return table.game


def _seat(party: Party, table: NightTable, entrant: Entrant, player: Player) -> None:
    seat = table.seat_of(entrant.pk)
    if (
        seat not in party.seated
        and not party.guest_of(player)
        and not has_met_the_deals(player, table)
    ):
        guest = parties.seat(party, player, seat, entrant.name)
        players.make_current(player, guest.sitting)


def has_met_the_deals(player: Player, table: NightTable) -> bool:
    """Whether, under another name, they have sat at another table of this round of duplicate."""
    this_round = player.sittings.filter(game__night_table__round=table.round)
    return bool(table.round.deals) and this_round.exclude(game=table.game).exists()


def _onlooker(game: Game) -> Sitting:
    """For a change that no guest asks for. It is never saved."""
    return Sitting(game=game, seat=Seat.SOUTH)


def finish_with_computers(table: NightTable) -> None:
    """A hand at a time, so that other tables' moves come between."""
    party = _with_everyone_seated(table, even_if_empty=True)
    while party and not party.game.finished:
        with suppress(games.OvertakenError):
            _play_a_hand(party.game)
        party = Party.read(party.pk)


def _play_a_hand(game: Game) -> None:
    for sitting in game.all_sittings:
        sitting.stood_in = True
    if game.latest_hand and not game.latest_hand.over:
        games.let_computers_answer(seen := SeenHand(game.latest_hand, _onlooker(game)))
    else:
        seen = games.deal_in_memory(_onlooker(game), deal)
    with games.committing(game):
        Sitting.objects.bulk_update(game.all_sittings, ["first_hand", "stood_in"])
        games.save(seen)


def unseat(night: Night, player: Player) -> None:
    while seat := player.seats.filter(sitting__game__night_table__round__night=night).first():
        with suppress(games.OvertakenError):  # a move was first, so the loop looks again
            if guest := Party.read(seat.party_id).guest_of(player):
                seats.leave(guest)


def call_off(*tables: NightTable) -> bool:
    """Delete their games, unless any has finished a hand. The caller holds the night."""
    doomed = Party.objects.filter(games__night_table__in=tables)
    with locks.holding(tables=list(doomed.values_list("pk", flat=True))):
        if NightTable.objects.filter(pk__in=[one.pk for one in tables], hands_played__gt=0):
            return False
        doomed.delete()
    return True


def close_tables_before(round_: Round) -> None:
    """A page whose seat has gone asks the night where to go, and so finds its next table."""
    earlier = NightTable.objects.filter(round__night=round_.night, round__number__lt=round_.number)
    guests = Guest.objects.filter(sitting__game__night_table__in=earlier)
    with locks.holding(tables=set(guests.values_list("party", flat=True))):
        guests.delete()


def keep_the_score(hand: Hand, **signal: Any) -> None:
    """Hears of every saved hand."""
    if hand.over and hand.game.kind == NIGHT:
        results = [(one.points, _lone_marcher(one)) for one in hand.game.all_hands]
        NightTable.objects.filter(game=hand.game).update(results=results, hands_played=len(results))


def _lone_marcher(hand: Hand) -> str:
    won = LONE_MARCH if hand.maker in (Seat.NORTH, Seat.SOUTH) else -LONE_MARCH
    return hand.maker if hand.points == won else ""
