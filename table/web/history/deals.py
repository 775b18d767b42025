"""Whether a player's deals have been as chance would have them."""

from dataclasses import dataclass

from table import chance
from table.engine import Deal, Seat
from table.models import Hand, Player
from table.models.games import CHALLENGE, IMPORTED

MOST_HANDS = 2000  # the latest


@dataclass(frozen=True)
class Deals:
    hands: int
    tallies: dict[str, chance.Tally]
    most_hands = MOST_HANDS

    @property
    def still_needed(self) -> int:
        return max(0, chance.FEWEST_HANDS - self.hands)

    @property
    def unusual(self) -> list[str]:
        return [name for name, tally in self.tallies.items() if not tally.is_usual]


def of(player: Player | None) -> Deals:
    rows = []
    if player:
        # A daily five may be played many times, and a challenge's maker chose which game to send.
        hands = Hand.objects.finished().unsealed().played_by(player)
        shuffled = hands.filter(lesson=False, game__deals_of=None).exclude(
            game__kind__in=(CHALLENGE, IMPORTED)
        )
        rows = list(
            shuffled.order_by("-pk").values_list("dealer", "cards", "game__sittings__seat")[
                :MOST_HANDS
            ]
        )
    deals = ((Deal.parse(dealer, cards), Seat(seat)) for dealer, cards, seat in rows)
    return Deals(len(rows), chance.tallies(deals))
