"""The lessons on whether to make trump."""

from table.coach.course.lesson import Exercise, Lesson, Passage, Picture
from table.coach.principles.chapter import Example
from table.engine import Suit

COUNTING = Lesson(
    name="counting",
    title="Counting a hand",
    summary="Are your five cards good enough to win with?",
    drill="judge",
    passages=(
        Passage(
            "The upcard offers its suit as trump, and the dealer is the last to answer. The "
            "dealer bids with *Pick it up*, and takes the upcard in exchange for another card, or "
            "passes with *Turn it down*.",
        ),
        Passage(
            "The maker's side must win three of the five tricks. That scores one *point*, and all "
            "five, a *march*, scores two. With fewer than three they are *euchred*, and the other "
            "side, the *defenders*, score two. Then the next player clockwise deals, and so on "
            "until one side has the points that win the game.",
        ),
        Passage(
            "So count your likely tricks before you bid. Count one for each bower. Count a half "
            "for each other trump, and for each *side ace*, an ace that is not a trump. Add "
            "another half for each trump past the second.",
            Picture(
                "JH KH AS QC 9D",
                Suit.HEARTS,
                "In hearts: one for the right bower, a half for the king and a half for the side "
                "ace. That is two tricks.",
            ),
            teaches=("count-tricks",),
        ),
        Passage(
            "Your partner usually wins one trick, so two of your own are enough. You need not be "
            "sure, because after a pass the other side usually scores. As dealer, count the "
            "upcard as one of your cards.",
            Picture(
                "TH 9H KC KS QS",
                Suit.HEARTS,
                "In hearts this is one trick, so pass. Kings and queens outside trump count for "
                "nothing.",
            ),
        ),
        Passage(
            "The count is a guide, and not a law. A bid wins one point and a euchre loses two, so "
            "a bid that is made two times in three breaks even. Having the first lead, or a suit "
            "that you can trump, is worth a little more than the count shows. Having no bower is "
            "worth a little less.",
            teaches=("know-the-odds",),
        ),
        Passage(
            "The table also offers to let you *go alone*, which is to play without your partner. "
            "Leave that until lesson 9.",
        ),
    ),
    exercises=(
        Exercise(
            "You dealt, and the others passed. Count your tricks with hearts as trump, the upcard "
            "included.",
            Example("S", "AH", "9S JD JS KD QH", "pass,pass,pass", "order", "pass"),
        ),
        Exercise(
            "Kings and queens look handsome. What do they count for, with hearts as trump?",
            Example("S", "TH", "9H KC KD QC QD", "pass,pass,pass", "pass", "order"),
        ),
        Exercise(
            "You have no bower this time. Count the rest.",
            Example("S", "QD", "AC AH KD QC TS", "pass,pass,pass", "order", "pass"),
        ),
        Exercise(
            "You have a jack. Would it be a bower?",
            Example("S", "QH", "JC KH QC TD TS", "pass,pass,pass", "pass", "order"),
        ),
        Exercise(
            "Hearts are offered, and you seem to have none. Look again.",
            Example("S", "AH", "AS JD KS QC QS", "pass,pass,pass", "order", "pass"),
        ),
    ),
)

