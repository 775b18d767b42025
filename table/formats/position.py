"""A seat's view as one JSON object; docs/advise.md describes the form."""

import json
from typing import Any

from table.engine import (
    HAND_SIZE,
    Board,
    Card,
    IllegalError,
    MalformedError,
    Phase,
    Rules,
    Score,
    Seat,
    SeatView,
    parse_action,
    parse_card,
)
from table.formats.json_faults import fault_in


def write_position(view: SeatView) -> dict[str, Any]:
    board = view.board
    position: dict[str, Any] = {
        "seat": view.seat.value,
        "dealer": board.dealer.value,
        "hand": [str(card) for card in view.dealt],
        "upcard": str(board.upcard),
        "actions": [str(action) for action in view.actions],
    }
    if score := board.score:
        position |= {"score": {"NS": score.ns, "EW": score.ew}, "target": score.target}
    if board.rules.names:
        position["rules"] = dict.fromkeys(board.rules.names, True)
    if view.drawn:
        position["drawn"] = [str(card) for card in view.drawn]
    return position


def read_position(line: str) -> SeatView:
    """The view of a seat that is to act. Raises MalformedError or IllegalError with the cause."""
    view = read_view(line)
    if view.board.phase is Phase.OVER:
        raise IllegalError("This hand is over.")
    if not view.on_turn:
        raise IllegalError(f"It is {view.board.turn.word}'s turn, not {view.seat.word}'s.")
    return view


def read_view(line: str) -> SeatView:
    """The same at any point of a hand."""
    try:
        fields = json.loads(line)
    except json.JSONDecodeError as error:
        raise MalformedError(f"The position is not JSON: {fault_in(error)}.") from None
    except RecursionError:
        raise MalformedError(
            "The position is not JSON that can be read: it nests too deep."
        ) from None
    except ValueError:
        raise MalformedError(
            "The position is not JSON that can be read: a number is too long."
        ) from None
    return view_of(fields)


def view_of(position: object) -> SeatView:
    fields = _keys(position, "A position")
    if missing := [k for k in ("seat", "dealer", "upcard", "actions") if k not in fields]:
        raise MalformedError(f"The position has no {missing[0]!r}.")
    seat, upcard = _seat(fields, "seat"), parse_card(_text(fields, "upcard"))
    board = Board.start(_seat(fields, "dealer"), upcard, _rules(fields), _score(fields))
    has_not_looked = board.calling_blind and seat is board.dealer and not _texts(fields, "actions")
    held, drawn = [] if has_not_looked else _hand(fields), _drawn(fields)
    cards = [*held, upcard, *drawn]
    if twice := [card for card in cards if cards.count(card) > 1]:
        raise MalformedError(f"The card {twice[0]} appears twice.")
    if strays := [card for card in cards if card not in board.rules.deck.cards]:
        rule = {"7": "sevens", "8": "eights"}.get(strays[0].rank, "benny")
        raise MalformedError(f"{strays[0]} is not a card of this deck: it needs the rule {rule!r}.")
    view = SeatView.start(seat, board, held)
    for number, text in enumerate(_texts(fields, "actions"), 1):
        action = parse_action(text)
        try:
            view = view.after(action, held if view.board.calling_blind else drawn)
        except IllegalError as error:
            raise IllegalError(f"Action {number} ('{action}'): {error}") from None
        if view.buried and not drawn:
            raise MalformedError("A seat that went under needs 'drawn', the cards that it took.")
    if drawn and not view.buried:
        raise MalformedError(f"'drawn' is given, but {view.seat.word} did not go under.")
    return view


def _keys(value: object, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise MalformedError(f"{name} must be a JSON object.")
    return {key.strip().lower(): item for key, item in value.items()}


def _text(fields: dict[str, Any], key: str) -> str:
    if not isinstance(text := fields[key], str):
        raise MalformedError(f"{key!r} must be a string.")
    return text


def _texts(fields: dict[str, Any], key: str) -> list[str]:
    if not isinstance(texts := fields[key], list) or not all(isinstance(t, str) for t in texts):
        raise MalformedError(f"{key!r} must be a list of strings.")
    return texts


def _seat(fields: dict[str, Any], key: str) -> Seat:
    text = _text(fields, key).strip().upper()
    for seat in Seat:
        if text in (seat.value, seat.name):
            return seat
    raise MalformedError(f"{key!r} must be S, W, N or E, not {text[:40]!r}.")


def _hand(fields: dict[str, Any]) -> list[Card]:
    if "hand" not in fields:
        raise MalformedError("The position has no 'hand'.")
    if len(held := [parse_card(text) for text in _texts(fields, "hand")]) != HAND_SIZE:
        raise MalformedError(f"'hand' must be the five cards dealt, not {len(held)}.")
    return held


def _drawn(fields: dict[str, Any]) -> list[Card]:
    if fields.get("drawn") in (None, []):
        return []
    if len(drawn := _texts(fields, "drawn")) != 3:
        raise MalformedError(f"'drawn' must be the three cards taken, not {len(drawn)}.")
    return [parse_card(text) for text in drawn]


def _rules(fields: dict[str, Any]) -> Rules:
    if fields.get("rules") is None:
        return Rules()
    rules = _keys(fields["rules"], "'rules'")
    for name, value in rules.items():
        if name not in Rules._fields:
            raise MalformedError(f"Unknown rule {name[:40]!r}; known: {', '.join(Rules._fields)}.")
        if not isinstance(value, bool):
            raise MalformedError(f"The rule {name!r} must be true or false.")
    return Rules(**rules)


def _score(fields: dict[str, Any]) -> Score | None:
    points, target = fields.get("score"), fields.get("target")
    if target is None:
        if points is not None:
            raise MalformedError("'score' needs a 'target'.")
        return None
    points = {"ns": 0, "ew": 0} if points is None else _keys(points, "'score'")
    if set(points) != {"ns", "ew"}:
        raise MalformedError("'score' must have the keys 'NS' and 'EW', and no others.")
    score = Score(
        _whole(target, "'target'", 1),
        _whole(points["ns"], "The score of NS", 0),
        _whole(points["ew"], "The score of EW", 0),
    )
    if score.winner:
        raise IllegalError(f"The game is already won: {score.winner} reached {score.target}.")
    return score


def _whole(value: object, name: str, least: int) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or value < least:
        raise MalformedError(f"{name} must be a whole number, {least} or more.")
    return value
