"""What house rules call for: play with no trump, and a card passed to a lone partner.

The other chapters speak only where a suit is trump. Here "best" means the highest card at no trump,
and the lowest at low.
"""

from typing import NamedTuple

from table.coach.principles.bid_pairs import ENOUGH_TO_BID, Bids
from table.coach.principles.card_pairs import Cards
from table.coach.principles.chapter import Chapter, Example
from table.coach.principles.throwing import keep_a_guard
from table.engine import PASS, Action, Card, Rules, SeatView
from table.words import about_tricks, in_contract, often, sentence, the

NO_TRUMP, LOW = Rules(no_trump=True), Rules(low_no=True)
PARTNERS_BEST = Rules(partners_best=True)


class Moves(NamedTuple):
    """Two bids or two cards."""

    bids: Bids | None = None
    cards: Cards | None = None

    @property
    def cards_without_trumps(self) -> Cards | None:
        cards = self.cards
        return cards if cards and not (cards.has_trumps or cards.board.giving) else None

    @property
    def leads_without_trumps(self) -> Cards | None:
        cards = self.cards_without_trumps
        return cards if cards and cards.leading else None

    @property
    def throws_without_trumps(self) -> Cards | None:
        cards = self.cards_without_trumps
        if not cards or cards.leading or cards.wins(cards.card) or cards.wins(cards.other):
            return None
        return cards


def _pair(view: SeatView, move: Action, rival: Action) -> Moves | None:
    board = view.board
    if not (board.rules.no_trump or board.rules.low_no or board.rules.partners_best):
        return None
    if move.card and rival.card:
        return Moves(cards=Cards(view, move.card, rival.card))
    are_bids = move.is_bid and rival.is_bid and not board.calling_blind
    return Moves(bids=Bids(view, move, rival)) if are_bids else None


CHAPTER = Chapter("Under house rules", _pair)


@CHAPTER.principle(
    "count-winners",
    "With no trump, count winners",
    "At no trump or low, nothing can be trumped. Count a trick for each card that no unseen card "
    "of its suit beats, and a half for each that only one does. The card that was turned down "
    "beats nothing. Two and a half are about enough to call, and the first lead lets you take "
    "them at once.",
    Example("E", "9S", "AC AD KH 9H TS", "pass,pass,pass,pass", "call N", "pass", None, NO_TRUMP),
)
def count_winners(moves: Moves) -> str | None:
    if not (bids := moves.bids) or (bids.move.is_standard and bids.rival.is_standard):
        return None
    if bids.move == PASS:
        return None if bids.enough else f"{bids.counted}, which is too little for a call."
    if bids.rival == PASS:
        fits = bids.enough and not bids.move.alone
        return f"{bids.counted}, which is enough when nothing can be trumped." if fits else None
    if bids.same_suit:
        if bids.move.alone or bids.tricks > 4 or not bids.is_borne_out:
            return None
        return f"{bids.counted}. Once you lose the lead, only your partner can stop another suit."
    if (fewer := bids.tricks_for(bids.rival)) >= bids.tricks:
        return None
    if fewer < ENOUGH_TO_BID and bids.euchred(bids.rival) < 0.5:
        return None  # the count undersells that call, which Options would show to be made
    other = in_contract(bids.board.contract_of(bids.rival))
    return f"{bids.counted}, against {about_tricks(fewer)} {other}."


@CHAPTER.principle(
    "alone-for-the-best",
    "Go alone on less, for your partner's best",
    "Under partner's best, going alone costs less help than usual: your partner passes you their "
    "best card, and you discard your worst. So most hands that are worth a bid are worth playing "
    "alone, for the chance of four points.",
    Example("E", "QH", "JH AH KH 9C AS", "", "order alone", "order", None, PARTNERS_BEST),
)
def alone_for_the_best(moves: Moves) -> str | None:
    bids = moves.bids
    if not (bids and bids.board.rules.partners_best and bids.move.alone):
        return None
    whether = bids.same_suit or bids.rival == PASS
    if not whether or bids.tricks < ENOUGH_TO_BID or not bids.is_borne_out:
        return None
    return (
        f"{bids.counted}. Your partner's best card can replace your worst, "
        f"and then you take all five {often(bids.measured(bids.move).results[4])}."
    )


