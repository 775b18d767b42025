from typing import Any, Final, Literal, Self

from django import forms
from django.db.models import Max

from table.engine import Action, MalformedError, Rules, parse_action
from table.models import Pace, Party, Player, Sitting
from table.models.players import QUICK_GAME
from table.web.common.forms import BrowsersDay, Form, RowId, Segments, Switch, TurnField
from table.web.play.options import OptionsForm, StartForm, as_sent, options_of

DEAL: Final = "deal"
START: Final = "start"
Move = Action | Literal["deal", "start"]
QUICK_GAME_WORDS = "Quick game", "Plays forced cards and deals for you"
WHICH_GAME = "The form did not say which game it is for."


class SittingForm(Form):
    sitting = RowId(WHICH_GAME)


class MoveField(forms.Field):
    widget = forms.MultipleHiddenInput  # so that a second value is seen, and refused

    def to_python(self, value: Any) -> Move:
        if len(value) != 1:
            raise forms.ValidationError("Send exactly one move at a time.")
        for word in (DEAL, START):
            if value[0].strip().lower() == word:
                return word
        try:
            return parse_action(value[0])
        except MalformedError as error:
            raise forms.ValidationError(str(error)) from None


class MoveForm(Form):
    turn = TurnField()
    action = MoveField()
    day = BrowsersDay()


class AtATurnForm(Form):
    turn = TurnField(required=False)


class GameNumberForm(Form):
    game = RowId("The form did not give a game's number.", required=True)


class NewGameForm(StartForm):
    # The player's latest game when the form was drawn, so that a second copy knows of the first.
    after = RowId(WHICH_GAME)
    sitting = RowId(WHICH_GAME)  # at whose table it was drawn, if at any
    day = BrowsersDay()
    # The landing page has these two.
    lesson = Switch("Walk me through the first hand")
    quick_game = Switch(*QUICK_GAME_WORDS)

    @property
    def declines_the_lesson(self) -> bool:
        return "lesson" in self.data and not self.cleaned_data["lesson"]

    @classmethod
    def of(cls, player: Player, at: Sitting | None = None, **chosen: Any) -> Self:
        latest = player.pk and player.sittings.aggregate(game=Max("game"))["game"]
        marks = {"after": latest or 0, "sitting": at.pk if at else 0}
        return cls.drawn(player, cls.showing(player, chosen) | marks)


class SettingsForm(OptionsForm):
    """Saves only what the visitor changed, so that an old tab undoes nothing.

    At a friends' table it shows the host that table's options, and changes those too.
    """

    sitting = RowId(WHICH_GAME)  # from which it is sent, or 0 for none
    quick_game = Switch(*QUICK_GAME_WORDS)
    pace = Segments(
        "Pace", Pace.choices, refusal="The pace is slow, normal or fast.", required=False
    )
    four_colour = Switch("Four-colour cards")
    tips = Switch("Tips")
    confirm_cards = Switch("Tap twice to play a card")
    play_last_card = Switch("Play my last card for me")
    play_forced_cards = Switch(
        "Play forced cards for me", "The last card too, and touching cards like a king and queen"
    )
    deal_next_hand = Switch("Deal the next hand for me")
    hide_played_cards = Switch("Hide the cards played")

    @classmethod
    def of(cls, player: Player, sitting: Sitting | None, table: Party | None) -> Self:
        shown = settings_of(player) | (options_of(table) if table else {})
        marks = {"was": as_sent(shown), "sitting": sitting.pk if sitting else 0}
        return cls.drawn(player, shown | marks)

    def changes(self, holder: Player | Party) -> dict[str, Any]:
        """The fields of the player, or of a friends' table, that are to change."""
        names = settings_of(holder) if isinstance(holder, Player) else options_of(holder)
        changed = [name for name in names if self._changed(name)]
        changes = {name: self.cleaned_data[name] for name in changed if name not in Rules._fields}
        if "quick_game" in changes:  # any of its parts that was set as well stands
            changes = QUICK_GAME[changes.pop("quick_game")] | changes
        if any(name in Rules._fields for name in changed):
            changes["house_rules"] = self.rules_for(holder).names
        return changes

    def rules_for(self, holder: Player | Party) -> Rules:
        changed = {name: self.cleaned_data[name] for name in Rules._fields if self._changed(name)}
        return holder.rules._replace(**changed)

    def _changed(self, name: str) -> bool:
        """With scripts on, `only` names the settings that were touched."""
        if (value := self.cleaned_data[name]) == "":
            return False
        if only := self.data.get("only"):
            return name in only.split()
        if name == "quick_game" and not (value or self.cleaned_data["was"]):
            return False  # a form that never had this box must not undo its parts
        return not self.was_left_alone(name, value)


def settings_of(player: Player) -> dict[str, Any]:
    return {
        "quick_game": player.quick_game,
        "pace": player.pace,
        "four_colour": player.four_colour,
        "tips": player.tips,
        "confirm_cards": player.confirm_cards,
        "play_last_card": player.play_last_card,
        "play_forced_cards": player.play_forced_cards,
        "deal_next_hand": player.deal_next_hand,
        "hide_played_cards": player.hide_played_cards,
        **options_of(player),
    }
