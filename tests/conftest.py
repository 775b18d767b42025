import random
import shutil
import signal
from functools import cache

import pytest
from hypothesis import settings

from table.bots import expert
from table.coach import grades, workers
from table.store import games
from table.web.common import fairness, rates
from table.web.practice import views as practice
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
    fairness._owner.cache_clear()


@pytest.fixture
def visitor(db):
    return ClientVisitor()


@pytest.fixture
def quick_coach(monkeypatch):
    """Short searches, in this process, for a test that holds however exact the grades are."""
    monkeypatch.setattr(expert, "AT_LENGTH", expert.Effort(2, 32, 0.001))
    monkeypatch.setattr(grades, "QUICK_PASS", expert.AT_LENGTH)
    monkeypatch.setattr(grades, "DEALS", 32)
    monkeypatch.setattr(grades, "SALTS", range(100, 102))
    monkeypatch.setattr(workers.Worker, "run", lambda _, job, *args: job(*args))
    # Caches of their own, so that no other test is given these answers.
    monkeypatch.setattr(grades, "judge", cache(grades.judge.__wrapped__))
    monkeypatch.setattr(practice, "_position", cache(practice._position.__wrapped__))
    monkeypatch.setattr(practice, "_lead_drill", cache(practice._lead_drill.__wrapped__))


@pytest.fixture(scope="session")
def _after_a_first_start(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("first") / "data") as first:
        first.process.terminate()
        first.process.wait()
    return first.folder


@pytest.fixture
def data_folder(_after_a_first_start, tmp_path):
    """One with no games. It is copied, since a first start takes much longer than any other."""
    return shutil.copytree(_after_a_first_start, tmp_path / "data")


@pytest.fixture
def new_folder(_after_a_first_start, tmp_path):
    """Makes one that has only the static files, which are slow to compress."""

    def new_folder(name="data"):
        shutil.copytree(_after_a_first_start / "static", tmp_path / name / "static")
        return tmp_path / name

    return new_folder


@pytest.fixture
def server(data_folder):
    """The `euchre` command, serving from a data folder of its own."""
    with Server(data_folder) as running:
        yield running
