"""Friends at one table, who know only its pages."""

from urllib.parse import urlencode, urlsplit

from tests.visitors import ClientVisitor

ON_TURN = ("bid", "discard", "play")


class Table:
    """`people` has a visitor for each seat, by the host's compass."""

    def __init__(self, chairs="", visitor=ClientVisitor, host=None, **options):
        self.visitor, self.people = visitor, {"S": host or visitor()}
        self["S"].get("/friends/")
        lobby = self["S"].submit("/friends/new/", **options)
        self.link = urlsplit(lobby.attribute("a#invite", "href")).path
        for chair in chairs:
            assert self.join(chair).status == 200

    def __getitem__(self, chair):
        return self.people[chair]

    def join(self, chair, person=None, **fields):
        person = person or self.visitor()
        person.get(self.link)
        page = person.submit(self.link, seat=chair, **fields)
        if page.status == 200:
            self.people[chair] = person
        return page

    def start(self):
        self["S"].get("/play/")
        assert self["S"].move("start").status == 200
        return self.look()

    def look(self):
        for person in self.people.values():
            person.get("/play/")
        return self

    @property
    def mover(self):
        """Whoever is on turn; after a hand, the first of them."""
        everyone = list(self.people.values())
        return next((one for one in everyone if one.page.phase in ON_TURN), everyone[0])

    def step(self, rng):
        """One move, after which everyone has the new table, though not the page around it."""
        mover = self.mover
        assert mover.step(rng).status == 200
        for person in self.people.values():
            if person is not mover:
                person.get("/play/", htmx=True)
        return self

    def play_until(self, phase, rng):
        while not self.mover.page.phase.endswith(phase):
            self.step(rng)
        return self.look()

    def leave(self, chair):
        person = self.people.pop(chair)
        person.get(person.get("/play/").all("a[href^='/friends/leave/']")[0].attributes["href"])
        person.submit("/friends/leave/")
        return person


def poll_address(page):
    query = {"stamp": page.attribute("#table", "data-stamp")}
    query["turn"] = page.all("[name=turn]")[0].attributes["value"]
    return f"{page.attribute('#table', 'data-poll')}&{urlencode(query)}"


def poll(person):
    """As the page's script does."""
    reply = person.send("GET", poll_address(person.page), None, {})
    if reply.status == 200:
        person.page = reply
    return reply
