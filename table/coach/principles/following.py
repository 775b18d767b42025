"""Whether to win a trick that another has led, and with which card."""

from table.coach.principles.card_pairs import Cards
from table.coach.principles.chapter import Chapter, Example
from table.engine import Action, Card, SeatView, Suit, Trick, bowers
from table.words import the


class Following(Cards):
    def __init__(self, view: SeatView, card: Card, other: Card, trick: Trick) -> None:
        super().__init__(view, card, other)
        self.led, self.best = trick.led, trick.best
        self.partner_is_winning = trick.best.seat is self.partner
        self.partner_to_play = self.partner in self.board.yet_to_play
        self.both_win = self.wins(card) and self.wins(other)
        self.ducks = not self.wins(card)  # and so the other card wins


def _pair(view: SeatView, move: Action, rival: Action) -> Following | None:
    if not (move.card and rival.card and view.board.trick and isinstance(view.board.trump, Suit)):
        return None
    cards = Following(view, move.card, rival.card, view.board.trick)
    return cards if cards.wins(move.card) or cards.wins(rival.card) else None


CHAPTER = Chapter("Following", _pair)


@CHAPTER.principle(
    "trust-your-partner",
    "Trust your partner's card",
    "A trick counts the same whichever of you takes it. When your partner is winning, and above "
    "all with an ace, do not trump or overtake. Throw a poor card, and keep the good one for a "
    "trick that your side would otherwise lose.",
    Example(
        "W",
        "QD",
        "JC JD QC TC TD",
        "pass,pass,pass,order,discard ?,play AH,play QH",
        "play TC",
        "play TD",
    ),
)
def trust_your_partner(cards: Following) -> str | None:
    if not (cards.partner_is_winning and cards.ducks):
        return None
    if not cards.threats:
        return f"Your partner has the trick won, so {cards.rival} would be wasted on it."
    return (
        f"Your partner is winning with {the(cards.best.card, cards.trump)}, "
        f"so keep {cards.rival} for a trick that needs it."
    )


@CHAPTER.principle(
    "guard-the-left",
    "Guard the left bower",
    "The left bower and one small trump are a sure trick: when the right bower is led, you give up "
    "the small one. Spend it on trumping, and the left can be caught.",
    Example(
        "N", "KC", "9C AC JD QH TS", "pass,pass,pass,pass,pass,call H,play 9D", "play TS", "play QH"
    ),
)
def guard_the_left(cards: Following) -> str | None:
    _, left = bowers(cards.trump)
    guard = cards.trumps == [cards.other, left] and cards.suit is not cards.trump
    if not guard or not cards.dangers(left) or cards.board.rules.benny:
        return None
    return f"Trumping with {cards.rival} would leave your left bower alone, for the right to catch."


@CHAPTER.principle(
    "win-cheaply",
    "Win as cheaply as will do",
    "A trick is worth the same whatever takes it. Use the lowest card that does the job, and your "
    "higher one may take another.",
    Example(
        "S",
        "KS",
        "JC JS QH QS TD",
        "pass,pass,pass,order alone,discard TD,play 9C,play TC",
        "play QS",
        "play JS",
    ),
)
def win_cheaply(cards: Following) -> str | None:
    if not cards.both_win or not cards.other.beats(cards.card, cards.trump):
        return None
    if cards.partner_is_winning:
        return f"Either card overtakes your partner, so use the lower and keep {cards.rival}."
    if not cards.threats:
        return f"It wins just as surely as {cards.rival}, which is then still there for later."
    return (
        f"It is enough to beat {the(cards.best.card, cards.trump)}, "
        f"and it keeps {cards.rival} for a later trick."
    )


@CHAPTER.principle(
    "trump-high",
    "Trump high before a void",
    "When you trump and the player after you may lack the suit too, a small trump invites a bigger "
    "one. If you need the trick, use a trump that is hard to beat.",
    Example("N", "QC", "9C AC AD JC JS", "pass,order alone,play KS", "play AC", "play 9C"),
)
def trump_high(cards: Following) -> str | None:
    trumping = cards.both_win and cards.suit is cards.trump is not cards.led
    if not trumping or len(cards.above(cards.card)) >= len(cards.above(cards.other)):
        return None
    for seat in cards.threats:
        if cards.may_hold(seat, cards.trump):
            has = "may have" if cards.may_hold(seat, cards.led) else "has"
            return (
                f"{seat.word} {has} no {cards.led.word} either, "
                f"and could beat {cards.rival} with a trump that loses to this one."
            )
    return None


