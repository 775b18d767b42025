"""Dates as the browser's locale writes them, by Django's own formats.

Only dates follow the locale. The words of the site, and its numbers, stay as they are.
"""

from datetime import date

from django.http import HttpRequest
from django.utils import formats, translation


def written(request: HttpRequest, day: date, form: str = "DATE_FORMAT") -> str:
    """`form` is the name of one of Django's formats, or a pattern as its `date` filter takes."""
    with translation.override(translation.get_language_from_request(request)):
        return formats.date_format(day, form)


def first_weekday(request: HttpRequest) -> int:
    """As Python counts, from Monday. Django counts from Sunday."""
    language = translation.get_language_from_request(request)
    return (int(formats.get_format("FIRST_DAY_OF_WEEK", language)) - 1) % 7
