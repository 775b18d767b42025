"""Settings that come from the environment; docs/hosting.md lists them."""

import ipaddress
import os
import re
import secrets
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import dj_database_url
import platformdirs

from euchresite import StartError

Network = ipaddress.IPv4Network | ipaddress.IPv6Network
PUBLIC = ("EUCHRE_HOSTS", "EUCHRE_HTTPS", "EUCHRE_TRUSTED_PROXY")
_HOST = re.compile(r"\.?[a-z0-9]([a-z0-9.-]*[a-z0-9])?|\[[0-9a-f:]+\]")
_SWITCH = dict.fromkeys(("1", "true", "yes", "on"), True)
_SWITCH |= dict.fromkeys(("0", "false", "no", "off"), False)


class Site(NamedTuple):
    """The defaults suit a home network, where the game is reached by any of a machine's names."""

    hosts: tuple[str, ...] = ("*",)
    https: bool = False
    proxies: tuple[Network, ...] = ()


def _get(name: str) -> str:
    return os.environ.get(name, "").strip()


def _words(name: str) -> list[str]:
    return _get(name).lower().replace(",", " ").split()


def site() -> Site:
    if not any(_get(name) for name in PUBLIC):
        return Site()
    if missing := [name for name in (*PUBLIC, "EUCHRE_SECRET_KEY") if not _words(name)]:
        raise StartError(f"A public site also needs {' and '.join(missing)} to be set.")
    hosts = _words("EUCHRE_HOSTS")
    if wrong := [host for host in hosts if not _HOST.fullmatch(host)]:
        raise StartError(
            f"EUCHRE_HOSTS takes host names with no scheme, port or '*', not {wrong[0]!r}."
        )
    if (https := _SWITCH.get(_get("EUCHRE_HTTPS").lower())) is None:
        raise StartError(f"EUCHRE_HTTPS must be 1 or 0, not {_get('EUCHRE_HTTPS')!r}.")
    try:
        words = _words("EUCHRE_TRUSTED_PROXY")
        proxies = tuple(ipaddress.ip_network(word) for word in words if words != ["none"])
    except ValueError as error:
        raise StartError(
            f"EUCHRE_TRUSTED_PROXY takes addresses, networks or 'none': {error}."
        ) from None
    return Site(tuple(hosts), https, proxies)


def data_dir() -> Path:
    folder = Path(_get("EUCHRE_DATA_DIR") or platformdirs.user_data_dir("euchre", appauthor=False))
    folder = folder.expanduser().absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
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
            with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as file:  # mode 0600
                file.write(secrets.token_urlsafe(48))
            Path(file.name).replace(path)
        return path.read_text().strip()
    except OSError as error:
        raise StartError(f"Cannot use the secret key in {path}: {error.strerror}.") from None


def database(folder: Path) -> dict[str, Any]:
    if not (url := _get("DATABASE_URL")):
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "euchre.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 3,
                "init_command": "PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON",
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
    return config | {"OPTIONS": {"connect_timeout": 5, "options": "-c lock_timeout=5s", **options}}
