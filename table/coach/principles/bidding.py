"""Whether to make trump, in which suit, and with or without a partner."""

from table.bots.casual import march_wins
from table.bots.estimates import estimate
from table.coach.principles.bid_pairs import ENOUGH_ALONE, ENOUGH_TO_BID, Bids, tricks
from table.coach.principles.chapter import Chapter, Example
from table.engine import JOKER, ORDER, PASS, Action, Score, SeatView, Suit, bowers, in_suit
from table.words import about_tricks, holding, listed, often, only, some, the

CLEARLY = 0.1  # points
TEMPTING = 1.5  # tricks; with fewer, nobody needs a subtler reason to pass
RISKIER = 0.1  # by which going alone must raise the chance of a euchre, for that to be the worry
RISKY = 0.2  # a chance of being euchred that is worth a mention
EXPECTED = 0.55  # the chance of being euchred, from which a bid is a donation


def _pair(view: SeatView, move: Action, rival: Action) -> Bids | None:
    in_suits = all(bid.is_bid and bid.is_standard for bid in (move, rival))
    return Bids(view, move, rival) if in_suits and not view.board.calling_blind else None


CHAPTER = Chapter("Bidding", _pair)


def _is_a_light_call(bids: Bids) -> bool:
    """It is one that needs the seat to justify it, though not a far weaker one than its rival."""
    rivals = 0 if bids.rival == PASS else bids.tricks_for(bids.rival)
    light = not bids.move.alone and max(1, rivals - 0.5) <= bids.tricks <= ENOUGH_TO_BID
    return light and (bids.enough or bids.is_borne_out)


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
    is_ahead = board.score and board.score.net(bids.view.seat.side) > 0
    ahead = "Your side is ahead, and can afford two points. " if is_ahead else ""
    prize = "the game" if theirs <= 4 else "four"
    return (
        f"{ahead}With {bids.holding} you expect a euchre, which costs two points, "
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
        need = "one point" if ours == 1 else "a march with your partner"
        return f"{bids.strength}, and {need} wins the game, so going alone would gain nothing."
    if move.alone and bids.same_suit and ours > 2 and (ours <= 4 or ours > theirs):
        why = "four points would win the game" if ours <= 4 else "your side is behind"
        said = f"At a level score you would keep your partner, but {why}, so try for all five."
    elif (move == PASS or declines_loner) and (theirs == 2 or ours < theirs):
        why = "a euchre would lose the game" if theirs <= 2 else "your side is ahead"
        usual = "go alone" if declines_loner else "bid"
        said = f"At a level score you would {usual}, but {why}, so take no needless risk."
    elif rival == PASS and theirs == 1 and not bids.enough and bids.is_borne_out:
        said = "They need just one point, so a euchre costs no more than letting them score."
        return f"{bids.counted}, which is thin. {said}"
    else:
        return None
    return f"{bids.strength}. {said}" if _score_decides(bids) else None


def _score_decides(bids: Bids) -> bool:
    """Would the rival be better on points alone? The networks and the search must both say so."""
    level = estimate(bids.view._replace(board=bids.board._replace(score=None))).values
    if level[bids.rival] < level[bids.move] + CLEARLY / 2:
        return False
    on_points = bids.measured(bids.rival).points - bids.measured(bids.move).points
    return on_points > 0 and bids.is_borne_out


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
    if not isinstance(call.contract, Suit) or found.values[call] < found.values[PASS] + 2 * CLEARLY:
        return None
    if (later := tricks(view.held, call.contract)) < max(
        ENOUGH_TO_BID, min(bids.tricks, ENOUGH_ALONE)
    ):
        return None
    deed = "go alone in" if call.alone and later >= ENOUGH_ALONE else "call"
    then = f"if it is turned down, you speak first and can {deed} {call.contract.word}"
    if bids.enough:
        return f"If they pick it up, your {bids.holding} may well euchre them; {then}."
    return f"Ordering gives the dealer a trump. But {then} on {holding(view, call.contract)}."


@CHAPTER.principle(
    "every-suit-stopped",
    "Pass with every suit stopped",
    "With a jack of each colour you hold a bower whatever is trump. That makes a loner against you "
    "unlikely and a euchre possible, so a middling hand does better to pass and defend.",
    Example("E", "9C", "9S JC JD TC TH", "pass,pass,pass,pass", "pass", "call S"),
)
def every_suit_stopped(bids: Bids) -> str | None:
    held, passes = bids.view.held, bids.board.passes
    stopped = all(any(bower in held for bower in bowers(suit)) for suit in Suit)
    jacks = sum(card.rank == "J" for card in held)
    if bids.move != PASS or not stopped or passes == 7 or (passes < 4 and jacks < 3):
        return None
    if bids.assists or not TEMPTING <= bids.tricks < ENOUGH_ALONE:
        return None  # the upcard or the count decides it
    return (
        f"{bids.counted}. With a bower whatever is trump you can defend well, "
        f"while a bid must find three tricks.{bids.hope}"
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
    if bids.move != PASS or not bids.orders_them_up or bids.tricks < TEMPTING:
        return None
    gift = f"ordering gives {board.dealer.word} {the(board.upcard, bids.trump)}"
    if not bids.enough:
        return f"{bids.counted}, which is too little when {gift}.{bids.hope}"
    if not bids.is_borne_out:
        return None
    return (
        f"{bids.counted}, which is usually enough. But {gift}, and if they pick it up "
        f"themselves, the same cards may euchre them.{bids.at_stake}"
    )


@CHAPTER.principle(
    "assist",
    "Assist your partner",
    "When your partner deals, the upcard goes to your own side, so a trick and a half is usually "
    "enough: two trumps, with a bower among them or an ace beside them. Be slow to assist on "
    "less, since a partner with a strong hand loses the chance to go alone.",
    Example("N", "9H", "9S JH KD QH QS", "pass", "order", "pass"),
)
def assist(bids: Bids) -> str | None:
    board = bids.board
    if not (bids.assists and bids.enough) or bids.rival != PASS or bids.move.alone:
        return None
    return (
        f"{bids.strength}. That is enough, since ordering gives your partner "
        f"{the(board.upcard, bids.trump)}."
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
    offered = bids.board.offered
    if bids.move.contract is not offered.next or not bids.they_deal or bids.same_suit:
        return None
    unseen = [jack for jack in bowers(offered) if jack in bids.view.outstanding()]
    if not unseen or not _is_a_light_call(bids):
        return None
    return (
        f"{bids.strength}. That is sounder than it looks: the other side turned down "
        f"{offered.word}, and so seldom has a bower of that colour."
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
    board, offered = bids.board, bids.board.offered
    crossing = bids.move.contract not in (None, offered.next) and bids.rival.contract in (
        None,
        offered.next,
    )
    unseen = any(jack in bids.view.outstanding() for jack in bowers(bids.trump))
    if not (crossing and unseen) or board.passes != 5 or not _is_a_light_call(bids):
        return None
    return (
        f"{bids.strength}. Your partner turned down {offered.word}, and so may well have help in "
        "the other colour."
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
        f"{bids.counted} of your own, so going alone risks little, "
        "and all five would score four points instead of two."
    )


@CHAPTER.principle(
    "keep-your-partner",
    "Keep your partner for the losers",
    "A hand can be well worth a bid and still have two losing cards. Alone it will seldom take all "
    "five and may be euchred. A partner covers those cards often enough to save the point, or to "
    "turn one point into two.",
    Example("S", "9H", "JH JD 9C TD QS", "pass,pass,pass", "order", "order alone"),
)
def keep_your_partner(bids: Bids) -> str | None:
    if not (bids.same_suit and bids.rival.alone):
        return None
    best_two = bids.board.rules.deck.trumps(bids.trump)[:2]
    if losers := bids.losers[:2]:
        weakness = f"{listed([the(card, bids.trump) for card in losers])} may lose"
        if len(losers) == 1 and best_two[0] not in bids.cards:
            weakness = f"{the(best_two[0], bids.trump)} is not among them and {weakness}"
    elif out := in_suit(set(best_two) - set(bids.cards), bids.trump, bids.trump):
        weakness = f"{the(out[-1], bids.trump)} is not among them"
    else:
        return None
    alone, together = bids.euchred(bids.rival), bids.euchred(bids.move)
    if alone >= together + RISKIER:
        risk = f"alone you would be euchred {often(alone)}"
    else:
        risk = f"alone, all five would come {only(bids.measured(bids.rival).results[4])}"
    return f"{bids.counted}. But {weakness}, so keep your partner: {risk}."


@CHAPTER.principle(
    "count-tricks",
    "Count tricks",
    "Count one trick for each bower, and a half for each other trump and each side ace. Add a half "
    "for each trump past the second. Your partner is usually good for one, so two of your own are "
    "about enough to bid. With a choice of suits, take the one that counts highest.",
    Example("N", "9S", "9H AD KH QD TS", "pass", "pass", "order"),
)
def count_tricks(bids: Bids) -> str | None:
    board, rival = bids.board, bids.rival
    if bids.move == PASS:
        return None if bids.enough else f"{bids.counted}, which is too little for a bid.{bids.hope}"
    if rival != PASS:
        fewer, suit = bids.tricks_for(rival), board.contract_of(rival)
        if fewer >= bids.tricks:
            return None
        return f"{bids.counted}, against {about_tricks(fewer)} in {suit.word}."
    if not bids.enough:
        return None
    if bids.move.alone:
        said = f"{bids.counted}, too good to pass, and enough to try for all five alone."
        return said if bids.tricks >= ENOUGH_ALONE else None
    if board.passes == 7:
        return f"{bids.counted}, too good to throw the hand in."
    if bids.orders_them_up:
        gift = f"{board.dealer.word} {the(board.upcard, bids.trump)}"
        return f"{bids.counted}, which is enough even when ordering gives {gift}."
    return f"{bids.counted}, which is enough with a little help from your partner."


@CHAPTER.principle(
    "know-the-odds",
    "Know the odds",
    "A bid usually wins one point and a euchre loses two, so a bid made two times in three breaks "
    "even. That is better than it sounds, because after a pass the other side usually scores. The "
    "seat, the lead and your voids move the odds more than a count of tricks shows.",
    Example("S", "9S", "JS KH QC TD TH", "pass,pass,pass", "order", "pass"),
)
def know_the_odds(bids: Bids) -> str | None:
    move, rival = bids.move, bids.rival
    if move == PASS and bids.enough and bids.is_borne_out:
        where = " for this suit from this seat" if bids.needed < ENOUGH_TO_BID else ""
        said = f"{bids.counted}, which is often enough{where}, but not here: {_against(bids)}."
        return said + (bids.at_stake or bids.hope)
    if rival == PASS and not (bids.enough or move.alone) and bids.is_borne_out:
        if bids.euchred(move) > 0.5:
            return (
                f"{bids.counted}, which is thin. You may well be euchred, but these cards are so "
                "poor in defence that letting the other side bid is likely to cost even more."
            )
        said = f"{bids.counted}, which is thin. But {_in_favour(bids)}"
        return f"{said}, and the bid is made {often(1 - bids.euchred(move))}."
    if bids.same_suit and move.alone and bids.tricks < ENOUGH_ALONE and bids.is_borne_out:
        said = f"{bids.counted}, which is thin for going alone. But {_in_favour(bids)}"
        return f"{said}, and you take all five {often(bids.measured(move).results[4])}."
    return None


def _in_favour(bids: Bids) -> str:
    """What a hand has that its count of tricks does not show."""
    board, own = bids.board, in_suit(bids.cards, bids.trump, bids.trump)
    if len(own) >= 2 and bids.voids:
        return f"you can trump {listed([suit.word for suit in bids.voids])}"
    if len(own) >= 2 and bids.picks_up:
        suits = [card.suit_under(bids.trump) for card in bids.cards if card.rank != "A"]
        aces = [card.suit for card in bids.cards if card.rank == "A"]
        if any(suits.count(suit) == 1 for suit in set(Suit) - {bids.trump, *aces}):
            return "the discard will leave a suit that you can trump"
    if bids.rival != PASS:
        leads = bids.view.seat is board.dealer.left
        return "you have the first lead" if leads else "the prize is four points instead of two"
    if bids.assists:
        return f"ordering gives your partner {the(board.upcard, bids.trump)}"
    if board.passes == 7:
        return "the other side has passed twice"
    if bids.view.seat is board.dealer.left:
        return "you have the first lead"
    return "after a pass the other side may well choose trump and score"


def _against(bids: Bids) -> str:
    if (euchred := bids.euchred(bids.bid)) >= RISKY:
        return f"{_lacking(bids)}, and the bid is euchred {often(euchred)}"
    if bids.assists:
        alone = "" if march_wins(bids.view) else ", and a pass leaves them free to go alone"
        return f"your partner may well pick it up anyway{alone}"
    return "the bid would mostly score one point, and these cards may euchre the other side for two"


def _lacking(bids: Bids) -> str:
    """What a hand lacks that its count of tricks does not show."""
    board, own = bids.board, in_suit(bids.cards, bids.trump, bids.trump)
    if len(own) < 2:
        return f"you have {'only ' if own else ''}{some(len(own), 'trump')}"
    if not any(card.rank in ("J", JOKER.rank) for card in own):
        return "you have no bower"
    if board.turned_down and not bids.they_deal and bids.trump is board.offered.next:
        return "after turning down that colour your side has little more of it"
    if losers := bids.losers[:2]:
        return f"{listed([the(card, bids.trump) for card in losers])} may lose"
    return "side aces can be trumped"
