"""The lessons on which card to lead."""

from table.coach.course.lesson import Exercise, Lesson, Passage, Picture
from table.coach.principles.chapter import Example
from table.coach.principles.roles import Role
from table.engine import Suit

DEFENDING = (Role.DEFENDER, Role.AGAINST_A_LONER)
NOT_THE_MAKER = (Role.MAKERS_PARTNER, *DEFENDING)

AS_MAKER = Lesson(
    name="leading-as-maker",
    title="Leading as maker",
    summary="Which card to play first when you are the one who must win.",
    drill="later-lead",
    passages=(
        Passage(
            "When you have made trump and it is your lead, usually lead a trump. Everyone who has "
            "one must follow, so this *draws* the other side's trumps, and they cannot trump your "
            "aces later.",
            Picture(
                "JD KD QD AC 9S",
                Suit.DIAMONDS,
                "You made diamonds trump. Lead the right bower, and play the ace afterwards.",
            ),
            teaches=("draw-trump",),
            roles=(Role.MAKER,),
        ),
        Passage(
            "The highest card left in a suit is the *boss*. Leading it to take its trick is "
            "*cashing* it. With no boss in a suit, lead low, unless only the boss can beat your "
            "best card. Cash your *side cards*, those outside trump, once the trumps are drawn.",
            teaches=("cash-the-boss", "lead-low", "lead-high"),
            roles=(Role.MAKER,),
        ),
        Passage(
            "There are seven trumps, so count them as they go. A player who does not follow a "
            "trump lead has none. Once the other side is out, stop drawing. If you have only two "
            "trumps and neither is the boss, it often pays to keep them: each can win you the lead "
            "again by trumping.",
            teaches=("stop-drawing", "keep-a-trump"),
            roles=(Role.MAKER,),
        ),
        Passage(
            "When you lead a side card and have two aces, cash the one whose suit has more cards "
            "unseen. With no ace, lead a singleton, so that you can trump its suit later. Lead a "
            "suit that your partner can trump, and avoid one that the other side can.",
            teaches=("the-safer-ace", "lead-a-singleton", "mind-the-voids"),
            roles=(Role.MAKER,),
        ),
        Passage(
            "When all but one of your cards are winners, play the doubtful one last. By then "
            "someone may have thrown away the card that would beat it. But once the other side is "
            "out of trumps, lead it before your own trumps if your partner may still have one: "
            "your partner may be able to trump it.",
            Picture("JS AS AH TH", Suit.SPADES, "Spades are trump. Save the ten for last."),
            teaches=("winners-first",),
            roles=(Role.MAKER,),
        ),
    ),
    exercises=(
        Exercise(
            "You called spades, and you lead to the first trick.",
            Example(
                "E", "TC", "AC JC JH JS TD", "pass,pass,pass,pass,call S", "play JS", "play TD"
            ),
        ),
        Exercise(
            "You made clubs trump, and won the first trick with a diamond. No trump has been "
            "played yet.",
            Example(
                "S",
                "KC",
                "AD KD QC QD TC",
                "pass,pass,pass,order,discard QD,play TD,play 9D,play JD,play KD",
                "play KC",
                "play AD",
            ),
        ),
        Exercise(
            "You made spades trump. When you led the right bower, neither West nor East followed "
            "suit.",
            Example(
                "N",
                "TS",
                "9H AS JC JS KS",
                "pass,order,discard ?,play TD,play KS,play 9D,play AH,play JS,play TH,"
                "play 9S,play 9C",
                "play 9H",
                "play AS",
            ),
        ),
        Exercise(
            "You made spades trump, and spent one on the first trick. You have not seen the right "
            "bower.",
            Example(
                "S",
                "QS",
                "9D 9S JC JD TD",
                "pass,pass,pass,order,discard 9D,play AH,play TH,play 9H,play 9S",
                "play TD",
                "play QS",
            ),
        ),
        Exercise(
            "You have won three tricks, and the other side is out of trumps. Try for the march.",
            Example(
                "W",
                "KH",
                "9D AC AD JD JH",
                "pass,pass,order,discard ?,play QH,play TH,play JD,play 9H,play JH,play KH,"
                "play AH,play TD,play AC,play JC,play 9S,play QC",
                "play AD",
                "play 9D",
            ),
        ),
    ),
)

