from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

register = template.Library()
_CONTENT = "[content]"


@register.simple_block_tag
def sheet(content: SafeString, name: str, title: str) -> SafeString:
    """A dialog over the table, which a button with `popovertarget="NAME"` opens."""
    return mark_safe(_frame(name, title).replace(_CONTENT, content))


@cache  # every move draws several, and their names and titles are the templates' own
def _frame(name: str, title: str) -> str:
    return render_to_string("table/sheet.html", {"content": _CONTENT, "name": name, "title": title})
