"""The Django project and the `euchre` command."""

import os

# The networks' matrices are too small to share among threads. This must precede numpy's import.
for _library in ("OPENBLAS", "OMP", "MKL"):
    os.environ.setdefault(f"{_library}_NUM_THREADS", "1")


class StartError(Exception):
    """A fault that the owner can put right. The command shows its message, with no traceback."""
