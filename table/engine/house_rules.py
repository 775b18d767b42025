"""The house rules. Each is one class, with its words and the hooks by which it changes the game.

Forms, tips, the Rules page, positions, exports and the arena's flags all come from `HOUSE_RULES`.
Whose turn comes next is for `Board` to say, so it reads the rules that change that.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from table.engine.actions import MISDEAL, ORDER, PASS, Action, Verb
from table.engine.board import Board
from table.engine.cards import Card, nines_and_tens
from table.engine.knowledge import Knowledge
from table.engine.rules import Rules


class HouseRule:
    """As it stands this changes nothing, so a rule overrides only the hooks that it needs."""

    name: str  # its field in `Rules`
    label: str
    summary: str  # one line, for forms and its tip
    details: str  # what the Rules page adds
    verb: Verb | None = None  # of the actions that exist only under it
    egn_key: str | None = None  # in Euchre Game Notation
    egn_values: tuple[bool | str, bool | str] = (False, True)  # off and on

    def offers(self, view: Knowledge) -> Iterable[Action]:
        """Actions to put beside the bids. `objection` then rules on each."""
        return ()

    def objection(self, board: Board, action: Action, cards: Sequence[Card]) -> str | None:
        """Why the seat that is to bid may not. `cards` are all that it holds, or might hold."""
        return None

    def contradiction(self, view: Knowledge) -> str | None:
        """How the cards since played show that another seat broke the rule."""
        return None

    def comes_up(self, view: Knowledge) -> bool:
        """Does it matter to this seat now, or has it changed this hand?"""
        raise NotImplementedError

    def adds_a_choice(self, view: Knowledge) -> bool:
        """Whether the seat may now take one of the actions that this rule offers."""
        offered = self.offers(view) if view.on_turn else ()
        return any(not self.objection(view.board, action, view.held) for action in offered)


class StickTheDealer(HouseRule):
    name, label, egn_key = "stick_the_dealer", "Stick the dealer", "std"
    summary = "The dealer may not pass a second time, and must name a suit."
    details = "So no hand is thrown in, and the dealer sometimes plays a poor one."

    def objection(self, board: Board, action: Action, cards: Sequence[Card]) -> str | None:
        if board.stuck and action == PASS:
            return "The dealer is stuck, and must name a suit."
        return None

    def comes_up(self, view: Knowledge) -> bool:
        return view.board.came_to_the_dealer_twice


class CanadianLoner(HouseRule):
    name, label, egn_key = "canadian_loner", "Canadian loner", "canadian"
    summary = "The dealer's partner can order up only by going alone."
    details = "The dealer then sits out. In the second round that seat bids like any other."

    def objection(self, board: Board, action: Action, cards: Sequence[Card]) -> str | None:
        return self.summary if action == ORDER and board.turn is board.dealer.partner else None

    def comes_up(self, view: Knowledge) -> bool:
        board = view.board
        bidder = board.maker or board.turn
        return bidder is board.dealer.partner and not board.turned_down and not board.misdealt


class NaturalTrump(HouseRule):
    name, label = "natural_trump", "Natural trump"
    summary = "Unless stuck, a maker must hold a trump other than the left bower or the upcard."
    details = "That is, a card with the suit printed on it. A stuck dealer needs none."

    def objection(self, board: Board, action: Action, cards: Sequence[Card]) -> str | None:
        suit = action.suit or board.upcard.suit
        if not action.makes_trump or board.stuck or any(card.suit is suit for card in cards):
            return None
        return f"A maker must hold a {suit.singular}. The left bower and the upcard do not count."

    def contradiction(self, view: Knowledge) -> str | None:
        board, maker, trump = view.board, view.board.maker, view.board.trump
        exempt = board.rules.stick_the_dealer and board.came_to_the_dealer_twice
        if not maker or not trump or maker is view.seat or exempt:
            return None
        cards = [card for seat, card in board.plays if seat is maker]
        may_have_discarded_it = board.picked_up and maker is board.dealer
        if may_have_discarded_it or (len(cards) < 5 and trump not in board.voids(maker)):
            cards += view.outstanding()
        if any(card.suit is trump and card != board.upcard for card in cards):
            return None
        return f"{maker.word} made {trump.word} trump, yet cannot have held a {trump.singular}."

    def comes_up(self, view: Knowledge) -> bool:
        bids = view.board.usual_bids() if view.on_turn else ()
        return any(self.objection(view.board, bid, view.held) for bid in bids)


class LonerLeftLeads(HouseRule):
    name, label = "loner_left_leads", "Loner's left leads"
    egn_key, egn_values = "loner_lead", ("LEFT_OF_DEALER", "LEFT_OF_LONER")
    summary = "When a maker goes alone, the player on their left leads first."
    details = "So a lone maker never leads to the first trick. A seat that sits out is skipped."

    def comes_up(self, view: Knowledge) -> bool:
        return view.board.alone and not view.board.answering


class Misdeal(HouseRule):
    name, label, verb = "misdeal", "Ace, no face", Verb.MISDEAL
    summary = "With no king, queen or jack, and one ace at most, you may call for a new deal."
    details = (
        "Call it at your first turn to bid, and not after you have gone under. "
        "Nobody scores, and the same dealer deals again. It is a kind of misdeal."
    )

    def offers(self, view: Knowledge) -> Iterable[Action]:
        return [MISDEAL]

    def objection(self, board: Board, action: Action, cards: Sequence[Card]) -> str | None:
        if action != MISDEAL:
            return None
        if board.turned_down or board.trump:
            return "It can be called only at the first turn to bid."
        if board.went_under is board.turn:
            return "A player who has gone under may not call one."
        one_ace = [card for card in cards if card.rank == "A"][:1]
        if len(nines_and_tens(cards) + one_ace) < 5:
            return "It takes a hand with no king, queen or jack, and at most one ace."
        return None

    def comes_up(self, view: Knowledge) -> bool:
        return view.board.misdealt or self.adds_a_choice(view)


class GoingUnder(HouseRule):
    name, label, verb, egn_key = "going_under", "Farmer's hand", Verb.UNDER, "go_under"
    summary = "Before bidding, you may swap three nines or tens for the three undealt cards."
    details = (
        "Do it at your first turn, and then bid with the new hand. Only one player may in each "
        "hand, and the others do not see the cards. The swap is called going under."
    )

    def offers(self, view: Knowledge) -> Iterable[Action]:
        threes = combinations(nines_and_tens(view.held), 3)
        return [Action(Verb.UNDER, cards=three) for three in threes]

    def objection(self, board: Board, action: Action, cards: Sequence[Card]) -> str | None:
        if action.verb is not Verb.UNDER:
            return None
        if board.turned_down or board.trump:
            return "It is allowed only at the first turn to bid."
        if board.went_under:
            return "Only one player may in a hand, and one already has."
        low = nines_and_tens(cards)
        if len(low) < 3 or not set(action.cards) <= set(low):
            return "It takes three nines or tens from the hand dealt."
        return None

    def contradiction(self, view: Knowledge) -> str | None:
        seat, upcard = view.board.went_under, view.board.upcard
        unseen = [card for card in view.outstanding() if card != upcard]
        if not seat or seat is view.seat or len(nines_and_tens(unseen)) >= 3:
            return None
        return f"{seat.word} gave up three nines or tens, yet too many have been seen since."

    def comes_up(self, view: Knowledge) -> bool:
        return self.adds_a_choice(view) or view.board.went_under is not None


class DefendAlone(HouseRule):
    name, label, verb, egn_key = "defend_alone", "Defending alone", Verb.DEFEND, "defend_alone"
    summary = "Against a lone maker one defender may go alone too. A euchre then scores four."
    details = (
        "After any discard, the defenders answer in turn from the maker's left. The partner of one "
        "who goes alone sits out, so each trick has two cards. The maker scores as usual."
    )

    def objection(self, board: Board, action: Action, cards: Sequence[Card]) -> str | None:
        if board.answering and action.verb is not Verb.DEFEND:
            return "The defenders first say whether they defend together or alone."
        if action.verb is Verb.DEFEND and not board.answering:
            return "It is an answer to a lone bid, before the first lead."
        return None

    def comes_up(self, view: Knowledge) -> bool:
        return view.board.answering or bool(view.board.answers)


HOUSE_RULES = (
    StickTheDealer(),
    CanadianLoner(),
    NaturalTrump(),
    LonerLeftLeads(),
    Misdeal(),
    GoingUnder(),
    DefendAlone(),
)


@cache  # every bid asks
def in_force(rules: Rules) -> tuple[HouseRule, ...]:
    return tuple(rule for rule in HOUSE_RULES if getattr(rules, rule.name))
