"""Makes the file of stored questions: `python -m table.coach.drills.collecting [--house]`.

Experts play seeded hands, and each turn that is a clear question is filed under its hint's
principle. A principle that is still short gets more by changing a card in those that it has.
With `--house`, only the questions under house rules are made again.
"""

import json
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from table.bots import efforts, expert
from table.bots.canonical import canonical
from table.bots.estimates import estimate
from table.coach import principles
from table.coach.drills import bank, catalogue, fitness, positions
from table.coach.explain import hints, study
from table.coach.grading import grades
from table.coach.principles import house
from table.coach.principles.roles import Role, role_of
from table.engine import IllegalError, Rules, SeatView, Suit
from table.formats.position import view_of, write_position

HANDS = 6000  # with no score, and a quarter as many with one or under each house rule
FOR_EACH_ROLE, FEWEST = 10, 12
MOST_MEASURED = 40  # turns for one principle and role, which bounds the time
MOST_VARIATIONS = 40_000
POSSIBLE = 0.06  # the gap that the networks must expect, for a turn to be varied further
FOR_THE_SCORE_DRILL = 60
UNDER_HOUSE_RULES = [one.name for one in house.CHAPTER.principles]
Views = dict[str, list[SeatView]]  # by the names of principles


def is_about(view: SeatView, principle: str) -> bool:
    """Is it a clear question whose hint, and whose reason for the right answer, name it?"""
    if not fitness.is_clear(view):
        return False
    best, _, reason = hints.hint(view)
    if principle == "bid-by-the-score" and not positions.score_decides(view):
        return False
    if principle == "count-winners" and isinstance(best.contract, Suit):
        return False  # it would teach the count of a suit's tricks instead
    named = reason.principle == study.as_an_answer(view, best).reason.principle == principle
    return named and not reason.close


def _likely_about(view: SeatView, wanted: list[str], least: float) -> str | None:
    if not (guessed := fitness.guess(view, least)):
        return None
    best, wrong = guessed
    if len(wrong) < sum(not view.alike(one, best) for one in view.legal()):
        return None  # another move is as good, and the hint would be about those two
    for chapter in principles.CHAPTERS:
        pair = chapter.pair(view, best, wrong[0])
        # Only the wanted ones are asked at first, since some run the search for their figures.
        if pair and any(one.says(pair) for one in chapter.principles if one.name in wanted):
            name = principles.name_favouring(view, best, wrong[0])
            return name if name in wanted else None
    return None


def _turns(rules: Rules, scored: bool, count: int) -> Iterator[SeatView]:
    for hand in islice(positions.hands(0, scored, rules), count):
        while not (hand.over or hand.board.settled or (scored and hand.board.trump)):
            yield hand.to_act
            hand = hand.after(expert.choose(hand.to_act, efforts.NO_SEARCH))


def _turns_to_ask(house_only: bool) -> Iterator[tuple[SeatView, Sequence[str]]]:
    """Each with the principles that it may be a question on."""
    if not house_only:
        usual = [name for name in principles.BY_NAME if name not in UNDER_HOUSE_RULES]
        yield from ((view, usual) for view in _turns(Rules(), False, HANDS))
        by_the_score = catalogue.BY_THE_SCORE.principles
        yield from ((view, by_the_score) for view in _turns(Rules(), True, HANDS // 4))
    # In turn, so that no trump does not fill a principle's places before low has come up.
    games = (
        _turns(rules, False, HANDS // 4)
        for rules in (house.NO_TRUMP, house.LOW, house.PARTNERS_BEST)
    )
    for views in zip(*games, strict=False):
        yield from ((view, UNDER_HOUSE_RULES) for view in views)


def from_play(house_only: bool) -> tuple[Views, Views]:
    """The questions for each principle, and some turns that came near to being one."""
    found: Views = defaultdict(list)
    near: Views = defaultdict(list)
    kept: Counter[tuple[str, Role]] = Counter()
    measured: Counter[tuple[str, Role]] = Counter()
    for view, names in _turns_to_ask(house_only):
        role, form = role_of(view), canonical(view).view
        wanted = [
            name
            for name in names
            if kept[name, role] < FOR_EACH_ROLE and measured[name, role] < MOST_MEASURED
        ]
        if not (name := _likely_about(form, wanted, POSSIBLE)):
            continue
        if not fitness.guess(form, fitness.LIKELY):
            near[name].append(form)
            continue
        measured[name, role] += 1
        if form not in found[name] and is_about(form, name):
            found[name].append(form)
            kept[name, role] += 1
    return found, near


def _varied(view: SeatView, rng: random.Random) -> SeatView | None:
    """With one or two of the cards still held changed, if the seat's earlier moves stay sound."""
    fields, count = write_position(view), rng.choice((1, 2))
    own = [card for card in view.held if card in view.dealt]
    if len(own) < count:
        return None
    unseen = [card for card in view.outstanding() if card != view.board.upcard]
    swap = dict(zip(rng.sample(own, count), rng.sample(unseen, count), strict=True))
    try:
        varied = view_of(fields | {"hand": [str(swap.get(card, card)) for card in view.dealt]})
    except IllegalError:
        return None
    for then, action in zip(varied.history(), varied.actions, strict=False):
        if then.on_turn and grades.is_real_choice(then):
            values = estimate(then).values
            if max(values.values()) - values[action] >= grades.SLIP:
                return None
    return canonical(varied).view


def topped_up(name: str, found: list[SeatView], near: list[SeatView]) -> list[SeatView]:
    rng, found = random.Random(name), list(found)
    parents = [canonical(principles.BY_NAME[name].example.view).view, *found, *near]
    for _ in range(MOST_VARIATIONS):
        if len(found) >= FEWEST:
            break
        view = _varied(rng.choice(parents), rng)
        if view and view not in parents and _likely_about(view, [name], POSSIBLE):
            parents.append(view)
            if _likely_about(view, [name], fitness.CLEAR) and is_about(view, name):
                found.append(view)
    return found


def main(house_only: bool) -> None:
    (found, near), lines = from_play(house_only), []
    for name in UNDER_HOUSE_RULES if house_only else principles.BY_NAME:
        views = topped_up(name, found[name], near[name])
        print(f"{name}: {len(found[name])} from play, and {len(views)} in all", flush=True)
        lines += [{"topic": name, **write_position(view)} for view in views]
    if house_only:
        earlier = map(json.loads, bank.FILE.read_text(encoding="utf-8").splitlines())
        lines += [line for line in earlier if line["topic"] not in UNDER_HOUSE_RULES]
    else:
        for seed in range(FOR_THE_SCORE_DRILL):
            view = positions.searched_for(catalogue.BY_THE_SCORE, seed)
            lines.append({"topic": catalogue.BY_THE_SCORE.name, **write_position(view)})
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
    bank.FILE.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(house_only="--house" in sys.argv)
