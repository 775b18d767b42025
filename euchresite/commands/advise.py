import codecs
import io
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import Any, cast

from table.bots import LEVELS, weights
from table.coach.explain import hints
from table.coach.measuring.measurement import measure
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
    action = measure(view).best if coach else LEVELS[level](view)
    reply: dict[str, Any] = {"action": str(action), "legal": [str(one) for one in view.legal()]}
    if explain or coach:
        options = {str(one): measure(view).options[one] for one in view.legal()}
        _, runner_up, reason = hints.explain(view, action)
        reply["reason"] = reason.text
        reply["values"] = {name: option.worth for name, option in options.items()}
        if coach:
            reply["euchre_chances"] = {
                name: option.euchre_chance
                for name, option in options.items()
                if option.euchre_chance is not None
            }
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
