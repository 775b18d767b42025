from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_block_tag
def sheet(content: SafeString, name: str, title: str) -> SafeString:
    """A dialog over the table, which a button with `popovertarget="NAME"` opens."""
    return render_to_string("play/sheet.html", {"content": content, "name": name, "title": title})
