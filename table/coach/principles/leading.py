"""Which card to lead."""

from table.coach.principles.card_pairs import Cards
from table.coach.principles.chapter import Chapter, Example
from table.engine import Action, Phase, SeatView, Suit
from table.words import sentence, the


def _pair(view: SeatView, move: Action, rival: Action) -> Cards | None:
    leading = view.board.phase is Phase.PLAY and not view.board.trick
    if not (leading and move.card and rival.card and isinstance(view.board.trump, Suit)):
        return None
    return Cards(view, move.card, rival.card)


CHAPTER = Chapter("Leading", _pair)


def _they_may_trump(cards: Cards) -> bool:
    return cards.they_may_hold(cards.trump)


def _defending(cards: Cards) -> bool:
    return cards.board.maker not in (cards.view.seat, cards.partner)


def _drawing(cards: Cards) -> str:
    """An opening for a choice between two trumps, which says why a trump is led at all."""
    if cards.suit is not cards.trump or not _they_may_trump(cards):
        return ""
    if cards.board.maker is cards.partner:
        return "Your partner made trump, and will want the other side's drawn. "
    return "It draws their trumps. "


def _trump_over_side(cards: Cards) -> bool:
    return cards.suit is cards.trump is not cards.other_suit


def _side_over_trump(cards: Cards) -> bool:
    return cards.other_suit is cards.trump is not cards.suit


@CHAPTER.principle(
    "trump-to-partner",
    "Lead trump to a partner who called",
    "The maker usually has the best trumps, and wants the other side's gone. If your partner made "
    "trump and you have the lead, lead one. A bower is best: it shows where that card is.",
    Example("E", "QC", "9C JD JH KS TC", "pass,pass,order,discard ?", "play TC", "play JD"),
)
def trump_to_partner(cards: Cards) -> str | None:
    called = cards.board.maker is cards.partner
    if not (called and _trump_over_side(cards) and _they_may_trump(cards)):
        return None
    return (
        "Your partner made trump, and will want the other side's trumps drawn, "
        f"which {cards.rival} would not do."
    )


@CHAPTER.principle(
    "draw-trump",
    "Draw trump",
    "When you make trump, lead it. One round takes a trump from each opponent who has one, and "
    "every trump gone is one that cannot cut down your aces. Cash the side cards afterwards.",
    Example("E", "KC", "9C JC JS QH TD", "order,discard ?", "play JC", "play TD"),
)
def draw_trump(cards: Cards) -> str | None:
    called = cards.board.maker is cards.view.seat
    if not (called and _trump_over_side(cards) and _they_may_trump(cards)):
        return None
    if not cards.dangers(cards.other):
        return f"It draws their trumps first, so that {cards.rival} is less likely to be trumped."
    if not cards.above(cards.card):
        return f"It wins the trick and draws their trumps, while {cards.rival} may lose the lead."
    if cards.needs_both:
        return f"You need both tricks, so try to draw their trump before you lead {cards.rival}."
    return f"Win or lose, it draws the other side's trumps, which {cards.rival} would not do."


@CHAPTER.principle(
    "pull-their-trump",
    "Pull the makers' last trump",
    "Late in the hand a defender may hold the best trump and a side winner. Then do lead the "
    "trump: it takes one of theirs with it, and the side winner is safer afterwards.",
    Example(
        "E",
        "KC",
        "AC AD JS QD QH",
        "pass,order,discard ?,play JS,play JC,play 9H,play 9C,play JD,play 9S,play KD,play AD",
        "play AC",
        "play QD",
    ),
)
def pull_their_trump(cards: Cards) -> str | None:
    if not (_defending(cards) and _trump_over_side(cards) and _they_may_trump(cards)):
        return None
    if cards.above(cards.card) or cards.above(cards.other):
        return None
    return (
        f"It is {cards.as_boss(cards.card)}, and may pull the one that would trump {cards.rival}."
    )


