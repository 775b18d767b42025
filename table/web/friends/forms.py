import re
import unicodedata
from collections.abc import Sequence
from typing import Any, Self

from django import forms
from django.http import QueryDict

from table.engine import Seat
from table.models import Face, Phrase, Player
from table.store.parties import Appearance
from table.web.common.forms import (
    BrowsersDay,
    FirstForm,
    Form,
    Line,
    NameField,
    RowId,
    Switch,
    TurnField,
)
from table.web.play.options import StartForm

WHO = "The form did not say which person it is about."
WHICH_TABLE = "The address did not say which table it is about."


class Faces(forms.TypedChoiceField):
    """Radio buttons drawn as the characters."""

    widget = forms.RadioSelect

    def __init__(self, offered: Sequence[Face] = tuple(Face)) -> None:
        super().__init__(
            label="Your face",
            choices=[(face.value, face.label) for face in offered],
            coerce=Face,
            empty_value=None,
            required=False,
            error_messages={"invalid_choice": "There is no such face. Choose one of those shown."},
        )
        self.template_name = "forms/faces.html"

    def to_python(self, value: Any) -> Any:
        return super().to_python(value).strip().lower()


class AppearanceForm(Form):
    name = NameField()
    face = Faces()

    @classmethod
    def of(cls, name: str, face: str, free: Sequence[Face]) -> Self:
        form = cls(initial={"name": name, "face": face if face in free else free[0]})
        form.fields["face"] = Faces(free)
        return form

    @property
    def look(self) -> Appearance:
        name = self.cleaned_data["name"] if "name" in self.data else None
        return Appearance(self.cleaned_data["face"], name)


class CodeForm(Form):
    code = Line("The code that you were given", autocomplete="off", autocapitalize="characters")

    def clean_code(self) -> str:
        """In any case or width, and with any spacing or dashes."""
        typed = unicodedata.normalize("NFKC", self.cleaned_data["code"])
        return re.sub("[^A-Z0-9]", "", typed.upper())


class SeatField(forms.Field):
    """A seat by its letter, in either case."""

    def __init__(self, refusal: str, seats: str = "SWNE") -> None:
        super().__init__(error_messages={"required": refusal})
        self.seats = [Seat(letter) for letter in seats]

    def to_python(self, value: Any) -> Seat | None:
        return next((seat for seat in self.seats if seat == (value or "").strip().upper()), None)


class TableForm(StartForm, AppearanceForm):
    hints = Switch("Allow hints")

    @classmethod
    def for_host(cls, player: Player, sent: QueryDict) -> Self:
        """`sent` is a form that was refused, if any, whose choices are shown again."""
        refused = cls(sent)
        chosen = refused.chosen(player) if refused.is_valid() else {}
        others = {
            "name": sent.get("name", player.name),
            "face": refused.cleaned_data.get("face") or player.face or Face.FOX,
            "hints": refused.cleaned_data["hints"],
        }
        form = cls(initial=cls.showing(player, chosen) | others)
        form.fields["level"].label = "Computer opponents"
        return form


class JoinForm(FirstForm, AppearanceForm):
    seat = SeatField("There is no such seat. Choose one of those shown.")


class ReturnForm(Form):
    """A table's own page asks for its invitation with `from`, which names the table."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["from"] = RowId(WHICH_TABLE)


class SeatAtTableForm(Form):
    party = RowId(WHICH_TABLE, required=True)
    guest = RowId(WHO, required=True)


class PollForm(SeatAtTableForm):
    stamp = forms.CharField(required=False)
    turn = TurnField(required=False)


class WaitingForm(Form):
    sitting = RowId(WHICH_TABLE, required=True)
    party = RowId(WHICH_TABLE, required=True)


class PlayAgainForm(Form):
    turn = TurnField(required=False)
    day = BrowsersDay()


class PhraseForm(Form):
    phrase = forms.CharField(required=False)

    def clean_phrase(self) -> Phrase:
        if (phrase := self.cleaned_data["phrase"].lower()) not in Phrase.values:
            raise forms.ValidationError("Only the set phrases can be said.")
        return Phrase(phrase)


class MuteForm(Form):
    muted = Switch("Mute talk")


class ChangeSeatForm(Form):
    to = SeatField("There is no such seat.")


class PartnerForm(Form):
    person = RowId("The form did not say whom to partner.", required=True)  # 0 is a computer


class RemoveForm(Form):
    seat = SeatField("Name the seat to clear: W, N or E.", seats="WNE")  # as the host sees it
    person = RowId(WHO)  # who was in it when the page was drawn


class AbsentForm(Form):
    absent = RowId(WHO)
