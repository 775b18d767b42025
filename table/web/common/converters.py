import re

from django.urls.converters import StringConverter

from table.models import ReviewKey

LARGEST_KEY = 10**18 - 1  # fits in a database's integer


class ReviewKeyConverter:
    """A game or a hand, as `<key:name>` in a route."""

    regex = "[0-9]{1,18}(?:-[0-9]{1,18})?"

    def to_python(self, text: str) -> ReviewKey:
        row, _, sitting = text.partition("-")
        return ReviewKey(int(row), int(sitting) if sitting else None)

    def to_url(self, key: ReviewKey) -> str:
        return str(key)


class CodeConverter(StringConverter):
    """The secret in a link, whatever capitals, spaces or full stop it has picked up on its way."""

    regex = r"[\s\S]+"

    def to_python(self, text: str) -> str:
        return re.sub("[^a-z0-9]", "", text.lower()) or "0"
