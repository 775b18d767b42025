"""Measurements, each run as `python -m tests.benchmarks.NAME`. One exits 1 if it misses a limit."""

import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

import euchresite  # noqa: F401 (it keeps numpy to one thread)


class Report:
    def __init__(self):
        self.missed = False

    def at_most(self, name, value, limit):
        self._line(name, value, f"at most {limit:g}", value <= limit)

    def at_least(self, name, value, limit):
        self._line(name, value, f"at least {limit:g}", value >= limit)

    def _line(self, name, value, limit, met):
        print(f"{name}: {value:,.4g} ({limit}{'' if met else ': MISSED'})", flush=True)
        self.missed |= not met

    def __enter__(self):
        return self

    def __exit__(self, kind, *error):
        if not kind:
            sys.exit(self.missed)


@contextmanager
def serving(checkout=None):
    """The `euchre` command of this checkout, or of another that has had `uv sync`."""
    from tests.servers import ROOT, Server

    checkout = Path(checkout or ROOT).resolve()
    python = sys.executable if checkout == ROOT else checkout / ".venv/bin/python"
    options = {"command": (python, "-m", "euchresite"), "cores": None, "PYTHONPATH": str(checkout)}
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "data"), **options) as server:
        yield server


def family(server):
    process = psutil.Process(server.process.pid)
    return [process, *process.children(recursive=True)]


def megabytes(server):
    return sum(one.memory_info().rss for one in family(server)) / 1e6


def seconds(function, *args, **options):
    start = time.perf_counter()
    function(*args, **options)
    return time.perf_counter() - start
