"""Whether to make trump, in which suit, and with or without a partner."""

from table.bots.estimates import estimate
from table.coach.principles.chapter import Chapter, Example
from table.coach.principles.pairs import ENOUGH_ALONE, ENOUGH_TO_BID, Bids, tricks
from table.engine import ORDER, PASS, Action, Score, SeatView, Suit, trumps
from table.words import about_tricks, holding, often, the

CLEARLY = 0.1  # points
TEMPTING = 1.5  # tricks; with fewer, nobody needs a subtler reason to pass
# Chances of being euchred.
TOO_RISKY, EXPECTED = 0.4, 0.55


def _pair(view: SeatView, move: Action, rival: Action) -> Bids | None:
    return Bids(view, move, rival) if move.is_bid and rival.is_bid else None


CHAPTER = Chapter("Bidding", _pair)


@CHAPTER.principle(
    "donate",
    "Donate to stop a loner",
    "A lone march scores four, and a euchre only two. When the other side may well go alone and "
    "you could not stop them, order it up yourself and accept the euchre. It pays most when you "
    "are ahead and four points would give them the game, or when the upcard is a jack.",
    Example("E", "JH", "9C TC QS 9S TD", "", "order", "pass", Score(10, 9, 6)),
)
def donate(bids: Bids) -> str | None:
    board = bids.board
    if (bids.move, bids.rival) != (ORDER, PASS) or bids.tricks >= ENOUGH_TO_BID:
        return None
    theirs = board.score.needs(bids.view.seat.side.other) if board.score else 10
    if not bids.they_deal or theirs <= 2 or bids.euchred(bids.move) < EXPECTED:
        return None
    prize = "the game" if theirs <= 4 else "four"
    return (
        "You expect a euchre, which costs two points, "
        f"but a pass would leave the other side free to go alone for {prize}."
    )


@CHAPTER.principle(
    "bid-by-the-score",
    "Bid by the score",
    "Points matter only as they bring the game nearer. Do not go alone when two points would win. "
    "Be careful when a euchre would lose the game, and bold when they need just one, since a "
    "euchre then costs no more than letting them play. Far behind, try for four.",
    Example("S", "AS", "AD JC KC QD QS", "pass,pass,pass", "order", "order alone", Score(10, 9, 3)),
)
def bid_by_the_score(bids: Bids) -> str | None:
    view, move, rival, score = bids.view, bids.move, bids.rival, bids.board.score
    if not score:
        return None
    ours, theirs = score.needs(view.seat.side), score.needs(view.seat.side.other)
    declines_loner = bids.same_suit and rival.alone
    if declines_loner and ours <= 2:
        need = "One point" if ours == 1 else "A march with your partner"
        return f"{need} wins the game, so there is nothing to gain by going alone."
    level = estimate(view._replace(board=bids.board._replace(score=None))).values
    if level[move] > level[rival] - CLEARLY / 2:
        return None  # the score is not what decides it
    if move.alone and bids.same_suit and ours > 2 and (ours <= 4 or ours > theirs):
        why = "four points would win the game" if ours <= 4 else "your side is behind"
        return f"At a level score you would keep your partner, but {why}, so try for all five."
    if (move == PASS or declines_loner) and (theirs == 2 or ours < theirs):
        why = "a euchre would lose the game" if theirs <= 2 else "your side is ahead"
        usual = "go alone" if rival.alone else "bid"
        return f"At a level score you would {usual}, but {why}, so take no needless risk."
    if rival == PASS and theirs == 1:
        return (
            "They need just one point, so a euchre costs no more than a pass that lets them score."
        )
    return None


@CHAPTER.principle(
    "wait",
    "Wait for a better call",
    "On the dealer's left you speak first in the second round. If your hand is as good in another "
    "suit, pass: should they pick up, you may euchre them, and should they turn it down, you call "
    "your suit without having given the dealer a trump.",
    Example("E", "QH", "JD AD KD 9H TC", "", "pass", "order"),
)
def wait(bids: Bids) -> str | None:
    view, board = bids.view, bids.board
    if bids.move != PASS or board.passes or bids.tricks < TEMPTING:
        return None
    while not board.turned_down:
        board = board.after(PASS)
    found = estimate(view._replace(board=board))
    call = max(found.sensible, key=found.values.__getitem__)
    if not call.suit or found.values[call] < found.values[PASS] + 2 * CLEARLY:
        return None
    if tricks(view.held, call.suit) < max(ENOUGH_TO_BID, bids.tricks):
        return None
    return (
        f"Ordering gives the dealer a trump, while if it is turned down you speak first, "
        f"and in {call.suit.word} you have {holding(view.held, call.suit)}."
    )


