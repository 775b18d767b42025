"""The levels under each house rule alone, and what each new action is worth to a side.

python -m tests.benchmarks.house_rules [levels] [actions] [contracts] [RULE ...]

With the keys of some rules, only those are measured.
"""

import random
import sys
from functools import partial

from tests.benchmarks import Report  # isort: skip (it keeps numpy to one thread)

from table.bots import LEVELS
from table.engine import DEFEND, HOUSE_RULES, SEATS, Deal, Hand, Phase, Rules, Verb
from table.training.arena import Figure, play_pair

PAIRS = {"casual": 10_000, "expert": 1500}  # a match with no expert in it is quick
LEAST = {"casual": 0.15, "expert": 0.10}  # points a hand, over the level below
CONTRACT_DEALS = 2000
# The rarer an action is, the more deals it takes to see.
DEALS = {Verb.UNDER: 1200, Verb.MISDEAL: 12_000, Verb.DEFEND: 15_000}
RASH_DEALS = 3000


def show(report, name, results, least=0):
    mean, margin = Figure.of(results)
    print(f"{name}: {mean:+.4f} ± {margin:.4f} points a hand", flush=True)
    report.at_least("  the interval's lower end", mean - margin, least)


def levels(report, chosen):
    for rule in chosen:
        rules = Rules.named([rule.name])
        for better, worse in (("casual", "beginner"), ("expert", "casual")):
            a, b = LEVELS[better], LEVELS[worse]
            pairs = (play_pair(a, b, None, f"1/{n}", rules, 0) for n in range(PAIRS[better]))
            show(report, f"{rule.label}, {better} against {worse}", pairs, LEAST[better])


def uses(rule, action):
    return rule.brings(action) and action != DEFEND


def without(rule, bot, view):
    """`bot`'s choice, were it not allowed the rule's action."""
    if not uses(rule, action := bot(view)):
        return action
    if view.board.answering:
        return DEFEND
    return bot(view._replace(board=view.board._replace(rules=Rules())))


def rash(bot, view):
    """Sound makers seldom meet a hand that can defend alone. This one goes alone on every bid."""
    action = bot(view)
    return action._replace(alone=True) if action.makes_trump else action


def comes_into(rule, bot, seed):
    """If no seat would use the action, both hands of the pair are the same, and score 0."""
    rng = random.Random(seed)
    hand = Hand.start(Deal.shuffled(rng.choice(SEATS), rng), Rules.named([rule.name]))
    while hand.board.phase in (Phase.BID, Phase.DISCARD):
        if uses(rule, action := bot(hand.to_act)):
            return True
        hand = hand.after(action)
    return False


def with_against_without(report, name, rule, bot, deals):
    rules, seeds = Rules.named([rule.name]), [f"2/{n}" for n in range(deals)]
    used = [seed for seed in seeds if comes_into(rule, bot, seed)]
    pairs = [play_pair(bot, partial(without, rule, bot), None, seed, rules, 0) for seed in used]
    name = f"{rule.label}, {name} with it against without (used in {len(used)} of {deals} deals)"
    show(report, name, pairs + [0] * (deals - len(used)))


def actions(report, chosen):
    for rule in (rule for rule in chosen if rule.verb in DEALS):
        for level, bot in LEVELS.items():
            with_against_without(report, level, rule, bot, DEALS[rule.verb])
            if rule.verb is Verb.DEFEND:
                with_against_without(report, f"rash {level}", rule, partial(rash, bot), RASH_DEALS)


def contracts(report, chosen):
    for rule in (rule for rule in chosen if rule.name in ("no_trump", "low_no")):
        for level in ("casual", "expert"):
            with_against_without(report, level, rule, LEVELS[level], CONTRACT_DEALS)


if __name__ == "__main__":
    parts = {"levels": levels, "actions": actions, "contracts": contracts}
    named = [rule for rule in HOUSE_RULES if rule.name in sys.argv]
    with Report() as report:
        for part in [name for name in parts if name in sys.argv] or parts:
            parts[part](report, named or HOUSE_RULES)