@CHAPTER.principle(
    "winners-first",
    "Winners first, the doubtful card last",
    "With sure winners and one doubtful card, and all the tricks wanted, play the winners first. "
    "Each makes the others throw a card, and one of them may throw the card that would have won.",
    Example(
        "W",
        "QS",
        "9D AS JH JS KD",
        "pass,pass,pass,order,discard ?,play TD,play AD,play 9D,play QD,play JC,play JS,"
        "play 9S,play KS",
        "play AS",
        "play JH",
    ),
)
def winners_first(cards: Cards) -> str | None:
    sure = not cards.above(cards.card) and (cards.suit is cards.trump or not _they_may_trump(cards))
    doubtful = [card for card in cards.view.held if cards.above(card)]
    if not sure or doubtful != [cards.other] or cards.other_suit is cards.trump:
        return None
    draws_only_partners = cards.may_hold(cards.partner, cards.trump) and not _they_may_trump(cards)
    if cards.suit is cards.trump and draws_only_partners:
        return None
    if _they_may_trump(cards):
        return f"No opponent can beat it, and it may draw the trump that would beat {cards.rival}."
    return (
        "No opponent can beat it, and it makes them give up a card, "
        f"perhaps the one that would beat {cards.rival}."
    )


@CHAPTER.principle(
    "stop-drawing",
    "Stop when their trumps are out",
    "Count the seven trumps as they go. Once the other side has none, another round only takes "
    "your partner's and spends your own. Lead a side suit, and keep your trump for later.",
    Example(
        "N",
        "9D",
        "JH JS KD QS TH",
        "pass,pass,pass,order,discard ?,play AH,play TH,play 9S,play 9D,play QD,play TS,"
        "play JH,play QC",
        "play QS",
        "play KD",
    ),
)
def stop_drawing(cards: Cards) -> str | None:
    if not _side_over_trump(cards) or _they_may_trump(cards):
        return None
    return f"The other side has no trumps left to draw, so {cards.rival} is better kept for later."


@CHAPTER.principle(
    "no-trump-into-the-makers",
    "Lead no trump into the makers",
    "The makers want trumps drawn, so do not do it for them. A defender's trumps earn more by "
    "trumping the makers' side cards, and a trump lead also takes one from your partner.",
    Example("E", "TH", "9H JH JS QH TS", "pass,pass,pass,order,discard ?", "play JS", "play 9H"),
)
def no_trump_into_the_makers(cards: Cards) -> str | None:
    if not (_defending(cards) and _side_over_trump(cards)):
        return None
    return f"Leading {cards.rival} would draw trumps for the makers, so keep it to trump with."


@CHAPTER.principle(
    "keep-a-trump",
    "Keep a trump in hand",
    "A maker who is short of trumps should not spend them all by leading them. One that is kept "
    "wins a trick in a suit that you lack, and gives you the lead again. Lead a side card, and let "
    "your partner have a chance at it.",
    Example(
        "S",
        "QH",
        "JS KH QS TC TS",
        "pass,pass,pass,order,discard TC,play AD,play 9D,play 9C,play QH",
        "play QS",
        "play KH",
    ),
)
def keep_a_trump(cards: Cards) -> str | None:
    if not _side_over_trump(cards) or _defending(cards) or len(cards.trumps) > 2:
        return None
    if cards.needs_both:
        return None  # a trump that is kept for the last trick comes too late
    if len(cards.view.held) == 2:
        use = f"keep {cards.rival}, your only trump, for the last trick"
    elif len(cards.trumps) == 1:
        use = f"with only one trump you need {cards.rival} to win the lead back"
    else:
        use = f"with only two trumps, keeping {cards.rival} gives each its own chance of a trick"
    opponents = cards.board.opponents(cards.view.seat)
    trumped = any(cards.is_likely_to_trump(seat, cards.suit) for seat in opponents)
    if trumped and not cards.above(cards.card):
        return f"It makes the other side spend a trump or lose the trick. {sentence(use)}."
    if cards.is_likely_to_trump(cards.partner, cards.suit):
        return f"Your partner has no {cards.suit.word}, and may trump it. {sentence(use)}."
    if not cards.above(cards.card):
        return f"It is {cards.as_boss(cards.card)}, so lead it now. {sentence(use)}."
    return f"It may lose, but {use}."


