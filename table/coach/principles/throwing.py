"""Which card to let go: as the dealer's discard, or to a trick that neither would win."""

from table.coach.principles.card_pairs import Cards
from table.coach.principles.chapter import Chapter, Example
from table.engine import Action, Card, Phase, SeatView, Suit
from table.words import sentence


def _pair(view: SeatView, move: Action, rival: Action) -> Cards | None:
    if not (move.card and rival.card and isinstance(view.board.trump, Suit)) or view.board.giving:
        return None
    cards = Cards(view, move.card, rival.card)
    losing = view.board.trick and not cards.wins(move.card) and not cards.wins(rival.card)
    return cards if losing or view.board.phase is Phase.DISCARD else None


CHAPTER = Chapter("Discarding and throwing away", _pair)


@CHAPTER.principle(
    "keep-trumps",
    "Keep your trumps",
    "Even the nine of trump beats every card of the other suits. When a card has to go and cannot "
    "win the trick, let it be one from outside trump.",
    Example("S", "KC", "9C 9H JH QH TH", "pass,pass,pass,order", "discard 9H", "discard 9C"),
)
def keep_trumps(cards: Cards) -> str | None:
    if cards.other_suit is not cards.trump or cards.suit is cards.trump:
        return None
    worth = "likelier to win" if cards.dangers(cards.other) else "sure to give your side"
    kept = f"{cards.rival}, a trump that is {worth} a later trick"
    if cards.board.trick:
        if cards.board.trick.best.seat is cards.partner:
            return f"Your partner is winning this trick, so keep {kept}."
        return f"The trump that has been played is too high, so keep {kept}."
    return f"It keeps {kept}."


@CHAPTER.principle(
    "void-next",
    "Void next against a third-seat loner",
    "When the player on your right orders you up and goes alone, your partner leads, and should "
    "lead next: the other suit of trump's colour. Drop your only card of that suit, and you can "
    "trump after the maker has followed.",
    Example("S", "TH", "9S AH AS QD TS", "pass,pass,order alone", "discard QD", "discard 9S"),
)
def void_next(cards: Cards) -> str | None:
    only_next = cards.suit is cards.next_suit and cards.held(cards.suit) == [cards.card]
    dealers_discard = cards.board.phase is Phase.DISCARD and not cards.board.card_passed
    if not (dealers_discard and cards.third_seat_is_alone() and only_next):
        return None
    return (
        f"Your partner should lead {cards.suit.word} against this loner, "
        f"and you can trump them only if this goes rather than {cards.rival}."
    )


@CHAPTER.principle(
    "keep-winners",
    "Keep your winners",
    "An ace outside trump wins its trick about half the time, and so does a king once the ace has "
    "gone. Keep such a card even if letting it go would make a void.",
    Example("S", "QD", "9S AC JH TD TS", "pass,pass,pass,order", "discard 9S", "discard AC"),
)
def keep_winners(cards: Cards) -> str | None:
    comparable = cards.both_side or cards.suit is cards.other_suit
    if not comparable or cards.above(cards.other) or not cards.above(cards.card):
        return None
    has_two_more = cards.backing(cards.other) and len(cards.held(cards.other_suit)) > 2
    if cards.is_dead(cards.other) or (has_two_more and cards.suit is not cards.other_suit):
        return None
    best = cards.as_boss(cards.other)
    if cards.board.trick and cards.board.trick.led is cards.other_suit:
        return f"It keeps {cards.rival}, which will be {best} after this trick."
    if cards.makes_a_void(cards.card):
        return f"It makes a void in {cards.suit.word}, and keeps {cards.rival}, {best}."
    return f"It keeps {cards.rival}, {best}, and gives up a card that is not a winner."


@CHAPTER.principle(
    "make-a-void",
    "Make a void",
    "You may trump only a suit that you do not hold. So while you have a trump, get rid of the "
    "only card of a suit, even a king, before a low card from a longer one.",
    Example("S", "QC", "9C AD JD KC TS", "pass,pass,pass,order", "discard TS", "discard JD"),
)
def make_a_void(cards: Cards) -> str | None:
    useful = cards.both_side and cards.makes_a_void(cards.card)
    if not useful or len(cards.held(cards.other_suit)) == 1:
        return None
    return (
        f"It is your only {cards.suit.singular}, so you can then trump that suit, "
        f"while letting {cards.rival} go would make no void."
    )