@CHAPTER.principle(
    "every-suit-stopped",
    "Pass with every suit stopped",
    "With a jack of each colour you hold a bower whatever is trump. That makes a loner against you "
    "unlikely and a euchre possible, so a middling hand does better to pass and defend.",
    Example("E", "9C", "9S JC JD TC TH", "pass,pass,pass,pass", "pass", "call S"),
)
def every_suit_stopped(bids: Bids) -> str | None:
    held, passes = bids.view.held, bids.board.passes
    stopped = all(any(bower in held for bower in trumps(suit)[:2]) for suit in Suit)
    jacks = sum(card.rank == "J" for card in held)
    if bids.move != PASS or not stopped or passes == 7 or (passes < 4 and jacks < 3):
        return None
    return (
        "You hold a bower whatever is trump, so a pass may euchre the other side, "
        "while a bid must find three tricks."
    )


@CHAPTER.principle(
    "the-dealer-gains",
    "Mind what the dealer gains",
    "Ordering up against the dealer hands them a trump, and lets them throw a poor card and often "
    "make a void. So it takes about half a trick more than any other bid, and more still when the "
    "upcard is a jack. If you pass a good hand and they pick up, you may euchre them.",
    Example("W", "QC", "9H JC QD TC TD", "pass,pass", "pass", "order"),
)
def the_dealer_gains(bids: Bids) -> str | None:
    board = bids.board
    if bids.move != PASS or board.turned_down or not bids.they_deal or bids.tricks < TEMPTING:
        return None
    return (
        f"You have {bids.holding}, but ordering hands {board.dealer.word} "
        f"{the(board.upcard, bids.trump)}, and your side must still take three tricks."
    )


@CHAPTER.principle(
    "assist",
    "Assist your partner",
    "When your partner deals, the upcard goes to your own side, so count it with your hand. Two "
    "trumps are usually enough with a bower among them or an ace beside them. Be slow to assist "
    "on less, since a partner with a strong hand loses the chance to go alone.",
    Example("N", "9H", "9S JH KD QH QS", "pass", "order", "pass"),
)
def assist(bids: Bids) -> str | None:
    board = bids.board
    assisting = board.dealer is bids.view.seat.partner and not board.turned_down
    if not assisting or bids.rival != PASS or bids.move.alone or bids.tricks < 1:
        return None
    return (
        f"You have {bids.holding}, and ordering gives your partner "
        f"{the(board.upcard, bids.trump)}, which a pass might see turned down."
    )


@CHAPTER.principle(
    "call-next",
    "Call next",
    "A side that turns down a red card seldom holds a red jack, and likewise for black. So on the "
    "dealer's left, call the other suit of that colour, known as next, on less than usual: its "
    "bowers are probably with your partner or among the undealt cards.",
    Example("E", "KD", "JD KH KS QD QS", "pass,pass,pass,pass", "call H", "pass"),
)
def call_next(bids: Bids) -> str | None:
    offered = bids.board.upcard.suit
    if bids.move.suit is not offered.next or not bids.they_deal or bids.same_suit:
        return None
    unseen = [jack for jack in trumps(offered)[:2] if jack in bids.view.outstanding()]
    if not unseen or bids.tricks > ENOUGH_TO_BID:
        return None
    return (
        f"The dealer's side turned down {offered.word} and so seldom has a bower in "
        f"{bids.trump.word}, which makes a call on {bids.holding} sounder than it looks."
    )


