"""The walked-through first hand: its deal, and notes chosen by the situation."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from table.coach.explain import hints
from table.coach.explain.reasons import Reason
from table.coach.newcomers import tips
from table.engine import (
    PASS,
    STANDARD_DECK,
    Action,
    Deal,
    NoTrump,
    Phase,
    Rules,
    SeatView,
    Suit,
    Verb,
    in_suit,
    left_bower,
    right_bower,
)
from table.words import name, some

# South deals. With hearts as trump South's jack of diamonds is the left bower; if South turns the
# card down and West calls spades, it is a plain jack again. Along the suggested line, each of
# South's choices has one clearly best move, against any level.
DEAL = Deal.parse(
    "S",
    "JD QH QC TC 9D  9S QD JS AC 9H  QS TH AS 9C AD  KD AH KC JH JC  KH  TS KS TD",
)
WESTS_CALL = Action(Verb.CALL, contract=Suit.SPADES)

# Each idea, the part of the table that its note points at, and its words.
NOTES = {
    "goal": (
        "north",
        "You sit South, and North is your partner. Try to win three of the five tricks, "
        "or rounds of cards.",
    ),
    "upcard": (
        "upcard",
        "This is the upcard. It offers {offered} as trump, the suit that beats all others.",
    ),
    "bid": ("bids", "The others passed. As dealer, pick it up to make it trump, or turn it down."),
    "second round": (
        "trump",
        "You turned it down, so another suit could be named. {maker} made {trumps} trump.",
    ),
    "alone": ("north", "You are going alone, so North sits out. All five tricks would score four."),
    "bowers": (
        "left-bower",
        "The top trumps are the {right} (right bower), then the {left} (left bower), "
        "a {trump} now.",
    ),
    "discard": (
        "hand",
        "As dealer you take the {upcard} into your hand. Discard one card to get back to five.",
    ),
    "winner": (
        "tricks",
        "{winner} won that trick with the {best}, the highest {kind} in it. The winner leads next.",
    ),
    "lead": ("hand", "You lead, so any card will do. The others must follow its suit if they can."),
    "left follows": (
        "left-bower",
        "{led} were led. Your {left} is a {trump} now, so it follows suit.",
    ),
    "left stays": (
        "left-bower",
        "{led} were led, but your {left} is a trump now and does not follow them.",
    ),
    "follow": (
        "trick",
        "A trick is one card from each player. {led} were led, so you must play one if you can.",
    ),
    "trumping": (
        "trick",
        "{led} were led and you have none, so play any card. A trump beats all other suits.",
    ),
    "throw": (
        "trick",
        "{led} were led. You have none and no trump, so play any card: it cannot win.",
    ),
    "score": ("score", "{scorers} scored {points}. The first side to {target} wins the game."),
    "euchre": ("score", tips.TIPS["euchre"]),
    "march": ("score", tips.TIPS["march"]),
}
# The hint's own reason for South's one bid counts bowers and side aces, which come later.
BID_REASON = "Your cards are a good start on three tricks."
_BEYOND_A_FIRST_HAND = re.compile("void|side ace|euchre|march|It is close")


class Note(NamedTuple):
    idea: str
    points_at: str  # the part of the table that it explains
    text: str


def is_true_under(rules: Rules) -> bool:
    """The notes know only the usual 24 cards, a suit as trump, and a loner who gets no card."""
    return rules.deck == STANDARD_DECK and not (
        rules.partners_best or rules.no_trump or rules.low_no
    )


def _trump(view: SeatView) -> Suit | None:
    trump = view.board.trump
    assert not isinstance(trump, NoTrump), "see `is_true_under`"
    return trump


def bid(view: SeatView) -> Action:
    """The other seats leave the first bid to South, and never let the hand be thrown in."""
    return WESTS_CALL if view.board.turned_down else PASS


def suggestion(view: SeatView) -> hints.Hint:
    """The hint, with as much of its reason as comes before any word that no note explains."""
    hint = hints.hint(view)
    if view.board.phase is Phase.BID:
        return hint._replace(reason=Reason(BID_REASON))
    clauses = re.split(r"(?<=\.)(?= )|(?=, while )", hint.reason.text)
    plain = "".join(takewhile(lambda clause: not _BEYOND_A_FIRST_HAND.search(clause), clauses))
    return hint._replace(reason=hint.reason._replace(text=plain and f"{plain.rstrip('.')}."))


def notes(view: SeatView) -> list[Note]:
    """The ideas that are new at this turn; if there are none, a reminder that fits it."""
    earlier = [past for past in view.history()[:-1] if past.on_turn]
    told = {idea for past in earlier for idea in _fitting(past)}
    fitting, facts = list(_fitting(view)), _facts(view)
    found, trump = [], _trump(view)
    for idea in [idea for idea in fitting if idea not in told] or fitting[-1:]:
        target, words = NOTES[idea]
        if target == "left-bower" and trump and left_bower(trump) not in view.held:
            target = "trump"
        found.append(Note(idea, target, words.format(**facts)))
    return found


def _fitting(view: SeatView) -> Iterator[str]:
    board, trump = view.board, _trump(view)
    if trump is None:
        yield from ("goal", "upcard", "bid")
        return
    if board.phase is Phase.OVER:
        yield from ("score", *(tip for tip in tips.due(view) if tip != "alone"))
        return
    if board.turned_down:
        yield "second round"
    if board.alone:
        yield "alone"
    if board.phase is Phase.DISCARD:
        yield from ("bowers", "discard")
        return
    yield "bowers"
    if board.tricks:
        yield "winner"
    if board.trick is None:
        yield "lead"
        return
    left, following = left_bower(trump), in_suit(view.held, board.trick.led, trump)
    if left in view.held and board.trick.led in (trump, left.suit):
        yield "left follows" if left in following else "left stays"
    if following:
        yield "follow"
    elif in_suit(view.held, trump, trump):
        yield "trumping"
    else:
        yield "throw"


def _facts(view: SeatView) -> dict[str, str]:
    board, trump, result = view.board, _trump(view), view.board.result
    facts = {"offered": board.offered.word, "upcard": board.upcard.words}
    if trump and board.maker:
        facts |= {"trump": trump.singular, "trumps": trump.word, "maker": board.maker.word}
        facts |= {"right": right_bower(trump).words, "left": left_bower(trump).words}
    if board.trick:
        facts["led"] = board.trick.led.word.title()
    if board.tricks:
        seat, card = board.tricks[-1].best
        suit = card.suit_under(trump)
        kind = "trump" if suit is trump else suit.singular
        facts |= {"winner": name(seat), "best": card.words, "kind": kind}
    if result and board.score:
        facts["scorers"] = "Your side" if result.scorers is view.seat.side else "The other side"
        facts |= {"points": some(result.points, "point"), "target": str(board.score.target)}
    return facts
