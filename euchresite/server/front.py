"""The ASGI application. It holds every connection, and hands each request on to Django."""

import asyncio

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, HTTPScope
from django.conf import settings

from euchresite.server import exchange
from euchresite.server.connections import PATIENCE
from euchresite.server.exchange import HangUp, Reply
from euchresite.server.streams import Streams
from euchresite.server.web_processes import WebProcesses


class Front:
    def __init__(self, web: WebProcesses, streams: Streams) -> None:
        self.web, self.streams = web, streams

    async def __call__(
        self, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        try:
            async with asyncio.timeout(PATIENCE):
                body = await _body(receive, scope["path"])
        except TimeoutError:
            cause = f"A request must arrive within {PATIENCE} seconds."
            return await _send(send, exchange.plain(408, cause))
        if body is None:
            return None
        hang_up = asyncio.ensure_future(receive())  # after the body, no other message can come
        try:
            reply = await self.web.respond(exchange.environ_of(scope), body, hang_up)
            if reply.listener and (cause := self.streams.why_no_more(reply.listener)):
                await _send(send, exchange.plain(429, cause))
            elif reply.listener:
                await self._stream(send, reply, hang_up)
            else:
                await _send(send, reply)
        finally:
            hang_up.cancel()

    async def _stream(self, send: ASGISendCallable, reply: Reply, hang_up: HangUp) -> None:
        assert reply.listener
        headers = [header for header in reply.headers if header[0] != b"Content-Length"]
        with self.streams.opened(reply.listener, hang_up) as stream:
            await _begin(send, reply._replace(headers=headers))
            while text := await stream.next_text():
                await send({"type": "http.response.body", "body": text, "more_body": True})
        await send({"type": "http.response.body", "body": b"", "more_body": False})


async def _body(receive: ASGIReceiveCallable, path: str) -> bytes | None:
    """None if the sender has gone. Of a large body, only enough is kept for Django to refuse it.

    The rest is still read, or the sender would never hear the refusal.
    """
    body, largest = bytearray(), settings.LARGER_BODIES.get(path, settings.LARGEST_BODY)
    while (message := await receive())["type"] == "http.request":
        body += message["body"][: largest + 1 - len(body)]
        if not message["more_body"]:
            return bytes(body)
    return None


async def _begin(send: ASGISendCallable, reply: Reply) -> None:
    status, headers = reply.status, reply.headers
    await send(
        {"type": "http.response.start", "status": status, "headers": headers, "trailers": False}
    )


async def _send(send: ASGISendCallable, reply: Reply) -> None:
    await _begin(send, reply)
    await send({"type": "http.response.body", "body": reply.body, "more_body": False})
