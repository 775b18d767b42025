"""Requests to one night at the same moment."""

import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection

from table.models import Entrant, Guest, Hand, Round
from tests.nights.parties import NAMES, Night, send
from tests.visitors import ClientVisitor

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.storage]


def together(*deeds):
    start = Barrier(len(deeds))

    def do(deed):
        start.wait()
        try:
            return deed()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(deeds)) as pool:
        return list(pool.map(do, deeds))


def at_the_link(night, count):
    phones = [ClientVisitor(REMOTE_ADDR=f"192.0.2.{at}") for at in range(count)]
    for phone in phones:
        phone.get(night.link)
    return phones


def test_of_several_who_claim_one_name_one_gets_it():
    night = Night(4)
    ann = Entrant.objects.get(name="Ann").pk
    pages = together(*(partial(send, one, "#claim", entrant=ann) for one in at_the_link(night, 4)))
    assert sorted(page.status for page in pages) == [200, 409, 409, 409]


def test_a_whole_room_that_arrives_as_the_round_starts_is_seated_and_dealt_once():
    night = Night(cards="screen")
    claims = [
        partial(send, one, "#add-me", name=name)
        for one, name in zip(at_the_link(night, 8), NAMES, strict=False)
    ]
    pages = together(partial(send, night.organiser, "#next-round"), *claims)
    assert {page.status for page in pages} == {200}
    assert (Round.objects.count(), Guest.objects.count(), Hand.objects.count()) == (1, 8, 2)


def test_computers_finish_a_table_while_its_people_move_and_delete_their_history():
    night = Night(4, cards="screen", hands=2, rounds=1).claim_all()
    night.next_round()
    mover, leaver = sorted(night.guests.values(), key=lambda one: one.get("/play/").phase)[:2]
    leaver.get("/privacy/")
    deeds = partial(mover.step, random.Random(1)), partial(leaver.submit, "/privacy/delete/")
    pages = together(partial(night.finish_with_computers, 1), *deeds)
    assert {page.status for page in pages} <= {200, 409}
    assert night.page().all(".podium")
    assert "A player" in night.points()
