from table.coach.newcomers import first_hand
from table.engine import Seat, Side
from table.models import Course, Player, SeenHand, Sitting
from table.models.games import SOLO
from table.store.games import Dealt
from table.web.common.request import Request
from table.web.play.forms import NewGameForm
from table.web.play.kinds import Extras, Kind


class Solo(Kind):
    """A game to a target. A player's first one opens with the lesson's hand."""

    name = SOLO
    template = "solo/table.html"

    def deal(self, asker: Sitting, number: int, dealer: Seat | None) -> Dealt:
        player = asker.player
        is_first = number == 1 and player and not (player.lesson_skipped or last_opened(player))
        if is_first and first_hand.is_true_under(asker.game.rules):
            return Dealt(first_hand.DEAL, lesson=True)
        return super().deal(asker, number, dealer)

    def extras(self, request: Request, seen: SeenHand) -> Extras:
        if not seen.hand.ends_the_game:
            return Extras()
        player, was_the_first = request.visitor.preferences, seen.hand.game.all_hands[0].lesson
        knows_the_game = player.lesson_skipped or seen.score_after.winner is Side.NS
        next_lesson = Course(player).next_lesson if was_the_first and not knows_the_game else None
        return Extras(
            {"play_again": NewGameForm.of(player, seen.sitting), "next_lesson": next_lesson}
        )

    def is_under_way(self, sitting: Sitting) -> bool:
        return bool(sitting.player and sitting == last_opened(sitting.player))


def last_opened(player: Player) -> Sitting | None:
    return Sitting.objects.of(player).solo().last_opened()
