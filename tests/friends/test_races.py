"""Of several requests for one thing at one moment, one wins."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from table.models import BrowserKey, Guest, Hand, Player
from table.web.common import turnstile
from tests.friends.rigs import stack
from tests.friends.tables import Table
from tests.friends.test_devices import link_from
from tests.visitors import ClientVisitor
from tests.web.test_repeats import twin

pytestmark = [pytest.mark.storage, pytest.mark.django_db(transaction=True)]


@pytest.fixture(autouse=True)
def _no_turnstiles(monkeypatch):
    """As if each request had a server of its own."""
    monkeypatch.setattr(turnstile.Turnstile, "enter", lambda self: None)


def race(path, entrants):
    """The statuses, in order, when each person sends their form at once."""
    start = threading.Barrier(len(entrants))

    def run(entrant):
        person, form = entrant
        start.wait()
        try:
            return person.send("POST", path, form, {}).status
        finally:
            connection.close()

    with ThreadPoolExecutor(len(entrants)) as pool:
        return sorted(pool.map(run, entrants))


def forms(path, page, count, **fields):
    people = [ClientVisitor() for _ in range(count)]
    return [(person, person.get(page).hidden(path) | fields) for person in people]


def test_one_seat_has_one_winner():
    for number in range(1, 4):
        link = Table().link
        assert race(link, forms(link, link, 6, seat="N")) == [302] + [409] * 5
        assert Guest.objects.count() == Player.objects.count() == 2 * number


def test_one_face_has_one_winner_and_the_others_get_seats_all_the_same():
    link = Table().link
    entrants = [forms(link, link, 1, seat=seat, face="cat")[0] for seat in "WNE"]
    assert race(link, entrants) == [302] * 3
    assert len(set(Guest.objects.values_list("face"))) == 4


def test_one_turn_has_one_winner(monkeypatch):
    stack(monkeypatch, dealer="E")
    table = Table("WNE").start()
    for step, chair in enumerate("SWNE" * 2, 1):
        form = table[chair].get("/play/").hidden("/play/move/") | {"action": "pass"}
        assert race("/play/move/", [(table[chair], form)] * 4) == [302, 409, 409, 409]
        assert Hand.objects.get().step == step
    table.look()
    deals = [
        (one, one.page.hidden("/play/move/") | {"action": "deal"}) for one in table.people.values()
    ]
    assert race("/play/move/", deals) == [302, 409, 409, 409]
    assert Hand.objects.count() == 2


def test_a_device_link_has_one_winner(visitor):
    visitor.start()
    link = link_from(visitor)
    assert race(link, forms(link, link, 5)) == [302] + [404] * 4


def test_a_double_tap_on_a_device_link_succeeds_twice(visitor):
    visitor.start()
    link = link_from(visitor)
    ((person, form),) = forms(link, link, 1)
    assert race(link, [(twin(person), form) for _ in range(4)]) == [302] * 4
    assert BrowserKey.objects.count() == 2


@pytest.mark.parametrize("other_change", ["merge", "deletion"])
def test_a_deal_does_not_deadlock_with_a_merge_or_a_deletion(monkeypatch, other_change):
    """Each waits with its first lock until the other has had time to take one of its own."""
    stack(monkeypatch, dealer="E")
    table = Table("WNE").start()
    Hand.objects.update(actions=",".join(["pass"] * 8), points=0)
    Player.objects.update(tips_seen={})
    deal = table["S"].get("/play/").hidden("/play/move/") | {"action": "deal"}
    (elsewhere := ClientVisitor()).start()
    path = link_from(elsewhere) if other_change == "merge" else "/privacy/delete/"
    change = table["W"].get("/privacy/").hidden("/privacy/delete/")

    def slowly(execute, sql, *rest):
        result = execute(sql, *rest)
        if "UPDATE" in sql:  # whether it writes a row or only locks one
            time.sleep(0.05)
        return result

    def send(person, path, form):
        try:
            with connection.execute_wrapper(slowly):
                return person.send("POST", path, form, {}).status
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        replies = pool.map(send, (table["S"], table["W"]), ("/play/move/", path), (deal, change))
        assert list(replies) == [302, 302]
    assert (Hand.objects.exclude(game__party=None).count(), Player.objects.count()) == (2, 4)
