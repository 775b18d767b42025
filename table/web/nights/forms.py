from typing import Any, Self

from django import forms

from table import words
from table.engine import LONE_MARCH, SEATS
from table.models import Night, NightTable, Player, names
from table.models.nights import LONGEST_TITLE, MOST_HANDS, MOST_PLAYERS, MOST_ROUNDS, Format
from table.models.options import Preset
from table.nights import scores
from table.nights.lists import read_names
from table.web.common.forms import (
    BrowsersDay,
    FirstForm,
    Form,
    Line,
    NameField,
    Once,
    RowId,
    Segments,
    Switch,
)
from table.web.nights import telling
from table.web.play.options import StartForm

UNTITLED = "Euchre night"
USUAL_ROUNDS, USUAL_HANDS = 6, 8
REAL, SCREEN = "real", "screen"
WHICH_TABLE = "The form did not say which table it is for."
MOST_IN_A_ROUND = LONE_MARCH * MOST_HANDS


class Count(forms.IntegerField):
    """A whole number to type, inside its label."""

    def __init__(self, label: str, least: int, most: int, refusal: str, **options: Any) -> None:
        faults = dict.fromkeys(("required", "invalid", "min_value", "max_value"), refusal)
        typing = forms.TextInput({"inputmode": "numeric", "autocomplete": "off"})
        super().__init__(
            label=label,
            min_value=least,
            max_value=most,
            error_messages=faults,
            widget=typing,
            **options,
        )
        self.template_name = "forms/line.html"

    def to_python(self, value: Any) -> int | None:
        return super().to_python((value or "").strip())


class NamesBox(forms.CharField):
    def __init__(self, label: str, rows: int) -> None:
        box = forms.Textarea({"rows": rows, "spellcheck": "false", "autocapitalize": "words"})
        super().__init__(label=label, required=False, strip=False, widget=box)
        self.template_name = "forms/line.html"


def _names_in(text: str, format_: str) -> list[str]:
    found = [*filter(None, map(names.tidied, read_names(text, format_ == Format.PAIRS)))]
    if len(found) > MOST_PLAYERS:
        raise forms.ValidationError(
            f"A night can have up to {MOST_PLAYERS} players, and that list has {len(found):,}."
        )
    if long := [f"“{name[:40]}”" for name in found if len(name) > names.LONGEST]:
        raise forms.ValidationError(
            f"A name can have up to {names.LONGEST} characters. Shorten {words.listed(long[:10])}."
        )
    return found


class OptionsForm(StartForm):
    """A night's options. It takes the house rules as any game's form does."""

    title = Line("Title", autocomplete="off", placeholder=UNTITLED, dir="auto")
    rounds = Count("Rounds", 1, MOST_ROUNDS, f"A night has from 1 to {MOST_ROUNDS} rounds.")
    hands = Count(
        "Hands in each", 1, MOST_HANDS, f"A round has from 1 to {MOST_HANDS} hands.", required=False
    )
    format = Segments(
        "Partners", Format.choices, refusal="The format is rotate, ladder or pairs.", required=False
    )
    cards = Segments(
        "Cards",
        [(REAL, "Real cards"), (SCREEN, "On screens")],
        refusal="The cards are real or screen.",
        required=False,
    )
    duplicate = Switch("Duplicate", "Every table gets the same deals, which takes out the luck.")

    def presets(self) -> dict[str, Preset | None]:
        """There are none, since each sets a target, and a round has no target."""
        return {}

    @classmethod
    def of(cls, night: Night) -> Self:
        shown = {name: getattr(night, name) for name in ("title", "hands", "format", "duplicate")}
        shown |= {"rounds": night.round_count, "cards": SCREEN if night.on_screens else REAL}
        return cls(initial=shown | night.rules._asdict())

    def clean_title(self) -> str:
        if len(title := names.tidied(self.cleaned_data["title"])) > LONGEST_TITLE:
            raise forms.ValidationError(
                f"A title can have up to {LONGEST_TITLE} characters, and that has {len(title):,}."
            )
        return title or UNTITLED

    def clean(self) -> None:
        super().clean()
        sent = self.cleaned_data
        if sent.get("duplicate") and sent.get("cards") == REAL:
            raise forms.ValidationError("Duplicate is played on screens, where we can deal alike.")
        if sent.get("duplicate") and sent.get("misdeal"):
            raise forms.ValidationError(
                "Duplicate cannot have misdeals, since every table must play the same deals."
            )

    def options(self, player: Player) -> dict[str, Any]:
        """By the names of the night's fields."""
        sent, rules = self.cleaned_data, self.rules_for(player)
        return {
            "title": sent["title"],
            "round_count": sent["rounds"],
            "hands": sent["hands"] or USUAL_HANDS,
            "format": sent["format"] or Format.ROTATE,
            "on_screens": sent["cards"] == SCREEN or sent["duplicate"],
            "duplicate": sent["duplicate"],
            "house_rules": rules._replace(misdeal=rules.misdeal and not sent["duplicate"]).names,
        }


