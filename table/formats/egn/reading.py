"""A file as a game: its players, its rules, and each deal that can be played through."""

import json
from typing import Any, NamedTuple

from table.engine import HOUSE_RULES, SEATS, IllegalError, MalformedError, Rules, Score, Seat
from table.formats.egn import notation
from table.formats.egn.accounts import account_of
from table.formats.egn.rebuilding import rebuilt
from table.formats.json_faults import fault_in
from table.formats.records import HIGHEST_SCORE, USUAL_TARGET, Record

LARGEST_FILE, MOST_DEALS, DEEPEST = 1024 * 1024, 100, 20
LONGEST_NAME = 40
# Keys of the format's ruleset that we play only at these values.
_ONLY_AT = {
    "loner_march_score": 4,
    "loner_euchred_score": 2,
    "num_players": len(SEATS),
    "fast_break": False,
    "four_trick_tokens": False,
}


class RecordedGame(NamedTuple):
    """The file's first player is South."""

    names: dict[Seat, str]
    deals: int
    records: dict[int, Record]  # by the deal's place in the file, from 1
    problems: list[str]  # a sentence for each deal that is left out
    first: Score
    final: Score


def read(file: bytes) -> RecordedGame:
    """Raises `MalformedError` with the cause if it is not such a file at all."""
    game = _json(file)
    metadata, deals = _part(game, "metadata"), game["deals"]
    ruleset, description = _part(metadata, "ruleset"), metadata.get("description")
    score, names = _first_score(metadata, ruleset), _names(metadata.get("players"))
    first, records, problems = score, {}, []
    for number, deal in enumerate(deals, 1):
        try:
            rules = _rules(ruleset, description if isinstance(description, str) else "")
            records[number] = rebuilt(
                account_of(deal, rules), None if score.winner else score, names
            )
        except (MalformedError, IllegalError) as cause:
            problems.append(f"Deal {number} is left out: {str(cause).removesuffix('.')}.")
        else:
            score = score.after(records[number].hand.board.result)
    return RecordedGame(names, len(deals), records, problems, first, score)


def _json(file: bytes) -> dict[str, Any]:
    if len(file) > LARGEST_FILE:
        raise MalformedError("The file is over 1 MB, which is the limit.")
    too_deep = MalformedError(f"The file is nested more than {DEEPEST} deep, which no game is.")
    try:
        game = json.loads(file)
    except RecursionError:
        raise too_deep from None
    except UnicodeDecodeError:
        raise MalformedError("The file is not text that we can read. Save it as UTF-8.") from None
    except ValueError as error:
        cause = (
            fault_in(error) if isinstance(error, json.JSONDecodeError) else "a number is too long"
        )
        raise MalformedError(f"That is not {notation.FILE_TYPE}, which is JSON: {cause}.") from None
    if _is_too_deep(game):
        raise too_deep
    if not isinstance(game, dict) or not isinstance(game.get("deals"), list):
        raise MalformedError(f"That is not {notation.FILE_TYPE}: it has no list of deals.")
    if str(game.get("fileType", notation.FILE_TYPE)).strip().lower() != notation.FILE_TYPE.lower():
        raise MalformedError(f"That is not {notation.FILE_TYPE}: its fileType is another.")
    if len(game["deals"]) > MOST_DEALS:
        raise MalformedError(
            f"The file has {len(game['deals']):,} deals, and the limit is {MOST_DEALS}."
        )
    return game


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(DEEPEST):
        nested = (
            one.values() if isinstance(one, dict) else one
            for one in level
            if isinstance(one, dict | list)
        )
        level = [item for items in nested for item in items]
    return bool(level)


def _part(whole: dict[str, Any], key: str) -> dict[str, Any]:
    if not isinstance(part := whole.get(key) or {}, dict):
        raise MalformedError(f"That is not {notation.FILE_TYPE}: its {key} is not an object.")
    return part


def _names(players: object) -> dict[Seat, str]:
    """A player is a name, or since version 1.5 may be an object with one."""
    names = {seat: seat.word for seat in SEATS}
    for seat, player in zip(SEATS, players if isinstance(players, list) else [], strict=False):
        name = player.get("name") if isinstance(player, dict) else player
        if isinstance(name, str):
            visible = "".join(filter(str.isprintable, " ".join(name.split())))
            names[seat] = visible[:LONGEST_NAME].strip() or seat.word
    return names


def _first_score(metadata: dict[str, Any], ruleset: dict[str, Any]) -> Score:
    points, target = (
        metadata.get("initialScore") or [0, 0],
        ruleset.get("winning_score") or USUAL_TARGET,
    )
    numbers = [target, *points] if isinstance(points, list) else []
    if len(numbers) != len(Score._fields) or not all(
        one in range(HIGHEST_SCORE + 1) for one in numbers
    ):
        raise MalformedError(
            "The file's initialScore and winning_score must be whole numbers, "
            f"up to {HIGHEST_SCORE}."
        )
    return Score(*map(int, numbers))


def _rules(ruleset: dict[str, Any], description: str) -> Rules:
    stated = {"std": True, "min_rank": 9, **_ONLY_AT} | {
        k: v for k, v in ruleset.items() if v is not None
    }
    unplayed = [key for key, value in _ONLY_AT.items() if stated[key] != value]
    if stated["min_rank"] not in list(notation.BY_LOWEST_RANK):
        unplayed.append("min_rank")
    if unplayed:
        raise IllegalError(
            f"we do not play {unplayed[0]} at {json.dumps(stated[unplayed[0]])[:20]}"
        )
    names = [
        rule.name
        for rule in HOUSE_RULES
        if rule.egn_key and stated.get(rule.egn_key) == rule.egn_values[1]
    ]
    names += [rule.name for rule in notation.KEYLESS_RULES if f"{rule.label}:" in description]
    return Rules.named(filter(None, [*names, notation.BY_LOWEST_RANK[stated["min_rank"]]]))