@CHAPTER.principle(
    "pass-your-best",
    "Pass your best card",
    "You will not play this hand, so keep nothing back. Pass your highest trump. With none, pass "
    "the card that is hardest to beat, such as an ace.",
    Example(
        "E",
        "QH",
        "9H AH KC QD TS",
        "pass,pass,order alone,discard ?",
        "give AH",
        "give 9H",
        None,
        PARTNERS_BEST,
    ),
)
def pass_your_best(moves: Moves) -> str | None:
    if not (cards := moves.cards) or not cards.board.giving:
        return None
    if cards.suit is cards.trump:
        if cards.other_suit is not cards.trump:
            return f"A lone maker can use any trump, while {cards.rival} may be trumped or lose."
        beats = cards.card.beats(cards.other, cards.trump)
        return (
            f"It is a higher trump than {cards.rival}, and you keep nothing back."
            if beats
            else None
        )
    if not cards.both_side or cards.above(cards.card) or not cards.above(cards.other):
        return None
    return (
        f"No unseen {cards.suit.singular} beats it, while {cards.rival} can lose in its own suit."
    )


@CHAPTER.principle(
    "take-sure-tricks",
    "With no trump, take your sure tricks",
    "The best card left in a suit cannot lose when it is led, since nobody can trump it. But once "
    "the lead has gone, that suit may never be played again. So win a trick when you can, and lead "
    "your sure tricks before a doubtful card.",
    Example(
        "E", "AC", "9D JS KD QH TD", "pass,pass,pass,pass,call L", "play 9D", "play JS", None, LOW
    ),
)
def take_sure_tricks(moves: Moves) -> str | None:
    if not (cards := moves.cards_without_trumps):
        return None
    if cards.leading:
        if cards.dangers(cards.card) or not cards.dangers(cards.other):
            return None
        sure = f"It is {cards.as_boss(cards.card)}, and so a sure trick"
        if cards.above(cards.card):
            sure = "No opponent can beat it, so it is a sure trick for your side"
        return f"{sure}, while {cards.rival} could lose the lead."
    trick = cards.board.trick
    if not trick or trick.best.seat is cards.partner:
        return None
    if not cards.wins(cards.card) or cards.wins(cards.other):
        return None
    beaten = the(trick.best.card, cards.trump)
    return f"It beats {beaten}, which {cards.rival} cannot, and the winner picks the next suit."


@CHAPTER.principle(
    "set-up-a-suit",
    "With no trump, set up a suit",
    "When you hold two cards of a suit that only one unseen card beats, lead one of them. Either "
    "it wins, or it forces that card out and the other is then a sure trick.",
    Example(
        "E",
        "TC",
        "9H AC KC KS QS",
        "pass,pass,pass,pass,call N,play AC,play 9D,play 9C,play JC,play KC,play TS,play QC,"
        "play TD",
        "play KS",
        "play 9H",
        None,
        NO_TRUMP,
    ),
)
def set_up_a_suit(moves: Moves) -> str | None:
    if not (cards := moves.leads_without_trumps) or cards.suit is cards.other_suit:
        return None

    def set_up_by(card: Card) -> Card | None:
        has_one_beater = len(cards.above(card)) == 1 and cards.dangers(card)
        return cards.backing(card) if has_one_beater else None

    if not (second := set_up_by(cards.card)) or set_up_by(cards.other):
        return None
    return (
        f"Only {cards.beater(cards.card)} beats it, and once that has gone your {second.words} "
        f"is a winner. Leading {cards.rival} sets up no such card."
    )


