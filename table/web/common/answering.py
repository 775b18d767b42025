"""Taking an answer to a drill or a lesson.

A form sends an answer by POST, and the page that then shows it has it in its address.
"""

from typing import Any

from django import forms

from table.engine import Action, MalformedError, SeatView, parse_action
from table.store import answers
from table.web.common.forms import FirstForm, Form, sent
from table.web.common.request import Request


class AnswerForm(Form):
    action = forms.CharField(required=False)

    def __init__(self, data: Any, view: SeatView) -> None:
        super().__init__(data)
        self.view = view

    def clean_action(self) -> Action:
        try:
            action = parse_action(self.cleaned_data["action"])
        except MalformedError as error:
            raise forms.ValidationError(str(error)) from None
        if objection := self.view.objection(action):
            raise forms.ValidationError(objection)
        return action


def is_answered(request: Request, field: str) -> bool:
    return request.method == "POST" or field in request.GET


def move(request: Request, view: SeatView) -> tuple[Action | None, str]:
    """The action chosen, if one was; or why it cannot be."""
    if not is_answered(request, "action"):
        return None, ""
    form = AnswerForm(sent(request), view)
    return (form.cleaned_data["action"], "") if form.is_valid() else (None, form.cause)


def keep(request: Request, topic: str, question: int, chosen: str, right: bool) -> None:
    player = request.visitor.join(FirstForm(request.POST).ticket(request))
    answers.note(player, topic, question, chosen, right)