@CHAPTER.principle(
    "keep-a-guard",
    "Keep a guard",
    "A lone king falls under the ace. With a low card beside it you can give that up instead, and "
    "the king is then the best of its suit. This matters most against a loner, when one trick is "
    "all that you need.",
    Example(
        "W",
        "QD",
        "9S KC TC TD TS",
        "pass,pass,pass,order alone,discard ?,play KH,play TD,play QD,play JH,play 9D",
        "play 9S",
        "play TC",
    ),
)
def keep_a_guard(cards: Cards) -> str | None:
    def guarded_by(card: Card) -> Card | None:
        low, *higher = cards.held(card.suit_under(cards.trump))
        second_best = len(higher) == 1 and len(cards.above(higher[0])) == 1
        return higher[0] if low == card and second_best and cards.dangers(higher[0]) else None

    guarded = not cards.is_dead(cards.other) and guarded_by(cards.other)
    if not cards.both_side or not guarded or guarded_by(cards.card) or guarded == cards.card:
        return None
    return (
        f"{sentence(cards.rival)} guards your {guarded.words}: "
        f"it can be given up to {cards.beater(guarded)}."
    )


@CHAPTER.principle(
    "keep-the-right-winner",
    "Keep the winner that will be needed",
    "With two winners and room for one, keep the suit that the others are likelier to have left: "
    "the one with more cards unseen. A suit that has been led already, or that is short because "
    "its jack is a trump, is the one to let go. So is any suit that the other side is out of.",
    Example(
        "N",
        "9H",
        "AC AD 9S TS QS",
        "order alone,discard ?,play JH,play 9S,play 9H,play JD,play TS,play 9C,play AH,"
        "play QS,play KD,play KH",
        "play AD",
        "play AC",
    ),
)
def keep_the_right_winner(cards: Cards) -> str | None:
    if not cards.both_side or cards.suit is cards.other_suit:
        return None
    if cards.is_dead(cards.other) or not cards.they_may_hold(cards.other_suit):
        return None
    if cards.board.tricks and not cards.they_may_hold(cards.suit):
        return (
            f"The other side has no {cards.suit.word} left to lead, "
            f"so {cards.rival} is the likelier to be needed."
        )
    if cards.is_dead(cards.card):
        return (
            f"Whoever leads next has no {cards.suit.word}, "
            f"so {cards.rival} is the likelier to be needed."
        )
    if cards.above(cards.card) or cards.above(cards.other):
        return None
    winners, others = (
        sum(not cards.above(card) for card in cards.held(suit))
        for suit in (cards.suit, cards.other_suit)
    )
    if winners > others == 1:
        return (
            f"You have another winner in {cards.suit.word}, so this one can be spared, "
            f"while {cards.rival} is your only one in {cards.other_suit.word}."
        )
    if others > winners == 1:
        return None
    if len(cards.unseen(cards.other_suit)) <= len(cards.unseen(cards.suit)):
        return None
    return (
        f"More {cards.other_suit.word} than {cards.suit.word} are still unseen, "
        f"so {cards.rival} is the likelier to be needed."
    )


@CHAPTER.principle(
    "keep-the-higher",
    "Keep the higher card",
    "Only 24 cards are used and four of them are not in play, so a king or a queen wins more often "
    "than you would think. When nothing else decides it, let the lowest card go.",
    Example("S", "QH", "JH AH KH KC 9S", "pass,pass,pass,order", "discard 9S", "discard KC"),
)
def keep_the_higher(cards: Cards) -> str | None:
    comparable = cards.both_side or cards.suit is cards.other_suit
    lower = cards.card.height(cards.trump) < cards.other.height(cards.trump)
    if not (comparable and lower) or cards.is_dead(cards.other):
        return None
    (beaters, beaten), (its_beaters, it_beats) = (
        (len(cards.above(card)), len(cards.unseen(suit)) - len(cards.above(card)))
        for card, suit in ((cards.card, cards.suit), (cards.other, cards.other_suit))
    )
    if cards.suit is not cards.other_suit and (its_beaters > 2 or not it_beats):
        return None  # neither card is worth a thought
    if beaters < its_beaters or (beaters == its_beaters and beaten >= it_beats):
        return None
    if cards.makes_a_void(cards.card):
        return f"It makes a void in {cards.suit.word}, and keeps {cards.rival}, the higher card."
    return f"It keeps {cards.rival}, which is higher and so likelier to win a later trick."
