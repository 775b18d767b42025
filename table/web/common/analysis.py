"""A view's address in the analyser."""

import json

from django.urls import reverse

from table.engine import SeatView
from table.formats.position import write_position


def analysis_query(view: SeatView) -> dict[str, str]:
    """Only on the seat's own turn is it a position."""
    text = json.dumps(write_position(view), separators=(",", ":"))
    return {"position" if view.on_turn else "so_far": text}


def analysis_of(view: SeatView) -> str:
    return reverse("analyse", query=analysis_query(view))
