"""Writing a file whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty file that only its owner can read. It becomes `path` if the block ends well."""
    with TemporaryDirectory(prefix=".euchre-", dir=path.parent) as folder:
        new = Path(folder, "new")
        new.touch(0o600)
        yield new
        new.replace(path)
