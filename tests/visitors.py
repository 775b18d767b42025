"""Visitors who know only the pages: they read the forms and press the buttons."""

import gzip
import http.client
from functools import cached_property
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from selectolax.lexbor import LexborHTMLParser

PATIENCE = 180  # seconds; only so that a hung server ends the test, since no test is timed


class Page:
    def __init__(self, status, headers, body):
        self.status, self.headers, self.size = status, headers, len(body)
        zipped = headers.get("Content-Encoding") == "gzip"
        self.html = (gzip.decompress(body) if zipped else body).decode(errors="replace")

    @cached_property
    def tree(self):
        return LexborHTMLParser(self.html)

    def all(self, selector):
        return self.tree.css(selector)

    def attribute(self, selector, name):
        return self.tree.css_first(selector, strict=True).attributes.get(name)

    def text(self, selector="body"):
        return " ".join(" ".join(node.text() for node in self.all(selector)).split())

    @property
    def phase(self):
        return self.attribute("#table", "data-phase")

    @property
    def score(self):
        return tuple(int(self.attribute("#table", f"data-score-{side}")) for side in ("ns", "ew"))

    @property
    def enabled(self):
        buttons = self.all("button[name=action]:not([aria-disabled])")
        return [button.attributes["value"] for button in buttons]

    def hidden(self, action):
        """The hidden fields of the form that posts to `action`."""
        form = self.all(f'form[action^="{action}"]')[0]
        fields = [field.attributes for field in form.css("[type=hidden]")]
        return {field["name"]: field["value"] or "" for field in fields}


class Visitor:
    page = None

    def get(self, path, htmx=False):
        self.page = self.send("GET", path, None, {"HX-Request": "true"} if htmx else {})
        return self._followed()

    def post(self, path, data, htmx=False, **headers):
        self.page = self.send(
            "POST", path, data, headers | ({"HX-Request": "true"} if htmx else {})
        )
        return self._followed()

    def _followed(self):
        return self.get(self.page.headers["Location"]) if self.page.status == 302 else self.page

    def submit(self, path, htmx=False, **fields):
        return self.post(path, self.page.hidden(path) | fields, htmx)

    def start(self, **options):
        self.get("/play/new/")
        return self.submit("/play/new/", **options)

    def move(self, action, htmx=True):
        return self.post("/play/move/", self.page.hidden("/play/move/") | {"action": action}, htmx)

    def step(self, rng):
        """Make any move, mostly passing in the bidding; after a game, start another."""
        if self.page.phase == "game-over":
            return self.submit("/play/new/", htmx=True)
        options = self.page.enabled
        return self.move(
            "pass" if "pass" in options and rng.random() < 0.8 else rng.choice(options)
        )

    def finish_hand(self, rng):
        while not self.page.phase.endswith("-over"):
            self.step(rng)
        return self.page

    def surprise(self):
        """A computer's reason in the hand's summary, asked for as the page would."""
        if not self.page.all(".surprise[hx-get]"):
            return self.page.text(".surprise")
        reply = self.send("GET", self.page.attribute(".surprise", "hx-get"), None, {})
        assert reply.status == 200
        return reply.text()

    def say(self, message, **fields):
        self.get("/feedback/")
        return self.submit("/feedback/", message=message, **fields)


class ClientVisitor(Visitor):
    """Talks to the views in this process."""

    def __init__(self, **defaults):
        from django.test import Client

        self.client = Client(enforce_csrf_checks=True, **defaults)

    def become(self, player):
        from tests.rigs import key_to

        self.client.cookies.clear()
        self.client.cookies["sessionid"] = key_to(player)
        return self.get("/play/")

    def send(self, method, path, data, headers):
        body = urlencode(data or {}, doseq=True)
        form = "application/x-www-form-urlencoded"
        response = self.client.generic(method, path, body, form, headers=headers)
        return Page(response.status_code, response.headers, response.content)


class WebVisitor(Visitor):
    """Talks to a server over one kept-alive connection, and keeps cookies as a browser does."""

    def __init__(self, url, tls=None, cookies=None):
        self.cookies, self.tls = dict(cookies or {}), tls
        self.visit(url)

    def visit(self, url):
        self.url, place = url, urlsplit(url).netloc
        if self.tls:
            self.connection = http.client.HTTPSConnection(place, timeout=PATIENCE, context=self.tls)
        else:
            self.connection = http.client.HTTPConnection(place, timeout=PATIENCE)

    def send(self, method, path, data, headers):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"Cookie": cookies, "Accept-Encoding": "gzip", **headers}
        if method == "POST":
            headers |= {"Content-Type": "application/x-www-form-urlencoded", "Origin": self.url}
        try:
            self.connection.request(method, path, data and urlencode(data).encode(), headers)
            response = self.connection.getresponse()
            body = response.read()
        except (OSError, http.client.HTTPException):
            self.connection.close()
            raise
        for line in response.headers.get_all("Set-Cookie", []):
            for name, morsel in SimpleCookie(line).items():
                self.cookies[name] = morsel.value
                if morsel["max-age"] == "0":
                    del self.cookies[name]
        return Page(response.status, response.headers, body)
