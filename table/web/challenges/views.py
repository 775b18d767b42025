from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from table.models import Challenge, SeenHand, Sitting
from table.models.challenges import MOST_TAKERS
from table.store import challenges, players
from table.web.challenges import screen
from table.web.challenges.forms import AcceptForm, MakeForm, WithdrawForm
from table.web.challenges.kind import SameDeals
from table.web.common.errors import refuse
from table.web.common.finished import own_finished_hands
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.play.kinds import kind_of

FULL = f"This challenge is full: {MOST_TAKERS} people have taken it."


@require_POST
@limited("challenges")
def new(request: Request) -> HttpResponse:
    form, player = MakeForm(request.POST), request.visitor.player
    if "sitting" in form.errors:
        return refuse(request, 422, "No link was made", form.cause)
    sitting = player and Sitting.objects.of(player).filter(pk=form.cleaned_data["sitting"]).first()
    if not (player and sitting):
        raise Http404
    own_finished_hands(request, sitting.game_key)  # which refuses while any deal is sealed
    if not (sitting.game.finished and kind_of(sitting.game).can_be_sent):
        cause = "Only a game that was played here, and to its end, can be sent as a challenge."
        return refuse(request, 422, "No link was made", cause)
    if form.errors:
        context = {"sitting": sitting, "cause": form.cause, "typed": request.POST.get("name")}
        return render(request, "challenges/new.html", context, status=422)
    return redirect("challenge", challenges.make(player, sitting, form.cleaned_data["name"]).code)


@require_http_methods(["GET", "HEAD", "POST"])
@limited("challenges")
def by_link(request: Request, code: str) -> HttpResponse:
    if not (challenge := _with_code(code)):
        cause = "There is no challenge at this address. Its maker may have withdrawn it."
        return refuse(request, 404, "No such challenge", cause)
    if request.method == "POST":
        return _accept(request, challenge)
    return _show(request, challenge)


def _accept(request: Request, challenge: Challenge) -> HttpResponse:
    if not (form := AcceptForm(request.POST)).is_valid():
        return _show(request, challenge, form.cause, 422)
    sitting = screen.own_sitting(challenge, request.visitor.player)
    if not sitting and challenge.takers.count() >= MOST_TAKERS:
        return _show(request, challenge, FULL, 409)
    player, source = request.visitor.join(form.ticket(request)), challenge.sitting
    if not sitting:
        sitting = kind_of(source.game).attempt_at(source.game, player)
        hands, day = SeenHand.all_of(source), form.cleaned_data["day"]
        sitting = sitting or SameDeals().attempt_at_deals_of(hands, player, day)
        challenges.take(player, challenge, sitting, form.cleaned_data["name"])
    if sitting.game.finished:
        return redirect("challenge", challenge.code)
    players.make_current(player, sitting)
    return redirect("table")


@require_POST
def withdraw(request: Request) -> HttpResponse:
    form, player = WithdrawForm(request.POST), request.visitor.player
    challenge = _with_code(form.cleaned_data["code"]) if form.is_valid() else None
    if challenge:  # or else this is a second tap
        if not player or challenge.sitting.player_id != player.pk:
            return refuse(
                request, 403, "That is not allowed", "Only its maker can withdraw a challenge."
            )
        challenges.withdraw(player, challenge)
    return render(request, "challenges/withdrawn.html")


def _with_code(code: str) -> Challenge | None:
    return Challenge.objects.filter(code=code).select_related("sitting__game").first()


def _show(
    request: Request, challenge: Challenge, cause: str = "", status: int = 200
) -> HttpResponse:
    shown = screen.of(request, challenge, cause)
    template = (
        "challenges/page.html#result" if request.htmx and shown.result else "challenges/page.html"
    )
    return render(request, template, {"screen": shown}, status=status)
