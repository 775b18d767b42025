from collections.abc import Sequence

from table.models import Feedback, codes


def add(text: str, ticket: str | None) -> None:
    """A second copy of a form has the same ticket, and is dropped."""
    message = Feedback(text=text, ticket=ticket and codes.digest(ticket))
    Feedback.objects.bulk_create([message], ignore_conflicts=True)


def mark_read(messages: Sequence[Feedback]) -> None:
    for message in messages:
        message.read = True
    Feedback.objects.bulk_update(messages, ["read"], batch_size=200)
