from datetime import date

from django import template

from table import dates

register = template.Library()


@register.simple_tag(takes_context=True, name="date")
def written(context: template.Context, day: date, form: str = "DATE_FORMAT") -> str:
    return dates.written(context["request"], day, form)
