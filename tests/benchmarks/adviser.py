"""A command that answers positions as `euchre advise` does, seated as a computer player."""

import json
import subprocess
from contextlib import contextmanager

from table.engine import parse_action
from table.formats.position import write_position


@contextmanager
def adviser(command):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as process:

        def choose(view):
            print(json.dumps(write_position(view)), file=process.stdin, flush=True)
            return parse_action(json.loads(process.stdout.readline())["action"])

        yield choose
