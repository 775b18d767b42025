"""Why one move rather than another, in a few short sentences."""

from typing import NamedTuple

from table import words
from table.coach import principles
from table.coach.explain import contrasts, evidence, house_reasons, purposes
from table.coach.grading.grades import SLIP
from table.coach.measuring.measurement import CLOSE, measure
from table.coach.principles.bid_pairs import Bids
from table.coach.principles.card_pairs import Cards
from table.engine import PASS, Action, NoTrump, SeatView, bowers

DECIDED = 0.95  # the chance of one result, above which little hangs on a card


class Reason(NamedTuple):
    text: str
    principle: str | None = None  # its name
    close: bool = False

    @property
    def title(self) -> str:
        return principles.BY_NAME[self.principle].title if self.principle else ""


def compare(view: SeatView, move: Action, rival: Action) -> Reason:
    """What `move` is for, beside `rival`. It claims no more than the measurement shows."""
    gap = measure(view).gap(move, rival)
    own = purposes.of(view, move, rival)
    other = f"{words.doing(view.board, rival)} {purposes.of(view, rival, move)}"
    if gap <= -CLOSE:
        reason = Reason(f"It {own}, but {other}, and that is worth more.")
    elif not (taught := _taught(view, move, rival)):
        reason = _untaught(view, move, rival, own, other)
    elif gap < CLOSE:
        closeness = _why_close(view, move, rival, other)
        reason = Reason(f"{taught.text} {closeness}", taught.principle, close=True)
    else:
        reason = taught
    said = (
        _opening(view, move, rival),
        reason.text,
        _risk(view, move, reason.text),
        _gift(view, move, reason.text),
        _passes(view, move),
    )
    return reason._replace(text=" ".join(filter(None, said)))


def no_choice(view: SeatView) -> Reason:
    """For a turn at which all that may be done comes to the same."""
    board = view.board
    if board.calling_blind:
        return Reason(
            "Trump must be named before a look at any card, so one suit is as good as another."
        )
    if board.naming_trump:
        amount = "every" if board.turned_down else "no"
        suit = board.offered.singular
        return Reason(f"Natural trump is on, and {amount} card in your hand is a printed {suit}.")
    if len(view.held) == 1:
        return Reason("It is your last card.")
    if board.trick and len(view.legal()) == 1:
        kind = "trump" if board.trick.led is board.trump else board.trick.led.singular
        return Reason(f"You must follow suit, and it is your only {kind}.")
    if board.settled:
        return Reason("The points for this hand are settled, so no card can change them.")
    return Reason("Your choices are equal, since no card still out ranks between them.")


def _taught(view: SeatView, move: Action, rival: Action) -> Reason | None:
    for principle, text in principles.favouring(view, move, rival):
        return Reason(text, principle.name)
    by_a_house_rule = house_reasons.between(view, move, rival)
    return Reason(by_a_house_rule) if by_a_house_rule else None


def _why_close(view: SeatView, move: Action, rival: Action, other: str) -> str:
    if cause := _why_little_hangs_on_it(view, move, rival):
        return f"It is close only because {cause}."
    if contrasts.has_a_point(view, rival, move):
        return f"It is close: {other}."
    return "It is close, but that is the sounder habit."


def _why_little_hangs_on_it(view: SeatView, move: Action, rival: Action) -> str:
    every_option = measure(view).options
    options = [every_option[one] for one in (move, rival)]
    likeliest = max(options[0].results, key=options[0].results.__getitem__)
    if move.card and all(option.results[likeliest] > DECIDED for option in every_option.values()):
        return "the points are all but decided"
    if not (score := view.board.score):
        return ""
    ours, theirs = score.needs(view.seat.side), score.needs(view.seat.side.other)
    if all(option.chance_of_at_least(ours) > DECIDED for option in options):
        return "either way should win the game"
    if move == PASS and rival.makes_trump and theirs == 1:
        return "they need just one point, so a euchre would cost no more than any score of theirs"
    return ""


def _untaught(view: SeatView, move: Action, rival: Action, own: str, other: str) -> Reason:
    """Where no principle tells them apart, each move's purpose does."""
    hand = ""
    if move.is_bid and rival.is_bid:
        bids = Bids(view, move, rival)
        if bids.same_suit or PASS in (move, rival):  # otherwise each purpose gives its holding
            hand = f"{bids.counted}. "
    if measure(view).gap(move, rival) >= SLIP:  # less than that, with no principle, is no lesson
        support = contrasts.edge(view, move, rival)
        if not support:
            support = f"It {evidence.between(view, move, rival) or 'works out better here'}."
        if purposes.of(view, rival, move) == own:
            return Reason(f"{hand}Like {words.doing(view.board, rival)}, this {own}. {support}")
        return Reason(f"{hand}{words.sentence(other)}, while this {own}. {support}")
    each = contrasts.shared(view, move, rival) or f"this {own}, while {other}"
    if cause := _why_little_hangs_on_it(view, move, rival):
        return Reason(f"{hand}It is close, since {cause}. {words.sentence(each)}.", close=True)
    return Reason(f"{hand}It is close: {each}.", close=True)


def _opening(view: SeatView, move: Action, rival: Action) -> str:
    """What a learner must see before the two cards are compared."""
    board, trump = view.board, view.board.trump
    if not (trump and move.card and rival.card):
        return ""
    if move.card in bowers(trump)[1:]:
        return "This jack is the left bower, a trump."
    cards = Cards(view, move.card, rival.card)
    if not (board.trick and cards.both_side and cards.trumps) or cards.held(board.trick.led):
        return ""
    if cards.wins(cards.trumps[-1]):
        return ""
    ours = board.trick.best.seat is cards.partner
    return "Your partner has trumped this trick." if ours else "You cannot overtrump."


def _risk(view: SeatView, move: Action, said: str) -> str:
    """A call that is only the lesser evil must not pass for a sound one."""
    if not move.makes_trump or PASS not in view.legal() or "euchre" in said:
        return ""
    measurement = measure(view)
    if measurement.options[move].points >= 0 or measurement.gap(move, PASS) <= 0:
        return ""
    return "You may be euchred, but a pass would cost more."


def _gift(view: SeatView, move: Action, said: str) -> str:
    """Going alone on a modest hand makes sense only for the card that it brings."""
    is_lone_bid = move.makes_trump and move.alone
    if not (is_lone_bid and view.board.rules.partners_best) or "best card" in said:
        return ""
    return "Going alone brings your partner's best card."


def _passes(view: SeatView, move: Action) -> str:
    """Under partner's best so little is worth a bid that a pass tells much, and thin calls make."""
    board = view.board
    if not (board.rules.partners_best and board.turned_down and move.makes_trump):
        return ""
    bids = Bids(view, move, PASS)
    if bids.trump is NoTrump.LOW or bids.enough or bids.euchred(move) >= 0.5:
        return ""
    return "Both opponents have passed, so they are likely to be weak too."
