"""What a browser shows when it cannot reach the server, and the service worker that keeps it."""

import hashlib
import json
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from table.engine import Suit
from table.web.pages import screen

# By the names of their routes. Each has a template of that name.
KEPT: dict[str, dict[str, object]] = {
    "offline": {},
    "rules": {"screen": screen.rules()},
    "crib": {"suits": list(Suit)},
}


@require_safe
def kept_page(request: HttpRequest, name: str) -> HttpResponse:
    return render(request, f"pages/{name}.html", KEPT[name])


@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_script(), "text/javascript")


@cache
def _script() -> str:
    """It changes whenever a kept page or one of its files does, which makes browsers renew them."""
    pages = "".join(render_to_string(f"pages/{name}.html", KEPT[name]) for name in KEPT)
    facts = {
        "cache": f"euchre-{hashlib.sha256(pages.encode()).hexdigest()[:16]}",
        "pages": [reverse(name) for name in KEPT],
        "offline": reverse("offline"),
        "files": settings.STATIC_URL,
    }
    return render_to_string("pages/offline.js", {"settings": SafeString(json.dumps(facts))})
