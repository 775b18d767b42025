"""Links that are meant for another device."""

import io
import ipaddress
import socket
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

listening_everywhere = False  # set by the `euchre` command, which alone knows


class Link(NamedTuple):
    address: str
    local_only: bool  # no other device can open it

    @property
    def qr(self) -> SafeString:
        """As SVG, which may stand in a page or by itself."""
        picture = io.BytesIO()
        code = segno.make_qr(self.address)
        code.save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False, lineclass=None)
        return mark_safe(picture.getvalue().decode())


def whole_address(request: HttpRequest, path: str) -> str:
    return request.build_absolute_uri(settings.PUBLIC_URL + path)


def shareable(request: HttpRequest, path: str) -> Link:
    """One who plays on the server's own machine gives others its address on the network."""
    url = urlsplit(whole_address(request, path))
    if not _means_this_machine(url.hostname or ""):
        return Link(url.geturl(), local_only=False)
    if listening_everywhere and "*" in settings.ALLOWED_HOSTS and (home := home_address()):
        place = f"{home}:{url.port}" if url.port else home
        return Link(url._replace(netloc=place).geturl(), local_only=False)
    return Link(url.geturl(), local_only=True)


def _means_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def home_address() -> str | None:
    """This machine's address on its network, or None if that network has no router."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # Connecting a datagram socket sends nothing; it only has the system pick a route.
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        return None
