"""Building hands for tests, with the engine alone."""

import random
from itertools import product

from table.engine import (
    PASS,
    SEATS,
    STANDARD_DECK,
    Deal,
    Hand,
    Rules,
    Seat,
    parse_action,
    parse_card,
)

_SWITCHES = product((False, True), repeat=len(Rules._fields))
EVERY_MIX = [rules for on in _SWITCHES if not (rules := Rules(*on)).conflict]
# For tests that cost more: every mix of the first seven rules, each other rule alone, and a sample.
_OF_SEVEN = [Rules(*on) for on in product((False, True), repeat=7)]
_ALONE = [Rules.named([name]) for name in Rules._fields[7:]]
MIXES = [*_OF_SEVEN, *_ALONE, *random.Random(0).sample(EVERY_MIX, 121)]


def cards(text):
    return [parse_card(word) for word in text.split()]


def deal(dealer="E", upcard="9H", seed=0, undealt="", deck=STANDARD_DECK, **held):
    """A deal with the named seats' cards (S="JH JD ..."), and the rest shuffled."""
    fixed = [cards(held.get(seat, "")) for seat in SEATS] + [cards(f"{upcard} {undealt}")]
    rest = [card for card in deck.cards if not any(card in part for part in fixed)]
    random.Random(seed).shuffle(rest)
    hands = [part + [rest.pop() for _ in range(5 - len(part))] for part in fixed[:4]]
    return Deal(Seat(dealer), (*(card for hand in hands for card in hand), *fixed[4], *rest))


def played(actions="", rules=None, score=None, **dealt):
    rules = rules or Rules()
    start = Hand.start(deal(deck=rules.deck, **dealt), rules, score)
    return start.through(parse_action(word) for word in actions.split(",") if word)[-1]


def steps_to(hand):
    """The hand at the deal and after each action so far."""
    return Hand.start(hand.deal, hand.board.rules, hand.board.score).through(hand.actions)


def with_rules(names, actions="", **dealt):
    return played(actions, Rules.named(names.split()), **dealt)


def legal(hand):
    return [str(action) for action in hand.to_act.legal()]


def random_action(view, rng):
    """Any legal action, with enough passes to reach both rounds and thrown-in hands."""
    return PASS if PASS in view.legal() and rng.random() < 0.7 else rng.choice(view.legal())


def random_steps(seed, choose=None, rules=None, score=None):
    """A shuffled hand at the deal and after each action."""
    rng, rules = random.Random(seed), rules or Rules()
    steps = [Hand.start(Deal.shuffled(rng.choice(SEATS), rng, rules.deck), rules, score)]
    while not steps[-1].over:
        view = steps[-1].to_act
        steps.append(steps[-1].after(choose(view) if choose else random_action(view, rng)))
    return steps


def lookalike(hand, seat, rng):
    """Another deal, played to the same point, that `seat` cannot tell from this one."""
    board = hand.board
    view = hand.view(seat)
    known = {*view.dealt, *view.drawn, view.gift, board.upcard, *(card for _, card in board.plays)}
    places = [at for at, card in enumerate(hand.deal.cards) if card not in known]
    other = hand
    for _ in range(12 if len(places) > 1 else 0):
        one, two = (other.deal.cards[at] for at in rng.sample(places, 2))
        swap = {one: two, two: one}
        swapped = other.deal._replace(cards=tuple(swap.get(c, c) for c in other.deal.cards))
        actions = [
            action._replace(
                card=swap.get(action.card, action.card),
                cards=tuple(sorted(swap.get(card, card) for card in action.cards)),
            )
            for action in other.actions
        ]
        try:
            other = Hand.start(swapped, board.rules, board.score).through(actions)[-1]
        except ValueError:
            continue  # the swap would have made someone break a rule
    return other