@CHAPTER.principle(
    "third-hand-high",
    "Third hand high",
    "Once your partner has played, yours is the side's last word on the trick. Play high enough to "
    "win it, or to make the last player spend a good card. That holds even over your partner's "
    "card, if it is a low one.",
    Example(
        "W",
        "TH",
        "AD JH KH KS QH",
        "pass,pass,order,discard ?,play 9H,play 9S",
        "play JH",
        "play QH",
    ),
)
def third_hand_high(cards: Following) -> str | None:
    ours = cards.both_win or cards.partner_is_winning
    if cards.ducks or not ours or cards.partner_to_play or not cards.threats:
        return None
    standing = cards.other if cards.both_win else cards.best.card
    threat = cards.threats[0]
    between = [
        card
        for card in cards.unseen(cards.led)
        if card.beats(standing, cards.trump) and not card.beats(cards.card, cards.trump)
        if cards.may_have(threat, card)
    ]
    if not between:
        return None
    beaten = "it" if cards.both_win else f"your partner's {standing.words}"
    kind = "trump" if cards.led is cards.trump else cards.led.singular
    beater = the(between[0], cards.trump) + ", which" if len(between) == 1 else f"a {kind} that"
    return (
        f"If you played {cards.rival}, {threat.word} could beat {beaten} "
        f"with {beater} loses to this card."
    )


@CHAPTER.principle(
    "take-the-trick",
    "Take the trick",
    "There are only five tricks, so a card that is saved often never gets its turn. When the other "
    "side is winning and you can beat them, usually do. A small trump is at its best on a suit "
    "that you lack.",
    Example(
        "N", "QH", "9C 9D JD QC TD", "pass,pass,pass,order,discard ?,play AS", "play JD", "play 9D"
    ),
)
def take_the_trick(cards: Following) -> str | None:
    if cards.partner_is_winning or cards.ducks or cards.both_win:
        return None
    deed = "trumps" if cards.best.card.suit_under(cards.trump) is not cards.suit else "beats"
    fate = "leave the trick to your partner" if cards.partner_to_play else "give the trick up"
    side = cards.view.seat.side
    making = cards.board.maker and cards.board.maker.side is side
    if making and cards.board.won(side.other) == 2:
        fate += ", and the other side needs only one more"
    return f"It {deed} {the(cards.best.card, cards.trump)}, while {cards.rival} would {fate}."


@CHAPTER.principle(
    "second-hand-low",
    "Second hand low",
    "When your partner plays last, they will see what it takes to win. Unless you hold the best "
    "card, play low and leave the trick to them, so that your side does not spend two good cards "
    "on one trick.",
    Example(
        "N", "AC", "JH KD KH QD TH", "pass,pass,pass,pass,call D,play TS", "play TH", "play KD"
    ),
)
def second_hand_low(cards: Following) -> str | None:
    winners = [card for card in cards.view.outstanding() if cards.wins(card)]
    may_win = cards.partner_to_play and any(cards.may_have(cards.partner, one) for one in winners)
    if not (cards.ducks and may_win):
        return None
    return f"Your partner has yet to play and may win the trick anyway, so keep {cards.rival}."


@CHAPTER.principle(
    "lose-the-right-trick",
    "Lose the right trick",
    "A losing card costs a trick at some time. If trumping now would weaken your trumps or leave "
    "you a bad lead, throw the loser on this trick instead, and let the other side lead to you.",
    Example(
        "W",
        "KC",
        "9S AH JH JS QS",
        "pass,pass,pass,pass,pass,call S,play AC,play AS",
        "play JH",
        "play JS",
    ),
)
def lose_the_right_trick(cards: Following) -> str | None:
    loser = cards.suit not in (cards.trump, cards.led) and cards.above(cards.card)
    if not (cards.ducks and loser) or cards.partner_is_winning or cards.partner_to_play:
        return None
    return f"It is likely to lose a trick anyway, so lose this one and keep {cards.rival}."
