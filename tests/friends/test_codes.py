"""The short code that is read over the phone."""

import re
from urllib.parse import urlencode

import pytest

from tests.friends.tables import Table
from tests.visitors import ClientVisitor

pytestmark = [pytest.mark.django_db, pytest.mark.storage]
WIDE = {ord(one): ord(one) + 0xFEE0 for one in "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"}


def code_of(table):
    return table["S"].get("/play/").text("#table-code")


def typing(code, **client):
    return ClientVisitor(**client).send("GET", f"/join/?{urlencode({'code': code})}", None, {})


def test_a_code_leads_to_the_invitation_however_it_is_typed():
    code = code_of(table := Table())
    assert re.fullmatch("[A-Z2-9]{4} [A-Z2-9]{4}", code)
    assert not set(code) & set("0O1IL5S2Z8B")
    for typed in (
        code,
        code.lower().replace(" ", ""),
        f" {code.replace(' ', ' – ')}.\n",
        " ".join(code),
        code.translate(WIDE),
    ):
        page = typing(typed)
        assert (page.status, page.headers["Location"]) == (302, table.link)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("AAAA AAAA", "No table or"), ("CFH", "eight letters"), ("", "eight"), ("\0", "eight")],
    ids=ascii,
)
def test_a_wrong_code_is_not_found_and_says_why(typed, cause):
    Table()
    page = typing(typed)
    assert (page.status, cause in page.text("#cause")) == (404, True)


def test_a_code_ends_with_its_link_and_with_its_table():
    old = code_of(table := Table())
    table["S"].submit("/friends/link/")
    new = code_of(table)
    assert (typing(old).status, typing(new).status) == (404, 302)
    table.leave("S")
    assert typing(new).status == 404


def test_an_address_that_keeps_guessing_is_refused_even_the_right_code():
    code = code_of(Table())
    assert {typing(code).status for _ in range(70)} == {302}
    assert {typing(f"AAAA{guess:04}").status for guess in range(60)} == {404}
    assert typing(code).status == 429
    assert typing(code, REMOTE_ADDR="192.0.2.7").status == 302


def test_the_qr_code_shows_only_where_another_phone_could_open_it(settings):
    settings.ALLOWED_HOSTS = ["localhost", "cards.example"]
    for host, shown in (("localhost", False), ("cards.example", True)):
        lobby = Table(host=ClientVisitor(HTTP_HOST=host))["S"].page
        assert bool(lobby.all("img.qr")) == shown
