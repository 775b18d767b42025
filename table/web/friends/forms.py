from collections.abc import Sequence
from typing import Any, Self

from django import forms

from table.engine import Seat
from table.models import Face, Player
from table.web.common.forms import FirstForm, Switch
from table.web.play.options import StartForm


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


class TableForm(StartForm):
    face = Faces()
    hints = Switch("Allow hints")

    @classmethod
    def of(cls, player: Player) -> Self:
        form = cls(initial=cls.showing(player, {}) | {"face": player.face or Face.FOX})
        form.fields["level"].label = "Computer opponents"
        return form


class JoinForm(FirstForm):
    face = Faces()
    seat = forms.CharField(required=False)

    @classmethod
    def of(cls, wanted: str, free: Sequence[Face]) -> Self:
        form = cls(initial={"face": wanted if wanted in free else free[0]})
        form.fields["face"] = Faces(free)
        return form

    def clean_seat(self) -> Seat:
        if not (seat := named_seat(self.cleaned_data["seat"])):
            raise forms.ValidationError("There is no such seat. Choose one of those shown.")
        return seat


def named_seat(text: str) -> Seat | None:
    return next((seat for seat in Seat if seat == text.strip().upper()), None)
