"""Throwaway copies of PostgreSQL, gunicorn, nginx and Caddy, on loopback ports.

`python -m tests.hosting.services COMMAND...` runs a command with DATABASE_URL set to a fresh
PostgreSQL.
"""

import os
import re
import shutil
import ssl
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.servers import ROOT, environment, free_port, need, wait_for


class Postgres:
    def __enter__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.programs = Path(need("apt-get install postgresql", "pg_ctl", extra=debian)).parent
        self.folder, self.port = tempfile.mkdtemp(prefix="euchre-postgres-"), free_port()
        self.user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=euchre", "--encoding=UTF8")
        self.control("start")
        self.url = f"postgres://euchre@127.0.0.1:{self.port}/postgres"
        return self

    def control(self, *words):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self._run("pg_ctl", "--wait", "--log", f"{self.folder}/log", "-o", options, *words)

    def _run(self, program, *args):
        command = [self.programs / program, "-D", self.folder, *args]
        subprocess.run(command, user=self.user, cwd="/", check=True, stdout=subprocess.DEVNULL)

    def __exit__(self, *error):
        if Path(self.folder, "postmaster.pid").exists():
            self.control("stop", "--mode=immediate")
        shutil.rmtree(self.folder)


@contextmanager
def _running(command, port, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            wait_for(port, process)
            yield process
        finally:
            process.terminate()


def gunicorn(folder, port, **settings):
    command = [sys.executable, "-m", "gunicorn", "euchresite.wsgi", "--preload", "--workers=2"]
    command += ["--threads=16"]
    command += [f"--bind=127.0.0.1:{port}", "--log-level=error"]
    return _running(command, port, env=environment(folder, **settings))


def pgbouncer(postgres, port):
    """PgBouncer in its strictest mode, where each transaction may get another connection."""
    program = need("apt-get install pgbouncer", "pgbouncer", extra=["/usr/sbin"])
    config = Path(postgres.folder, "pgbouncer.ini")
    config.write_text(
        f"[databases]\npostgres = host=127.0.0.1 port={postgres.port} user=euchre\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\n"
    )
    return _running([program, "--quiet", config], port, user=postgres.user, cwd="/")


def nginx(folder, port, plain_port, upstreams):
    """nginx with the very configuration of the hosting page, and a certificate for localhost."""
    request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost"
    openssl = [need("apt-get install openssl", "openssl"), *request.split()]
    subprocess.run(
        [*openssl, "-addext", "subjectAltName=DNS:localhost"],
        cwd=folder,
        check=True,
        capture_output=True,
    )
    site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)[1]
    ours = {"443": f"127.0.0.1:{port}", "euchre.example.org": "localhost", "/etc/euchre": folder}
    ours["80;"] = f"127.0.0.1:{plain_port};"
    ours |= dict(zip(("8001", "8002"), upstreams, strict=True))
    site = re.sub("|".join(ours), lambda found: str(ours[found[0]]), site)
    return _nginx(folder, port, site)


def _nginx(folder, port, site):
    program = need("apt-get install nginx-light", "nginx", extra=["/usr/sbin"])
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    top = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    log = f"access_log {folder}/access.log;"  # as Debian sets it, for any site that does not say
    (folder / "nginx.conf").write_text(f"{top} http {{ {log} {scratch} {site} }}")
    return _running([program, "-e", "stderr", "-c", folder / "nginx.conf"], port)


@contextmanager
def caddy(folder, port, upstream):
    """Caddy with the very Caddyfile of the hosting page. Gives a context that trusts it."""
    site = re.search(r"```caddy\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)[1]
    local = "admin off", "skip_install_trust", "auto_https disable_redirects"
    site = site.replace("{", "\n".join(["{", *local, "default_bind 127.0.0.1"]), 1)
    site = site.replace("euchre.example.org", f"localhost:{port}").replace("8000", str(upstream))
    (folder / "Caddyfile").write_text(site)
    env = os.environ | {"XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    command = [need("apt-get install caddy", "caddy"), "run"]
    with (
        (folder / "caddy.log").open("w") as log,
        _running(command, port, cwd=folder, env=env, stderr=log),
    ):
        for _ in range(300):
            if "certificate obtained" in (folder / "caddy.log").read_text():
                break
            time.sleep(0.1)
        yield ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")


def buffering_proxy(folder, port, upstream):
    """nginx, told to compress a stream, for which it holds back each event until it has many."""
    site = (
        f"server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass http://127.0.0.1:{upstream};"
        "proxy_set_header Host $http_host; proxy_ignore_headers X-Accel-Buffering;"
        "gzip on; gzip_types text/event-stream; } }"
    )
    return _nginx(folder, port, site)


if __name__ == "__main__":
    with Postgres() as postgres:
        status = subprocess.run(
            sys.argv[1:], env=os.environ | {"DATABASE_URL": postgres.url}
        ).returncode
    sys.exit(status)
