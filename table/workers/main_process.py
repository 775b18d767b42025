"""What a server's processes share lives in its main one: rate counts, the coach and the streams."""

from collections.abc import Callable

from table.workers.calls import Answer, Arguments, Channel

channel: Channel | None = None  # None in the main process itself, and under any other server


def ask(function: Callable[[*Arguments], Answer], *args: *Arguments) -> Answer:
    return function(*args) if channel is None else channel.start(function, *args).answer.result()


def tell(function: Callable[[*Arguments], None], *args: *Arguments) -> None:
    """The same, with no wait for it to be done."""
    if channel is None:
        function(*args)
    else:
        channel.start(function, *args)
