"""Keeping answers to the drills and the course."""

from django.db.models import Exists, OuterRef

from table.models import Answer, Player
from table.store import locks


def note(player: Player, topic: str, question: int, chosen: str, right: bool) -> None:
    with locks.holding(player.pk):
        latest = player.answers.filter(topic=topic).last()
        run = (latest.run if latest else 0) + 1 if right else 0
        player.answers.get_or_create(
            topic=topic, question=question, defaults={"chosen": chosen, "run": run}
        )


def merge(other: Player, into: Player) -> None:
    """Where both have answered a question, the earlier answer stands."""
    both = Answer.objects.filter(player__in=[other, into])
    same_question = both.filter(topic=OuterRef("topic"), question=OuterRef("question"))
    both.filter(Exists(same_question.filter(pk__lt=OuterRef("pk")))).delete()
    other.answers.update(player=into)
