"""What a partner's bids and leads say about the cards that the partner holds."""

from typing import NamedTuple

import numpy as np

from table.bots import efforts, search
from table.bots.bits import PLACES, Ints
from table.bots.draws import unsettled
from table.bots.stakes import Floats
from table.engine import HAND_SIZE, RANKS, SEATS, Board, Card, NoTrump, SeatView, Suit, Verb, bowers

# The figure said comes from other deals than those that picked what to say. Samples are drawn until
# they tell as much as this share of one whose deals all weigh the same. At full effort the least is
# 100 deals, with which 15 percentage points is three standard errors.
ENOUGH, LEAST = 250 / 384, 100 / 384
LEADS_READ = 2  # later leads come when there is little left to learn


class Holdings(NamedTuple):
    """The partner's possible hands, as rows of flags over the cards of the game's deck."""

    likely: Ints
    weights: Floats
    possible: Ints  # drawn evenly, with no heed to what the partner chose to do


class Clue(NamedTuple):
    """That the partner holds at least so many of something that `tally` counts."""

    counted: str
    least: int


class Reading(NamedTuple):
    step: int  # of the partner's action in the hand
    counted: str  # with `least`, the clue
    least: int
    chance: float
    blind: float  # the same chance, by the deal alone

    @property
    def clue(self) -> Clue:
        return Clue(self.counted, self.least)


def holdings(view: SeatView, count: int, salt: int = 0, unread: int | None = None) -> Holdings:
    deals = search.sample(view, count, salt, unread)
    form = deals.form
    board, partner = form.view.board, form.view.seat.partner
    chair = SEATS.index(partner)
    likely = deals.hands(partner).astype(int)
    cards = deals.drawn[:, HAND_SIZE * chair : HAND_SIZE * (chair + 1)].copy()
    if board.picked_up and board.dealer is partner:
        cards[:, 0] = PLACES[board.upcard]
    deck = board.rules.deck.cards
    possible = (cards[:, :, None] == [PLACES[card] for card in deck]).sum(1)
    possible[:, [deck.index(card) for _, card in board.plays]] = 0
    original = [deck.index(form.card(card)) for card in deck]  # back to the view's own suits
    return Holdings(likely[:, original], deals.weights, possible[:, original])


def glance(view: SeatView, unread: int | None = None) -> Holdings:
    """A small sample, by which to pick what to say."""
    return holdings(view, efforts.in_use.reading.deals // 3, unread=unread)


def confirmed(view: SeatView, unread: int | None = None) -> Holdings | None:
    """None where the others' choices are so unlikely that too few deals fit them."""
    samples, told, effort = [], 0.0, efforts.in_use.reading
    for salt in range(1, effort.samples + 1):
        samples.append(found := holdings(view, effort.deals, salt, unread))
        size = search.effective_size(found.weights)
        found.weights[:] *= size
        if (told := told + size) >= ENOUGH * effort.deals:
            break
    likely, weights, possible = (np.concatenate(parts) for parts in zip(*samples, strict=True))
    return Holdings(likely, weights / told, possible) if told >= LEAST * effort.deals else None


def tally(hands: Ints, view: SeatView) -> dict[str, Ints]:
    """How many cards each hand has of each sort that matters."""
    deck = view.board.rules.deck.cards
    return {
        name: hands[:, list(map(deck.index, cards))].sum(1) for name, cards in _sorts(view).items()
    }


def _sorts(view: SeatView) -> dict[str, list[Card]]:
    deck = view.board.rules.deck
    if isinstance(view.board.trump, NoTrump):
        return {"best": [card for card in deck.cards if card.rank == _best_rank(view.board)]}
    trump = suit_at_stake(view)
    return {
        "trumps": deck.trumps(trump),
        "right": list(bowers(trump)[:1]),
        "bowers": list(bowers(trump)),
        "aces": [card for card in deck.cards if card.rank == "A" and card.suit is not trump],
    }


def _best_rank(board: Board) -> str:
    """Where no suit is trump."""
    return board.rules.deck.ranks[0 if board.trump is NoTrump.LOW else -1]


CLUES = {
    Clue("trumps", 1): "a trump",
    Clue("trumps", 2): "two or more trumps",
    Clue("trumps", 3): "three or more trumps",
    Clue("right", 1): "the right bower",
    Clue("bowers", 1): "a bower",
    Clue("aces", 1): "a side ace",
    Clue("best", 1): "at least one {best}",
    Clue("best", 2): "two or more {best}s",
    Clue("best", 3): "three or more {best}s",
}


def in_words(clue: Clue, board: Board) -> str:
    return CLUES[clue].format(best=RANKS[_best_rank(board)])


def sought(board: Board) -> str:
    """What the clues are about."""
    is_trumpless = isinstance(board.trump, NoTrump)
    return f"{RANKS[_best_rank(board)]}s" if is_trumpless else "trumps and aces"


def suit_at_stake(view: SeatView) -> Suit:
    """Trump; or, after a pass, the suit that was most likely to be made."""
    board = view.board
    if isinstance(board.trump, Suit):
        return board.trump
    return board.offered.next if board.passes > 4 else board.offered


def read_partner(view: SeatView) -> list[Reading]:
    """The most telling clue from each of the partner's bids and first leads in this hand."""
    views, readings, leads = view.history(), [], 0
    for index, action in enumerate(view.actions):
        before, after = views[index].board, views[index + 1]
        leading = action.verb is Verb.PLAY and before.trick is None
        if before.turn is not view.seat.partner or before.settled or len(before.tricks) == 4:
            continue
        if not _has_clues(before, after):
            continue
        if action.is_bid or (leading and leads < LEADS_READ):
            if leading:
                leads += 1
            if held := confirmed(after):
                clue = _most_telling(after)
                readings.append(Reading(index, *clue, *chances(after, held)[clue]))
    return readings


def _has_clues(before: Board, after: SeatView) -> bool:
    """A clue is set against the deal, so no house rule may have changed the hand since."""
    return not (before.calling_blind or after.seat.partner in unsettled(after.board))


def chances(view: SeatView, held: Holdings) -> dict[Clue, tuple[float, float]]:
    """The chances of each clue: given what the others did, and by the deal alone."""
    likely, possible = (tally(hands, view) for hands in (held.likely, held.possible))
    return {
        clue: (
            float((likely[clue.counted] >= clue.least) @ held.weights),
            float(np.mean(possible[clue.counted] >= clue.least)),
        )
        for clue in CLUES
        if clue.counted in likely
    }


def _most_telling(view: SeatView) -> Clue:
    found = chances(view, glance(view))
    return max(found, key=lambda clue: abs(found[clue][0] - found[clue][1]))
