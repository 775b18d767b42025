"""Forms that draw their own fields, from `templates/forms/`, and are safe to send twice."""

import json
import secrets
from collections.abc import Iterable, Mapping
from typing import Any, Self

from django import forms
from django.conf import settings
from django.http import HttpRequest

from table.models import Player


class Form(forms.Form):
    use_required_attribute = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A page may hold the same field twice, so each label wraps its field and needs no id.
        self.auto_id = False

    @property
    def cause(self) -> str:
        return " ".join(str(errors[0]) for errors in self.errors.values())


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
