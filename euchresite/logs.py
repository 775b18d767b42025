"""Keeping keys, the codes in links and visitors' addresses out of every log.

Libraries put a request's path or address into their own messages, and some have handlers of their
own. So each record is cleaned as it is made, whichever logger makes it.
"""

import ipaddress
import logging
import logging.config
import re
import traceback
from contextlib import suppress
from typing import Any

HIDDEN = "[hidden]"
# A code works with spaces, dashes and capitals in it, so all the rest of the path goes.
_LINK = re.compile(r"(/(?:join|devices/link|qr|watch|tv|organise)/).*", re.IGNORECASE | re.DOTALL)
_KEY_OR_CODE = re.compile(r"[a-z0-9]{24,}", re.IGNORECASE)
_IPV4 = re.compile(r"\d{1,3}(?:\.\d{1,3}){3}")
_MAYBE_IPV6 = re.compile(r"[0-9a-f]{0,4}(?::[0-9a-f]{0,5}){2,9}", re.IGNORECASE)


def configure(settings: dict[str, Any]) -> None:
    logging.config.dictConfig(settings)
    logging.setLogRecordFactory(CleanRecord)


class CleanRecord(logging.LogRecord):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.msg, self.args = cleaned(self.getMessage()), None
        if self.exc_info:
            parts = traceback.format_exception(*self.exc_info)
            self.exc_text = "\n".join(cleaned(part).rstrip() for part in parts)
            self.exc_info = None


def cleaned(text: str) -> str:
    text = _LINK.sub(rf"\1{HIDDEN}", text)
    text = _IPV4.sub(HIDDEN, _KEY_OR_CODE.sub(HIDDEN, text))
    return _MAYBE_IPV6.sub(lambda found: HIDDEN if _is_ipv6(found[0]) else found[0], text)


def _is_ipv6(text: str) -> bool:
    """With or without a port or a colon after it, since not every library writes brackets."""
    for candidate in (text, text.rpartition(":")[0]):
        with suppress(ValueError):
            return not ipaddress.IPv6Address(candidate).is_unspecified
    return False
