import codecs
import io
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import Any, cast

from table.bots import LEVELS, efforts, expert, weights
from table.coach.explain import hints
from table.engine import IllegalError, MalformedError
from table.formats.position import read_position

LONGEST_LINE = 64 * 1024


def advise(args: Namespace) -> None:
    if args.level == "expert" or args.explain or args.coach:
        weights.load()
    for line in _lines(cast(io.BufferedReader, sys.stdin.buffer)):
        try:
            reply = answer(line, args.level, args.explain, args.coach)
        except (MalformedError, IllegalError) as error:
            reply = {"error": str(error)}
        sys.stdout.write(json.dumps(reply) + "\n")
        sys.stdout.flush()


def answer(line: str, level: str, explain: bool, coach: bool = False) -> dict[str, Any]:
    if len(line.encode()) > LONGEST_LINE:
        raise MalformedError("The line is over 64 KB.")
    view = read_position(line)
    effort = efforts.in_use.at_length if coach else efforts.in_use.at_the_table
    action = expert.choose(view, effort) if coach else LEVELS[level](view)
    reply: dict[str, Any] = {"action": str(action), "legal": [str(one) for one in view.legal()]}
    if explain or coach:
        values = expert.assess(view, effort).values
        _, runner_up, reason = hints.explain(view, action, values)
        reply["reason"] = reason.text
        reply["values"] = {str(one): round(values[one], 3) for one in view.legal()}
        if coach:
            reply["runner_up"] = str(runner_up) if runner_up else None
            reply |= {"close": reason.close, "principle": reason.principle}
    return reply


def _lines(source: io.BufferedReader) -> Iterator[str]:
    """Lines that are not blank. Of an overlong one, only enough is kept to tell that it is."""
    utf16 = source.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)  # as PowerShell writes
    text = io.TextIOWrapper(source, "utf-16" if utf16 else "utf-8", errors="replace")
    while line := text.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(LONGEST_LINE)
        line = line.removesuffix("\n")
        if len(line) <= LONGEST_LINE:
            line = line.lstrip("\ufeff").strip()
        if line:
            yield line
