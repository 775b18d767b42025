"""Taking an answer to a drill or a lesson."""

from table.engine import Action, MalformedError, SeatView, parse_action
from table.store import answers
from table.web.common.forms import FirstForm
from table.web.common.request import Request


def sent(request: Request, field: str) -> str | None:
    """A form sends an answer by POST, and the page that shows it has it in its address."""
    return request.POST.get(field, "") if request.method == "POST" else request.GET.get(field)


def move(request: Request, view: SeatView) -> tuple[Action | None, str]:
    """The action chosen, if one was; or why it cannot be."""
    if (text := sent(request, "action")) is None:
        return None, ""
    try:
        objection = view.objection(action := parse_action(text))
    except MalformedError as error:
        return None, str(error)
    return (None, objection) if objection else (action, "")


def keep(request: Request, topic: str, question: int, chosen: str, right: bool) -> None:
    player = request.visitor.join(FirstForm(request.POST).ticket(request))
    answers.note(player, topic, question, chosen, right)
