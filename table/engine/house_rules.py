"""The house rules. Each is one class, with its words and the hooks by which it changes the game.

Forms, tips, the Rules page, positions, exports and the arena's flags all come from `HOUSE_RULES`.
Whose turn comes next is for `Board` to say, and which cards are dealt for `Rules.deck`, so those
read the rules that change them.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from itertools import combinations

from table.engine.actions import CALLS, MISDEAL, ORDER, PASS, Action, Verb
from table.engine.board import Board, Phase
from table.engine.cards import JOKER, Card, NoTrump, Suit, small_cards
from table.engine.knowledge import Knowledge
from table.engine.rules import Rules


class Group(StrEnum):
    """The headings under which the rules are listed."""

    BIDDING = "Making trump"
    ALONE = "Going alone"
    DEAL = "Changing cards"
    DECK = "The deck"


class HouseRule:
    """As it stands this changes nothing, so a rule overrides only the hooks that it needs."""

    name: str  # its field in `Rules`
    label: str
    group: Group
    summary: str  # one line, for forms and its tip
    details: str  # what the Rules page adds
    verb: Verb | None = None  # of the actions that exist only under it
    egn_key: str | None = None  # in Euchre Game Notation
    egn_values: tuple[bool | str, bool | str] = (False, True)  # off and on

    def brings(self, action: Action) -> bool:
        """Does `action` exist only under this rule?"""
        return action.verb is self.verb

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
    group = Group.BIDDING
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
    group = Group.ALONE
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
    group = Group.BIDDING
    summary = "Unless stuck, a maker must hold a trump other than the left bower or the upcard."
    details = (
        "That is, a card with the suit printed on it, which the joker is not. A stuck dealer needs "
        "none, and nor does no trump, low or a turned-up joker."
    )

    def objection(self, board: Board, action: Action, cards: Sequence[Card]) -> str | None:
        if not action.makes_trump or board.stuck or board.upcard == JOKER:
            return None
        suit = board.contract_of(action)
        if not isinstance(suit, Suit) or any(card.suit is suit for card in cards):
            return None
        return f"A maker must hold a {suit.singular}. The left bower and the upcard do not count."

    def contradiction(self, view: Knowledge) -> str | None:
        board, maker, trump = view.board, view.board.maker, view.board.trump
        stuck = board.rules.stick_the_dealer and board.came_to_the_dealer_twice
        exempt = stuck or board.upcard == JOKER
        if not maker or not isinstance(trump, Suit) or maker is view.seat or exempt:
            return None
        cards = [card for seat, card in board.plays if seat is maker]
        may_have_discarded_it = board.card_passed or (board.picked_up and maker is board.dealer)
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
    group = Group.ALONE
    egn_key, egn_values = "loner_lead", ("LEFT_OF_DEALER", "LEFT_OF_LONER")
    summary = "When a maker goes alone, the player on their left leads first."
    details = "So a lone maker never leads to the first trick. A seat that sits out is skipped."

    def comes_up(self, view: Knowledge) -> bool:
        return view.board.alone and not view.board.answering


class Misdeal(HouseRule):
    name, label, verb = "misdeal", "Ace, no face", Verb.MISDEAL
    group = Group.DEAL
    summary = "With no king, queen or jack, and one ace at most, you may call for a new deal."
    details = (
        "Call it at your first turn to bid, and not after you have gone under. "
        "Nobody scores, and the same dealer deals again. It is a kind of misdeal. "
        "The joker counts as a face card."
    )

    def offers(self, view: Knowledge) -> Iterable[Action]:
        return [MISDEAL]

    def objection(self, board: Board, action: Action, cards: Sequence[Card]) -> str | None:
        if action != MISDEAL:
            return None
        if board.upcard == JOKER:
            return "Nobody may call one when the joker is turned up."
        if board.turned_down or board.trump:
            return "It can be called only at the first turn to bid."
        if board.went_under is board.turn:
            return "A player who has gone under may not call one."
        one_ace = [card for card in cards if card.rank == "A"][:1]
        if len(small_cards(cards) + one_ace) < 5:
            return "It takes a hand with no king, queen or jack, and at most one ace."
        return None

    def comes_up(self, view: Knowledge) -> bool:
        return view.board.misdealt or self.adds_a_choice(view)


def _small(board: Board) -> str:
    return "cards below a jack" if board.rules.eights or board.rules.sevens else "nines or tens"


class GoingUnder(HouseRule):
    name, label, verb, egn_key = "going_under", "Farmer's hand", Verb.UNDER, "go_under"
    group = Group.DEAL
    summary = "Before bidding, you may swap three nines or tens for the three undealt cards."
    details = (
        "Do it at your first turn, and then bid with the new hand. Only one player may in each "
        "hand, and the others do not see the cards. The swap is called going under. In a longer "
        "deck, sevens and eights will do too, and you take the three cards under the upcard."
    )

    def offers(self, view: Knowledge) -> Iterable[Action]:
        threes = combinations(small_cards(view.held), 3)
        return [Action(Verb.UNDER, cards=three) for three in threes]

    def objection(self, board: Board, action: Action, cards: Sequence[Card]) -> str | None:
        if action.verb is not Verb.UNDER:
            return None
        if board.upcard == JOKER:
            return "Nobody may go under when the joker is turned up."
        if board.turned_down or board.trump:
            return "It is allowed only at the first turn to bid."
        if board.went_under:
            return "Only one player may in a hand, and one already has."
        low = small_cards(cards)
        if len(low) < 3 or not set(action.cards) <= set(low):
            return f"It takes three {_small(board)} from the hand dealt."
        return None

    def contradiction(self, view: Knowledge) -> str | None:
        seat, upcard = view.board.went_under, view.board.upcard
        unseen = [card for card in view.outstanding() if card != upcard]
        if not seat or seat is view.seat or len(small_cards(unseen)) >= 3:
            return None
        return f"{seat.word} gave up three {_small(view.board)}, yet too many have been seen since."

    def comes_up(self, view: Knowledge) -> bool:
        return self.adds_a_choice(view) or view.board.went_under is not None


class DefendAlone(HouseRule):
    name, label, verb, egn_key = "defend_alone", "Defending alone", Verb.DEFEND, "defend_alone"
    group = Group.ALONE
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


class PartnersBest(HouseRule):
    name, label, verb, egn_key = "partners_best", "Partner's best", Verb.GIVE, "partners_best"
    group = Group.ALONE
    summary = "A lone maker is passed one card by their partner, and then discards one."
    details = (
        "The card goes face down, after any discard by the dealer. A dealer who sits out may pass "
        "the upcard. The maker may discard any of the six."
    )

    def objection(self, board: Board, action: Action, cards: Sequence[Card]) -> str | None:
        if action.verb is Verb.GIVE and not board.giving:
            return "Only a lone maker's partner passes a card, once, before the first lead."
        return None

    def comes_up(self, view: Knowledge) -> bool:
        return view.board.giving or view.board.card_passed


class _ContractRule(HouseRule):
    """Adds a contract to those that can be called in the second round."""

    group = Group.BIDDING
    contract: NoTrump

    def brings(self, action: Action) -> bool:
        return action.contract is self.contract

    def offers(self, view: Knowledge) -> Iterable[Action]:
        return CALLS[self.contract]

    def objection(self, board: Board, action: Action, cards: Sequence[Card]) -> str | None:
        if self.brings(action) and not (board.naming_trump and board.turned_down):
            return "It can be called only in the second round of bidding."
        return None

    def comes_up(self, view: Knowledge) -> bool:
        return view.board.trump is self.contract or self.adds_a_choice(view)


class NoTrumpCalls(_ContractRule):
    name, label, contract, egn_key = "no_trump", "No trump", NoTrump.HIGH, "allow_no_trump"
    summary = "In the second round you may call no trump. The highest card of the suit led wins."
    details = "There are no bowers, so the jack ranks between the queen and the ten."


class LowNo(_ContractRule):
    name, label, contract = "low_no", "Low, no trump", NoTrump.LOW
    summary = "In the second round you may call low. The lowest card of the suit led wins."
    details = "Nothing is trump, and there are no bowers. The ace is the worst card of its suit."


class Benny(HouseRule):
    name, label, egn_key = "benny", "The Benny", "joker"
    group = Group.DECK
    summary = "A joker is added. It is always the highest trump, above the right bower."
    details = (
        "If it is turned up, the dealer names trump before looking at any card, then takes it up "
        "with a partner or alone. Nobody else bids. It cannot be combined with no trump or low."
    )

    def comes_up(self, view: Knowledge) -> bool:
        return JOKER in _in_sight(view)


class Eights(HouseRule):
    name, label = "eights", "Eights"
    group = Group.DECK
    summary = "The four eights are added, for 28 cards."
    details = "Hands are still of five, so more cards stay undealt."

    def comes_up(self, view: Knowledge) -> bool:
        return not view.board.rules.sevens and any(card.rank == "8" for card in _in_sight(view))


class Sevens(HouseRule):
    name, label = "sevens", "Sevens and eights"
    group = Group.DECK
    summary = "The sevens and the eights are added, for 32 cards."
    details = "Over a third of the deck stays undealt, so a missing bower is often not in play."

    def comes_up(self, view: Knowledge) -> bool:
        return any(card.rank in ("7", "8") for card in _in_sight(view))


def _in_sight(view: Knowledge) -> list[Card]:
    return [view.board.upcard, *view.held, *(card for _, card in view.board.plays)]


class DiscardUpcard(HouseRule):
    name, label = "discard_upcard", "Upcard may go"
    group = Group.DEAL
    summary = "The dealer may discard the upcard, like any other card."
    details = "So nobody else can be sure that the dealer still holds it."

    def comes_up(self, view: Knowledge) -> bool:
        board = view.board
        return (
            view.on_turn
            and board.phase is Phase.DISCARD
            and board.picked_up
            and not board.exchanges
        )


HOUSE_RULES: tuple[HouseRule, ...] = (
    StickTheDealer(),
    CanadianLoner(),
    NaturalTrump(),
    LonerLeftLeads(),
    Misdeal(),
    GoingUnder(),
    DefendAlone(),
    PartnersBest(),
    NoTrumpCalls(),
    LowNo(),
    Benny(),
    Eights(),
    Sevens(),
    DiscardUpcard(),
)


IN_GROUPS = {group: [rule for rule in HOUSE_RULES if rule.group is group] for group in Group}


@cache  # every bid asks
def in_force(rules: Rules) -> tuple[HouseRule, ...]:
    return tuple(rule for rule in HOUSE_RULES if getattr(rules, rule.name))
