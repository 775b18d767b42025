from collections.abc import Sequence

from table.models import SeenHand
from table.models.games import IMPORTED
from table.web.play.kinds import Kind, Summary


class Imported(Kind):
    """A game that was played elsewhere. It can be reviewed, and nothing more."""

    name, review_template, can_be_sent = IMPORTED, "imports/review.html", False

    def summary(self, hands: Sequence[SeenHand]) -> Summary:
        score = hands[-1].score_after
        return Summary(f"Imported {score.ns}–{score.ew}", f"game to {score.target}")
