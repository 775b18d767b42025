"""The options for a game, which every form that starts one has, and Settings too."""

from typing import Any, Self

from django import forms
from django.conf import settings
from django.utils.html import format_html

from table.coach import words
from table.engine import HOUSE_RULES, TARGETS, Rules
from table.models import Level, Player
from table.models.options import PRESETS
from table.web.common.forms import Form, Once, Segments, Switch, ticket
from table.web.common.request import Request

TICKED = ("on", "1", "true", "yes")
# Sent with a form, but not as its fields.
MARKS = ("csrfmiddlewaretoken", "unasked")


class FirstForm(Form):
    """A form that may be a newcomer's first, and so make a player."""

    once = Once()

    def ticket(self, request: Request) -> str | None:
        """Two copies of this form from one browser have the same."""
        return ticket(self.cleaned_data["once"], request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""))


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

    @classmethod
    def drawn(cls, player: Player, initial: dict[str, Any]) -> Self:
        form = cls(initial=initial)
        if player.pk:  # only a newcomer's form can make a second player
            del form.fields["once"]
        return form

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
    was = forms.CharField(widget=forms.HiddenInput, required=False)  # the target and the rules on

    presets = PRESETS

    @staticmethod
    def showing(player: Player, chosen: dict[str, Any]) -> dict[str, Any]:
        """The initial values: the player's options, but for any just `chosen`."""
        options = options_of(player) | chosen
        target, rules = options["target"], Rules.named(options.pop("house_rules"))
        same = (name for name, one in PRESETS.items() if (one.target, one.rules) == (target, rules))
        was = " ".join([str(target), *rules.names])
        return options | rules._asdict() | {"preset": next(same, None), "was": was}

    def hidden_fields(self) -> list[forms.BoundField]:
        """Those that speak for the boxes are drawn with them, since Play again has no boxes."""
        return [one for one in super().hidden_fields() if one.name not in ("house_rules", "was")]

    def clean(self) -> None:
        if self.cleaned_data.get("house_rules"):
            for name, value in self.data.items():
                if name not in (*self.fields, *MARKS) and str(value).lower() in TICKED:
                    known = ", ".join(Rules._fields)
                    raise forms.ValidationError(f"Unknown rule {name[:40]!r}; known: {known}.")

    def chosen(self, player: Player) -> dict[str, Any]:
        """The fields of `options_of` for the new game."""
        sent = self.cleaned_data
        target, rules = sent["target"], {name for name in Rules._fields if sent[name]}
        if sent["preset"]:
            target, rules = self._from_the_preset(target, rules)
        elif not sent["house_rules"]:
            rules.update(player.house_rules)
        return {
            "target": target or player.target,
            "level": sent["level"] or player.level,
            "house_rules": Rules.named(rules).names,
        }

    def _from_the_preset(self, target: int, ticked: set[str]) -> tuple[int, set[str]]:
        """With scripts off a preset ticks no box, so it settles all that the visitor left alone."""
        preset, was = PRESETS[self.cleaned_data["preset"]], set(self.cleaned_data["was"].split())
        unticked = was - ticked if self.cleaned_data["house_rules"] else set()
        rules = {*preset.rules.names, *(ticked - was)} - unticked
        return (target if target and str(target) not in was else preset.target), rules


def options_of(player: Player) -> dict[str, Any]:
    return {"target": player.target, "level": player.level, "house_rules": player.house_rules}
