"""Running the `euchre` command as its owner would."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
EUCHRE = (sys.executable, "-m", "euchresite")
QUICK_EUCHRE = (sys.executable, "-m", "tests.quick_euchre")


def environment(folder, **settings):
    ours = ("EUCHRE_", "DJANGO_", "DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
    clean = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return clean | {"EUCHRE_DATA_DIR": str(folder), **settings}


def euchre(folder, *args, stdin="", command=EUCHRE, **settings):
    command, env = [*command, *map(str, args)], environment(folder, **settings)
    return subprocess.run(
        command, input=stdin, env=env, capture_output=True, text=True, timeout=120
    )


def limited(option):
    """The command under a `ulimit` option. "-f N" makes the disk seem full at N half-kilobytes."""
    return (need("a POSIX shell", "sh"), "-c", f'ulimit {option}; exec "$@"', "sh", *EUCHRE)


def refused(run, cause):
    assert run.returncode == 1
    assert cause in run.stderr
    assert len(run.stderr.splitlines()) == 1


def need(how, *names, extra=()):
    """Find a program. Without it a test is skipped with `how` to get it; in CI it fails."""
    path = os.pathsep.join([os.environ["PATH"], *map(str, extra)])
    if found := next(filter(None, (shutil.which(name, path=path) for name in names)), None):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is missing: {how}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(port, process):
    for _ in range(600):
        assert process.poll() is None, f"{process.args} stopped"
        try:
            return socket.create_connection(("127.0.0.1", port)).close()
        except OSError:
            time.sleep(0.1)
    raise TimeoutError(f"{process.args} did not start")


class Server:
    def __init__(self, folder, *args, command=QUICK_EUCHRE, cores=1, **settings):
        self.folder, self.port = folder, free_port()
        self.command = [*command, "--no-browser", "--port", str(self.port), *args]
        self.command += ["--cores", str(cores)] if cores else []
        self.env, self.log = environment(folder, **settings), Path(f"{folder}.log")
        self.env.setdefault("PYTHONPATH", str(ROOT))

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command,
                env=self.env,
                cwd=self.log.parent,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.greeting = ""
        while "unread" not in self.greeting:
            line = self.process.stdout.readline()
            assert line, self.log.read_text()
            self.greeting += line
        self.url = re.search(r"http://[^/]+", self.greeting)[0]
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    __enter__ = start

    def __exit__(self, *error):
        self.kill()
