from django import template
from django.utils.safestring import SafeString, mark_safe

from table.templatetags.parts import part

register = template.Library()
_CONTENT = "[content]"


@register.simple_block_tag
def sheet(content: SafeString, name: str, title: str) -> SafeString:
    """A dialog over the table, which a button with `popovertarget="NAME"` opens."""
    frame = part("table/sheet.html", content=_CONTENT, sheet=name, title=title)
    return mark_safe(frame.replace(_CONTENT, content))
