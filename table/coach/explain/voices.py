"""Turning the coach's words to a seat into that seat's own words to the learner.

This is done word by word. So a reason never has "you" as an object or with "are", and after the
name of another seat it has no verb in the present tense but "has", "is" and the likes of "may".
"""

import re

from table.coach.explain.reasons import Reason
from table.engine import Seat

_FIRST_PERSON = {"You": "I", "you": "I", "Your": "My", "your": "my"}
_ADVICE = r"\b(so|but|and) (keep|lead|lose|take|try|use)\b"
_AFTER_YOU = {" has": " have", " is": " are", "'s": "r"}


def in_own_words(reason: Reason, seat: Seat) -> Reason:
    text = re.sub(r"\b[Yy]our?\b", lambda found: _FIRST_PERSON[found[0]], reason.text)
    text = re.sub(_ADVICE, r"\1 I \2", text).replace(". Keep ", ". I keep ")
    return reason._replace(text=to_the_learner(text, seat))


def to_the_learner(text: str, speaker: Seat) -> str:
    """The learner is South, and is called "you"."""
    name = "[Mm]y partner" if speaker is Seat.NORTH else Seat.SOUTH.word

    def you(found: re.Match[str]) -> str:
        opens_a_sentence = found.start() == 0 or text[: found.start()].endswith(". ")
        return ("You" if opens_a_sentence else "you") + _AFTER_YOU.get(found[1], "")

    return re.sub(rf"{name}((?: has| is|'s)\b|)", you, text)
