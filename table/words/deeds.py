"""Moves and results, as buttons and as sentences."""

from collections.abc import Sequence

from table.engine import (
    HIDDEN_DISCARD,
    MISDEAL,
    PASS,
    Action,
    Board,
    Card,
    Contract,
    NoTrump,
    Phase,
    Rules,
    Seat,
    Side,
    Verb,
    in_force,
)
from table.words.cards import the
from table.words.numbers import some
from table.words.seats import COMPASS, Names, name
from table.words.sentences import listed, sentence


def took_the_trick(seat: Seat, names: Names = COMPASS) -> str:
    return f"{name(seat, names)} took the trick"


def moment(board: Board) -> str:
    if board.answering:
        return "Answer to a lone bid"
    if board.calling_blind:
        return "Blind call"
    if board.giving:
        return "Partner's best"
    if board.phase is Phase.BID:
        return "Second round" if board.turned_down else "First round"
    if board.phase is Phase.DISCARD:
        return "Lone maker's discard" if board.card_passed else "Discard"
    return f"Trick {len(board.tricks) + 1}"


def task(board: Board) -> str:
    """What the seat on turn is to do."""
    if board.answering:
        return "answer"
    if board.calling_blind:
        return "call blind"
    if board.giving:
        return "pass a card"
    return "lead" if board.phase is Phase.PLAY and not board.trick else board.phase


def _all(cards: Sequence[Card]) -> str:
    return f"the {listed([card.words for card in cards])}"


def order(board: Board, action: Action) -> str:
    """An action of the seat on turn, as a button or a suggestion words it."""
    dealing = board.turn is board.dealer
    alone = " and go alone" if action.alone else ""
    if action.verb is Verb.DEFEND:
        return "Defend alone" if action.alone else "Defend together"
    if action.verb is Verb.UNDER:
        return f"Go under with {_all(action.cards)}" if action.cards else "Go under"
    if action == HIDDEN_DISCARD:
        return "Discard"
    if action.verb is Verb.GIVE:
        return f"Pass the {action.card.words}" if action.card else "Pass a card"
    if action == MISDEAL:
        return "Call a misdeal"
    if action.card:
        leading = action.verb is Verb.PLAY and not board.trick
        return f"{'Lead' if leading else action.verb.title()} the {action.card.words}"
    if action.contract:
        return f"Call {action.contract.word}{alone}"
    if action == PASS:
        return "Turn it down" if dealing and not board.turned_down else "Pass"
    return f"{'Pick' if dealing else 'Order'} it up{alone}"


def doing(board: Board, action: Action) -> str:
    """The same, as a thing to compare with."""
    if action.card:
        playing = "playing" if board.trick else "leading"
        verb = {Verb.DISCARD: "discarding", Verb.GIVE: "passing"}.get(action.verb, playing)
        return f"{verb} {the(action.card, board.trump)}"
    first, space, rest = order(board, action).lower().partition(" ")
    return f"{first}ing{space}{rest.replace(' and go alone', ' alone')}"


def deed(board: Board, action: Action, names: Names = COMPASS) -> str:
    """What the seat on turn did, as a sentence."""
    dealing = board.turn is board.dealer
    alone = " and went alone" if action.alone else ""
    if action.verb is Verb.DISCARD:
        did = f"discarded the {action.card.words}" if action.card else "discarded"
    elif action.verb is Verb.GIVE:
        did = f"passed the {action.card.words}" if action.card else "passed a card"
    elif action.verb is Verb.DEFEND:
        did = "chose to defend alone" if action.alone else "chose to defend together"
    elif action.verb is Verb.UNDER:
        did = f"went under with {_all(action.cards)}" if action.cards else "went under"
    elif action == MISDEAL:
        did = "called a misdeal"
    elif action.card:
        did = f"{'played' if board.trick else 'led'} the {action.card.words}"
    elif action.contract:
        did = f"called {action.contract.word}{' blind' if board.calling_blind else alone}"
    elif action == PASS:
        did = "turned it down" if dealing and not board.turned_down else "passed"
    else:
        did = f"{'picked' if dealing else 'ordered'} up the {board.upcard.words}{alone}"
    return f"{name(board.turn, names)} {did}."


def made_trump(trump: Contract) -> str:
    return f"called {trump.word}" if isinstance(trump, NoTrump) else f"made {trump.word} trump"


def outcome(board: Board, names: Names = COMPASS) -> tuple[str, str]:
    """A finished hand's headline, and why it scored so."""
    result = board.result
    if board.misdealt:
        poor = f"{name(board.turn, names)} had no king, queen or jack, and called a misdeal."
        return "Misdeal", f"{poor} Nobody scores, and the dealer deals again."
    if not (result and board.maker and board.trump):
        return "Thrown in", "Everyone passed twice, so nobody scores and the deal moves on."
    ours = result.scorers is Side.NS
    headline = f"{some(result.points, 'point')} to {'us' if ours else 'them'}"
    made = f"{name(board.maker, names)} {made_trump(board.trump)}"
    makers = "your side" if result.makers is Side.NS else "their side"
    took = f"{made}, went alone and took" if result.alone else f"{made}, and {makers} took"
    defender = board.lone_defender
    defence = f"{name(defender, names)} defended alone" if defender else ""
    if result.euchred:
        only = f"only {some(result.tricks, 'trick')}" if result.tricks else "no tricks"
        why = f"{defence}, which scores four." if defence else "The makers need three."
        return f"Euchred! {sentence(headline)}", f"{took} {only}. {why}"
    if result.march:
        kind = "A lone march" if result.alone else "A march"
        why = f" {defence}." if defence else ""
        return f"{kind}! {sentence(headline)}", f"{took} all five tricks.{why}"
    why = f"{defence}." if defence else "That scores one point."
    return sentence(headline), f"{took} {some(result.tricks, 'trick')}. {why}"


def course_of(board: Board, names: Names) -> str:
    """A finished hand in one sentence, for someone who was on neither side."""
    if not (board.result and board.maker and board.trump):
        return (
            f"{name(board.turn, names)} called a misdeal." if board.misdealt else "Everyone passed."
        )
    result, alone = board.result, ", went alone" if board.alone else ""
    fate = "was euchred" if result.euchred else f"took {some(result.tricks, 'trick')}"
    points = f"{some(result.points, 'point')}{' to the defenders' if result.euchred else ''}"
    return f"{name(board.maker, names)} {made_trump(board.trump)}{alone} and {fate}: {points}."


def house_rules(rules: Rules) -> list[str]:
    """The names by which players know those that are on."""
    return [rule.label for rule in in_force(rules)]
