"""The hand as it is tapped in."""

from typing import Any

from django import forms

from table.engine import (
    HAND_SIZE,
    JOKER,
    STANDARD_DECK,
    Card,
    IllegalError,
    MalformedError,
    Rules,
    Seat,
    SeatView,
    parse_card,
)
from table.engine.hand import TAKEN_GOING_UNDER
from table.formats.position import view_of
from table.formats.records import USUAL_TARGET
from table.web.common.forms import Form, Switch
from table.words import some


class Cards(forms.Field):
    """Exactly so many, each ticked in a box."""

    widget = forms.MultipleHiddenInput

    def __init__(self, count: int) -> None:
        super().__init__()
        self.count = count

    def to_python(self, value: Any) -> list[Card]:
        try:
            cards = sorted(set(map(parse_card, value)))
        except MalformedError as error:
            raise forms.ValidationError(str(error)) from None
        if len(cards) != self.count:
            wanted = some(self.count, "card")
            raise forms.ValidationError(f"Choose {wanted}. You chose {len(cards)}.")
        return cards


class Points(forms.IntegerField):
    def __init__(self, name: str) -> None:
        refusal = f"{name} must be a whole number, such as 4."
        faults = dict.fromkeys(("invalid", "min_value", "max_value"), refusal)
        super().__init__(required=False, min_value=0, max_value=999, error_messages=faults)


class DealForm(Form):
    """Its cleaned `view` is South's at the deal. Until the upcard is chosen, any other will do."""

    dealer = forms.CharField(required=False)
    hand = Cards(HAND_SIZE)
    upcard = forms.CharField(required=False)
    us = Points("Your score")
    them = Points("Their score")
    target = Points("The points to win")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields |= {name: Switch(name) for name in Rules._fields}

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.cleaned_data["view"] = self._view(self.cleaned_data)
        except (MalformedError, IllegalError) as error:
            raise forms.ValidationError(str(error)) from None

    def _view(self, sent: dict[str, Any]) -> SeatView:
        any_other = next(card for card in STANDARD_DECK.cards if card not in sent["hand"])
        position = {
            "seat": Seat.SOUTH,
            "dealer": sent["dealer"],
            "hand": list(map(str, sent["hand"])),
            "upcard": sent["upcard"] if "upcard" in self.data else str(any_other),
            "actions": [],
            "rules": {name: True for name in Rules._fields if sent[name]},
        }
        rules = Rules.named(name for name in Rules._fields if sent[name])
        if strays := [card for card in sent["hand"] if card not in rules.deck.cards]:
            raise forms.ValidationError(
                f"Under these house rules the deck has no {strays[0].words}."
            )
        if sent["upcard"] == str(JOKER) and JOKER in sent["hand"]:
            raise forms.ValidationError("The joker cannot be both in your hand and turned up.")
        if sent["us"] is None and sent["them"] is None:
            return view_of(position)
        us, them, target = sent["us"] or 0, sent["them"] or 0, sent["target"] or USUAL_TARGET
        if max(us, them) >= target:
            raise forms.ValidationError(
                f"A game to {target} is over at that score. Give the score before the hand."
            )
        return view_of(position | {"score": {"NS": us, "EW": them}, "target": target})


class DrawnForm(Form):
    """The cards that South took in going under, or looked at after a blind call."""

    def __init__(self, data: Any, view: SeatView) -> None:
        super().__init__(data)
        self.view = view
        self.fields["drawn"] = Cards(HAND_SIZE if view.board.calling_blind else TAKEN_GOING_UNDER)

    def clean_drawn(self) -> list[Card]:
        drawn: list[Card] = self.cleaned_data["drawn"]
        if held := [card for card in drawn if card not in self.view.outstanding()]:
            raise forms.ValidationError(f"The {held[0].words} was not among the face-down cards.")
        return drawn
