from datetime import date
from typing import Any

from django import forms
from django.utils import timezone

from table.models import Player

LONGEST_MESSAGE = 4000
_CHOICES = {
    "target": "A game is to 5 or to 10.",
    "level": "The opponents' level is beginner, casual or expert.",
    "pace": "The pace is slow, normal or fast.",
}


def cause(form: forms.BaseForm) -> str:
    return " ".join(_CHOICES.get(name) or str(errors[0]) for name, errors in form.errors.items())


class NewGameForm(forms.Form):
    """Whatever is left out stays as the player last had it."""

    target = Player._meta.get_field("target").formfield(required=False)
    level = Player._meta.get_field("level").formfield(required=False)


def own_day(text: str) -> date:
    """The day by the browser's clock. If that is missing, or no time zone's, it is UTC's."""
    today = timezone.localdate()
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return today
    return day if abs((day - today).days) <= 1 else today


class SettingsForm(forms.ModelForm):  # type: ignore[type-arg]
    """Saves only what the visitor changed, so that an old tab undoes nothing."""

    class Meta:
        model = Player
        fields = ["target", "level", "stick_the_dealer", "pace", "four_colour", "tips"]

    def changes(self) -> dict[str, Any]:
        """The setting that `only` names; with scripts off, those unlike their `was-` fields."""
        if only := self.data.get("only"):
            return {name: value for name, value in self.cleaned_data.items() if name == only}
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if self.data.get(f"was-{name}") != str(value)
        }


def settings_of(player: Player) -> dict[str, Any]:
    return {name: getattr(player, name) for name in SettingsForm.Meta.fields}


class FeedbackForm(forms.Form):
    message = forms.CharField(
        error_messages={"required": "The box is empty: write a message first."}
    )
    website = forms.CharField(required=False)  # hidden from people, so only a robot fills it in

    def clean_message(self) -> str:
        text: str = self.cleaned_data["message"].replace("\r\n", "\n")
        if len(text) > LONGEST_MESSAGE:
            raise forms.ValidationError(
                f"It has {len(text):,} characters, and the limit is {LONGEST_MESSAGE:,}."
            )
        return text

    def clean_website(self) -> str:
        if self.cleaned_data["website"]:
            raise forms.ValidationError(
                "A field that should stay empty was filled in. Send it again."
            )
        return ""