@CHAPTER.principle(
    "lead-next",
    "Lead next against a third-seat loner",
    "When third seat orders up and goes alone, your partner, the dealer, has just taken a trump "
    "and dropped a card. By custom that card is of next, the other suit of trump's colour. Lead "
    "next, and your partner may trump after the maker has played.",
    Example("N", "QH", "9D KH KS QD TD", "pass,pass,order alone,discard ?", "play QD", "play KS"),
)
def lead_next(cards: Cards) -> str | None:
    leads_next = cards.suit is cards.next_suit is not cards.other_suit
    if not (cards.third_seat_is_alone() and leads_next):
        return None
    return (
        f"Your partner took a trump and by custom will have discarded a {cards.suit.singular}, "
        f"and so may trump this lead but hardly {cards.rival}."
    )


@CHAPTER.principle(
    "aces-against-a-loner",
    "Against a loner, keep one ace and lead one of two",
    "A lone maker leaves the weakest card to the end. With one ace, keep it for that card, and "
    "lead something else. With two, lead one now, or you may have to guess which to keep.",
    Example(
        "E", "JS", "9D AH JC JH TD", "pass,pass,pass,order alone,discard ?", "play TD", "play AH"
    ),
)
def aces_against_a_loner(cards: Cards) -> str | None:
    board = cards.board
    if not (board.alone and _defending(cards) and cards.both_side) or board.tricks:
        return None
    aces = [card for card in cards.view.held if card.rank == "A" and card.suit is not cards.trump]
    if aces == [cards.other]:
        return f"It keeps {cards.rival}, your only side ace, to stop the lone maker's last card."
    if len(aces) == 1 and aces[0].suit is cards.other_suit is not cards.suit:
        return (
            f"Leading {cards.rival} would use up a round of {cards.other_suit.word}, "
            "the suit in which your ace may stop the lone maker's last card."
        )
    if len(aces) > 1 and cards.card in aces and cards.other not in aces:
        return f"Leading {cards.rival} keeps both aces, and you may have to throw the wrong one."
    return None


@CHAPTER.principle(
    "mind-the-voids",
    "Lead what your partner can trump, and they cannot",
    "Watch who fails to follow. A suit that your partner lacks gives your side a trick for a small "
    "trump, and a suit that an opponent lacks gives them one.",
    Example(
        "E",
        "9D",
        "AH KS QS TC TH",
        "pass,pass,pass,pass,pass,call S,play AH,play QH,play 9C,play 9H",
        "play TH",
        "play TC",
    ),
)
def mind_the_voids(cards: Cards) -> str | None:
    def trumpers(suit: Suit) -> set[str]:
        others = (cards.partner, *cards.board.opponents(cards.view.seat))
        void = (seat for seat in others if suit in cards.board.voids(seat))
        return {seat.word for seat in void if cards.is_likely_to_trump(seat, suit)}

    if not cards.both_side:
        return None
    this, that, partner = trumpers(cards.suit), trumpers(cards.other_suit), cards.partner.word
    if this == {partner} and partner not in that and cards.above(cards.card):
        return (
            f"Your partner has no {cards.suit.word} and so may trump this, "
            f"which is less likely with {cards.rival}."
        )
    if that - {partner} and not this - {partner}:
        opponent = min(that - {partner})
        return f"{opponent} has no {cards.other_suit.word} left, and may trump {cards.rival}."
    return None


@CHAPTER.principle(
    "cash-the-boss",
    "Cash the boss card",
    "The highest card left in a suit is called the boss. Lead it while the others still have to "
    "follow. Kept too long, it is trumped, or its suit is never led.",
    Example("E", "TD", "AS KC KS QC TC", "pass,pass,order,discard ?", "play AS", "play KC"),
)
def cash_the_boss(cards: Cards) -> str | None:
    comparable = cards.both_side or cards.suit is cards.other_suit
    if not comparable or cards.above(cards.card) or not cards.dangers(cards.other):
        return None
    danger = f"while {cards.rival} could lose to {cards.beater(cards.other)}"
    if cards.suit is cards.trump:
        return f"It is {cards.as_boss(cards.card)}, so it wins and keeps the lead, {danger}."
    opponents = cards.board.opponents(cards.view.seat)
    if _they_may_trump(cards) and not all(cards.may_hold(seat, cards.suit) for seat in opponents):
        return None  # being the best of its suit will not save it
    return f"It is {cards.as_boss(cards.card)}, {danger}."


