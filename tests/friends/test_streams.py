"""The stream that tells a page of each change at its table."""

import random
import re
import sqlite3
from contextlib import ExitStack, closing

import pytest

from tests.friends.streams import Listening
from tests.friends.tables import Table, poll
from tests.friends.test_devices import link_from, spend
from tests.visitors import WebVisitor


@pytest.fixture
def table(server):
    return Table("WNE", visitor=lambda: WebVisitor(server.url))


def test_a_stream_greets_and_then_tells_of_each_change_and_of_no_card(table):
    rng = random.Random(1)
    with Listening(table["E"]) as stream:
        assert stream.reply.headers["Content-Type"] == "text/event-stream"
        assert stream.hears(table["E"])
        table.start()
        for _ in range(12):
            told = stream.next_event()
            assert told == table["E"].page.attribute("#table", "data-stamp")
            assert re.fullmatch(r"\d+\.\d+\.\.\.0", told)
            table.step(rng)


def test_a_stream_tells_of_a_change_that_no_request_to_its_server_made(table, server):
    with Listening(table["S"]) as stream:
        assert stream.hears(table.look()["S"])
        with closing(sqlite3.connect(server.folder / "euchre.sqlite3")) as database, database:
            database.execute("UPDATE table_guest SET seen_at = '2000-01-01' WHERE seat = 'W'")
        assert stream.next_event().split(".")[2] == "W"


def test_a_stream_is_refused_to_anyone_but_the_guest_whose_it_is(table, server):
    address = table["S"].page.attribute("#table", "data-events")
    elsewhere = Table(visitor=lambda: WebVisitor(server.url))["S"]
    own_seat = elsewhere.page.attribute("#table", "data-events").partition("&")[2]
    for person, asked in (
        (WebVisitor(server.url), address),
        (table["W"], address),
        (elsewhere, address),
        (elsewhere, f"{address.partition('&')[0]}&{own_seat}"),
        (table["S"], "/friends/events/?party=x"),
    ):
        with Listening(person, asked) as stream:
            assert (stream.status, stream.next_event()) == (410, None)


def test_a_stream_ends_unspoken_when_its_guest_is_removed_or_its_browser_signed_out(table, server):
    spend(link_from(table["N"]), phone := WebVisitor(server.url))
    for person in (phone, table["W"]):
        person.get("/play/")
    with Listening(table["W"]) as removed, Listening(phone) as signed_out:
        assert removed.next_event() == signed_out.next_event() is not None
        table["N"].get("/devices/")
        table["N"].submit("/devices/sign-out/")
        host = table["S"]
        host.post("/friends/remove/", host.get("/play/").hidden("/friends/say/") | {"seat": "W"})
        assert (removed.next_event(), signed_out.next_event()) == (None, None)


def test_a_browser_may_hold_three_streams_and_gets_the_place_back_when_one_closes(table):
    with ExitStack() as held:
        streams = [held.enter_context(Listening(table["S"])) for _ in range(4)]
        assert [stream.status for stream in streams] == [200, 200, 200, 429]
        assert b"limit of 3 streams" in streams[3].reply.read()
        assert held.enter_context(Listening(table["N"])).status == 200
        streams[0].close()
        assert any(held.enter_context(Listening(table["S"])).status == 200 for _ in range(50))


def test_one_address_may_hold_over_400_streams_while_play_goes_on(server):
    tables = [Table("WNE", visitor=lambda: WebVisitor(server.url)) for _ in range(34)]
    people = [person for table in tables for person in table.people.values()]
    with ExitStack() as held:
        streams = [held.enter_context(Listening(person)) for person in people * 3]
        assert {stream.status for stream in streams} == {200}
        assert streams[-1].hears(tables[-1].start()["E"])


def test_under_another_server_there_is_no_stream_and_a_poll_still_answers(db):
    table = Table("N")
    address = table["S"].page.attribute("#table", "data-events")
    assert table["S"].send("GET", address, None, {}).status == 204
    assert poll(table["S"]).status == 200