ORDERING = Lesson(
    name="ordering",
    title="Ordering and assisting",
    summary="Why it matters who gave out the cards.",
    drill="judge",
    passages=(
        Passage(
            "You can accept the upcard's suit from any seat. That is to *order it up*. You become "
            "the maker, but the card still goes to the dealer. So look who is dealing before you "
            "count.",
        ),
        Passage(
            "When your partner deals, ordering is called *assisting*. The upcard goes to your own "
            "side, so a trick and a half is usually enough: two trumps, with a bower among them or "
            "a side ace beside them. With less, pass: your partner can still pick it up.",
            Picture("JS 9S KH QD TC", Suit.SPADES, "Your partner has turned up a spade. Assist."),
            teaches=("assist",),
        ),
        Passage(
            "When West or East deals, ordering gives the other side a trump. You need about two "
            "and a half tricks, and three if the upcard is a jack. A pass is not a waste: if "
            "they pick it up, your good cards may euchre them.",
            Picture(
                "KD QD AC AS 9H",
                Suit.DIAMONDS,
                "West has turned up a diamond. Two tricks are too few to order it up.",
            ),
            teaches=("the-dealer-gains",),
        ),
    ),
    exercises=(
        Exercise(
            "North, your partner, dealt and would get the upcard.",
            Example("N", "AS", "AH JD JS QS TH", "pass", "order", "pass"),
        ),
        Exercise(
            "North dealt again. Is this enough help?",
            Example("N", "TC", "AH KH KS QC QD", "pass", "pass", "order"),
        ),
        Exercise(
            "West dealt, and would get the upcard. Count your tricks in spades.",
            Example("W", "KS", "9H AD JS QH TS", "pass,pass", "pass", "order"),
        ),
        Exercise(
            "West dealt again. Count your tricks in hearts.",
            Example("W", "KH", "9C JD JH TC TH", "pass,pass", "order", "pass"),
        ),
        Exercise(
            "You have three hearts and a side ace. Look at what East would get.",
            Example("E", "JH", "9D 9H AS QH TH", "", "pass", "order"),
        ),
    ),
)

NEXT = Lesson(
    name="next",
    title="Next and crossing",
    summary="What to do when nobody wants the face-up card.",
    drill="judge",
    passages=(
        Passage(
            "If all four pass, the upcard is turned down and there is a *second round* of "
            "bidding. Each player in turn may *call* any other suit as trump, or pass again. "
            "Count your hand once for each suit, and call the best if it has two tricks. If all "
            "pass again, nobody scores and the next player deals.",
        ),
        Passage(
            "A side that turns down a red card seldom holds a red jack, and likewise for black. "
            "The other suit of the same colour is known as *next*. When the other side has turned "
            "the card down and you are first to bid, call next on a trick and a half. Its bowers "
            "are probably with your partner, or were never dealt.",
            Picture(
                "KH QH AC TS 9D",
                Suit.HEARTS,
                "East has turned down a diamond. Hearts are next, so call them.",
            ),
            teaches=("call-next",),
        ),
        Passage(
            "When your partner turns it down, reason the other way: any jacks of theirs are "
            "probably of the other colour. Calling a suit of that colour is *crossing*, and it "
            "too takes only a trick and a half.",
            Picture(
                "KS QS AH TD 9C", Suit.SPADES, "North has turned down a diamond. Cross to spades."
            ),
            teaches=("cross-the-colour",),
        ),
        Passage(
            "Two kinds of good hand should pass. If you are first to bid and as strong in another "
            "suit, wait: you can call that suit if the card is turned down. And with a jack of "
            "each colour you hold a bower whatever is trump, so a middling hand does better to "
            "defend.",
            teaches=("wait", "every-suit-stopped"),
        ),
    ),
    exercises=(
        Exercise(
            "Clubs were turned down. Count your hand in each of the other suits.",
            Example("E", "KC", "AD KD QC QD QH", "pass,pass,pass,pass", "call D", "pass"),
        ),
        Exercise(
            "East turned down a spade, and you are first to bid. Which suit is next?",
            Example("E", "QS", "9C JS QD TH TS", "pass,pass,pass,pass", "call C", "pass"),
        ),
        Exercise(
            "Your partner turned down a diamond, and East has passed again.",
            Example("N", "9D", "9H JC KD KS QH", "pass,pass,pass,pass,pass", "call S", "pass"),
        ),
        Exercise(
            "This is the first round, and you are first to bid. Count diamonds, and then hearts.",
            Example("E", "9D", "9C AS JD KH TD", "", "pass", "order"),
        ),
        Exercise(
            "Hearts were turned down. Look at the colours of your jacks.",
            Example("E", "9H", "9C JD JS KH QS", "pass,pass,pass,pass", "pass", "call S"),
        ),
    ),
)
