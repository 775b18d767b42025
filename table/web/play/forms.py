from datetime import date
from typing import Any, Self

from django import forms
from django.db.models import Max
from django.utils import timezone

from table.engine import Rules
from table.models import Guest, Pace, Party, Player
from table.models.dailies import DAY, latest_begun
from table.web.common.converters import LARGEST_KEY
from table.web.common.forms import Form, Segments, Switch
from table.web.play.options import OptionsForm, StartForm, as_sent, options_of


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
    """Saves only what the visitor changed, so that an old tab undoes nothing.

    At a friends' table it shows the host that table's options, and changes those too.
    """

    # The seat from which it is sent, or 0 for none.
    guest = forms.IntegerField(
        widget=forms.HiddenInput, required=False, min_value=0, max_value=LARGEST_KEY
    )
    pace = Segments(
        "Pace", Pace.choices, refusal="The pace is slow, normal or fast.", required=False
    )
    four_colour = Switch("Four-colour cards")
    tips = Switch("Tips")
    confirm_cards = Switch("Tap twice to play a card")
    play_last_card = Switch("Play my last card for me")

    @classmethod
    def of(cls, player: Player, guest: Guest | None) -> Self:
        shown = settings_of(player) | table_options(guest)
        return cls.drawn(player, shown | {"was": as_sent(shown), "guest": guest.pk if guest else 0})

    def changes(self, holder: Player | Party) -> dict[str, Any]:
        """The fields of the player, or of a friends' table, that are to change."""
        names = settings_of(holder) if isinstance(holder, Player) else options_of(holder)
        changes = {name: self.cleaned_data[name] for name in names if self._changed(name)}
        if rules := {name: changes.pop(name) for name in Rules._fields if name in changes}:
            changes["house_rules"] = holder.rules._replace(**rules).names
        return changes

    def _changed(self, name: str) -> bool:
        """With scripts on, `only` names the settings that were touched."""
        if (value := self.cleaned_data[name]) == "":
            return False
        if only := self.data.get("only"):
            return name in only.split()
        return not self.was_left_alone(name, value)


class ResumeForm(Form):
    game = forms.IntegerField(min_value=1, max_value=LARGEST_KEY)


def browsers_day(text: str) -> date:
    """The day by the browser's clock. If that is missing, or no time zone's, it is UTC's."""
    today = timezone.localdate()
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return today
    return day if today - DAY <= day <= latest_begun() else today


def settings_of(player: Player) -> dict[str, Any]:
    return {
        "pace": player.pace,
        "four_colour": player.four_colour,
        "tips": player.tips,
        "confirm_cards": player.confirm_cards,
        "play_last_card": player.play_last_card,
        **options_of(player),
    }


def table_options(guest: Guest | None) -> dict[str, Any]:
    """What Settings shows a host in place of their own options."""
    return options_of(guest.party) if guest and guest.is_host else {}


def options_heading(guest: Guest | None) -> str:
    if not guest:
        return "From your next game"
    return "From this table’s next game" if guest.is_host else "From your next game on your own"