@CHAPTER.principle(
    "the-safer-ace",
    "Lead the safer ace first",
    "An ace wins if everyone follows, so lead the one whose suit has more cards unseen. That is "
    "usually a lone ace of the other colour from trump, since next has lost its jack and has only "
    "five cards.",
    Example("E", "KH", "AC AD KD QD 9D", "pass,pass,order,discard ?", "play AC", "play AD"),
)
def the_safer_ace(cards: Cards) -> str | None:
    both_best = not cards.above(cards.card) and not cards.above(cards.other)
    if not (cards.both_side and both_best and _they_may_trump(cards)):
        return None
    if len(cards.unseen(cards.suit)) <= len(cards.unseen(cards.other_suit)):
        return None
    return (
        f"More {cards.suit.word} than {cards.other_suit.word} are unseen, "
        f"so this card is less likely to be trumped than {cards.rival}."
    )


@CHAPTER.principle(
    "lead-a-singleton",
    "Lead a singleton",
    "With a trump and no ace to lead, lead the only card of a suit. You may lose that trick, but "
    "you can trump the suit when it comes round again.",
    Example(
        "E", "KH", "9D 9H KD TC TH", "pass,pass,pass,order alone,discard ?", "play TC", "play 9D"
    ),
)
def lead_a_singleton(cards: Cards) -> str | None:
    useful = cards.both_side and cards.trumps and len(cards.unseen(cards.suit)) > 1
    if not useful or len(cards.held(cards.suit)) > 1 or len(cards.held(cards.other_suit)) == 1:
        return None
    if any(cards.suit in cards.board.voids(seat) for seat in cards.threats):
        return None
    return (
        f"It is your only {cards.suit.singular}, so you can trump that suit next time, "
        f"while {cards.rival} would make no void."
    )


@CHAPTER.principle(
    "lead-low",
    "Force out the boss with a low card",
    "If neither of two cards is the best of its suit, lead the lower. Whoever wants the trick must "
    "spend a higher card on it, and your better one may then be the boss.",
    Example(
        "N",
        "QH",
        "9C 9D JD QC TD",
        "pass,pass,pass,pass,call D,play QD,play JD,play JH,play KD",
        "play 9C",
        "play QC",
    ),
)
def lead_low(cards: Cards) -> str | None:
    lower = cards.suit is cards.other_suit and cards.other.beats(cards.card, cards.trump)
    if not lower or not cards.dangers(cards.other):
        return None
    return (
        f"{_drawing(cards)}Even {cards.rival} could lose to {cards.beater(cards.other)}, "
        "so lead low and keep it for later."
    )


@CHAPTER.principle(
    "lead-high",
    "Lead high when only the boss can beat it",
    "When your better card is the second best of its suit, leading it either wins the trick or "
    "costs the other side their best card. A lower one may lose to a middling card, and leave the "
    "boss waiting.",
    Example("E", "AH", "AD JH KH QS TD", "pass,pass,pass,pass,call D", "play JH", "play TD"),
)
def lead_high(cards: Cards) -> str | None:
    higher = cards.suit is cards.other_suit and cards.card.beats(cards.other, cards.trump)
    dangers = cards.dangers(cards.other)
    if not higher or len(cards.dangers(cards.card)) != 1 or len(dangers) < 2:
        return None
    only = f"only {cards.beater(cards.card)}"
    only = sentence(only) if cards.suit is cards.trump else f"Of the {cards.suit.word}, {only}"
    middling = the(dangers[0], cards.trump)
    return (
        f"{_drawing(cards)}{only} can take it from your side, "
        f"while {cards.rival} could also lose to {middling}."
    )
