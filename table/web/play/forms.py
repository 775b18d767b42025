from datetime import date
from typing import Any, Self

from django import forms
from django.db.models import Max
from django.utils import timezone

from table.engine import Rules
from table.models import Pace, Player
from table.web.common.converters import LARGEST_KEY
from table.web.common.forms import Form, Segments, Switch
from table.web.play.options import OptionsForm, StartForm


class NewGameForm(StartForm):
    # The latest game played alone when the form was drawn, so that a copy knows of the first.
    after = forms.IntegerField(
        widget=forms.HiddenInput, required=False, min_value=0, max_value=LARGEST_KEY
    )
    day = forms.CharField(widget=forms.HiddenInput, required=False, initial="today")

    @classmethod
    def of(cls, player: Player, **chosen: Any) -> Self:
        latest = player.pk and player.sittings.alone().aggregate(game=Max("game"))["game"]
        return cls.drawn(player, cls.showing(player, chosen) | {"after": latest or 0})

    def clean_day(self) -> date:
        return browsers_day(self.cleaned_data["day"])


class SettingsForm(OptionsForm):
    """Saves only what the visitor changed, so that an old tab undoes nothing."""

    pace = Segments(
        "Pace", Pace.choices, refusal="The pace is slow, normal or fast.", required=False
    )
    four_colour = Switch("Four-colour cards")
    tips = Switch("Tips")
    confirm_cards = Switch("Tap twice to play a card")
    play_last_card = Switch("Play my last card for me")

    @classmethod
    def of(cls, player: Player) -> Self:
        form = cls.drawn(player, settings_of(player))
        for name, value in form.initial.items():
            form.fields[f"was-{name}"] = forms.CharField(widget=forms.HiddenInput, initial=value)
        return form

    def changes(self, player: Player) -> dict[str, Any]:
        """The player's fields that are to change."""
        changes = {
            name: self.cleaned_data[name] for name in settings_of(player) if self._changed(name)
        }
        if rules := {name: changes.pop(name) for name in Rules._fields if name in changes}:
            changes["house_rules"] = player.rules._replace(**rules).names
        return changes

    def _changed(self, name: str) -> bool:
        """With scripts on, `only` names the one setting. With them off, each has a `was-` field."""
        if (value := self.cleaned_data[name]) == "":
            return False
        if only := self.data.get("only"):
            return bool(name == only)
        return bool(self.data.get(f"was-{name}") != str(value))


class ResumeForm(Form):
    game = forms.IntegerField(min_value=1, max_value=LARGEST_KEY)


def browsers_day(text: str) -> date:
    """The day by the browser's clock. If that is missing, or no time zone's, it is UTC's."""
    today = timezone.localdate()
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return today
    return day if abs((day - today).days) <= 1 else today


def settings_of(player: Player) -> dict[str, Any]:
    return {
        "target": player.target,
        "level": player.level,
        "pace": player.pace,
        "four_colour": player.four_colour,
        "tips": player.tips,
        "confirm_cards": player.confirm_cards,
        "play_last_card": player.play_last_card,
        **player.rules._asdict(),
    }
