"""Sheets, and the fields that make a form safe to send twice."""

import secrets

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_block_tag
def sheet(content: SafeString, name: str, title: str) -> SafeString:
    """A dialog over the table, which a button with `popovertarget="NAME"` opens."""
    return render_to_string("table/sheet.html", {"content": content, "name": name, "title": title})


@register.simple_tag
def once() -> SafeString:
    """See `table.tickets`."""
    return format_html('<input type="hidden" name="once" value="{}">', secrets.token_urlsafe(16))
