from datetime import date

from django import forms

from table.models.dailies import latest_begun
from table.web.common.forms import BrowsersDay, FirstForm, Switch

EARLIEST = date(2000, 1, 1)


class DayForm(FirstForm):
    day = forms.DateField(
        widget=forms.HiddenInput,
        required=False,
        input_formats=["%Y-%m-%d"],
        error_messages={"invalid": "That is not a day. Write one as 2027-01-31."},
    )
    practice = Switch("As practice")

    def clean_day(self) -> date | None:
        day: date | None = self.cleaned_data["day"]
        if day and day > latest_begun():
            raise forms.ValidationError("That day has not come yet, so its hands are not dealt.")
        if day and day < EARLIEST:
            raise forms.ValidationError(f"The daily hands go back only to {EARLIEST.year}.")
        return day


class PageForm(DayForm):
    today = BrowsersDay()  # which a script adds to the address
