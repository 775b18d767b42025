import re
from datetime import date, datetime
from typing import Any

from dateutil import parser
from django import forms
from django.utils.dateformat import format as format_date

from table.web.common.converters import LARGEST_KEY
from table.web.common.forms import Form

HOW = "Write one as 2027-01-31."
LONGEST_DATE = 60  # characters


class GameNumber(forms.IntegerField):
    def to_python(self, value: Any) -> int | None:
        """As History writes it too, or with a sign before it."""
        return super().to_python(re.sub(r"(?i)^\s*(game)?\s*(#|number|no\.?)?\s*", "", value or ""))


class Day(forms.DateField):
    """A date as people write one. Where day and month could be either way round, it asks."""

    def to_python(self, value: Any) -> date | None:
        if not (text := (value or "").strip()):
            return None
        try:
            # A part that was left out is taken from the default, so two defaults give it away.
            early, late = (_readings(text, datetime(2000 + 4 * n, n, n)) for n in (1, 3))
        except (ValueError, ArithmeticError):
            raise forms.ValidationError(f"That is not a date. {HOW}") from None
        if early != late:
            raise forms.ValidationError(f"A date needs its day, its month and its year. {HOW}")
        if len(early) > 1:
            either = " or ".join(format_date(day, "j F") for day in sorted(early))
            raise forms.ValidationError(f"That could be {either}. {HOW}")
        return early.pop()


def _readings(text: str, default: datetime) -> set[date]:
    if len(text) > LONGEST_DATE:
        raise ValueError
    year_first = re.match(r"\d{4}", text)  # and so the month next
    return {
        parser.parse(text, default=default, dayfirst=day_first, ignoretz=True).date()
        for day_first in (False, not year_first)
    }


class FindForm(Form):
    number = GameNumber(
        label="Number",
        required=False,
        min_value=1,
        max_value=LARGEST_KEY,
        widget=forms.TextInput(attrs={"inputmode": "numeric", "autocomplete": "off", "size": 6}),
        error_messages=dict.fromkeys(
            ("invalid", "min_value", "max_value"), "A game's number is a whole number, from 1."
        ),
    )
    date = Day(label="Date", required=False, widget=forms.DateInput(attrs={"type": "date"}))
