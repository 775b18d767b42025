from typing import Any

from django import forms
from django.http import Http404

from table.coach.principles.roles import Role
from table.web.common.forms import Form, RowId, sent
from table.web.common.request import Request

NO_SUCH_QUESTION = "There is no such question."


class QuestionForm(Form):
    """Which question an address is for. With none named, the drill picks one."""

    seed = RowId(NO_SUCH_QUESTION)  # of a generated question
    choice = RowId(NO_SUCH_QUESTION)  # one of the player's own mistakes
    after = RowId(NO_SUCH_QUESTION)  # the mistake that was asked last
    again = forms.BooleanField(required=False)  # that mistake as it comes back, in other suits
    role = forms.TypedChoiceField(  # in which a principle is to be practised
        choices=[(role.value, role.value) for role in Role],
        coerce=Role,
        required=False,
        empty_value=None,
    )
    answer = forms.CharField(required=False)  # to a question that is not about a move


def question(request: Request) -> dict[str, Any]:
    if not (form := QuestionForm(sent(request))).is_valid():
        raise Http404
    return form.cleaned_data
