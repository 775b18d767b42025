"""Where a text stops being JSON, in words that help to find the place."""

import json


def fault_in(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "it is empty"
    if not (rest := error.doc[error.pos :].strip()) or error.msg.startswith("Unterminated"):
        return "it stops before its end"
    return f"it goes wrong at character {error.pos + 1}, where it reads {rest[:12]!r}"
