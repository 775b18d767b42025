"""Forms that draw their own fields, from `templates/forms/`, and are safe to send twice."""

import json
import re
import secrets
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any, Self

from django import forms
from django.conf import settings
from django.http import HttpRequest, QueryDict
from django.utils import timezone

from table.models import Player, TurnId, names
from table.models.dailies import DAY, latest_begun
from table.web.common.converters import LARGEST_KEY


class Form(forms.Form):
    use_required_attribute = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A page may hold the same field twice, so each label wraps its field and needs no id.
        self.auto_id = False

    @property
    def cause(self) -> str:
        return " ".join(dict.fromkeys(str(errors[0]) for errors in self.errors.values()))


def sent(request: HttpRequest) -> QueryDict:
    """The fields of a form that is asked for by GET and confirmed by POST."""
    return request.POST if request.method == "POST" else request.GET


class RowId(forms.IntegerField):
    """A hidden field that names a stored row."""

    widget = forms.HiddenInput

    def __init__(self, refusal: str, required: bool = False) -> None:
        faults = dict.fromkeys(("required", "invalid", "min_value", "max_value"), refusal)
        super().__init__(
            min_value=0, max_value=LARGEST_KEY, required=required, error_messages=faults
        )


class TurnField(forms.Field):
    """The turn that a page was showing."""

    default_error_messages = {"required": "The move did not say which turn it answers."}

    def to_python(self, value: Any) -> TurnId | None:
        found = re.fullmatch(r"([0-9]{1,18})\.([0-9]{1,3})", value or "")
        return TurnId(int(found[1]), int(found[2])) if found else None


class BrowsersDay(forms.Field):
    """The day by the browser's clock. If that is missing, or no time zone's, it is UTC's."""

    widget = forms.HiddenInput

    def __init__(self) -> None:
        super().__init__(required=False, initial="today")  # which a script replaces

    def to_python(self, value: Any) -> date:
        today = timezone.localdate()
        try:
            day = date.fromisoformat(value or "")
        except ValueError:
            return today
        return day if today - DAY <= day <= latest_begun() else today


class Segments(forms.TypedChoiceField):
    """Radio buttons drawn as one control."""

    widget = forms.RadioSelect

    def __init__(
        self, label: str, choices: Iterable[tuple[Any, str]], refusal: str, **options: Any
    ) -> None:
        super().__init__(
            label=label,
            choices=choices,
            error_messages={"invalid_choice": refusal, "required": refusal},
            **options,
        )
        self.template_name = "forms/segments.html"


class _Checkbox(forms.CheckboxInput):
    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> bool:
        """Django's takes "0" and "off" for on."""
        return str(data.get(name, "")).strip().lower() not in ("", "0", "off", "false", "no")


class Switch(forms.BooleanField):
    widget = _Checkbox

    def __init__(self, label: str, help_text: str = "") -> None:
        super().__init__(label=label, help_text=help_text, required=False)
        self.template_name = "forms/switch.html"


class Box(forms.CharField):
    """For typing in, under its label."""

    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label=label, **options)
        self.template_name = "forms/box.html"


class Once(forms.CharField):
    """A random mark, by which a second copy of a form is told from a second form."""

    widget = forms.HiddenInput

    def __init__(self) -> None:
        super().__init__(required=False, initial=lambda: secrets.token_urlsafe(16))


def ticket(once: str, bound_to: str) -> str | None:
    """Its digest is stored with what a form makes, so that a second copy finds that."""
    return json.dumps([once, bound_to]) if once else None


def browsers_ticket(request: HttpRequest, once: str) -> str | None:
    """One that only this browser can show again, since it rests on the browser's form cookie."""
    return ticket(once, request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""))


class FirstForm(Form):
    """A form that may be a newcomer's first, and so make a player."""

    once = Once()

    @classmethod
    def drawn(cls, player: Player, initial: dict[str, Any] | None = None) -> Self:
        form = cls(initial=initial)
        if player.pk:  # only a newcomer's form can make a second player
            del form.fields["once"]
        return form

    def ticket(self, request: HttpRequest) -> str | None:
        """Two copies of this form from one browser have the same."""
        return browsers_ticket(request, self["once"].data or "")


class Line(forms.CharField):
    """One line to type, inside its label."""

    def __init__(self, label: str, **attributes: str) -> None:
        typing = forms.TextInput({"spellcheck": "false", **attributes})
        super().__init__(label=label, required=False, widget=typing)
        self.template_name = "forms/line.html"


class NameField(Line):
    def __init__(self, label: str = "Your name (optional)") -> None:
        # With no `maxlength`, which counts an emoji as two and cuts a pasted name in silence.
        super().__init__(label, autocomplete="nickname", dir="auto")

    def to_python(self, value: Any) -> str:
        if len(name := names.tidied(value or "")) > names.LONGEST:
            raise forms.ValidationError(
                f"A name can have up to {names.LONGEST} characters, and that has {len(name):,}."
            )
        return name
