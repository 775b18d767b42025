import errno
import ipaddress
import os
import signal
import socket
import sys
import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress

import waitress
from django.conf import settings
from django.db import connection
from django.template.defaultfilters import pluralize

from euchresite import StartError, old_copies
from table.workers import processes
from table.workers.waiting_room import Allowances

CONNECTIONS = 900
# Most threads only wait, for the coach or for a locked database, and nobody should queue behind
# those. Each has a connection to the database, of which PostgreSQL allows 100 by default.
THREADS = {"sqlite": 96, "postgresql": 48}
# A body is read to its end before the app refuses it, or the sender would never hear the refusal.
LARGEST_BODY_READ = 64 * 2**20
FILES_PER_CONNECTION = 3  # its socket, and a file each for a large request and a large reply
FILES_PER_THREAD = 2  # SQLite's database and its log
SPARE_FILES = 64  # for the coach's workers, the logs and Python itself


def serve(args: Namespace) -> None:
    listener = _listen(args.host, args.port)
    from euchresite.wsgi import application

    # These need Django, which importing the application has set up.
    from euchresite import housekeeping  # isort: skip
    from table.models import Feedback
    from table.web.common import links

    _stop_tidily()
    address, port = listener.getsockname()[:2]
    everywhere = ipaddress.ip_address(address).is_unspecified
    host = "127.0.0.1" if everywhere else args.host
    url = f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
    print(f"Euchre is at {url} (Ctrl+C stops it)")
    links.listening_everywhere = everywhere
    if everywhere:
        if home := links.home_address():
            print(f"On a phone on this network, open http://{home}:{port}/")
        else:
            print(f"No router was found. A phone needs this machine's address, and port {port}.")
    _tell_of_old_copies()
    unread = Feedback.objects.filter(read=False).count()
    advice = ": 'euchre feedback' shows them" if unread else ""
    print(f"{unread} unread {'message' if unread == 1 else 'messages'}{advice}", flush=True)
    if not args.no_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    housekeeping.begin()
    processes.first.warm_up()
    connections = connection_limit()
    threads = min(THREADS[connection.vendor], connections)
    processes.room.allowances = Allowances.for_threads(threads)
    waitress.serve(
        application,
        sockets=[listener],
        threads=threads,
        connection_limit=connections,
        asyncore_use_poll=True,
        channel_timeout=30,
        # Only waitress's own thread sends, since it spins for as long as another is sending.
        send_bytes=2**18,
        max_request_body_size=LARGEST_BODY_READ,
        channel_request_lookahead=1,  # so that it notices a browser that has gone
        clear_untrusted_proxy_headers=False,  # the app decides whom to trust
        ident="euchre",
    )


def _tell_of_old_copies() -> None:
    with suppress(OSError):  # the clean-up meets the same fault, and logs it
        for copy, days in old_copies.expire(settings.DATA_DIR).items():
            print(f"The old copy {copy} will be deleted in {days} day{pluralize(days)}.")


def connection_limit() -> int:
    """As many connections as the system lets this process watch, up to CONNECTIONS."""
    if sys.platform == "win32":
        return 500  # its `select` takes 512 sockets
    import resource

    files_each = FILES_PER_CONNECTION + FILES_PER_THREAD
    wanted = files_each * CONNECTIONS + SPARE_FILES
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY or allowed >= wanted:
        return CONNECTIONS
    allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))
    return (allowed - SPARE_FILES) // files_each


def _stop_tidily() -> None:
    """Stop as on Ctrl+C when a service manager asks, or the terminal closes."""
    # Windows has no SIGHUP, and nohup has it ignored on purpose.
    known = filter(None, (getattr(signal, name, None) for name in ("SIGINT", "SIGTERM", "SIGHUP")))
    numbers = [number for number in known if signal.getsignal(number) is not signal.SIG_IGN]

    def stop(*cause: object) -> None:
        for number in numbers:  # a wrapper may pass the signal on, and cut the tidying short
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    for number in numbers:
        signal.signal(number, stop)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StartError(
                f"Port {port} is already in use. Choose another with --port."
            ) from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise StartError(f"Cannot listen on {host} port {port}: {cause}.") from None
