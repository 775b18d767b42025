"""The drills in which a move is chosen: which turns each asks about, and for which principles."""

from collections.abc import Callable
from typing import NamedTuple

from table.coach.principles import bidding, following
from table.engine import PASS, RANKS, Action, Board, Phase, SeatView

Kind = Callable[[SeatView, Action], bool]  # of a turn and its best move


class Drill(NamedTuple):
    name: str  # in its address, and stored with each answer
    title: str
    summary: str
    emblem: str  # a card
    principles: tuple[str, ...]
    asks: Callable[[SeatView], bool]
    is_past: Callable[[Board], bool]  # the rest of this hand has no such turn
    # Seeds take these in turn, or the commonest answer would nearly always be right.
    kinds: tuple[Kind, ...] = (lambda view, best: True,)
    scored: bool = False


def _is_lead(view: SeatView) -> bool:
    return view.board.phase is Phase.PLAY and not view.board.trick


def _defends(view: SeatView) -> bool:
    return bool(view.board.maker and view.board.maker.side is not view.seat.side)


def _is_trump(view: SeatView, move: Action) -> bool:
    return bool(move.card and move.card.suit_under(view.board.trump) is view.board.trump)


def _is_side_card(view: SeatView, move: Action) -> bool:
    return not _is_trump(view, move)


def _is_lowest(view: SeatView, move: Action) -> bool:
    held = {one.card.rank for one in view.legal() if one.card}
    return bool(move.card and move.card.rank == next(rank for rank in RANKS if rank in held))


def _takes_the_lead(view: SeatView, move: Action) -> bool:
    trick, trump = view.board.trick, view.board.trump
    return bool(trick and move.card and move.card.beats(trick.best.card, trump))


BY_THE_SCORE = Drill(
    name="score",
    title="Bid by the score",
    summary="The game is to 10, and the score changes the answer. Read it before you bid.",
    emblem="TH",
    principles=("bid-by-the-score", "donate"),
    asks=lambda view: view.board.naming_trump,
    is_past=lambda board: not board.naming_trump,
    kinds=(
        lambda view, best: best == PASS,
        lambda view, best: best != PASS and not best.alone,
        lambda view, best: best.alone,
        lambda view, best: best != PASS,
    ),
    scored=True,
)
JUDGE = BY_THE_SCORE._replace(
    name="judge",
    title="Judge the hand",
    summary="Five cards, a seat and an upcard. Bid or pass, then see what each choice is worth.",
    emblem="JS",
    principles=tuple(
        one.name for one in bidding.CHAPTER.principles if one.name not in BY_THE_SCORE.principles
    ),
    scored=False,
)
DISCARD = Drill(
    name="discard",
    title="Discards",
    summary="You are the dealer, and have six cards. Let the right one go.",
    emblem="9C",
    principles=("keep-trumps", "keep-winners", "make-a-void", "keep-the-higher"),
    asks=lambda view: view.board.phase is Phase.DISCARD,
    is_past=lambda board: board.phase is Phase.PLAY,
)
OPENING_LEAD = Drill(
    name="opening-lead",
    title="Opening leads",
    summary="Trump is made, by you, your partner or the other side. Choose the first card.",
    emblem="AS",
    principles=(
        *("draw-trump", "trump-to-partner", "no-trump-into-the-makers"),
        *("cash-the-boss", "the-safer-ace", "lead-a-singleton"),
    ),
    asks=_is_lead,
    is_past=lambda board: bool(board.all_tricks) or board.alone,
    kinds=(
        lambda view, best: view.board.maker is view.seat,
        lambda view, best: _defends(view),
        lambda view, best: view.board.maker is view.seat.partner,
        lambda view, best: _defends(view) and bool(best.card and best.card.rank != "A"),
    ),
)
LATER_LEAD = Drill(
    name="later-lead",
    title="Later leads",
    summary="You have won a trick. Count the trumps, note the voids, and lead again.",
    emblem="KH",
    principles=(
        *("keep-a-trump", "stop-drawing", "winners-first", "pull-their-trump"),
        *("mind-the-voids", "lead-low", "lead-high"),
        *OPENING_LEAD.principles,
    ),
    asks=lambda view: _is_lead(view) and bool(view.board.tricks),
    is_past=lambda board: board.settled,
    kinds=(_is_trump, _is_side_card),
)
FOLLOW = Drill(
    name="follow",
    title="Win it or leave it",
    summary="Another player has led. Decide whether to take the trick, and with which card.",
    emblem="QC",
    principles=tuple(one.name for one in following.CHAPTER.principles),
    asks=lambda view: bool(view.board.trick),
    is_past=lambda board: board.settled or board.alone,
    kinds=(_takes_the_lead, lambda view, best: not _takes_the_lead(view, best)),
)
DEFENCE = Drill(
    name="defence",
    title="Defence",
    summary="The other side has made trump. Lead or follow so as to euchre them, or stop a march.",
    emblem="KS",
    principles=(*LATER_LEAD.principles, *FOLLOW.principles),
    asks=lambda view: view.board.phase is Phase.PLAY and _defends(view),
    is_past=lambda board: board.settled or board.alone,
    kinds=(lambda view, best: _is_lead(view), *FOLLOW.kinds),
)
LONER = Drill(
    name="loner",
    title="Stop the loner",
    summary="An opponent has gone alone, and one trick saves three points. Find it.",
    emblem="AD",
    principles=(
        *("aces-against-a-loner", "lead-next", "void-next"),
        *("keep-a-guard", "keep-the-right-winner", "trump-high", "keep-the-higher"),
    ),
    asks=lambda view: view.board.alone and _defends(view) and not view.board.won(view.seat.side),
    is_past=lambda board: bool(board.trump and not board.alone),
    kinds=(
        lambda view, best: _is_lead(view),
        lambda view, best: bool(view.board.trick) and not _is_lowest(view, best),
        lambda view, best: bool(view.board.trick),
    ),
)

DRILLS = (JUDGE, BY_THE_SCORE, DISCARD, OPENING_LEAD, LATER_LEAD, FOLLOW, DEFENCE, LONER)
BY_NAME = {drill.name: drill for drill in DRILLS}
