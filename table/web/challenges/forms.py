from django import forms

from table.web.common.forms import BrowsersDay, FirstForm, Form, NameField, RowId


class MakeForm(Form):
    sitting = RowId("The form did not say which game it is for.", required=True)
    name = NameField()


class AcceptForm(FirstForm):
    name = NameField()
    day = BrowsersDay()


class WithdrawForm(Form):
    code = forms.CharField(required=False, max_length=100)
