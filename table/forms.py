from django import forms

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


class SettingsForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Player
        fields = ["target", "level", "stick_the_dealer", "pace", "four_colour", "tips"]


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
