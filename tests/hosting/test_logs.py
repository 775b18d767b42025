"""No key, code or address goes into any log."""

import logging
import socket
import sqlite3
from contextlib import closing

import pytest

from tests.friends.tables import Table
from tests.friends.test_devices import link_from
from tests.visitors import WebVisitor

CODE = "abcdefghjkmnpqrstuvwxyz2"


def test_a_locked_database_logs_the_fault_and_not_the_link(server):
    table = Table(visitor=lambda: WebVisitor(server.url))
    links, stranger = [table.link, link_from(table["S"])], WebVisitor(server.url)
    form = stranger.get(table.link).hidden(table.link) | {"seat": "N"}
    with closing(sqlite3.connect(server.folder / "euchre.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert [stranger.post(link, form).status for link in links] == [503, 503]
    log = server.log.read_text()
    assert "Service Unavailable: /devices/link/[hidden]" in log
    assert "database is locked" in log
    assert not [link for link in links if link[-12:] in log]


@pytest.mark.parametrize("line", ["GET http://[/ HTTP/1.1", f"GET //[/join/{CODE} HTTP/1.1", "\0"])
def test_a_malformed_request_line_logs_no_address(server, line):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(f"{line}\r\n\r\n".encode())
        connection.recv(100)
    assert WebVisitor(server.url).get("/healthz").status == 200
    assert not [secret for secret in ("127.0.0.1", CODE) if secret in server.log.read_text()]


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        (f"Error handling request /join/{CODE}?from=3", CODE[:8]),
        ("Exception while serving /Join/ABCD-EFGH jkmn\npqrs-tuvw-xyz2", "tuvw"),
        (f"Key (code)=({CODE}) already exists", CODE[:8]),
        ("Cookie: sessionid=savedsavedsavedsavedsavedsaved01", "saved"),
        ("Invalid request from ip=203.0.113.9: bad line", "113"),
        ("<HTTPChannel connected 2001:db8::8a2e:370:7334:51234 at 0x7f>", "8a2e"),
        ("<HTTPChannel connected 2001:db8:1:2:3:4:5:abcd:51234 at 0x7f>", "abcd"),
        ("from ip=2001:db8::abcd: bad line", "abcd"),
        ("('fe80::abcd%eth0', 51234)", "abcd"),
        ("('::ffff:203.0.113.9', 51234)", "113"),
    ],
)
def test_a_logger_with_a_handler_of_its_own_is_cleaned_too(capsys, text, secret):
    logger = logging.Logger("a library's own")
    logger.addHandler(logging.StreamHandler())
    logger.error("At 12:30:45, %s", text, exc_info=ValueError(text))
    written = capsys.readouterr().err
    assert secret not in written
    message, exception = written.split("ValueError")
    assert message.startswith("At 12:30:45")
    assert "[hidden]" in message
    assert "[hidden]" in exception
