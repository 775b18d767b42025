"""The address in the analyser of a seat's view, or of a whole hand."""

import json

from django.urls import reverse

from table.engine import SeatView
from table.formats.position import write_position
from table.formats.records import Record, as_fields


def analysis_query(view: SeatView) -> dict[str, str]:
    """Only on the seat's own turn is it a position."""
    text = json.dumps(write_position(view), separators=(",", ":"))
    return {"position" if view.on_turn else "so_far": text}


def analysis_of(view: SeatView) -> str:
    return reverse("analyse", query=analysis_query(view))


def address_of(record: Record, **further: str | int) -> str:
    return reverse("whole-hand", query=[*as_fields(record).items(), *further.items()])
