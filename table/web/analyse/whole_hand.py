"""A hand with all four seats' cards, which is wholly in its address: shared, or typed in."""

from dataclasses import dataclass

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from table import workers
from table.bots import expert
from table.engine import (
    HOUSE_RULES,
    IllegalError,
    MalformedError,
    Seat,
    parse_action,
)
from table.formats.records import Record, from_fields
from table.web.analyse import stepping
from table.web.analyse.screen import SENTENCE_ENDS, Option
from table.web.common.analysis import address_of
from table.web.common.rates import limited
from table.web.common.request import Request

PLAY_ON = "experts"  # in place of an action: they finish the hand


@dataclass(frozen=True)
class Typing:
    sent: dict[str, str]
    dealers: list[Option]
    hands: list[Option]
    rules: list[Option]
    cause: str


@require_safe
@limited("hints")
def page(request: Request) -> HttpResponse:
    sent = {name: value.strip(SENTENCE_ENDS) for name, value in request.GET.dict().items()}
    if not sent:
        return _typing(request, sent)
    try:
        record = from_fields(sent)
    except (MalformedError, IllegalError) as error:
        return _typing(request, sent, str(error))
    step = next(
        (at for at in range(len(record.hand.actions) + 1) if str(at) == sent.get("step")), 0
    )
    settings = {name: sent[name] for name in ("seat", "hindsight") if sent.get(name)}
    cause = ""
    if "action" in sent:
        try:
            changed = _changed(record, step, sent["action"])
            return redirect(address_of(changed, **settings, step=step + 1))
        except (MalformedError, IllegalError) as error:
            cause = str(error)
    shown = stepping.at(record, step, settings, cause)
    return render(
        request, "analyse/whole_hand.html", {"screen": shown}, status=422 if cause else 200
    )


def _changed(record: Record, step: int, text: str) -> Record:
    """With that move at that step. What followed it stands only if the move is the same."""
    hand = record.steps[step]
    if hand.over:
        raise IllegalError("This hand is over.")
    if text == PLAY_ON:
        return record._replace(hand=workers.run(expert.played_on, hand))
    if (action := parse_action(text)) in record.hand.actions[step : step + 1]:
        return record
    return record._replace(hand=hand.after(action))


def _typing(request: Request, sent: dict[str, str], cause: str = "") -> HttpResponse:
    dealer = sent.get("dealer", Seat.EAST)
    shown = Typing(
        sent=sent,
        dealers=[Option(seat, seat.word, seat == dealer) for seat in Seat],
        hands=[Option(sent.get(seat.name.lower(), ""), seat.word) for seat in Seat],
        rules=[Option(rule.name, rule.label, rule.name in sent) for rule in HOUSE_RULES],
        cause=cause,
    )
    return render(
        request, "analyse/four_hands.html", {"screen": shown}, status=422 if cause else 200
    )
