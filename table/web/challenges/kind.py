from collections.abc import Sequence
from datetime import date

from table.engine import Deal, Seat, Side
from table.models import Game, Player, SeenHand, Sitting
from table.models.games import CHALLENGE
from table.store import games
from table.web.common.request import Request
from table.web.play.kinds import Extras, Kind, Summary
from table.words import signed


class SameDeals(Kind):
    """All of the hands of somebody else's game, each played for its own points."""

    name, title, template = CHALLENGE, "A challenge", "challenges/table.html"

    def attempt_at_deals_of(self, hands: Sequence[SeenHand], player: Player, day: date) -> Sitting:
        """The player's first go at them, whichever link it came by. It is begun if need be."""
        turned = (
            Deal.parse(seen.hand.dealer, seen.hand.cards).seen_from(seen.seat) for seen in hands
        )
        deals = [[deal.dealer.value, deal.text] for deal in turned]
        if (
            first := Sitting.objects.of(player)
            .filter(game__kind=self.name, game__deals=deals)
            .last()
        ):
            return first
        rules = hands[0].hand.game.house_rules
        game = Game(kind=self.name, hand_limit=len(deals), deals=deals, house_rules=rules, day=day)
        return games.start(player, game, hands[0].computers[Seat.WEST], self.deal)

    def deal(self, asker: Sitting, number: int, dealer: Seat | None) -> games.Dealt:
        return games.Dealt(Deal.parse(*asker.game.deals[number - 1]))

    def why_no_hints(self, game: Game) -> str:
        return "There are no hints in a challenge."

    def extras(self, request: Request, seen: SeenHand) -> Extras:
        taker = seen.sitting.as_taker.last() if seen.hand.ends_the_game else None
        return Extras({"code": taker.challenge.code if taker else ""})

    def summary(self, hands: Sequence[SeenHand]) -> Summary:
        game, points = hands[-1].hand.game, hands[-1].score_after.net(Side.NS)
        so_far = "" if game.finished else "so far, "
        return Summary(f"Challenge {signed(points)}", f"{so_far}{game.hand_limit} hands")
