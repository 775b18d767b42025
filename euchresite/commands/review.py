import json
import sys
from argparse import Namespace

from euchresite import StartError
from table.coach.explain import recorded
from table.engine import MalformedError, Seat
from table.formats import egn


def review(args: Namespace) -> None:
    with args.file.open("rb") as file:
        try:
            game = egn.read(file.read(egn.LARGEST_FILE + 1))
        except MalformedError as error:
            raise StartError(str(error)) from None
    losses: list[tuple[Seat, float]] = []
    for number, record in game.records.items():
        marked = recorded.marked(record, game.names)
        losses += marked.losses
        if not args.json:
            _print_deal(f"Deal {number} of {game.deals}", marked)
        elif sys.stderr.isatty():
            print(f"Graded deal {number} of {game.deals}", file=sys.stderr)
    standings = recorded.standings(game.names, losses)
    if args.json:
        players = [standing._asdict() for standing in standings]
        counts = {"deals": game.deals, "scored": len(game.records), "final": game.final[1:]}
        print(json.dumps(counts | {"players": players, "problems": game.problems}))
    else:
        _print_summary(game, standings)


def _print_deal(title: str, marked: recorded.Marked) -> None:
    print(f"{title}. {marked.headline}")
    for mark in marked.faults:
        print(f"  {mark.grade.title()}, {mark.loss:.2f} points. {mark.said}")
    if marked.ungraded:
        print(f"  Not graded, since a card is unknown: {marked.ungraded} of the turns.")
    print(flush=True)


def _print_summary(game: egn.RecordedGame, standings: list[recorded.Standing]) -> None:
    for problem in game.problems:
        print(problem)
    south, west, north, east = game.names.values()
    if game.first.ns or game.first.ew:
        print(f"The record begins at {game.first.ns} to {game.first.ew}.")
    print(f"Score: {south} and {north} {game.final.ns}, {west} and {east} {game.final.ew}.")
    for name, choices, accuracy in standings:
        print(
            f"{name}: "
            + (
                f"accuracy {accuracy}; choices graded: {choices}."
                if choices
                else "no choice to grade."
            )
        )
