from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from django.utils import timezone

from table import workers
from table.engine import Deal, Seat, Side
from table.models import Attempts, Game, Player, SeenHand, Sitting
from table.store.games import Dealt
from table.web.common.request import Request
from table.web.daily import deals
from table.web.play.kinds import Extras, Kind, Summary
from table.web.table.occasion import ScoreLine
from table.words import signed


class DailyFive(Kind):
    """A day's five deals, each played for its own points against the expert's par."""

    name, hand_limit = "daily", deals.HANDS
    title, noun = "The daily five", "five"
    template, review_template = "daily/table.html", "daily/review.html"

    def start_day(self, player: Player, day: date, scored: bool) -> Sitting:
        begun = day if scored else timezone.localdate()
        return self.start(player, deals_of=day, scored=scored, day=begun)

    def deal(self, asker: Sitting, number: int, dealer: Seat | None) -> Dealt:
        """Par is kept with the hand, so that a later expert changes nobody's result."""
        deal = deals.deal(asker.game.known_by_day, number)
        return Dealt(deal, par=_par(deal))

    def attempt_at(self, game: Game, player: Player) -> Sitting:
        day, attempts = game.known_by_day, Attempts(player, game.deals_of)
        first = attempts.scored(day) or next(iter(attempts.at(day)), None)
        return first or self.start_day(player, day, attempts.would_count(day))

    def why_no_hints(self, game: Game) -> str:
        return "There are no hints in the daily five."

    def score_line(self, hands: Sequence[SeenHand], counting_the_last: bool) -> ScoreLine:
        """A hand's par would tell how it can go, so it counts only once the hand is over."""
        counted = hands if counting_the_last else hands[:-1]
        net, par = signed(sum(seen.points for seen in counted)), signed(_par_so_far(counted))
        caption, said = f"{len(hands)} of {self.hand_limit}", f"You have {net}, and par is {par}."
        return ScoreLine({"You": net, "Par": par}, caption, said)

    def extras(self, request: Request, seen: SeenHand) -> Extras:
        if not seen.hand.ends_the_game:
            return Extras()
        solo = Sitting.objects.of(request.visitor.preferences).solo().last_opened()
        game_behind = solo.game_id if solo and not solo.game.finished else None
        par = _par_so_far(SeenHand.all_of(seen.sitting))
        return Extras({"par": par, "game_behind": game_behind})

    def summary(self, hands: Sequence[SeenHand]) -> Summary:
        sitting, game = hands[-1].sitting, hands[-1].hand.game
        assert sitting.player
        counts = sitting == Attempts(sitting.player, game.deals_of).scored(game.known_by_day)
        points, par = hands[-1].score_after.net(Side.NS), _par_so_far(hands)
        notes = ["" if game.finished else "so far", "" if counts else "practice"]
        return Summary(
            f"Daily five {signed(points)}, par {signed(par)}",
            ", ".join(filter(None, notes)),
        )


def _par_so_far(hands: Sequence[SeenHand]) -> int:
    return sum(seen.hand.par or 0 for seen in hands if seen.hand.over)


@lru_cache(maxsize=64)  # nearly everyone plays the same five, and need not wait for the coach
def _par(deal: Deal) -> int:
    return workers.run(deals.par, deal)
