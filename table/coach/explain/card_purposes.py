"""What a card is led, played or discarded for, beside another that might have been."""

from table.coach.principles.card_pairs import Cards
from table.words import the


def of(cards: Cards) -> str:
    if cards.board.giving:
        return _of_a_gift(cards)
    if cards.leading:
        return _of_a_trump_lead(cards) if cards.suit is cards.trump else _of_a_side_lead(cards)
    return _of_a_winner(cards) if cards.wins(cards.card) else _of_a_throw(cards)


def _of_a_gift(cards: Cards) -> str:
    if cards.suit is cards.other_suit:
        better = cards.card.beats(cards.other, cards.trump)
        return f"gives your partner the {'better' if better else 'weaker'} {cards.kind(cards.card)}"
    if cards.suit is cards.trump:
        return "gives your partner another trump"
    if not cards.above(cards.card):
        return f"gives your partner a winner in {cards.suit.word}"
    return f"gives your partner a {cards.suit.singular} that may lose"


def _of_a_trump_lead(cards: Cards) -> str:
    if not cards.they_may_hold(cards.trump):
        return "is a sure trick for your side"
    defending = cards.board.maker not in (cards.view.seat, cards.partner)
    if cards.other_suit is not cards.trump and not cards.above(cards.other):
        return f"draws trumps, which makes {cards.rival} safer later"
    if not cards.dangers(cards.card):
        return "takes a sure trick now" if defending else "draws trumps with a sure winner"
    if cards.other_suit is cards.trump and cards.other.beats(cards.card, cards.trump):
        return f"draws trumps cheaply, and keeps {cards.rival}"
    return f"draws trumps, at the risk of losing to {cards.beater(cards.card)}"


def _of_a_side_lead(cards: Cards) -> str:
    suit, board = cards.suit, cards.board
    if not cards.dangers(cards.card) and not cards.they_may_hold(cards.trump):
        return "is a sure trick for your side"
    if suit is cards.other_suit and cards.above(cards.card):
        if cards.card.beats(cards.other, cards.trump):
            return f"tries for the trick with your {cards.higher} {suit.singular}"
        return f"leads {cards.lower.removesuffix('er')}, and keeps {cards.rival}"
    opponents = board.opponents(cards.view.seat)
    trumpers = [seat for seat in opponents if cards.is_likely_to_trump(seat, suit)]
    if trumpers and not cards.above(cards.card):
        last = "the last" if not cards.unseen(suit) and len(cards.held(suit)) == 1 else "a top"
        said = f"is {last} {suit.singular}, so they must spend a trump or lose the trick"
        helped = cards.is_likely_to_trump(cards.partner, suit)
        return f"{said}, and your partner may trump too" if helped else said
    if cards.is_likely_to_trump(cards.partner, suit) and cards.above(cards.card):
        said = f"offers your partner a {suit.singular} to trump"
        return f"{said}, though {trumpers[0].word} has none either" if trumpers else said
    if trumpers:
        return f"may cost {trumpers[0].word}, who cannot follow {suit.word}, a trump"
    if not cards.above(cards.card):
        return f"cashes a winner in {suit.word}"
    short = 0 < len(cards.unseen(cards.other_suit)) <= 3 and cards.they_may_hold(cards.trump)
    if short and cards.both_side and not cards.above(cards.other):
        few = f"so few {cards.other_suit.word} out"
        return f"keeps {cards.rival}, which with {few} might be trumped now"
    if cards.makes_the_only_void:
        return f"makes a void in {suit.word}"
    if len(cards.dangers(cards.card)) == 1 and len(cards.held(suit)) > 1:
        return f"may force out {cards.beater(cards.card)}"
    if len(cards.dangers(cards.card)) == 1:
        return f"tries for a trick, at the risk of losing to {cards.beater(cards.card)}"
    worth_keeping = cards.other_suit is cards.trump or not cards.above(cards.other)
    kept = f", and keeps {cards.rival}" if worth_keeping else ""
    if cards.may_hold(cards.partner, suit):
        return f"gives your partner a chance in {suit.word}{kept}"
    if not cards.has_trumps:
        return f"wins unless an opponent has a {cards.higher} {suit.singular}{kept}"
    return f"gets rid of a weak {suit.singular}{kept}"


def _of_a_winner(cards: Cards) -> str:
    trick = cards.board.trick
    assert trick
    over_partner = trick.best.seat is cards.partner
    if not cards.threats and over_partner:
        lead = "puts the lead in your own hand"
        return f"{lead}, and keeps {cards.rival}" if cards.wins(cards.other) else lead
    if not cards.threats:
        return f"wins the trick, and keeps {cards.rival}"
    beaten = "your partner's card" if over_partner else the(trick.best.card, cards.trump)
    deed = "beats" if cards.suit is trick.best.card.suit_under(cards.trump) else "trumps"
    threat = cards.threats[0]
    if (
        cards.has_trumps
        and cards.suit is not cards.trump
        and not cards.may_hold(threat, cards.suit)
    ):
        return f"{deed} {beaten}, and makes {threat.word} trump it or lose the trick"
    if not any(cards.may_have(threat, card) for card in cards.above(cards.card)):
        return f"{deed} {beaten} with a {cards.kind(cards.card)} that {threat.word} cannot top"
    if cards.wins(cards.other) and cards.other.beats(cards.card, cards.trump):
        return f"{deed} {beaten} cheaply, and keeps {cards.rival}"
    return f"{deed} {beaten}, and makes {threat.word} find a {cards.higher} card"


def _of_a_throw(cards: Cards) -> str:
    if cards.makes_the_only_void and not cards.wins(cards.other):
        return f"makes a void in {cards.suit.word}"
    kind, others = cards.kind(cards.other), cards.held(cards.other_suit)
    top_of_another_suit = cards.suit is not cards.other_suit and not cards.above(cards.card)
    if top_of_another_suit and (equal := cards.backing(cards.card)):
        return f"can be spared, since your {equal.words} is as good, and keeps {cards.rival}"
    if not cards.above(cards.other):
        return f"keeps {cards.rival}, {cards.as_boss(cards.other)}"
    if cards.suit is cards.other_suit:
        higher = cards.other.beats(cards.card, cards.trump)
        return f"keeps the {cards.higher if higher else cards.lower} {kind}"
    if cards.makes_a_void(cards.card) and not cards.wins(cards.other):
        return f"makes its void in {cards.suit.word}"
    if len(others) == 2 and others[0] == cards.other and len(cards.above(others[1])) == 1:
        return f"keeps a second {kind} to protect your {others[1].words}"
    if not cards.has_trumps and len(others) > len(cards.held(cards.suit)):
        return f"keeps {cards.rival} in your longer suit"
    when = "the last trick" if len(cards.view.held) == 2 else "a later trick"
    return f"keeps {cards.rival} for {when}"
