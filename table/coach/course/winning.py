"""The lessons on the hands that win and lose games."""

from table.coach.course.lesson import Exercise, Lesson, Passage, Picture
from table.coach.principles.chapter import Example
from table.coach.principles.roles import Role
from table.engine import Score, Suit

ALONE = Lesson(
    name="alone",
    title="Going alone, and stopping a loner",
    summary="Playing one against two for a bigger prize.",
    drill="loner",
    passages=(
        Passage(
            "A maker who goes alone plays a *loner*, and the partner sits out. Three or four "
            "tricks still score one point, but all five, a *lone march*, score four. So go alone "
            "when your own cards should take three tricks. But with two losers, it usually pays "
            "to keep your partner.",
            Picture(
                "JS JC KS AH TD",
                Suit.SPADES,
                "In spades this should take four tricks, and the ten may well win the fifth. Go "
                "alone.",
            ),
            teaches=("go-alone", "keep-your-partner"),
        ),
        Passage(
            "Against a loner, one trick saves three points. The maker leaves the weakest card to "
            "the end, so keep what can beat it. With one side ace, keep it and lead something "
            "else. With two, lead one.",
            teaches=("aces-against-a-loner",),
        ),
        Passage(
            "As you throw cards away, keep a king's guard, and let go of any suit that the maker "
            "has trumped. With two winners and room for one, keep the suit that has more cards "
            "unseen.",
            Picture(
                "KD 9D QH",
                Suit.CLUBS,
                "Throw the queen. The nine can fall to the ace of diamonds, and your king is then "
                "the boss.",
            ),
            teaches=("keep-a-guard", "keep-the-right-winner"),
            roles=(Role.AGAINST_A_LONER,),
        ),
        Passage(
            "There is one custom. The player on the dealer's right is in *third seat*. When third "
            "seat orders it up and goes alone, the dealer discards to make a void in next, and "
            "the dealer's partner leads next for the dealer to trump.",
            teaches=("lead-next", "void-next"),
        ),
    ),
    exercises=(
        Exercise(
            "You dealt, and the others passed. Count your tricks in hearts.",
            Example("S", "TH", "AD JD KH QC QH", "pass,pass,pass", "order alone", "order"),
        ),
        Exercise(
            "Clubs are offered. How many losers would you have after the discard?",
            Example("S", "9C", "9D JC KC QH TD", "pass,pass,pass", "order", "order alone"),
        ),
        Exercise(
            "East is going alone in hearts, and you lead. You need just one trick.",
            Example(
                "E",
                "QH",
                "9D 9S AH AS KS",
                "pass,pass,pass,order alone,discard ?",
                "play 9D",
                "play AS",
            ),
        ),
        Exercise(
            "East, alone in clubs, trumped a heart in the first trick. Now you must throw a card.",
            Example(
                "E",
                "AC",
                "AH JD KD QH TS",
                "pass,pass,pass,order alone,discard ?,play AH,play JH,play AC,play JC,"
                "play TS,play 9C,play JS",
                "play QH",
                "play JD",
            ),
        ),
        Exercise(
            "East is alone, and will have one card left. You have seen all but one of the other "
            "spades, and only one other club.",
            Example(
                "N",
                "AH",
                "AC JS KS QS TS",
                "order alone,discard ?,play JH,play TS,play AH,play QH,play JS,play TC,"
                "play AS,play QS,play TD,play 9H",
                "play KS",
                "play AC",
            ),
        ),
    ),
)

SCORE = Lesson(
    name="the-score",
    title="Playing the score",
    summary="How the end of a game changes what is wise.",
    drill="score",
    passages=(
        Passage(
            "Points matter only as they bring the game nearer, so read the score before you bid. "
            "The games in this lesson are to 10. At a *level score*, with the sides about even and "
            "the end far off, bid as you have learned.",
        ),
        Passage(
            "When one or two points would win, do not go alone. When four would win, or you are "
            "far behind, go alone on less. When the other side has 8, a euchre loses the game, so "
            "pass a doubtful hand. When they have 9, any score of theirs loses it, so a euchre "
            "costs nothing extra. Bid boldly.",
            Picture(
                "JH JD AH KH KS",
                Suit.HEARTS,
                "A fine loner at 0–0. With 9 points, keep your partner.",
            ),
            teaches=("bid-by-the-score",),
        ),
        Passage(
            "When you have 9 and they have 6 or 7, only a lone march can beat you in this hand. "
            "If they deal and you could not stop one, order it up and accept the euchre. That is "
            "to *donate* two points, and your side deals next.",
            Picture(
                "QC TC 9C TS 9S",
                Suit.HEARTS,
                "You lead 9–7, and East has turned up a heart. Order it up.",
            ),
            teaches=("donate",),
        ),
    ),
    exercises=(
        Exercise(
            "Each side is near 10. How many points does yours need?",
            Example(
                "W", "QH", "9C AS JD JH KH", "pass,pass", "order", "order alone", Score(10, 9, 8)
            ),
        ),
        Exercise(
            "You are behind, and they need only one point. What would win the game now?",
            Example(
                "S",
                "KS",
                "9C AD JC QS TD",
                "pass,pass,pass",
                "order alone",
                "order",
                Score(10, 6, 9),
            ),
        ),
        Exercise(
            "Hearts were turned down, and diamonds are next. What would a euchre cost?",
            Example(
                "E",
                "9H",
                "9C AH JH KS TD",
                "pass,pass,pass,pass",
                "pass",
                "call D",
                Score(10, 9, 8),
            ),
        ),
        Exercise(
            "They need one point, and your hand is thin. What happens if you pass?",
            Example(
                "S", "9D", "9C AS KD QH TH", "pass,pass,pass", "order", "pass", Score(10, 3, 9)
            ),
        ),
        Exercise(
            "East deals, and you have nothing. What is the worst that could happen?",
            Example("E", "TH", "9C 9S QC TC TD", "", "order", "pass", Score(10, 9, 7)),
        ),
    ),
)
