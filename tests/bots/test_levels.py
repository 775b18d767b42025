import random
from functools import partial

import pytest

from table.bots import LEVELS, casual, efforts, expert, habits, weights
from table.bots.efforts import Effort
from table.engine import Phase, Rules, Score, Suit, in_suit
from table.training.arena import Figure, play_pair
from tests.efforts import CHEAP, forget
from tests.hands import lookalike, played, random_steps

SOUND = ["casual", "expert"]


def choice(level, actions, **hand):
    return str(LEVELS[level](played(actions, **hand).to_act))


@pytest.fixture
def short_search(monkeypatch):
    """For what must hold whatever a search finds. A short one strays further than a long one."""
    monkeypatch.setattr(efforts, "in_use", CHEAP._replace(at_the_table=Effort(1, 16, 0.012)))


@pytest.fixture(scope="module")
def turns():
    """Turns from well-played hands at all kinds of score."""
    hands = [
        random_steps(n, casual.choose, Rules(n % 4 == 0), Score(10, n % 10, n // 10 % 10))
        for n in range(300)
    ]
    return [hand for steps in hands for hand in steps[:-1]]


@pytest.mark.parametrize("level", LEVELS)
def test_deals_that_look_the_same_get_the_same_legal_choice(level, short_search):
    rng = random.Random(1)
    for seed in range(12):
        for hand in random_steps(seed, rules=Rules(seed % 2 == 0))[:-1]:
            action = LEVELS[level](hand.to_act)
            assert action in hand.to_act.legal()
            forget()
            assert LEVELS[level](lookalike(hand, hand.board.turn, rng).to_act) == action


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.full_strength
def test_nobody_goes_alone_when_a_march_would_win(level):
    hand = {"dealer": "S", "S": "JH JD AH KH AS", "actions": "pass,pass,pass"}
    assert choice(level, **hand, score=Score(10, 3, 3)) == "order alone"
    for score in (Score(10, 8, 0), Score(10, 9, 9), Score(5, 3, 4), Score(5, 4, 0)):
        assert choice(level, **hand, score=score) == "order"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.full_strength
def test_a_hopeless_hand_passes(level):
    assert choice(level, "", S="9C TC 9S TD QD") == "pass"


@pytest.mark.parametrize("level", SOUND)
@pytest.mark.full_strength
def test_the_maker_draws_trump(level):
    assert choice(level, "pass,pass,pass,pass,call S", S="JS KS QS AH 9D") == "play JS"


@pytest.mark.parametrize("level", SOUND)
@pytest.mark.full_strength
def test_a_bower_is_led_to_the_partner_who_called(level):
    called = "pass,pass,order,discard AD"
    assert choice(level, called, S="JC 9H TD QD 9S", E="AD", upcard="TC") == "play JC"


@pytest.mark.parametrize("level", LEVELS)
def test_no_good_card_is_wasted(level, turns, short_search):
    for hand in turns:
        view, board = hand.to_act, hand.board
        if board.phase is Phase.BID or (board.phase is Phase.PLAY and not board.trick):
            continue
        card, trump = LEVELS[level](view).card, board.trump
        options = [action.card for action in view.legal()]
        same_suit = in_suit(options, card.suit_under(trump), trump)
        if board.phase is Phase.DISCARD or not card.beats(board.trick.best.card, trump):
            assert card == same_suit[0]
        elif not board.yet_to_play:
            assert card == next(c for c in same_suit if c.beats(board.trick.best.card, trump))
        if board.phase is Phase.DISCARD and card.suit_under(trump) is trump:
            assert same_suit == in_suit(options, trump, trump)
            assert len(same_suit) == 5


def test_casual_never_takes_a_trick_that_its_partner_has_won(turns):
    last = [h.to_act for h in turns if h.board.trick and not h.board.yet_to_play]
    for view in (view for view in last if view.board.trick.best.seat is view.seat.partner):
        best, trump = view.board.trick.best.card, view.board.trump
        forced = all(action.card.beats(best, trump) for action in view.legal())
        assert casual.choose(view).card.beats(best, trump) == forced


@pytest.mark.full_strength
def test_a_lone_maker_cashes_the_last_trump_before_a_loser():
    """Wherever it comes up: the defenders may throw away the card that would have beaten it."""
    met, hearts = 0, Suit.HEARTS
    for seed in range(400):
        hand = played("pass,pass,pass,pass,call H alone", S="JH JD AH KH", upcard="9S", seed=seed)
        while len(hand.board.tricks) < 3:
            hand = hand.after(casual.choose(hand.to_act))
        view = hand.to_act
        loser = min(view.held, key=lambda card: card.height(hearts))
        if not view.is_top(loser) and not in_suit(view.outstanding(), hearts, hearts):
            met += 1
            assert expert.choose(view).card != loser
    assert met > 20


def test_the_search_moves_the_expert_only_among_the_actions_that_it_considers(turns, short_search):
    moved = 0
    for hand in turns[:1500]:
        if not (view := hand.to_act).board.settled:
            assert expert.choose(view) in habits.candidates(view)
            moved += expert.choose(view) != expert.choose(view, efforts.NO_SEARCH)
    assert moved > 0


def test_the_expert_copes_with_any_target():
    for score in (Score(1), Score(500, 0, 499), Score(500, 499, 0)):
        assert choice(
            "expert", "pass,pass,pass", dealer="S", S="JH JD AH KH AS", score=score
        ).startswith("order")


@pytest.mark.full_strength
def test_the_levels_rank_as_their_names_do():
    """Even without the expert's search, which would make this the slowest test of all."""
    networks = partial(expert.choose, effort=efforts.NO_SEARCH)
    for better, worse in ((casual.choose, LEVELS["beginner"]), (networks, casual.choose)):
        pairs = (play_pair(better, worse, None, str(n), Rules(), 0) for n in range(300))
        mean, margin = Figure.of(pairs)
        assert mean > margin


def test_the_weights_are_small():
    assert weights.SHIPPED.stat().st_size < 2_000_000


@pytest.mark.parametrize("damage", ["missing", "empty", "cut", "flipped", "text"])
def test_bad_weights_give_a_clear_error(tmp_path, damage):
    good, path = weights.SHIPPED.read_bytes(), tmp_path / "expert.npz"
    spoilt = {
        "empty": b"",
        "cut": good[:9999],
        "flipped": good[:9999] + b"\0" * 9 + good[10008:],
        "text": b"hello",
    }
    if damage in spoilt:
        path.write_bytes(spoilt[damage])
    with pytest.raises(
        weights.WeightsError, match="is missing" if damage == "missing" else "is damaged"
    ):
        weights.load(path)
