"""Listening to a table's stream, as its page does."""

import http.client
from contextlib import suppress
from urllib.parse import urlsplit


class Listening:
    def __init__(self, person, address=None, **headers):
        place = urlsplit(person.url).netloc
        if person.tls:
            self.connection = http.client.HTTPSConnection(place, timeout=20, context=person.tls)
        else:
            self.connection = http.client.HTTPConnection(place, timeout=20)
        headers["Cookie"] = "; ".join(map("=".join, person.cookies.items()))
        address = address or person.page.attribute("#table", "data-events")
        self.connection.request("GET", address, headers=headers | {"Accept-Encoding": "gzip"})
        self.reply = self.connection.getresponse()
        self.status = self.reply.status

    def next_event(self):
        """Its data, or None once the stream has ended."""
        with suppress(http.client.IncompleteRead, ConnectionError):
            for line in self.reply:
                if line.startswith(b"data: "):
                    return line.decode().removeprefix("data: ").strip()
        return None

    def hears(self, person):
        """Whether it comes to the stamp that this person's page has."""
        return person.page.attribute("#table", "data-stamp") in iter(self.next_event, None)

    def close(self):
        self.reply.close()
        self.connection.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()