@CHAPTER.principle(
    "cross-the-colour",
    "Cross the colour",
    "When your partner turns a card down, their jacks, if any, are probably of the other colour. "
    "So from the seat opposite the dealer, call that colour on a little less than usual, and be "
    "wary of next. Some call this reverse next.",
    Example("N", "QD", "9S KC QC TC TH", "pass,pass,pass,pass,pass", "call C", "pass"),
)
def cross_the_colour(bids: Bids) -> str | None:
    board, offered = bids.board, bids.board.upcard.suit
    crossing = bids.move.suit not in (None, offered.next) and bids.rival.suit in (
        None,
        offered.next,
    )
    unseen = any(jack in bids.view.outstanding() for jack in trumps(bids.trump)[:2])
    if not (crossing and unseen) or board.passes != 5 or bids.tricks > ENOUGH_TO_BID:
        return None
    return (
        f"Your partner turned down {offered.word} and so is likelier to help in the other colour, "
        f"and in {bids.trump.word} you have {bids.holding}."
    )


@CHAPTER.principle(
    "go-alone",
    "Go alone with three tricks in hand",
    "Alone, three or four tricks still score one, and five score four. So if your own cards should "
    "take three, going alone risks little. Top trumps and side aces matter more than length, and "
    "one loser is no bar, since the defenders often throw the wrong card.",
    Example("W", "QS", "9S JC JS KS QH", "pass,pass", "order alone", "order"),
)
def go_alone(bids: Bids) -> str | None:
    if not (bids.same_suit and bids.move.alone) or bids.tricks < ENOUGH_ALONE:
        return None
    return (
        f"{bids.strength}: you need little help for three tricks, "
        "and all five score four alone but only two with your partner."
    )


@CHAPTER.principle(
    "keep-your-partner",
    "Keep your partner for the losers",
    "A hand can be well worth a bid and still have two losing cards. Alone it will seldom take all "
    "five and may be euchred. A partner covers those cards often enough to save the point, or to "
    "turn one point into two.",
    Example("S", "KH", "JH TH 9C TD QS", "pass,pass,pass", "order", "order alone"),
)
def keep_your_partner(bids: Bids) -> str | None:
    if not (bids.same_suit and bids.rival.alone):
        return None
    alone, together = bids.euchred(bids.rival), bids.euchred(bids.move)
    if alone < together + 0.05 or often(alone) == often(together):
        return None
    return (
        f"{bids.strength}: enough to bid, but euchred {often(alone)} alone, "
        f"and {often(together)} with your partner."
    )


@CHAPTER.principle(
    "count-tricks",
    "Count tricks",
    "Count one trick for each bower, and a half for each other trump and each side ace. Add a half "
    "for each trump past the second. Your partner is usually good for one, so two of your own are "
    "about enough to bid. With a choice of suits, take the one that counts highest.",
    Example("N", "9S", "9H AD AH QD TS", "pass", "pass", "order"),
)
def count_tricks(bids: Bids) -> str | None:
    count, rival = about_tricks(bids.tricks), bids.rival
    if bids.move == PASS:
        enough = bids.tricks >= ENOUGH_TO_BID
        return None if enough else f"{bids.strength}: {count}, too little for a bid."
    if rival != PASS:
        fewer = tricks(bids.cards, suit := bids.suit_of(rival))
        if fewer >= bids.tricks:
            return None
        return f"{bids.strength}: {count}, against {about_tricks(fewer)} in {suit.word}."
    if bids.tricks < ENOUGH_TO_BID:
        return None
    waste = "throw the hand in" if bids.board.passes == 7 else "pass"
    alone = bids.move.alone and bids.tricks >= ENOUGH_ALONE
    more = ", and enough to try for all five alone" if alone else ""
    return f"{bids.strength}: {count}, too good to {waste}{more}."


@CHAPTER.principle(
    "know-the-odds",
    "Know the odds",
    "A bid usually wins one point and a euchre loses two, so a bid made two times in three breaks "
    "even. That is better than it sounds, because after a pass the other side usually scores. The "
    "seat, the lead and your voids move the odds more than a count of tricks shows.",
    Example("S", "9S", "JS KH QC TD TH", "pass,pass,pass", "order", "pass"),
)
def know_the_odds(bids: Bids) -> str | None:
    if PASS not in (bids.move, bids.rival):
        return None
    euchred = bids.euchred(bids.bid)
    if bids.move == PASS and euchred >= TOO_RISKY:
        return f"{bids.strength}, yet a bid from this seat is euchred {often(euchred)}."
    if bids.rival == PASS and euchred < TOO_RISKY:
        return (
            f"{bids.strength}: thin, but from this seat it is made {often(1 - euchred)}, "
            "which beats a pass."
        )
    return None
