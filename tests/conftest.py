import gc
import importlib
import os
import pkgutil
import random
import shutil
import signal
from datetime import timedelta

import pytest
from django.utils import timezone
from hypothesis import settings

import euchresite
import table
from table.bots import efforts
from table.store import games
from table.web.common import advice, fairness, rates
from table.web.daily import kind as daily
from table.web.pages import guide
from table.web.practice import views as practice
from table.workers import processes
from tests.efforts import CHEAP, FULL, forget
from tests.servers import Server
from tests.visitors import ClientVisitor

ANSWERS_KEPT = (
    daily._par,
    practice._position,
    practice._lead_drill,
    advice._in_the_lesson,
    advice._accounted_for,
    guide.chapters,
)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl+C, and so would the servers that these tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_xdist_auto_num_workers():
    """Tests with a browser or a server spend time waiting, which a spare worker puts to use."""
    return os.cpu_count() + 1


def pytest_collection_finish():
    # Hypothesis draws on the numbers in whichever of our modules are loaded. With all of them
    # loaded, its examples do not depend on which tests ran before.
    for package in (euchresite, table):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if module.name not in ("euchresite.__main__", "euchresite.wsgi"):  # these start a site
                importlib.import_module(module.name)
    gc.freeze()  # the collector need not keep looking through all that has been imported
    gc.set_threshold(20_000)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """Set the effort of searches, before any fixture can search."""
    wanted = FULL if item.get_closest_marker("full_strength") else CHEAP
    if efforts.in_use != wanted:
        efforts.in_use = wanted
        forget()
        for cached in ANSWERS_KEPT:
            cached.cache_clear()


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr(games, "shuffler", random.Random(1))
    rates.counts.reset()
    fairness._owner.cache_clear()


@pytest.fixture
def on_day(monkeypatch):
    """Sets the clock to that many days from now."""
    now = timezone.now()
    return lambda day: monkeypatch.setattr(timezone, "now", lambda: now + timedelta(days=day))


@pytest.fixture
def visitor(db):
    return ClientVisitor()


@pytest.fixture(autouse=True)
def _no_worker_processes(monkeypatch):
    """Searches run in this process. A test that starts a server has that server's workers."""

    def run(worker, job):
        module = job.func.__module__
        needs_django = module.startswith(("table.web", "table.store", "table.models"))
        assert module == "table.web.daily.deals" or not needs_django, "a worker could not import it"
        return job()

    monkeypatch.setattr(processes.Worker, "run", run)
    monkeypatch.setattr(processes.Worker, "warm_up", lambda _: None)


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
