"""The first lesson, for someone who has never played for tricks."""

from table.coach.course.lesson import Exercise, Lesson, Passage, Picture
from table.coach.principles.chapter import Example
from table.engine import Suit

BOWERS = Lesson(
    name="bowers",
    title="Bowers and following suit",
    summary="How the cards are played, and which are the strongest.",
    drill=None,
    passages=(
        Passage(
            "Four people play, in two teams called *sides*. You sit South. Your *partner*, North, "
            "sits opposite, and together you play against West and East. The cards come in four "
            "kinds, called *suits*.",
            Picture(
                "AC AS AH AD", None, "Clubs and spades are black. Hearts and diamonds are red."
            ),
        ),
        Passage(
            "There are only 24 cards, six in each suit.",
            Picture(
                "AC KC QC JC TC 9C",
                None,
                "Clubs, from highest to lowest: ace, king, queen, jack, ten and nine.",
            ),
        ),
        Passage(
            "The *dealer* gives everyone a *hand* of five cards. The player on the dealer's left "
            "*leads* by playing any card, and the others add one each, clockwise. Those four cards "
            "are a *trick*, and each side tries to win most of the five.",
        ),
        Passage(
            "You must *follow suit*: if you have a card of the suit that was led, you must play "
            "one. The highest card of that suit wins the trick for its side, and whoever played it "
            "leads to the next trick. If the other side is winning and you can beat them, do.",
            Picture(
                "QC 9C KC AD",
                None,
                "Clubs were led, so the king wins. The last player had no club.",
            ),
            teaches=("take-the-trick",),
        ),
        Passage(
            "One suit is *trump*, and any card of it beats every card of the other suits. When "
            "you cannot follow suit, you may play anything. Playing a trump then is called "
            "*trumping*. This table gives every trump a gold edge.",
            Picture(
                "AS KS 9H TS",
                Suit.HEARTS,
                "Spades were led, but hearts are trump, so the nine wins.",
            ),
        ),
        Passage(
            "Two jacks are special. The jack of trump is the highest card of all, the *right "
            "bower*. The other jack of the same colour is second, the *left bower*. It leaves its "
            "own suit, and counts as a trump in every way. This table marks it with a small sign "
            "of the trump suit.",
            Picture(
                "JH JD AH KH QH TH 9H",
                Suit.HEARTS,
                "With hearts as trump, these are the seven trumps from highest to lowest. The "
                "jack of diamonds is a heart now.",
            ),
        ),
        Passage(
            "Trump is chosen before the first lead. Four cards are not dealt, and one of them is "
            "turned face up: the *upcard*. Starting on the dealer's left, each player in turn may "
            "*bid*, which is to choose a trump suit, or *pass*, which is to decline. The one who "
            "bids is the *maker*. That is the next lesson: here it is done for you.",
        ),
    ),
    exercises=(
        Exercise(
            "West led a club, and only you are left to play. Win the trick.",
            Example(
                "S",
                "QD",
                "9C AC JS KD TH",
                "pass,order,discard JS,play KC,play JC,play TC",
                "play AC",
                "play 9C",
            ),
        ),
        Exercise(
            "West led the ace of hearts, and you have no hearts. Diamonds are trump.",
            Example(
                "S",
                "JH",
                "9D 9S JS KC QC",
                "pass,pass,pass,pass,call D,play AH,play 9H,play TH",
                "play 9D",
                "play 9S",
            ),
        ),
        Exercise(
            "Hearts are trump, and West led one. Can anything beat East's ace?",
            Example(
                "S",
                "9H",
                "AS JH JS QC TD",
                "order,discard QC,play KH,play 9S,play AH",
                "play JH",
                "play 9H",
            ),
        ),
        Exercise(
            "Clubs are trump, and West led one. You have two clubs, though only one looks it.",
            Example(
                "S",
                "9C",
                "AD JD JS QH TH",
                "pass,pass,order,discard TH,play TC,play KC,play AC",
                "play JS",
                "play 9C",
            ),
        ),
        Exercise(
            "West led a spade, and clubs are trump. Do you really have a spade?",
            Example(
                "S",
                "JC",
                "9D 9S JD JS TD",
                "pass,order,discard 9S,play TS,play QS,play KS",
                "play JS",
                "play 9D",
            ),
        ),
    ),
)
