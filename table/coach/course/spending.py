"""The lessons on which cards to keep, and which to spend."""

from table.coach.course.lesson import Exercise, Lesson, Passage, Picture
from table.coach.principles.chapter import Example
from table.coach.principles.roles import Role
from table.engine import Suit

IN_THE_PLAY = (Role.MAKER, Role.MAKERS_PARTNER, Role.DEFENDER, Role.AGAINST_A_LONER)

DISCARD = Lesson(
    name="discarding",
    title="The discard",
    summary="Which card to give up when you have six.",
    drill="discard",
    passages=(
        Passage(
            "A dealer who takes the upcard has six cards, and must put one of the other five face "
            "down. That is the *discard*. Keep every trump, even the nine. Keep your *winners* "
            "too: cards that are the best left in their suit, such as side aces.",
            Picture(
                "JH QH 9H AS AC TD", Suit.HEARTS, "Hearts are trump. Discard the ten of diamonds."
            ),
            teaches=("keep-trumps", "keep-winners"),
            roles=(Role.DISCARDER,),
        ),
        Passage(
            "You may trump only a suit that you do not hold. Having none of a suit is a *void*, "
            "and it is worth making one. So discard a *singleton*, the only card of a suit, "
            "before a low card from a longer suit. Do so even with a king, but not with an ace.",
            Picture(
                "JS KS TS QD 9D KC",
                Suit.SPADES,
                "Spades are trump. Discard the king, and you can trump clubs.",
            ),
            teaches=("make-a-void",),
            roles=(Role.DISCARDER,),
        ),
        Passage(
            "When nothing else decides it, let the lowest card go.",
            teaches=("keep-the-higher",),
            roles=(Role.DISCARDER,),
        ),
        Passage(
            "The same habits hold during play, whenever you cannot win a trick and have to *throw* "
            "a card away on it. Keep your trumps and your winners. While you have a trump, throw a "
            "singleton. Otherwise throw your lowest card.",
            teaches=("keep-trumps", "keep-winners", "make-a-void", "keep-the-higher"),
            roles=IN_THE_PLAY,
        ),
    ),
    exercises=(
        Exercise(
            "You picked it up, and hearts are trump. You have three low cards.",
            Example(
                "S", "AH", "9H 9S JH KH TS", "pass,pass,pass,order", "discard 9S", "discard 9H"
            ),
        ),
        Exercise(
            "Hearts are trump. Letting the ace go would make a void. Is that worth it?",
            Example(
                "S", "TH", "9C 9H AS KH TC", "pass,pass,pass,order", "discard 9C", "discard AS"
            ),
        ),
        Exercise(
            "Clubs are trump. Are your two nines equally useless?",
            Example(
                "S", "TC", "9H 9S AC AS QC", "pass,pass,pass,order", "discard 9H", "discard 9S"
            ),
        ),
        Exercise(
            "North ordered it up, and spades are trump. Which suit would you like to be able to "
            "trump?",
            Example("S", "KS", "9H 9S AD KH QC", "pass,order", "discard QC", "discard 9H"),
        ),
        Exercise(
            "North ordered it up, and clubs are trump. You have two singletons.",
            Example("S", "9C", "AD AH KH QC TS", "pass,order", "discard TS", "discard AD"),
        ),
    ),
)

SECOND_AND_THIRD = Lesson(
    name="second-and-third",
    title="Second and third hand",
    summary="When to spend a good card, and when to save it.",
    drill="follow",
    passages=(
        Passage(
            "A trick counts the same whichever of you takes it. When your partner is winning with "
            "a strong card, do not trump it or *overtake* it with a higher one. Throw a poor "
            "card.",
            teaches=("trust-your-partner",),
        ),
        Passage(
            "When the other side is winning a trick and you can beat them, usually do. There are "
            "only five tricks, so a card that you save may never get its turn. A small trump is at "
            "its best on a suit that you lack. The passages below give the exceptions.",
            teaches=("take-the-trick",),
        ),
        Passage(
            "The player just after the leader is *second hand*, and their partner plays last. So "
            "second hand often plays low, and leaves the trick to the partner. The player after "
            "that is *third hand*, and has the side's last word. So third hand plays high.",
            Picture(
                "9C TC AC KC",
                None,
                "North led the nine. As third hand you play the ace, or West's king would win.",
            ),
            teaches=("second-hand-low", "third-hand-high"),
        ),
        Passage(
            "When you do go for a trick, use the lowest card that does the job. But if you are "
            "trumping, and the player after you has none of the suit either, use a trump that is "
            "hard to beat.",
            teaches=("win-cheaply", "trump-high"),
        ),
        Passage(
            "Sometimes it is better not to trump, and to throw a *loser*, a card that would lose "
            "a trick anyway. A small card that protects a higher one is its *guard*, and is worth "
            "keeping.",
            Picture(
                "JD 9H",
                Suit.HEARTS,
                "Hearts are trump. When the right bower is led, give up the nine. The left bower "
                "is then the boss.",
            ),
            teaches=("lose-the-right-trick", "guard-the-left"),
        ),
        Passage(
            "When you must throw a card, keep the guard of a king whose ace has not been played. "
            "Let go of a suit that the other side is out of, since they cannot lead it. With two "
            "winners and room for one, keep the suit that has more cards unseen.",
            teaches=("keep-a-guard", "keep-the-right-winner"),
        ),
    ),
    exercises=(
        Exercise(
            "North led the ace of hearts. You have no hearts, and clubs are trump.",
            Example(
                "W",
                "TC",
                "AC JS KS QS TS",
                "pass,pass,pass,order,discard ?,play AH,play 9H",
                "play TS",
                "play AC",
            ),
        ),
        Exercise(
            "North led a low club, and you are third hand. West plays after you.",
            Example(
                "W",
                "AD",
                "AC JC JD KH KS",
                "pass,pass,pass,order,discard ?,play 9C,play TC",
                "play AC",
                "play JC",
            ),
        ),
        Exercise(
            "East has led the ace of trumps, and you are second hand. You have not seen the right "
            "bower.",
            Example(
                "E",
                "AD",
                "9D 9S JH KC TH",
                "pass,order,discard ?,play 9S,play TS,play AS,play QD,play AD",
                "play 9D",
                "play JH",
            ),
        ),
        Exercise(
            "East is winning with a club. You have none, and diamonds are trump.",
            Example(
                "W",
                "JD",
                "9D AH JH TD TH",
                "pass,pass,pass,order,discard ?,play TC,play JC",
                "play 9D",
                "play JH",
            ),
        ),
        Exercise(
            "You made diamonds trump. East has led clubs again, and West had none the first time.",
            Example(
                "N",
                "KD",
                "9C AD AS JH TD",
                "pass,order,discard ?,play AC,play 9C,play TS,play TC,play JC",
                "play AD",
                "play TD",
            ),
        ),
    ),
)
