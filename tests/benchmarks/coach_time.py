"""The time of a hint and of a hand's first review, over their times in another checkout.

The argument is that checkout, after `uv sync`. Both servers are seeded alike and asked turn about,
though their games part where their experts choose differently. South plays at random, which leaves
a review the most to explain.
"""

import random
import statistics
import sys
import tempfile
from itertools import zip_longest
from pathlib import Path

from tests.benchmarks import Report, seconds  # isort: skip (it keeps numpy to one thread)

from tests.benchmarks.move_cost import serve
from tests.servers import ROOT
from tests.visitors import WebVisitor

HANDS, LIMIT = 100, 3


def asking(server, hints, reviews):
    """Plays on, and adds the time of each hint or review that it asks for to those lists."""
    visitor, rng = WebVisitor(server.url), random.Random(1)
    visitor.start()
    visitor.start(level="expert", target=10)  # past the lesson

    def fetch(path):
        assert visitor.send("GET", path, None, {"HX-Request": "true"}).status == 200

    while len(reviews) < HANDS:
        page = visitor.page
        if page.phase.endswith("-over"):
            reviews.append(seconds(fetch, page.attribute("#review", "href")))
        elif rng.random() < 0.4:  # more would meet the rate limit
            hints.append(seconds(fetch, "/play/hint/"))
        yield visitor.step(rng)


if __name__ == "__main__":
    hints, reviews = ([], []), ([], [])
    with (
        Report() as report,
        tempfile.TemporaryDirectory() as folder,
        serve(ROOT, Path(folder, "here")) as here,
        serve(Path(sys.argv[1]).resolve(), Path(folder, "there")) as there,
    ):
        for _ in zip_longest(*map(asking, (here, there), hints, reviews)):
            pass

        def ratio(times, percentile):
            ours, theirs = (statistics.quantiles(one, n=100)[percentile - 1] for one in times)
            return ours / theirs

        print(f"a hint's median, here over there: {ratio(hints, 50):.2f}")
        report.at_most("a hint's 95th percentile, here over there", ratio(hints, 95), LIMIT)
        report.at_most("a first review's median, here over there", ratio(reviews, 50), LIMIT)
