"""Small pieces of a player's language, as South hears them."""

from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate, pairwise

from table.engine import (
    HIDDEN_DISCARD,
    MISDEAL,
    PASS,
    Action,
    Board,
    Card,
    Phase,
    Seat,
    SeatView,
    Side,
    Suit,
    Verb,
    in_suit,
    left_bower,
    right_bower,
    trumps,
)

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
Names = Mapping[Seat, str]  # what each seat is called
COMPASS: Names = {seat: "you" if seat is Seat.SOUTH else seat.word for seat in Seat}
_BOWERS = {
    (True, True): "both bowers",
    (True, False): "the right bower",
    (False, True): "the left bower",
}
_ONE_IN = {2: "two", 3: "three", 4: "four", 6: "six", 10: "ten", 20: "twenty", 50: "fifty"}
_OFTEN = {
    0: "almost never",
    1 / 20: "about one time in twenty",
    1 / 10: "about one time in ten",
    1 / 7: "about one time in seven",
    1 / 5: "about one time in five",
    1 / 4: "about one time in four",
    1 / 3: "about one time in three",
    2 / 5: "about two times in five",
    1 / 2: "about half the time",
    3 / 5: "about three times in five",
    2 / 3: "about two times in three",
    3 / 4: "about three times in four",
    9 / 10: "about nine times in ten",
    1: "almost always",
}


def some(count: int, thing: str) -> str:
    return f"{NUMBERS[count]} {thing}{'' if count == 1 else 's'}"


def listed(parts: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def who(seat: Seat, names: Names = COMPASS) -> str:
    return names[seat]


def with_stand_in(seat: Seat, names: Names) -> Names:
    """The names for telling of a move that a computer made for the person in that seat."""
    whose = "your" if seat is Seat.SOUTH else f"{names[seat]}’s"
    return {**names, seat: f"{whose} stand-in"}


def callers(views: Sequence[SeatView], stand_ins: Collection[int], names: Names) -> Names:
    """The names for telling who made trump, went alone or called a misdeal.

    `stand_ins` are the steps at which a computer acted for a person.
    """
    for step, action in enumerate(views[-1].actions):
        if step in stand_ins and (action.makes_trump or action.alone or action == MISDEAL):
            names = with_stand_in(views[step].board.turn, names)
    return names


def name(seat: Seat, names: Names = COMPASS) -> str:
    """As a label, or to open a sentence."""
    return sentence(who(seat, names))


def took_the_trick(seat: Seat, names: Names = COMPASS) -> str:
    return f"{name(seat, names)} took the trick"


def moment(board: Board) -> str:
    if board.answering:
        return "Answer to a lone bid"
    if board.phase is Phase.BID:
        return "Second round" if board.turned_down else "First round"
    if board.phase is Phase.DISCARD:
        return "Discard"
    return f"Trick {len(board.tricks) + 1}"


def named(card: Card, trump: Suit | None) -> str:
    """A card with its title, if it has one."""
    title = the(card, trump)
    return f"{card.words} ({title})" if title.endswith("bower") else card.words


def the(card: Card, trump: Suit | None) -> str:
    """A card by its title, if it has one."""
    if trump and card in (right_bower(trump), left_bower(trump)):
        return f"the {'right' if card.suit is trump else 'left'} bower"
    return f"the {card.words}"


def holding(cards: Sequence[Card], trump: Suit) -> str:
    """Its trumps, bowers and side aces."""
    right, left = (bower in cards for bower in trumps(trump)[:2])
    held, bowers = len(in_suit(cards, trump, trump)), _BOWERS.get((right, left))
    text = some(held, "trump")
    if bowers:
        nothing_else = held == [right, left].count(True)
        text += f" ({bowers})" if nothing_else else f" (including {bowers})"
    aces = sum(card.rank == "A" and card.suit is not trump for card in cards)
    return f"{text} and {some(aces, 'side ace')}" if aces else text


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
    if action == MISDEAL:
        return "Call a misdeal"
    if action.card:
        leading = action.verb is Verb.PLAY and not board.trick
        return f"{'Lead' if leading else action.verb.title()} the {action.card.words}"
    if action.suit:
        return f"Call {action.suit.word}{alone}"
    if action == PASS:
        return "Turn it down" if dealing and not board.turned_down else "Pass"
    return f"{'Pick' if dealing else 'Order'} it up{alone}"


def doing(board: Board, action: Action) -> str:
    """The same, as a thing to compare with."""
    if action.card:
        verb = (
            "discarding" if action.verb is Verb.DISCARD else "playing" if board.trick else "leading"
        )
        return f"{verb} {the(action.card, board.trump)}"
    first, space, rest = order(board, action).lower().partition(" ")
    return f"{first}ing{space}{rest.replace(' and go alone', ' alone')}"


def deed(board: Board, action: Action, names: Names = COMPASS) -> str:
    """What the seat on turn did, as a sentence."""
    dealing = board.turn is board.dealer
    alone = " and went alone" if action.alone else ""
    if action.verb is Verb.DISCARD:
        did = f"discarded the {action.card.words}" if action.card else "discarded"
    elif action.verb is Verb.DEFEND:
        did = "chose to defend alone" if action.alone else "chose to defend together"
    elif action.verb is Verb.UNDER:
        did = f"went under with {_all(action.cards)}" if action.cards else "went under"
    elif action == MISDEAL:
        did = "called a misdeal"
    elif action.card:
        did = f"{'played' if board.trick else 'led'} the {action.card.words}"
    elif action.suit:
        did = f"called {action.suit.word}{alone}"
    elif action == PASS:
        did = "turned it down" if dealing and not board.turned_down else "passed"
    else:
        did = f"{'picked' if dealing else 'ordered'} up the {board.upcard.words}{alone}"
    return f"{name(board.turn, names)} {did}."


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
    made = f"{name(board.maker, names)} made {board.trump.word} trump"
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


def in_ten(chance: float) -> str:
    tenths = round(10 * chance)
    if tenths in (0, 10):
        return "almost always" if tenths else "almost never"
    return f"about {tenths} {'time' if tenths == 1 else 'times'} in 10"


def often(chance: float) -> str:
    return _OFTEN[min(_OFTEN, key=lambda near: abs(near - chance))]


def extra_deals(share: float) -> str:
    nearest = min(_ONE_IN, key=lambda count: abs(1 / count - share))
    return f"about one more deal in {_ONE_IN[nearest]}"


def about_tricks(count: float) -> str:
    whole, half = divmod(round(2 * count), 2)
    if not whole:
        return "about half a trick" if half else "no likely trick"
    return f"about {NUMBERS[whole]} and a half tricks" if half else f"about {some(whole, 'trick')}"


def percentages(chances: Sequence[float]) -> list[int]:
    """Whole ones that add up to 100."""
    running = [round(100 * total) for total in accumulate(chances, initial=0)]
    return [after - before for before, after in pairwise(running)]


def signed(number: float, places: int = 0) -> str:
    return f"{number:+.{places}f}".replace("-", "−") if round(number, places) else "0"
