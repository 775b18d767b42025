import errno
import ipaddress
import os
import signal
import socket
import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress
from importlib import import_module

from django.conf import settings
from django.template.defaultfilters import pluralize

from euchresite import StartError, old_copies
from table.workers import processes

MOST_CORES = 8  # unless the owner asks for more, since each takes memory


def serve(args: Namespace) -> None:
    listener = _listen(args.host, args.port)
    import_module("euchresite.wsgi")

    # These need Django, which that has set up.
    from euchresite import housekeeping  # isort: skip
    from euchresite.server import running
    from table.models import Feedback
    from table.web.common import links

    _stop_tidily()
    address, port = listener.getsockname()[:2]
    everywhere = ipaddress.ip_address(address).is_unspecified
    host = "127.0.0.1" if everywhere else args.host
    url = f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
    play_at = f"{settings.PUBLIC_URL}/" if settings.PUBLIC_URL else url
    print(f"Euchre is at {play_at} (Ctrl+C stops it)")
    links.listening_everywhere = everywhere
    if settings.PUBLIC_URL:
        print(f"Your proxy or tunnel must pass that address on to {url}")
    elif everywhere and (home := links.home_address()):
        print(f"On a phone on this network, open http://{home}:{port}/")
    elif everywhere:
        print(f"No router was found. A phone needs this machine's address, and port {port}.")
    _tell_of_old_copies()
    unread = Feedback.objects.filter(read=False).count()
    advice = ": 'euchre feedback' shows them" if unread else ""
    print(f"{unread} unread {'message' if unread == 1 else 'messages'}{advice}", flush=True)
    if not args.no_browser:
        threading.Thread(target=webbrowser.open, args=[play_at], daemon=True).start()
    housekeeping.begin()
    processes.first.warm_up()
    running.serve_until_stopped(listener, args.cores or min(_cores(), MOST_CORES), everywhere)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _tell_of_old_copies() -> None:
    with suppress(OSError):  # the clean-up meets the same fault, and logs it
        for copy, days in old_copies.expire(settings.DATA_DIR).items():
            print(f"The old copy {copy} will be deleted in {days} day{pluralize(days)}.")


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
