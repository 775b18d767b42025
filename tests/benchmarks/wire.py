"""Bytes over the wire, headers included, as Chromium counts them."""

import random

from playwright.sync_api import sync_playwright

from table.engine import Rules
from tests.benchmarks import Report, serving
from tests.browser.chromium import launch
from tests.visitors import WebVisitor

MOST_RULES = [name for name in Rules._fields if name != "benny"]

if __name__ == "__main__":
    with Report() as report, serving() as server, sync_playwright() as playwright:
        visitor, rng = WebVisitor(server.url), random.Random(1)
        visitor.start(target=10)
        # Browsers take Brotli only over HTTPS or from localhost, so gzip is the larger case.
        context = launch(playwright).new_context(extra_http_headers={"Accept-Encoding": "gzip"})
        context.add_cookies(
            [{"name": n, "value": v, "url": server.url} for n, v in visitor.cookies.items()]
        )
        page, requests = context.new_page(), []
        page.on("requestfinished", lambda request: requests.append(request))
        page.goto(f"{server.url}/play/", wait_until="networkidle")
        sizes = [request.sizes() for request in requests]
        total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
        report.at_most(
            f"KB for a first visit to the table, in {len(sizes)} requests", total / 1000, 120
        )

        for name, rules in (("no house rule", ()), ("every house rule but the Benny", MOST_RULES)):
            visitor.start(target=11 if rules else 10, **dict.fromkeys(rules, "on"))
            moves = [visitor.step(rng) for _ in range(3000)]
            sizes = sorted(move.size + len(move.headers.as_bytes()) for move in moves)
            median = sizes[len(sizes) // 2]
            print(f"KB for the median of {len(sizes)} moves with {name}: {median / 1000:.1f}")
            report.at_most("KB for the largest", sizes[-1] / 1000, 6)
