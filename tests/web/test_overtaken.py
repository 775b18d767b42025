"""A deletion, a merge or a new game may come between any two queries of another request."""

import random
from itertools import count

import pytest
from django.db import connection, transaction

from tests import rigs
from tests.friends.rigs import nearly_over
from tests.friends.tables import Table, poll_address
from tests.friends.test_devices import link_from, playing
from tests.visitors import ClientVisitor
from tests.web.test_repeats import twin

pytestmark = [pytest.mark.storage, pytest.mark.django_db]


def deletion(person):
    form = twin(person).get("/privacy/").hidden("/privacy/delete/")
    return lambda: twin(person).send("POST", "/privacy/delete/", form, {})


def merge(person):
    link = link_from(playing("discard"))
    form = twin(person).get(link).hidden(link)
    return lambda: twin(person).send("POST", link, form, {})


def statuses(person, change, path, form=None):
    """Those of the request, with `change` made before each of its queries in turn."""
    depth, found = len(connection.savepoint_ids), set()
    for moment in count():
        queries, made = count(), []

        def interrupt(execute, *query, moment=moment, queries=queries, made=made):
            # A transaction holds its rows, so nothing can come in the middle of one.
            between_transactions = len(connection.savepoint_ids) == depth + 1
            if not made and between_transactions and next(queries) == moment:
                made.append(True)
                assert change().status == 302
            return execute(*query)

        with transaction.atomic():
            with connection.execute_wrapper(interrupt):
                found.add(twin(person).send("POST" if form else "GET", path, form, {}).status)
            connection.check_constraints()
            transaction.set_rollback(True)
        if not made:
            break
    return found


@pytest.mark.parametrize("change", [deletion, merge])
@pytest.mark.parametrize(
    "page",
    ["hand", "game", "/history/progress/", "/practice/mistakes/", "/history/", "/", "/play/"],
)
def test_a_page_is_drawn_as_before_the_change_or_as_after_it(visitor, blundered, change, page):
    path = {"hand": blundered, "game": f"/review/game/{rigs.current().game_id}/"}.get(page, page)
    gone = {404} if change is deletion and page in ("hand", "game") else set()
    assert statuses(visitor, change(visitor), path) - {200, 302} == gone


@pytest.mark.parametrize("change", [deletion, merge])
@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/play/move/", {"action": "discard 9C"}),
        ("/play/new/", {}),
        ("/play/settings/", {"only": "pace", "pace": "fast"}),
        ("/daily/start/", {}),
        ("/friends/new/", {}),
        ("/devices/new/", {}),
        ("/devices/sign-out/", {}),
        ("/privacy/delete/", {}),
        ("/practice/judge/", {"seed": 1, "action": "pass"}),
    ],
)
def test_a_form_is_answered_as_before_the_change_or_as_after_it(change, path, fields):
    person = playing("discard")
    form = person.page.hidden("/play/move/") | fields
    nothing_left = {409} if change is deletion else set()
    assert statuses(person, change(person), path, form) <= {200, 302, *nothing_left}


@pytest.mark.parametrize("change", [deletion, merge])
@pytest.mark.parametrize("whose", ["S", "W"])
@pytest.mark.parametrize("request_", ["poll", "table", "again", "history"])
def test_a_friends_table_outlasts_a_change_to_anyone_at_it(change, whose, request_):
    table = nearly_over(Table("W").start()).play_until("game-over", random.Random(1))
    page = table["S"].page
    path, form = {
        "poll": (poll_address(page).replace("stamp=", "stamp=9"), None),
        "table": ("/play/", None),
        "again": ("/friends/again/", page.hidden("/friends/again/")),
        "history": ("/history/", None),
    }[request_]
    lost_the_seat = {409, 410} if (change, whose) == (deletion, "S") else set()
    assert statuses(table["S"], change(table[whose]), path, form) <= {200, 302, *lost_the_seat}


def test_a_seat_is_never_said_to_have_gone_when_a_friend_starts_the_next_game():
    table = nearly_over(Table("W").start()).play_until("game-over", random.Random(1))
    form = table["W"].page.hidden("/friends/again/")
    path = f"/play/?sitting={table['S'].page.attribute('#table', 'data-sitting')}"

    def play_again():
        return twin(table["W"]).send("POST", "/friends/again/", form, {})

    assert statuses(table["S"], play_again, path) == {200}


def test_a_link_whose_owner_deletes_everything_meanwhile_is_spent_or_refused():
    link, person = link_from(owner := playing("discard")), ClientVisitor()
    form = person.get(link).hidden(link)
    assert statuses(person, deletion(owner), link, form) <= {302, 404}
