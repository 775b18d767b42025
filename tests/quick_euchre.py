"""The `euchre` command with cheap searches, which starts its workers only when they are needed."""

from euchresite import cli  # isort: skip (it keeps numpy to one thread)

from table.bots import efforts
from table.workers import processes
from tests.efforts import CHEAP

efforts.in_use = CHEAP  # each worker imports this module too
processes.Worker.warm_up = lambda worker: None
# At their usual priorities, the workers would hardly run beside the other tests.
processes.first, processes.second = processes.Worker(niceness=1), processes.Worker(niceness=2)

if __name__ == "__main__":
    cli.main()
