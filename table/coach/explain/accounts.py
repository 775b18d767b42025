"""A computer's own account of a move: the cause that its level really had."""

from typing import NamedTuple

from table import words
from table.bots import beginner, casual
from table.bots.causes import Cause
from table.coach.explain import hints, purposes, reasons, rivals, study, voices
from table.coach.explain.reasons import Reason
from table.coach.grading import grades
from table.coach.measuring.measurement import CLOSE, measure
from table.coach.principles.bid_pairs import Bids
from table.engine import PASS, Action, SeatView, Suit, bowers

SCRIPTED = "lesson"  # in place of a level, for a bid that the first hand has written for it
_BY_RULES_OF_THUMB = {"beginner": beginner, "casual": casual}
WORDS = {
    Cause.THREE_OF_A_SUIT: "I counted {printed}, and I bid on any three cards of a suit.",
    Cause.NOT_THREE_OF_A_SUIT: "I bid only on three cards of a suit, and I counted {printed}.",
    Cause.TOP_THREE_TRUMPS: "I had {top_three}, and with those I play alone.",
    Cause.NOT_THE_TOP_THREE: "I play alone only with {top_three}.",
    Cause.COUNTS_ENOUGH: "{strength}, which by my count is enough to bid.",
    Cause.COUNTS_TOO_LITTLE: "{strength}, which by my count is too little to bid.",
    Cause.COUNTS_ENOUGH_ALONE: "{strength}, which by my count is enough to play alone.",
    Cause.COUNTS_TOO_LITTLE_ALONE: "{strength}, which by my count is too little to play alone.",
    Cause.MARCH_WOULD_WIN: "{strength}. Two points would win the game, so I kept my partner.",
    Cause.STUCK: "I had to name trump, and this counted highest. {strength}.",
    Cause.NO_BID_ALLOWED: "The house rules allowed me no suit.",
    Cause.WAY_OUT: "I had little to lose, so I took the chance of better cards.",
    Cause.BLIND: "I had not seen my cards, so it was a guess.",
    Cause.MUST_TAKE_THE_JOKER: "I had to take up the joker, and was too weak to play alone.",
    Cause.THREE_SURE_TRICKS: "I counted {printed}, and that is what I call on.",
    Cause.BEST_CARD: "I pass the card that ranks best.",
    Cause.STRONGEST_CARD: "When no suit is trump, I always lead my best card.",
    Cause.LONGEST_SUIT: (
        "I had no sure trick, so I led my best card, from my longest suit if I had one."
    ),
    Cause.LOWEST_CARD: "I always discard my {lowest} card.",
    Cause.MAKES_A_VOID: "It was my only {kind}, and I like to discard a lone card to make a void.",
    Cause.LEAST_USEFUL: "I keep trumps and aces if I can, and no other card would make a void.",
    Cause.HIGHEST_SIDE_CARD: "I always lead my highest card outside trump, and save my trumps.",
    Cause.HIGHEST_OF_ALL_TRUMPS: "I had nothing but trumps, so I led my highest.",
    Cause.LOWEST_OF_ALL_TRUMPS: "I had nothing but trumps, and not the best one, so I led low.",
    Cause.TRUMP_TO_PARTNER: "My partner made trump and none had been led, so I led my best one.",
    Cause.TRUMPS_FIRST_ALONE: "I was alone and after all five tricks, so I led my best trump.",
    Cause.DRAWS_WITH_THE_BEST: "I made trump and held the best one left, so I drew trumps with it.",
    Cause.DRAWS_WITH_THE_LOWEST: "I made trump without the best one, so I drew with my lowest.",
    Cause.SAVES_A_WINNER: "Against a loner I keep my only side winner, and lead something else.",
    Cause.CASHES_A_WINNER: "It was the best {kind} left, and I cash such a card when I can.",
    Cause.SHORTEST_SUIT: "I had no winner outside trump, so I led low from my shortest suit.",
    Cause.CANNOT_WIN: "I could not beat {best}, so I played {spare}.",
    Cause.PARTNER_IS_WINNING: "My partner was winning with {best}, so I played {spare}.",
    Cause.LEAVES_IT_TO_PARTNER: "I lacked the best trump, so I left the trick to my partner.",
    Cause.CHEAPEST_WINNER: "It was my {lowest} card that would beat {best}.",
    Cause.BEST_OF_THE_SUIT: "No {higher} {kind} was still out, so I went for the trick.",
    Cause.HIGHEST_WINNER: "Someone was still to play, so I beat {best} as {high} as I could.",
}


