"""The options for a game, which every form that starts one has, and Settings too."""

from typing import Any

from django import forms
from django.utils.html import format_html

from table.coach import words
from table.engine import HOUSE_RULES, TARGETS, Rules
from table.models import Level, Player
from table.models.options import PRESETS
from table.web.common.forms import FirstForm, Segments, Switch

TICKED = ("on", "1", "true", "yes")
# Sent with a form, but not as its fields.
MARKS = ("csrfmiddlewaretoken", "unasked")


class OptionsForm(FirstForm):
    """Whatever is left out stays as the player last had it."""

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

    def rule_boxes(self) -> list[forms.BoundField]:
        return [self[rule.name] for rule in HOUSE_RULES]

    def rules_on(self) -> int:
        return sum(bool(box.initial) for box in self.rule_boxes())


class StartForm(OptionsForm):
    """For a game that starts now."""

    # Says that the form had a box for each rule, so that one which is absent is off.
    house_rules = forms.BooleanField(widget=forms.HiddenInput, required=False, initial=1)
    preset = Segments(
        "Presets",
        [(name, preset.label) for name, preset in PRESETS.items()],
        refusal=f"There is no preset %(value).20s. Choose {words.listed([*PRESETS], 'or')}.",
        required=False,
    )

    presets = PRESETS

    @staticmethod
    def showing(player: Player, chosen: dict[str, Any]) -> dict[str, Any]:
        """The initial values: the player's options, but for any just `chosen`."""
        rules = Rules.named(chosen.get("house_rules", player.house_rules))
        options = {name: chosen.get(name, getattr(player, name)) for name in ("target", "level")}
        return options | rules._asdict()

    def hidden_fields(self) -> list[forms.BoundField]:
        """The one that speaks for the boxes is drawn with them, since Play again has none."""
        return [field for field in super().hidden_fields() if field.name != "house_rules"]

    def clean(self) -> None:
        if self.cleaned_data.get("house_rules"):
            for name, value in self.data.items():
                if name not in (*self.fields, *MARKS) and str(value).lower() in TICKED:
                    known = ", ".join(Rules._fields)
                    raise forms.ValidationError(f"Unknown rule {name[:40]!r}; known: {known}.")

    def chosen(self, player: Player) -> dict[str, Any]:
        """The new game's options, by the names of the player's fields."""
        sent = self.cleaned_data
        target, rules = sent["target"], [name for name in Rules._fields if sent[name]]
        if preset := PRESETS.get(sent["preset"]):  # with scripts off it has ticked no box
            target, rules = preset.target, preset.rules.names
        elif not sent["house_rules"]:
            rules += player.house_rules
        return {
            "target": target or player.target,
            "level": sent["level"] or player.level,
            "house_rules": Rules.named(rules).names,
        }
