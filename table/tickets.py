"""Telling a form that was sent twice from two forms.

A form may carry a random `once` field. What it stores keeps a digest of that, under a unique
column, so a second copy finds the first.
"""

import hashlib
import json

from django.http import HttpRequest


def of(request: HttpRequest, bound_to: str) -> str | None:
    if not (once := request.POST.get("once")):
        return None
    return hashlib.sha256(json.dumps([once, bound_to]).encode()).hexdigest()