class NightForm(OptionsForm):
    names = NamesBox("Players", rows=6)
    day = BrowsersDay()

    @classmethod
    def for_organiser(cls, player: Player) -> Self:
        usual = {
            "rounds": USUAL_ROUNDS,
            "hands": USUAL_HANDS,
            "format": Format.ROTATE,
            "cards": REAL,
        }
        return cls(initial=usual | player.rules._asdict())

    def clean_names(self) -> list[str]:
        return _names_in(self.cleaned_data["names"], self.cleaned_data.get("format", ""))


class AgainForm(Form):
    once = Once()
    day = BrowsersDay()


class AddForm(Form):
    names = NamesBox("Add players", rows=2)
    listed = RowId("The form did not say which list it is for.")

    def __init__(self, night: Night, data: Any = None) -> None:
        super().__init__(data)
        self.night = night

    def clean_names(self) -> list[str]:
        if not (found := _names_in(self.cleaned_data["names"], self.night.format)):
            raise forms.ValidationError("Type a name, or several.")
        return found


class JoinForm(FirstForm):
    entrant = RowId("Choose one of the names shown.")
    name = NameField("Your name")

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["entrant"] or self.cleaned_data["name"]):
            raise forms.ValidationError("Choose your name, or type it.")


class RenameForm(Form):
    name = NameField("Name")

    def clean_name(self) -> str:
        if not (name := str(self.cleaned_data["name"])):
            raise forms.ValidationError("Type a name.")
        return name


class PartnerForm(Form):
    partner = RowId("Choose another player on the list.", required=True)


class NextRoundForm(Form):
    after = RowId("The form did not say which round it follows.")
    day = BrowsersDay()
    anyway = Switch("Start without them")


class CardsForm(Form):
    table = Count("Table", 1, MOST_PLAYERS, WHICH_TABLE)
    cards = Segments("Cards", [(REAL, REAL), (SCREEN, SCREEN)], "The cards are real or screen.")


class RoundForm(Form):
    round = RowId("The form did not say which round it is for.", required=True)


class TableForm(RoundForm):
    table = RowId(WHICH_TABLE, required=True)


class ScoreForm(Form):
    stopped_early = Switch("This table stopped early")

    def __init__(self, table: NightTable, data: Any = None, may_stop_early: bool = False) -> None:
        super().__init__(data)
        self.table, self.may_stop_early = table, may_stop_early
        self.is_too_low = False
        called = list(telling.by_seat(table).values())
        for field, side in (("ns", called[::2]), ("ew", called[1::2])):
            label = words.listed(side)
            refusal = f"Give each side’s points as a whole number, from 0 to {MOST_IN_A_ROUND}."
            self.fields[field] = Count(label, 0, MOST_IN_A_ROUND, refusal)
        for seat, name in zip(SEATS, called, strict=True):
            refusal = "Give lone marches as whole numbers, or leave them blank."
            self.fields[f"lone_{seat}"] = Count(name, 0, MOST_HANDS, refusal, required=False)

    def marches(self) -> list[forms.BoundField]:
        """Partners side by side."""
        return [self[f"lone_{seat}"] for seat in "SNWE"]

    def has_marches(self) -> bool:
        return any(field.value() for field in self.marches())

    @property
    def score(self) -> scores.TableScore:
        sent = self.cleaned_data
        return scores.TableScore(sent["ns"], sent["ew"], tuple(sent[f"lone_{at}"] for at in SEATS))

    def clean(self) -> None:
        if self.errors:
            return
        night, early = self.table.round.night, self.cleaned_data["stopped_early"]
        self.is_too_low = scores.is_too_low(self.score, night.hands, night.rules)
        if cause := scores.objection(
            self.score, night.hands, night.rules, early and self.may_stop_early
        ):
            raise forms.ValidationError(cause)
