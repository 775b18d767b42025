"""The options for a game, which every form that starts one has, and Settings too."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.html import format_html

from table import words
from table.engine import HOUSE_RULES, IN_GROUPS, TARGETS, Rules
from table.models import Level, Party, Player
from table.models.options import PRESETS, Preset
from table.web.common.forms import FirstForm, Segments, Switch

TICKED = ("on", "1", "true", "yes")
# Sent with a form, but not as its fields.
MARKS = ("csrfmiddlewaretoken", "unasked")
OWN = "own"  # the preset that holds a player's own mix


def options_of(holder: Player | Party) -> dict[str, Any]:
    """Those for the next game, by the names of the forms' fields."""
    return {"target": holder.target, "level": holder.level, **holder.rules._asdict()}


def as_sent(values: Mapping[str, Any]) -> str:
    """As a browser would send a form that showed them."""
    return urlencode(
        {name: "on" if value is True else value for name, value in values.items() if value}
    )


class OptionsForm(FirstForm):
    """Whatever is left out stays as the player last had it, and so does whatever is left alone.

    So a form in an older tab undoes nothing that has been saved since it was drawn.
    """

    was = forms.CharField(widget=forms.HiddenInput, required=False)  # what was saved by then
    target = Segments(
        "Game to",
        [(one, format_html('{}<i class="unseen"> points</i>', one)) for one in TARGETS],
        refusal=f"A game is to {words.listed([*map(str, TARGETS)], 'or')}, not to %(value).20s.",
        coerce=int,
        required=False,
    )
    level = Segments(
        "Opponents",
        Level.choices,
        refusal="The opponents' level is beginner, casual or expert.",
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields |= {rule.name: Switch(rule.label, rule.summary) for rule in HOUSE_RULES}

    def hidden_fields(self) -> list[forms.BoundField]:
        """Those that speak for the options are drawn with them, since Play again has none."""
        return [one for one in super().hidden_fields() if one.name not in ("was", "house_rules")]

    def was_left_alone(self, name: str, value: Any) -> bool:
        return name in self._as_drawn and self._as_drawn[name] == value

    @cached_property
    def _as_drawn(self) -> dict[str, Any]:
        if not self.cleaned_data["was"]:
            return {}
        drawn = type(self)(QueryDict(self.cleaned_data["was"]))
        return drawn.cleaned_data if drawn.is_valid() else {}

    def is_playable_for(self, holder: Player | Party) -> bool:
        """As `is_valid`, but what is sent must also go with the rules that it leaves alone."""
        if self.is_valid() and (conflict := self.rules_for(holder).conflict):
            self.add_error(None, conflict)
        return self.is_valid()

    def rules_for(self, holder: Player | Party) -> Rules:
        raise NotImplementedError

    def rule_boxes(self) -> dict[str, list[forms.BoundField]]:
        return {group: [self[rule.name] for rule in rules] for group, rules in IN_GROUPS.items()}

    def rules_on(self) -> int:
        return sum(self._rules_shown())

    def shows_a_conflict(self) -> bool:
        return bool(self._rules_shown().conflict)

    def _rules_shown(self) -> Rules:
        return Rules(**{name: bool(self[name].value()) for name in Rules._fields})

    @staticmethod
    @cache
    def conflicts() -> dict[str, str]:
        """Why each pair of rules that cannot be combined cannot, so that a page can say at once."""
        causes = {
            " ".join(two): Rules.named(two).conflict for two in combinations(Rules._fields, 2)
        }
        return {names: cause for names, cause in causes.items() if cause}


class StartForm(OptionsForm):
    """For a game that starts now."""

    # Says that the form had a box for each rule, so that one which is absent is off.
    house_rules = forms.BooleanField(widget=forms.HiddenInput, required=False, initial=1)
    preset = Segments(
        "Presets",
        [(name, preset.label) for name, preset in PRESETS.items()] + [(OWN, "Your own")],
        refusal=f"There is no preset %(value).20s. Choose {words.listed([*PRESETS], 'or')}.",
        required=False,
    )

    def presets(self) -> dict[str, Preset | None]:
        return {**PRESETS, OWN: self.initial.get(OWN)}

    @staticmethod
    def showing(player: Player, chosen: dict[str, Any]) -> dict[str, Any]:
        """The initial values: the player's options, but for any just `chosen`."""
        rules = Rules.named(chosen.get("house_rules", player.house_rules))
        options = {name: chosen.get(name, getattr(player, name)) for name in ("target", "level")}
        return (
            options | rules._asdict() | {"was": as_sent(options_of(player)), OWN: player.own_preset}
        )

    def clean(self) -> None:
        if self.cleaned_data.get("house_rules"):
            for name, value in self.data.items():
                if name not in (*self.fields, *MARKS) and str(value).lower() in TICKED:
                    known = ", ".join(Rules._fields)
                    raise forms.ValidationError(f"Unknown rule {name[:40]!r}; known: {known}.")

    def chosen(self, player: Player) -> dict[str, Any]:
        """The new game's options, by the names of the player's fields."""
        options, rules = self._options_for(player), self.rules_for(player)
        return {"target": options["target"], "level": options["level"], "house_rules": rules.names}

    def rules_for(self, holder: Player | Party) -> Rules:
        options = self._options_for(holder)
        return Rules(**{name: options[name] for name in Rules._fields})

    def _options_for(self, holder: Player | Party) -> dict[str, Any]:
        sent = self._options_sent(holder.own_preset if isinstance(holder, Player) else None)
        changed = {
            name: value for name, value in sent.items() if not self.was_left_alone(name, value)
        }
        return options_of(holder) | changed

    def _options_sent(self, own: Preset | None) -> dict[str, Any]:
        sent = self.cleaned_data
        options = {name: sent[name] for name in ("target", "level") if sent[name]}
        preset = own if sent["preset"] == OWN else PRESETS.get(sent["preset"])
        if preset:  # with scripts off it has ticked no box
            return options | {"target": preset.target, **preset.rules._asdict()}
        boxes = {name: sent[name] for name in Rules._fields if sent[name] or sent["house_rules"]}
        return options | boxes
