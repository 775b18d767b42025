"""Small parts of the table, most of which look the same from one move to the next."""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def part(name: str, **values: Hashable) -> SafeString:
    """Like `include … only`, but the same values are drawn only once. They must be plain values."""
    return _drawn(name, **values)


@lru_cache(maxsize=4096)
def _drawn(name: str, **values: Hashable) -> SafeString:
    return render_to_string(name, values)