@CHAPTER.principle(
    "find-the-third-trick",
    "With no trump, find the third trick first",
    "When you have called and your sure tricks do not make three, taking them at once can leave "
    "you nothing to stop the other side with. It is then often better to try for the missing "
    "trick first, while a winner can still get the lead back.",
    Example(
        "E",
        "TC",
        "AD JC KS QC QH",
        "pass,pass,pass,pass,call N",
        "play QC",
        "play AD",
        None,
        NO_TRUMP,
    ),
)
def find_the_third_trick(moves: Moves) -> str | None:
    if not (cards := moves.leads_without_trumps):
        return None
    view, board = cards.view, cards.board
    if board.maker is not view.seat or len(view.held) < 3:
        return None
    sure = board.won(view.seat.side) + sum(not cards.dangers(card) for card in view.held)
    is_a_stopper = not cards.above(cards.other) and cards.they_may_hold(cards.other_suit)
    if sure >= 3 or not (is_a_stopper and cards.dangers(cards.card)):
        return None
    return (
        f"Your sure tricks do not make three, so try for another now, "
        f"while {cards.rival} can still win the lead back."
    )


@CHAPTER.principle(
    "unblock",
    "With no trump, unblock your partner's suit",
    "When your partner leads a winner and you have just two of that suit, look at the better one. "
    "If it would win the next round, it would also take the lead from a partner who may have more "
    "to run. Play it now, and keep the poor one to slip under.",
    Example(
        "W",
        "JH",
        "KC 9C 9D TH TS",
        "pass,pass,pass,pass,call N,play AC,play TD",
        "play KC",
        "play 9C",
        None,
        NO_TRUMP,
    ),
)
def unblock(moves: Moves) -> str | None:
    if not (cards := moves.throws_without_trumps) or not (trick := cards.board.trick):
        return None
    if trick.plays[0] != trick.best or trick.best.seat is not cards.partner:
        return None
    if cards.held(trick.led) != [cards.other, cards.card] or cards.above(cards.card):
        return None
    if len(cards.view.held) < 3 or not cards.may_hold(cards.partner, trick.led):
        return None
    return (
        f"It unblocks your partner's {trick.led.word}. Kept in place of {cards.rival}, it would "
        f"have to win the next {trick.led.singular}, and your partner would lose the lead."
    )


@CHAPTER.principle(
    "keep-a-stopper",
    "With no trump, keep a stopper",
    "With no trump, a player who has the lead can win trick after trick in one suit. Only a better "
    "card of that suit stops it. When a card has to go, keep the one that fewer cards beat.",
    Example(
        "S",
        "QC",
        "AD AS JH KH QH",
        "pass,pass,pass,pass,call N,play AC,play JC,play KC",
        "play JH",
        "play AS",
        None,
        NO_TRUMP,
    ),
)
def keep_a_stopper(moves: Moves) -> str | None:
    if not (cards := moves.throws_without_trumps) or cards.is_dead(cards.other):
        return None
    beaters = len(cards.above(cards.other))
    if beaters >= len(cards.above(cards.card)):
        return None
    if not beaters:
        return (
            f"It keeps {cards.rival}, {cards.as_boss(cards.other)}, to win when that suit is led."
        )
    if beaters == len(cards.unseen(cards.other_suit)):
        return None  # it beats nothing, and so stops nothing
    if beaters == 1:
        return f"{sentence(cards.rival)} can lose to only one card of its suit, so keep it."
    if cards.suit is not cards.other_suit:
        return None
    return f"Fewer {cards.suit.word} can beat {cards.rival}, so keep that one."


@CHAPTER.principle(
    "guard-a-stopper",
    "With no trump, guard a stopper",
    "The second-best card of a suit stops that suit only if you have another to give up when the "
    "best is led. So keep the poor card beside it, and throw from a different suit.",
    Example(
        "N",
        "JC",
        "9C 9D 9H 9S KH",
        "pass,pass,pass,pass,call N alone,play AC,play 9C,play TS,play AD,play 9D,play QD,play KC",
        "play 9S",
        "play 9H",
        None,
        NO_TRUMP,
    ),
)
def guard_a_stopper(moves: Moves) -> str | None:
    cards = moves.throws_without_trumps
    return keep_a_guard(cards) if cards else None
