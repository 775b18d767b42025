"""The coach's workers are shared fairly."""

from contextlib import ExitStack

import pytest

from table.workers.waiting_room import (
    CROWD,
    AbandonedError,
    Allowances,
    Asker,
    BusyError,
    WaitingRoom,
)


class Room:
    """Calls by name. Nothing here waits: a call that has no worker yet is taken to have left."""

    def __init__(self, workers="A", allowances=None, reserves=""):
        self.room = WaitingRoom(allowances or Allowances(99, 99, 99, 99))
        self.workers, self.reserves, self.calls = workers, reserves, {}

    def come(self, name, player, address="school"):
        stack, looks = ExitStack(), []
        asker = Asker(address, player, has_left=lambda: looks.pop())
        wait = stack.enter_context(self.room.admitting(asker, self.workers, self.reserves))
        self.calls[name] = stack, wait, looks

    def served(self):
        found = {}
        for name, (_, wait, looks) in self.calls.items():
            looks[:] = [True, False]
            try:
                found[name] = wait()
            except AbandonedError:
                continue
        return found

    def go(self, name):
        self.calls.pop(name)[0].close()

    def order(self):
        names = []
        while self.calls:
            (name,) = self.served()
            names.append(name)
            self.go(name)
        return " ".join(names)


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr("table.workers.waiting_room.LOOK_UP_EVERY", 0)


@pytest.mark.parametrize("hog", [1, None])
def test_one_visitor_never_has_both_workers(hog):
    room = Room("AB")
    for name in ("hog1", "hog2", "hog3"):
        room.come(name, hog)
    assert room.served() == {"hog1": "A"}
    room.come("other", 2)
    assert room.served() == {"hog1": "A", "other": "B"}


def test_visitors_are_served_in_turn():
    room = Room()
    for name in ("a1", "a2", "a3", "b1", "b2", "c1"):
        room.come(name, player=ord(name[0]))
    assert room.order() == "a1 b1 c1 a2 b2 a3"


def test_many_keys_at_one_address_do_not_push_another_address_back():
    room = Room()
    for player in range(1, 5):
        room.come(f"pupil{player}", player)
    room.come("home", 9, address="home")
    assert room.order() == "pupil1 home pupil2 pupil3 pupil4"


def test_a_call_whose_browser_has_gone_gives_up_its_place():
    room = Room()
    for player, name in enumerate("abc", 1):
        room.come(name, player)
    room.go("b")
    assert room.order() == "a c"


def test_each_allowance_leaves_room_for_the_next_visitor():
    room, names = Room(allowances=Allowances(2, 3, 6, 7)), iter(range(99))

    def admitted(player, address="school"):
        for count in range(9):
            try:
                room.come(next(names), player, address)
            except BusyError as error:
                return count, str(error)[:9]
        return None

    assert admitted(None) == (3, "Your netw")
    assert admitted(1) == (2, "You have ")
    assert admitted(2) == (1, "Your netw")
    assert admitted(3, "home") == (1, "The coach")


def test_the_reserves_serve_only_while_there_is_a_crowd():
    room = Room(workers="A", reserves="R")
    for player in range(1, CROWD):
        room.come(player, player)
    assert room.served() == {1: "A"}
    room.come(CROWD, CROWD)
    assert room.served() == {1: "A", 2: "R"}
    room.go(2)
    assert room.served() == {1: "A"}
