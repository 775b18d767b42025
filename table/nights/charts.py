"""Fixed charts for players numbered from 0. In each, nobody has a partner twice until they must."""

from collections.abc import Iterator
from itertools import count, islice

from table.nights.seating import Four, Pair, Seating

# The first round of a whist tournament, in which each player partners every other once and opposes
# every other twice. From round to round the last player stays, and the rest move on by one.
_WHIST: dict[int, tuple[Four, ...]] = {
    4: ((0, 1, 2, 3),),
    8: ((2, 0, 1, 5), (7, 3, 4, 6)),
    12: ((4, 9, 7, 3), (10, 8, 0, 6), (1, 11, 5, 2)),
    16: ((14, 3, 15, 7), (1, 0, 6, 13), (4, 8, 10, 5), (12, 2, 11, 9)),
    20: ((14, 1, 12, 11), (16, 9, 5, 15), (6, 18, 7, 2), (17, 4, 19, 0), (10, 8, 3, 13)),
    24: (
        (12, 3, 6, 4), (2, 19, 20, 15), (18, 9, 16, 0), (5, 7, 13, 17), (1, 23, 8, 21),
        (14, 10, 11, 22),
    ),
    28: (
        (14, 20, 7, 23), (26, 25, 11, 8), (17, 18, 16, 12), (1, 21, 5, 13), (15, 0, 10, 27),
        (9, 19, 22, 3), (24, 2, 6, 4),
    ),
    32: (
        (12, 24, 0, 8), (1, 29, 28, 18), (3, 9, 11, 16), (10, 7, 15, 6), (22, 21, 5, 27),
        (13, 31, 26, 20), (30, 19, 2, 17), (25, 23, 4, 14),
    ),
}  # fmt: skip


def whist(size: int, rounds: int) -> list[Seating] | None:
    """None unless the size is a multiple of four, up to 32."""
    if size not in _WHIST:
        return None
    last = size - 1
    return [
        Seating.of(
            [one if one == last else (one + turn) % last for one in four] for four in _WHIST[size]
        )
        for turn in range(rounds)
    ]


def partnerships(size: int, rounds: int) -> list[list[Pair]]:
    """Two for each table in each round. Turns at sitting out never differ by more than one.

    Each round takes the next pairs from an endless line, in which nobody comes again too soon.
    """
    line = _zigzags(size) if size % 4 == 3 else round_robin(size)
    return [list(islice(line, size // 4 * 2)) for _ in range(rounds)]


def round_robin(size: int) -> Iterator[Pair]:
    """The circle method: those who face each other across a ring, which then turns by one."""
    ring = size if size % 2 else size - 1
    for turn in count():
        if ring < size:
            yield ring, turn % ring
        for step in range(1, ring // 2 + 1):
            yield (turn + step) % ring, (turn - step) % ring


def _zigzags(size: int) -> Iterator[Pair]:
    """Walecki's tours of an odd number. Each is walked twice, to pair both neighbours."""
    ring = size - 1
    for turn in count():
        steps = (step for far in range(ring // 2) for step in (-far, far + 1))
        twice = 2 * [ring, *((turn + step) % ring for step in steps)]
        yield from zip(twice[::2], twice[1::2], strict=True)