class Account(NamedTuple):
    cause: Reason
    study: study.Study  # whose reason is in the seat's own words too


def of(view: SeatView, made: Action, level: str) -> Account:
    found = study.study(view, made)
    in_own_words = found._replace(reason=voices.in_own_words(found.reason, view.seat))
    return Account(_cause(view, made, level), in_own_words)


def instead_of(view: SeatView, made: Action, expected: Action) -> Reason | None:
    """Why an expert did not do as expected. None if the measurement does not bear it out."""
    if measure(view).gap(made, expected) <= -CLOSE:
        return None
    return voices.in_own_words(reasons.compare(view, made, expected), view.seat)


def _cause(view: SeatView, made: Action, level: str) -> Reason:
    if level == SCRIPTED:
        return Reason("This was the walked-through hand, in which my bids are written for me.")
    if not grades.is_real_choice(view):
        return voices.in_own_words(reasons.no_choice(view), view.seat)
    if bot := _BY_RULES_OF_THUMB.get(level):
        if (decision := bot.decide(view)).action == made:
            said = WORDS[decision.cause].format(**_facts(view, made, level))
            return Reason(voices.to_the_learner(said + _aside(view, decision.cause), view.seat))
    elif measure(view).shortfall(made) < CLOSE:
        return voices.in_own_words(hints.explain(view, made).reason, view.seat)
    purpose = purposes.of(view, made, rivals.of(view, made))
    hasty = Reason(f"It {purpose}, and at a quick look that seemed best.")
    return voices.in_own_words(hasty, view.seat)


def _facts(view: SeatView, made: Action, level: str) -> dict[str, str]:
    board, trump = view.board, view.board.trump
    higher, lowest = words.higher(trump), words.lower(trump).replace("er", "est")
    facts = {
        "higher": higher,
        "high": higher.removesuffix("er"),
        "lowest": lowest,
        "spare": f"my {lowest} card" if level == "beginner" else "the card that I needed least",
        "top_three": "the joker and both bowers"
        if board.rules.benny
        else "both bowers and the ace",
    }
    if trump:
        facts["strength"] = f"I had {words.holding(view, trump)}"
    elif bid := _BY_RULES_OF_THUMB[level].best_bid(view):
        bids = Bids(view, bid, PASS)
        facts["strength"] = bids.strength.replace("you have", "I had")
        counted = bids.trump.singular if isinstance(bids.trump, Suit) else "sure trick"
        facts["printed"] = words.some(beginner.count(view, bid), counted)
        facts["printed"] += " with the upcard" if bids.picks_up else ""
    if made.card:
        suit = made.card.suit_under(trump)
        facts["kind"] = "trump" if suit is trump else suit.singular
    if board.trick:
        facts["best"] = words.the(board.trick.best.card, trump)
    return facts


def _aside(view: SeatView, cause: Cause) -> str:
    """What else went into a bid, or was left out of it."""
    if cause is Cause.NOT_THREE_OF_A_SUIT:
        bids = [bid for bid in view.legal() if bid.makes_trump and beginner.count(view, bid) == 2]
        for suit in map(view.board.contract_of, bids):
            if set(bowers(suit)[1:]) & set(view.held):
                return f" I overlooked the left bower, which would have made three {suit.word}."
    if cause in (Cause.COUNTS_ENOUGH, Cause.COUNTS_TOO_LITTLE) and (bid := casual.best_bid(view)):
        own, position = casual.worth(view, bid)
        enough = casual.enough_to_bid(view)
        if (own >= enough) != (own + position >= enough):
            if not bid.is_standard:
                return " Who would have the first lead tipped it."
            if view.board.turned_down:
                return " The colour that was turned down tipped it."
            return " Who would get the upcard tipped it."
    return ""
