"""Settings that come from the environment; docs/hosting.md lists them."""

import ipaddress
import os
import re
import secrets
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import dj_database_url
import platformdirs

from euchresite import StartError, files

Network = ipaddress.IPv4Network | ipaddress.IPv6Network
PUBLIC = ("EUCHRE_HOSTS", "EUCHRE_HTTPS", "EUCHRE_TRUSTED_PROXY")
THIS_MACHINE = (ipaddress.ip_network("127.0.0.1"), ipaddress.ip_network("::1"))
SQLITE_FILE = "euchre.sqlite3"
_HOST = re.compile(r"\.?[a-z0-9]([a-z0-9.-]*[a-z0-9])?|\[[0-9a-f:]+\]")
_SWITCH = dict.fromkeys(("1", "true", "yes", "on"), True)
_SWITCH |= dict.fromkeys(("0", "false", "no", "off"), False)


class Site(NamedTuple):
    """The defaults suit a home network, where the game is reached by any of a machine's names."""

    hosts: tuple[str, ...] = ("*",)
    https: bool = False
    proxies: tuple[Network, ...] = ()
    public_url: str = ""  # with no slash at its end


def _get(name: str) -> str:
    return os.environ.get(name, "").strip()


def _words(name: str) -> list[str]:
    return _get(name).lower().replace(",", " ").split()


def switch(name: str) -> bool:
    """A setting of 1 or 0, which is off when it is not set."""
    if (on := _SWITCH.get(_get(name).lower() or "0")) is None:
        raise StartError(f"{name} must be 1 or 0, not {_get(name)!r}.")
    return on


def site() -> Site:
    if address := _get("EUCHRE_PUBLIC_URL"):
        return _site_at(address)
    if not any(_get(name) for name in PUBLIC):
        return Site()
    if missing := [name for name in (*PUBLIC, "EUCHRE_SECRET_KEY") if not _words(name)]:
        raise StartError(f"A public site also needs {' and '.join(missing)} to be set.")
    hosts = _words("EUCHRE_HOSTS")
    if wrong := [host for host in hosts if not _HOST.fullmatch(host)]:
        raise StartError(
            f"EUCHRE_HOSTS takes host names with no scheme, port or '*', not {wrong[0]!r}."
        )
    https = switch("EUCHRE_HTTPS")
    try:
        words = _words("EUCHRE_TRUSTED_PROXY")
        proxies = tuple(ipaddress.ip_network(word) for word in words if words != ["none"])
    except ValueError as error:
        raise StartError(
            f"EUCHRE_TRUSTED_PROXY takes addresses, networks or 'none': {error}."
        ) from None
    return Site(tuple(hosts), https, proxies)


def _site_at(address: str) -> Site:
    """A public site behind a proxy or a tunnel on this machine."""
    if clashing := [name for name in PUBLIC if _get(name)]:
        raise StartError(f"--public-url or EUCHRE_PUBLIC_URL replaces {clashing[0]}: unset that.")
    try:
        url = urlsplit(address if "://" in address else f"https://{address}")
        host, port = (url.hostname or "").encode("idna").decode().removesuffix("."), url.port
        has_more = url.path.strip("/") or url.query or url.fragment or "@" in url.netloc
        if url.scheme != "https" or has_more or not _HOST.fullmatch(host):
            raise ValueError
    except ValueError:
        raise StartError(
            "--public-url or EUCHRE_PUBLIC_URL must look like https://name.example, "
            f"with HTTPS and no path, not {address!r}."
        ) from None
    place = host if port in (None, 443) else f"{host}:{port}"
    return Site((host,), True, THIS_MACHINE, f"https://{place}")


def expanded(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        raise StartError(f"There is no home folder {path.parts[0]}, as in {path}.") from None


def _named_data_dir() -> Path:
    name = _get("EUCHRE_DATA_DIR") or platformdirs.user_data_dir("euchre", appauthor=False)
    return expanded(Path(name)).absolute()


def require_database() -> None:
    """For commands that only look after games, so that a mistyped folder is not made."""
    if not _get("DATABASE_URL") and not (path := _named_data_dir() / SQLITE_FILE).exists():
        raise StartError(
            f"There is no database at {path}. Check --data-dir or EUCHRE_DATA_DIR, "
            "or run 'euchre' to make one."
        )


def data_dir() -> Path:
    folder = _named_data_dir()
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        (folder / "static").mkdir(exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise StartError(
            f"Cannot write to the data folder {folder}: {error.strerror}. "
            "Choose another with --data-dir or EUCHRE_DATA_DIR."
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    if key := _get("EUCHRE_SECRET_KEY"):
        if len(key) < 50 or len(set(key)) < 5 or key.startswith("django-insecure-"):
            raise StartError("EUCHRE_SECRET_KEY must be at least 50 random characters.")
        return key
    path = folder / "secret-key"
    try:
        if not path.exists() or not path.stat().st_size:
            with files.replacing(path) as new:
                new.write_text(secrets.token_urlsafe(48))
        key = path.read_text("ascii", errors="replace").strip()
    except OSError as error:
        raise StartError(f"Cannot use the secret key in {path}: {error.strerror}.") from None
    if not (key and key.isascii() and key.isprintable()):
        raise StartError(
            f"The secret key in {path} is damaged. Delete that file: "
            "a new key is made, and no game is lost."
        )
    return key


def database(folder: Path) -> dict[str, Any]:
    if not (url := _get("DATABASE_URL")):
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / SQLITE_FILE,
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 3,
                # Each of the server's many threads has a cache of its own, so it is kept small.
                "init_command": f"{files.DURABLE} PRAGMA secure_delete=ON; PRAGMA cache_size=32",
            },
        }
    try:
        config = dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
    except ValueError:
        config = {}  # the parser's message could show the password
    if config.get("ENGINE") != "django.db.backends.postgresql" or not config.get("NAME"):
        raise StartError("DATABASE_URL must look like postgres://user:password@host/name.")
    if not find_spec("psycopg"):
        raise StartError("DATABASE_URL needs psycopg: install euchre with its 'hosting' extra.")
    options: Any = config.get("OPTIONS", {})
    return config | {
        "OPTIONS": {"connect_timeout": 5, **options},
        "DISABLE_SERVER_SIDE_CURSORS": True,  # they do not survive a pooler's change of connection
    }
