"""The `euchre` command. Each subcommand imports only what it needs, so `advise` has no Django."""

import argparse
import os
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from euchresite import StartError
from table.bots import LEVELS
from table.bots.repertoires import REPERTOIRES
from table.bots.weights import WeightsError
from table.engine import HOUSE_RULES


def between(least: int, most: int = 10**9) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return number


def make_parser() -> argparse.ArgumentParser:
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument(
        "--data-dir", metavar="D", default=argparse.SUPPRESS, help="where games are kept"
    )
    parser = argparse.ArgumentParser(
        "euchre", description="Play Euchre in your browser.", parents=[shared], allow_abbrev=False
    )
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the home network")
    parser.add_argument("--port", type=between(0, 65535), default=8000)
    parser.add_argument(
        "--public-url", metavar="URL", help="serve as that site, behind a proxy or tunnel here"
    )
    parser.add_argument(
        "--cores", type=between(1, 16), metavar="N", help="how many a busy site may use"
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.set_defaults(run="serve.serve")
    commands = parser.add_subparsers(title="other commands", metavar="COMMAND")

    def command(run: str, summary: str) -> argparse.ArgumentParser:
        name = run.partition(".")[2]
        child = commands.add_parser(
            name,
            help=summary,
            description=summary,
            parents=[shared],
            add_help=name != "manage",
            allow_abbrev=False,
        )
        child.set_defaults(run=run)
        return child

    advise = command("advise.advise", "answer positions, one JSON object a line")
    advise.add_argument("--level", choices=LEVELS, default="expert")
    advise.add_argument("--explain", action="store_true", help="add values and a reason")
    advise.add_argument("--coach", action="store_true", help="explain the hint, from a long search")

    review = command("review.review", "grade a game that is written in Euchre Game Notation")
    review.add_argument("file", type=Path)
    review.add_argument("--json", action="store_true", help="print the result as one JSON object")

    feedback = command("owner.feedback", "print unread messages and mark them read")
    feedback.add_argument("--all", action="store_true", help="include those already read")
    feedback.add_argument("--csv", action="store_true", help="print as CSV")
    command("backups.backup", "copy the SQLite database").add_argument("file", type=Path)
    command("backups.restore", "put a backup in its place").add_argument("file", type=Path)
    command("owner.prune", "delete now what has expired, as a server does every hour")
    command("owner.manage", "run a Django management command")

    arena = command("training.arena", "match two levels on duplicate deals")
    for side in ("a", "b"):
        arena.add_argument(side, choices=LEVELS)
    arena.add_argument("--pairs", type=between(2), default=2000)
    arena.add_argument("--seed", type=int, default=1)
    arena.add_argument("--games", type=between(1, 31), default=0, metavar="TARGET")
    arena.add_argument("--partner", choices=LEVELS, help="a level that partners both")
    for rule in HOUSE_RULES:
        arena.add_argument(
            f"--{rule.name.replace('_', '-')}",
            dest="house_rules",
            action="append_const",
            const=rule.name,
            default=[],
            help=rule.summary,
        )

    train = command("training.train", "train the expert by self-play")
    train.add_argument("weights", type=Path, help="the file to write")
    train.add_argument("--seed", type=between(0))
    train.add_argument("--rounds", type=between(1), help="how many for each repertoire")
    train.add_argument("--start", type=Path, help="weights to train on from")
    train.add_argument(
        "--only", choices=[one.name for one in REPERTOIRES], help="train one repertoire"
    )
    return parser


def main(argv: list[str] | None = None) -> None:
    parser = make_parser()
    args, rest = parser.parse_known_args(argv)
    if rest and args.run != "owner.manage":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    args.rest = rest
    if "data_dir" in args:
        os.environ["EUCHRE_DATA_DIR"] = args.data_dir
    if args.public_url is not None:
        if not args.public_url.strip():  # as from a shell variable that was never set
            parser.error("--public-url needs an address, such as https://name.example")
        os.environ["EUCHRE_PUBLIC_URL"] = args.public_url
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "euchresite.settings")
    module, _, function = args.run.partition(".")
    try:
        getattr(import_module(f"euchresite.commands.{module}"), function)(args)
    except (StartError, WeightsError) as error:
        sys.exit(f"euchre: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        sys.exit(f"euchre: Cannot use {error.filename or 'a file'}: {error.strerror or error}.")
