"""The games at a friends' table. Each change holds the table's lock from its read to its write."""

from datetime import date

from table.engine import Action, IllegalError, Side
from table.models import Game, Guest, Hand, Party, Sitting
from table.store import computers, games, parties
from table.store.games import StaleError


def start(guest: Guest, day: date) -> Guest:
    with parties.acting(guest) as guest:
        if guest.party.hand:
            raise StaleError
        if not guest.may_start and (starter := guest.party.starter):
            raise IllegalError(f"It is for {starter.name} to start the game.")
        _begin(guest, day)
    return guest


def play_again(guest: Guest, turn: str, day: date) -> Guest:
    with parties.acting(guest) as guest:
        _hand_at(guest, turn)
        if not guest.party.between_games:
            raise IllegalError("This game is not over yet.")
        _count_afresh_for_new_sides(guest.party)
        _begin(guest, day)
        parties.tidy(guest.party)
    return guest


def deal_next(guest: Guest, turn: str) -> Guest:
    with parties.acting(guest) as guest:
        _deal(guest, games.next_hand(_hand_at(guest, turn)))
    return guest


def move(guest: Guest, turn: str, action: Action) -> Guest:
    with parties.acting(guest) as guest:
        hand = _hand_at(guest, turn)
        if not (seen := guest.seen):
            raise IllegalError("You join at the next deal.")
        if not hand.over and not seen.views[-1].on_turn:
            raise IllegalError("It is not your turn.")
        _let_computers_answer(guest.party, hand, games.after(seen, action))
    return guest


def play_on(party: Party) -> None:
    """After a seat has gone to a computer, whose turn it may be. The caller holds the lock."""
    if party.seated and party.hand and not party.hand.over:
        _let_computers_answer(party, party.hand, party.hand.replay())


def _hand_at(guest: Guest, turn: str) -> Hand:
    if not (hand := guest.party.hand):
        raise IllegalError("The game has not started yet.")
    if hand.turn != turn:
        raise StaleError
    return hand


def _count_afresh_for_new_sides(party: Party) -> None:
    """The games won belong to the partnerships that won them."""
    for seat, guest in party.seated.items():
        if (seen := guest.seen) and seen.seat.side is not seat.side:
            party.won_ns = party.won_ew = 0
            party.save(update_fields=["won_ns", "won_ew"])


def _begin(guest: Guest, day: date) -> None:
    party = guest.party
    game = Game.objects.create(
        party=party, day=day, target=party.target, house_rules=party.house_rules, level=party.level
    )
    _deal(guest, games.first_hand(game, is_lesson=False))


def _deal(dealt_by: Guest, hand: Hand) -> None:
    """Everyone who has a seat is dealt in. Whoever asks for the deal is back, if they were away."""
    party, game = dealt_by.party, hand.game
    if dealt_by.stood_in:
        dealt_by.stood_in = False
        dealt_by.save(update_fields=["stood_in"])
    for guest in party.seated.values():
        if not guest.sees(hand):
            sitting = Sitting.objects.create(
                game=game,
                seat=guest.seat,
                player_id=guest.player_id,
                face=guest.face,
                first_hand=hand.number,
            )
            game.seated.append(sitting)
    hand.save()
    party.recent_hands = [hand, *party.recent_hands[:1]]
    parties.wait_afresh(party)
    _let_computers_answer(party, hand, hand.replay())


def _let_computers_answer(party: Party, hand: Hand, so_far: computers.Steps) -> None:
    steps = computers.answer(so_far, party.computers(), is_lesson=False)
    people, turn_before = hand.people, hand.turn
    answers = range(len(so_far) - 1, len(steps) - 1)
    hand.stand_ins += [step for step in answers if steps[step].board.turn in people]
    games.record(hand, steps[-1])
    if hand.over:
        _note_stand_ins(hand, steps)
        _count_the_game(party, hand)
    hand.save()
    if hand.turn != turn_before:
        parties.wait_afresh(party)
    for seat, guest in party.seated.items():
        reached = hand.over or steps[-1].board.turn is seat
        if reached and not guest.stood_in and (seen := guest.seen):
            games.arrive(guest.player, seen)


def _note_stand_ins(hand: Hand, steps: computers.Steps) -> None:
    """For History's totals, which do not replay the hand."""
    actors = [step.board.turn for step in steps[:-1]]
    stood_in_for = {actors[step] for step in hand.stand_ins}
    chose = {actor for step, actor in enumerate(actors) if step not in hand.stand_ins}
    hand.absent = "".join(sorted(stood_in_for - chose))
    last_bid = len(steps[-1].board.bids) - 1
    hand.called_by_stand_in = bool(hand.maker) and last_bid in hand.stand_ins


def _count_the_game(party: Party, hand: Hand) -> None:
    if not (winner := hand.score_after.winner):
        return
    hand.game.finished = True
    hand.game.save(update_fields=["finished"])
    if winner is Side.NS:
        party.won_ns += 1
    else:
        party.won_ew += 1
    party.save(update_fields=["won_ns", "won_ew"])
