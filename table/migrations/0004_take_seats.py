"""Seat each game's player at South, and give that sitting its hints and grades.

Every row keeps its primary key, since sessions, tips and review links hold those.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Exists, F, OuterRef, Q, Subquery

FIRST_COACH = 1


def take_seats(apps: Apps, schema_editor: object) -> None:
    Player, Game, Hand, Sitting, Review, Choice = (
        apps.get_model("table", name)
        for name in ("Player", "Game", "Hand", "Sitting", "Review", "Choice")
    )

    def sittings() -> Iterator[Any]:
        for game in Game.objects.iterator():
            yield Sitting(game=game, seat="S", player_id=game.player_id)
            yield Sitting(game=game, seat="W", level=game.level)
            yield Sitting(game=game, seat="N", level="expert")
            yield Sitting(game=game, seat="E", level=game.level)

    def reviews() -> Iterator[Any]:
        south = Sitting.objects.filter(game=OuterRef("game"), seat="S").values("pk")
        for hand in Hand.objects.annotate(south=Subquery(south)).iterator():
            graded = hand.readings is not None
            if graded or hand.hinted:
                yield Review(
                    hand=hand,
                    sitting_id=hand.south,
                    hinted=hand.hinted,
                    readings=hand.readings or [],
                    coach_version=FIRST_COACH if graded else None,
                )

    for model, rows in ((Sitting, sittings()), (Review, reviews())):
        while batch := list(islice(rows, 1000)):
            model.objects.bulk_create(batch)

    review = Review.objects.filter(hand=OuterRef("hand")).values("pk")
    Choice.objects.update(review=Subquery(review))
    current = Hand.objects.filter(pk=OuterRef("hand")).values("game")
    Player.objects.update(game=Subquery(current))
    for model in (Player, Game):
        model.objects.filter(stick_the_dealer=True).update(house_rules=["stick_the_dealer"])
    won = Q(points__gte=OuterRef("target") - F("score_ns"))
    lost = Q(points__lte=F("score_ew") - OuterRef("target"))
    deciding = Hand.objects.filter(won | lost, game=OuterRef("pk"))
    Game.objects.filter(Exists(deciding)).update(finished=True)


class Migration(migrations.Migration):
    dependencies = [("table", "0003_add_seats")]

    operations = [migrations.RunPython(take_seats)]
