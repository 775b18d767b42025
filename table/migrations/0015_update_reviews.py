"""Bring older reviews up to date, so that no page needs to know that they are older."""

from collections.abc import Iterator
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F, QuerySet

from table import engine
from table.coach import principles

SLIP = 0.1
CLUES = {
    "a trump": ("trumps", 1),
    "two or more trumps": ("trumps", 2),
    "three or more trumps": ("trumps", 3),
    "the right bower": ("right", 1),
    "a bower": ("bowers", 1),
    "a side ace": ("aces", 1),
    # The earliest reviews have these words instead.
    "two trumps": ("trumps", 2),
    "three trumps": ("trumps", 3),
    "right bower": ("right", 1),
    "an ace": ("aces", 1),
}


def in_batches(rows: QuerySet[Any]) -> Iterator[list[Any]]:
    """Each is read whole before any of it is changed."""
    last = 0
    while batch := list(rows.filter(pk__gt=last).order_by("pk")[:500]):
        yield batch
        last = batch[-1].pk


def grade_afresh(apps: Apps, schema_editor: object) -> None:
    """A review with a choice that was not graded is finished when it is next needed."""
    Choice, Review = (apps.get_model("table", name) for name in ("Choice", "Review"))
    not_graded = Choice.objects.filter(best="")
    Review.objects.filter(pk__in=not_graded.values("review")).update(coach_version=None)
    not_graded.delete()


def name_principles(apps: Apps, schema_editor: object) -> None:
    unnamed = apps.get_model("table", "Choice").objects.filter(principle=None)
    costly = unnamed.filter(gap__gte=F("error") + SLIP)
    for batch in in_batches(costly.select_related("review__hand__game", "review__sitting")):
        for choice in batch:
            choice.principle = principle_of(choice)
            choice.save(update_fields=["principle"])
    unnamed.update(principle="")


def principle_of(choice: Any) -> str:
    hand, viewer = choice.review.hand, engine.Seat(choice.review.sitting.seat)
    score = engine.Score(hand.game.target, hand.score_ns, hand.score_ew).seen_from(viewer)
    start = engine.Hand.start(
        engine.Deal.parse(hand.dealer, hand.cards).seen_from(viewer),
        engine.Rules.named(hand.game.house_rules),
        score if hand.game.target else None,
    )
    *earlier, made = map(engine.parse_action, hand.actions.split(",")[: choice.step + 1])
    view = start.through(earlier)[-1].to_act
    return principles.name_favouring(view, engine.parse_action(choice.best), made)


def store_readings_as_data(apps: Apps, schema_editor: object) -> None:
    reviews = apps.get_model("table", "Review").objects
    for batch in in_batches(reviews.all()):
        for review in batch:
            review.readings = [as_data(*reading) for reading in review.readings]
        reviews.bulk_update(batch, ["readings"])


def as_data(step: int, clue: str, chance: float, blind: float) -> dict[str, object]:
    counted, least = CLUES[clue]
    return {"step": step, "counted": counted, "least": least, "chance": chance, "blind": blind}


class Migration(migrations.Migration):
    dependencies = [("table", "0014_take_kinds")]

    operations = [
        migrations.RunPython(step)
        for step in (grade_afresh, name_principles, store_readings_as_data)
    ]
