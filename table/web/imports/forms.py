from typing import Any

from django import forms
from django.core.signing import BadSignature

from table.engine import MalformedError, Seat
from table.formats import egn
from table.web.common.forms import BrowsersDay, FirstForm, Form
from table.web.imports.grading import Grading


class GameForm(Form):
    """Its cleaned `game` is the file's, or else the text's."""

    file = forms.FileField(required=False, allow_empty_file=True)
    text = forms.CharField(required=False)

    def clean(self) -> None:
        if self.errors:
            return
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if not (file or text):
            raise forms.ValidationError("Choose a file, or paste a game's text.")
        try:
            self.cleaned_data["game"] = egn.read(file.read() if file else _as_copied(text).encode())
        except MalformedError as error:
            raise forms.ValidationError(str(error)) from None


def _as_copied(pasted: str) -> str:
    """Without what a message adds to it: words before and after, and other spaces and quotes."""
    text = pasted.replace("\N{NO-BREAK SPACE}", " ")
    if '"' not in text:
        text = text.replace("“", '"').replace("”", '"')
    start, end = text.find("{"), text.rfind("}")
    return text[start : end + 1] if 0 <= start < end else text


class GradingField(forms.Field):
    def to_python(self, value: Any) -> Grading:
        try:
            grading = Grading.opened(value or "")
        except BadSignature:
            raise forms.ValidationError(
                "The page no longer holds the game. Send it again."
            ) from None
        if not grading.waiting:
            raise forms.ValidationError("That game has no deal left to review.")
        return grading


class GradeForm(Form):
    grading = GradingField()


class KeepForm(FirstForm):
    grading = GradingField()
    seat = forms.TypedChoiceField(
        choices=[(seat.value, seat.word) for seat in Seat],
        coerce=Seat,
        error_messages=dict.fromkeys(("required", "invalid_choice"), "Say which player you were."),
    )
    day = BrowsersDay()
