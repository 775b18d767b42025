"""What tells two cards apart, or makes them alike, where no principle does."""

from table.coach import principles
from table.coach.principles.card_pairs import Cards
from table.engine import Action, Seat, SeatView


def has_a_point(view: SeatView, move: Action, rival: Action) -> bool:
    """Would a player see anything in `move`? Not if it only spends a better card than `rival`."""
    if not (move.card and rival.card) or principles.name_favouring(view, move, rival):
        return True
    cards = Cards(view, move.card, rival.card)
    if view.board.giving:
        return cards.suit is not cards.other_suit
    if cards.leading:
        return not (cards.suit is cards.trump and cards.dangers(cards.card))
    if cards.wins(cards.card):
        assert view.board.trick
        return not cards.wins(cards.other) and view.board.trick.best.seat is not cards.partner
    return cards.makes_the_only_void


def edge(view: SeatView, move: Action, rival: Action) -> str:
    """A sentence on what counting cards shows in favour of `move`, or blank if nothing does."""
    if not (move.card and rival.card):
        return ""
    cards = Cards(view, move.card, rival.card)
    if view.board.giving:
        return _worth_passing(cards)
    draws = cards.leading and cards.suit is cards.trump is not cards.other_suit
    if draws and cards.needs_both and cards.they_may_hold(cards.trump):
        return "Your side needs both tricks, so their trump must not be left for the last."
    if not cards.both_side:
        return ""
    if cards.suit is cards.other_suit:
        return _worth_throwing_early(cards)
    more = f"More {cards.suit.word} than {cards.other_suit.word} are unseen"
    longer = len(cards.unseen(cards.suit)) > len(cards.unseen(cards.other_suit))
    if not (cards.leading or cards.has_trumps):
        return _worth_keeping(cards)
    if not cards.leading:
        voids = longer and cards.makes_a_void(cards.card)
        return f"{more}, so that void is the likelier to be used." if voids else ""
    own, rivals = cards.backing(cards.card), cards.backing(cards.other)
    if own and not (rivals or cards.above(cards.card)):
        opening = "Even if it is trumped, your" if cards.has_trumps else "Your"
        return f"{opening} {own.words} is then the best of that suit."
    if len(cards.above(cards.card)) < len(cards.above(cards.other)):
        return _harder_to_beat(cards)
    opponents = view.board.opponents(view.seat)
    all_may_follow = all(cards.may_hold(seat, cards.suit) for seat in opponents)
    if longer and all_may_follow and cards.they_may_hold(cards.trump):
        return f"{more}, so this is less likely to be trumped."
    return ""


def _harder_to_beat(cards: Cards) -> str:
    amount = "Fewer cards" if cards.above(cards.card) else "No card"
    return f"{amount} of its suit can beat it."


def _worth_passing(cards: Cards) -> str:
    if cards.has_trumps:
        return ""
    if len(cards.above(cards.card)) < len(cards.above(cards.other)):
        return _harder_to_beat(cards)
    if len(cards.unseen(cards.suit)) >= len(cards.unseen(cards.other_suit)):
        return ""
    return (
        f"Fewer {cards.suit.word} are unseen, so even a poor one may win once the rest are drawn."
    )


def _worth_throwing_early(cards: Cards) -> str:
    """With no trump, what is gained by throwing the better of two cards, which looks a waste."""
    is_thrown = not (cards.leading or cards.wins(cards.card))
    if cards.has_trumps or not is_thrown or cards.other.beats(cards.card, cards.trump):
        return ""
    if cards.partner in cards.board.sitting_out:
        return "Throwing the better card may mislead the other side."
    harm = "take the lead from your partner"
    if cards.may_hold(cards.partner, cards.suit):
        harm = f"block your partner's {cards.suit.word}"
    return f"Thrown now, the better card cannot {harm} later, and it may mislead the other side."


def _worth_keeping(cards: Cards) -> str:
    """With no trump, why the other card is the one to keep."""
    best = cards.held(cards.other_suit)[-1]
    if best != cards.other and not cards.above(best):
        return f"Once your {best.words} has drawn that suit, {cards.rival} may win too."
    if len(cards.above(cards.other)) < len(cards.above(cards.card)):
        return f"Fewer cards of its suit can beat {cards.rival}."
    return ""


def shared(view: SeatView, move: Action, rival: Action) -> str:
    """What two cards of one sort are both for, or blank if there is more to either of them."""
    if not (move.card and rival.card):
        return ""
    cards = Cards(view, move.card, rival.card)
    both = move.card, rival.card
    if view.board.giving:
        alike = (
            cards.both_side and cards.suit is not cards.other_suit and all(map(cards.above, both))
        )
        return f"this and {cards.rival} can each be beaten, so either will do" if alike else ""
    if not cards.both_side or any(map(cards.wins, both)):
        return ""
    if not any(map(cards.above, both)):
        use = "is a fair lead" if cards.leading else "may be the one to keep"
        return f"this and {cards.rival} are each as good as any of their suit, so either {use}"
    if not all(cards.above(card) or cards.is_dead(card) for card in both):
        return ""
    others = [seat for seat in Seat if seat is not view.seat]
    trumped = any(
        cards.is_likely_to_trump(seat, suit)
        for seat in others
        for suit in (cards.suit, cards.other_suit)
    )
    if cards.leading and trumped:
        return ""
    if all(map(cards.makes_a_void, both)):
        return f"this and {cards.rival} each make a void that you can trump"
    if any(map(cards.makes_a_void, both)):
        return ""
    if cards.leading:
        return f"neither this nor {cards.rival} is a winner, so either may be risked"
    dead = [
        card.suit_under(cards.trump).word
        for card in both
        if cards.is_dead(card) and not cards.above(card)
    ]
    since = f"as {dead[0]} cannot be led next, " if dead else ""
    return f"{since}neither this nor {cards.rival} is likely to win a trick, so either can go"
