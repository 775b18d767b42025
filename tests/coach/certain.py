"""What counting makes certain, worked out with no search."""

from table.bots.estimates import worth_of_results
from table.engine import Action, Phase, Result, SeatView


def possible_worths(view, action):
    results = results_after(view, action)
    points = [one.net(view.seat.side) for one in results] or range(-4, 5)
    return [float(worth_of_results(view)[one + 4]) for one in points]


def results_after(view: SeatView, action: Action) -> list[Result]:
    """Those that the hand can still have. None are known until trump is made."""
    view = view.seeing(action, view.board.after(action), ())
    board, side = view.board, view.seat.side
    if not (so_far := board.result_so_far):
        return []
    unanswered = board.rules.defend_alone and board.alone and not board.plays
    may_sit_out = unanswered and view.seat is not board.maker
    may_part_with_any = board.phase is Phase.DISCARD and board.rules.partners_best
    is_unsure = may_sit_out or may_part_with_any or view.seat in board.sitting_out
    ours = board.won(side) + (0 if is_unsure else _sure_tricks(view))
    theirs = board.won(side.other)
    fewest, lost = (ours, theirs) if so_far.makers is side else (theirs, ours)
    return [
        so_far._replace(tricks=tricks, defended_alone=alone)
        for tricks in range(fewest, 6 - lost)
        for alone in {so_far.defended_alone, unanswered or so_far.defended_alone}
    ]


def _sure_tricks(view: SeatView) -> int:
    """From trumps alone: each higher one elsewhere can take at most one of the seat's."""
    board, plays = view.board, view.board.trick.plays if view.board.trick else ()
    assert board.trump
    own = {*view.held, *(card for seat, card in plays if seat is view.seat)}
    live = {*own, *view.outstanding(), *(card for _, card in plays)}
    ahead = sure = 0
    for card in board.rules.deck.trumps(board.trump):
        if card in live:
            ahead += 1 if card in own else -1
            sure = max(sure, ahead)
    return min(sure, 5 - len(board.tricks))
