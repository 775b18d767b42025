"""One request and its reply, as plain values that can pass between processes."""

import asyncio
import io
import sys
from typing import Any, NamedTuple
from urllib.parse import unquote_to_bytes

from asgiref.typing import HTTPScope

from euchresite import startup
from table.web.friends import events
from table.workers.calls import caller_has_left

Environ = dict[str, Any]
Headers = list[tuple[bytes, bytes]]
HangUp = asyncio.Future[Any]  # it is done once the browser has closed its connection


class Reply(NamedTuple):
    status: int
    headers: Headers
    body: bytes = b""
    listener: events.Listener | None = None  # who may hear the stream that this reply begins


def plain(status: int, cause: str) -> Reply:
    """For a refusal that is made before Django hears of the request."""
    return Reply(status, [(b"content-type", b"text/plain; charset=utf-8")], cause.encode())


def environ_of(scope: HTTPScope) -> Environ:
    """The request's head, as WSGI has it."""
    server, client = scope["server"] or ("", 0), scope["client"] or ("", 0)
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": server[0],
        "SERVER_PORT": str(server[1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": client[0],
    }
    for header, content in scope["headers"]:
        if b"_" in header:  # it could pass for one with a dash, which a proxy has vouched for
            continue
        name, value = header.decode("latin-1").upper().replace("-", "_"), content.decode("latin-1")
        name = name if name == "CONTENT_TYPE" else f"HTTP_{name}"
        separator = "; " if name == "HTTP_COOKIE" else ", "
        environ[name] = separator.join([environ[name], value]) if name in environ else value
    return environ


def respond(head: Environ, body: bytes) -> Reply:
    """Have Django answer, on this thread."""
    environ: Environ = head | {
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": sys.stderr,
        "wsgi.url_scheme": "http",
        "euchre.has_left": caller_has_left.get(),
        events.LISTENER: None,
    }
    begun: list[Any] = []

    def start_response(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
        begun[:] = status, headers

    response = startup.application()(environ, start_response)
    try:
        content = b"".join(response)
    finally:
        response.close()
    status, headers = begun
    if content and "Content-Length" not in dict(headers):  # Django's middleware may be cut short
        headers.append(("Content-Length", str(len(content))))
    encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
    return Reply(int(status[:3]), encoded, content, environ[events.LISTENER])
