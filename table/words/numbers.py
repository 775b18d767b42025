"""Counts, chances and points, in words."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ONE_IN = {2: "two", 3: "three", 4: "four", 6: "six", 10: "ten", 20: "twenty", 50: "fifty"}
_OFTEN = {
    0: "almost never",
    1 / 20: "about one time in twenty",
    1 / 10: "about one time in ten",
    1 / 7: "about one time in seven",
    1 / 5: "about one time in five",
    1 / 4: "about one time in four",
    1 / 3: "about one time in three",
    2 / 5: "about two times in five",
    1 / 2: "about half the time",
    3 / 5: "about three times in five",
    2 / 3: "about two times in three",
    3 / 4: "about three times in four",
    9 / 10: "about nine times in ten",
    1: "almost always",
}


def some(count: int, thing: str) -> str:
    return f"{NUMBERS[count]} {thing}{'' if count == 1 else 's'}"


def in_ten(chance: float) -> str:
    tenths = round(10 * chance)
    if tenths in (0, 10):
        return "almost always" if tenths else "almost never"
    return f"about {tenths} {'time' if tenths == 1 else 'times'} in 10"


def often(chance: float) -> str:
    return _OFTEN[min(_OFTEN, key=lambda near: abs(near - chance))]


def only(chance: float) -> str:
    """As `often`, for a chance that disappoints."""
    said = often(chance)
    return f"only {said}" if said.startswith("about") else said


def extra_deals(share: float) -> str:
    nearest = min(_ONE_IN, key=lambda count: abs(1 / count - share))
    return f"about one more deal in {_ONE_IN[nearest]}"


def about_tricks(count: float) -> str:
    whole, half = divmod(round(2 * count), 2)
    if not whole:
        return "about half a trick" if half else "no likely trick"
    return f"about {NUMBERS[whole]} and a half tricks" if half else f"about {some(whole, 'trick')}"


def percentages(chances: Sequence[float]) -> list[int]:
    """Whole ones that add up to 100."""
    running = [round(100 * total) for total in accumulate(chances, initial=0)]
    return [after - before for before, after in pairwise(running)]


def signed(number: float, places: int = 0) -> str:
    return f"{number:+.{places}f}".replace("-", "−") if round(number, places) else "0"
