import random
import signal

import pytest
from hypothesis import settings

from table.store import games
from table.web.common import rates
from tests.servers import Server
from tests.visitors import ClientVisitor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl+C, and so would the servers that these tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr(games, "shuffler", random.Random(1))
    rates.counts.reset()


@pytest.fixture
def visitor(db):
    return ClientVisitor()


@pytest.fixture
def server(tmp_path):
    """The `euchre` command, serving from a data folder of its own."""
    with Server(tmp_path / "data") as running:
        yield running