TO_A_PARTNER = Lesson(
    name="leading-to-others",
    title="Leading to a partner, and on defence",
    summary="Which card to play first when you are helping, or hindering.",
    drill="opening-lead",
    passages=(
        Passage(
            "When your partner has made trump, lead one if you can. Your partner usually has the "
            "best trumps, and wants the other side's drawn. A bower is the best lead of all, "
            "since it shows where that card is.",
            Picture(
                "JC AH KD TD 9H",
                Suit.SPADES,
                "North made spades trump. Lead the left bower, and not the ace.",
            ),
            teaches=("trump-to-partner",),
        ),
        Passage(
            "If you have no trump to lead to your partner, cash a boss, and of two aces the one "
            "whose suit has more cards unseen. Once trumps have been led, your last one or two "
            "often earn more by trumping, so keep them and lead a singleton. Stop leading trumps "
            "when the other side is out.",
            teaches=(
                "cash-the-boss",
                "the-safer-ace",
                "lead-a-singleton",
                "keep-a-trump",
                "stop-drawing",
            ),
            roles=(Role.MAKERS_PARTNER,),
        ),
        Passage(
            "When the other side has made trump, you are on *defence*. Do not draw trumps for "
            "them: yours earn more by trumping. The exception comes late, when you hold the boss "
            "trump and a side winner. Then lead the trump first, unless they have none left.",
            teaches=("no-trump-into-the-makers", "pull-their-trump", "stop-drawing"),
            roles=DEFENDING,
        ),
        Passage(
            "On defence, cash a side ace or another boss while the others still have to follow. "
            "With two, choose the suit that has more cards unseen. With none, lead a singleton, so "
            "that you can trump its suit later.",
            Picture(
                "TH AC AS KS 9S",
                Suit.HEARTS,
                "East made hearts trump. The ace of clubs is the less likely to be trumped.",
            ),
            teaches=("cash-the-boss", "the-safer-ace", "lead-a-singleton"),
            roles=DEFENDING,
        ),
        Passage(
            "Watch who fails to follow suit. Lead a suit that your partner can trump, and avoid "
            "one that the other side can.",
            teaches=("mind-the-voids",),
            roles=NOT_THE_MAKER,
        ),
        Passage(
            "Some leads are the same whoever made trump. With no boss in a suit, lead low, unless "
            "only the boss can beat your best card. With sure winners and one doubtful card, play "
            "the winners first.",
            teaches=("lead-low", "lead-high", "winners-first"),
            roles=NOT_THE_MAKER,
        ),
    ),
    exercises=(
        Exercise(
            "North made spades trump, and you lead to the first trick.",
            Example("E", "TS", "JC JD KH QD TC", "pass,pass,order,discard ?", "play JC", "play KH"),
        ),
        Exercise(
            "North made clubs trump. Your only one is the lowest.",
            Example("E", "TC", "9C JD JH QS TH", "pass,pass,order,discard ?", "play 9C", "play QS"),
        ),
        Exercise(
            "East made clubs trump, so you are on defence.",
            Example(
                "E", "JC", "9C AH JH QC QH", "pass,pass,pass,order,discard ?", "play AH", "play JH"
            ),
        ),
        Exercise(
            "West made diamonds trump. Your ace won the first trick, and you lead again.",
            Example(
                "E",
                "TD",
                "9H AC KD QH TH",
                "pass,order,discard ?,play AC,play QC,play 9S,play TC",
                "play 9H",
                "play KD",
            ),
        ),
        Exercise(
            "East made clubs trump, and your side has two tricks. North won the first by trumping "
            "a heart.",
            Example(
                "E",
                "KC",
                "JC JD KD QH TH",
                "pass,pass,pass,order,discard ?,play TH,play KH,play 9C,play JH,play KS,"
                "play QC,play JC,play QS",
                "play QH",
                "play JD",
            ),
        ),
    ),
)
