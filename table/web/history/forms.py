import re
from typing import Any

from django import forms

from table.web.common.converters import LARGEST_KEY
from table.web.common.forms import Form


class GameNumber(forms.IntegerField):
    def to_python(self, value: Any) -> int | None:
        """As History writes it too, or with a sign before it."""
        return super().to_python(re.sub(r"(?i)^\s*(game)?\s*(#|number|no\.?)?\s*", "", value or ""))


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
    date = forms.DateField(
        label="Date",
        required=False,
        input_formats=["%Y-%m-%d", "%d %b %Y", "%d %B %Y"],
        widget=forms.DateInput(attrs={"type": "date"}),
        error_messages={"invalid": "That is not a date. Write one as 2027-01-31."},
    )
