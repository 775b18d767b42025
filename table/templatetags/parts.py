"""Small templates whose output is kept, for the parts of the table that recur in every move."""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def part(value: Hashable, name: str) -> SafeString:
    """`table/parts/NAME.html`, which sees `value` under that name, and nothing else."""
    return (_draw.__wrapped__ if settings.DEBUG else _draw)(value, name)


@lru_cache(maxsize=8192)
def _draw(value: Hashable, name: str) -> SafeString:
    return render_to_string(f"table/parts/{name}.html", {name: value})
