"""An organiser and their guests, who know only the night's pages."""

import csv
from io import StringIO
from itertools import cycle
from urllib.parse import urlsplit

from tests.friends.tables import ON_TURN
from tests.visitors import ClientVisitor

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]


def send(person, selector, **fields):
    """Send the form that `selector` finds, or the one around it."""
    form = person.page.all(selector)[0]
    while form.tag != "form":
        form = form.parent
    hidden = {
        one.attributes["name"]: one.attributes.get("value") or ""
        for one in form.css("[type=hidden]")
    }
    return person.post(form.attributes["action"], hidden | fields)


class Night:
    def __init__(self, size=8, visitor=ClientVisitor, **options):
        self.visitor, self.organiser, self.guests = visitor, visitor(), {}
        self.organiser.get("/nights/")
        fields = {"names": "\n".join(NAMES[:size]), "rounds": 3} | options
        page = self.organiser.submit("/nights/new/", **fields)
        assert page.status == 200, page.text("#cause")
        self.address = page.attribute("[data-follow]", "data-follow")
        self.link = urlsplit(page.attribute("a#night-link", "href")).path

    def __getitem__(self, name):
        return self.guests[name]

    def page(self, person=None):
        return (person or self.organiser).get(self.address)

    def claim(self, name, person=None):
        person = person or self.visitor()
        labels = person.get(self.link).all("#claim label")
        (box,) = (label.css_first("input") for label in labels if label.text(strip=True) == name)
        page = send(person, "#claim", entrant=box.attributes["value"])
        assert page.status == 200
        self.guests[name] = person
        return person

    def claim_all(self):
        for label in self.visitor().get(self.link).all("#claim label"):
            self.claim(label.text(strip=True))
        return self

    def next_round(self, **fields):
        self.page()
        return send(self.organiser, "button#next-round", **fields)

    def take_back(self, round_number):
        token = self.page().hidden(f"{self.address}next/")
        return self.organiser.post(f"{self.address}take-back/", token | {"round": round_number})

    def score(self, table, ns, ew, by=None, **fields):
        self.page(by)
        return send(
            by or self.organiser, f"form.score[data-table='{table}']", ns=ns, ew=ew, **fields
        )

    def play_round(self, *scores):
        assert self.next_round().status == 200
        for table, (ns, ew) in enumerate(scores, 1):
            assert self.score(table, ns, ew).status == 200

    def add(self, names):
        self.page()
        return send(self.organiser, "#players form", names=names)

    def change(self, who, change, **fields):
        (link,) = (
            one for one in self.page().all(".listed a") if one.text(deep=False, strip=True) == who
        )
        self.organiser.get(link.attributes["href"])
        return self.organiser.submit(link.attributes["href"], change=change, **fields)

    def in_settings(self, route, **fields):
        self.organiser.get(f"{self.address}settings/")
        return self.organiser.submit(f"{self.address}{route}/", **fields)

    def finish_with_computers(self, table, round_number=1):
        self.organiser.get(f"{self.address}round/{round_number}/table/{table}/")
        return self.organiser.submit(f"{self.address}finish/")

    def csv(self, what):
        text = self.organiser.get(self.page().attribute(f"a#{what}-csv", "href")).html
        return list(csv.DictReader(StringIO(text, newline="")))

    def tables(self, round_number):
        """The four names at each, from South round to East."""
        rows = (
            row for row in self.csv("plan") if row["round"] == str(round_number) and row["table"]
        )
        return [[row[seat] for seat in ("south", "west", "north", "east")] for row in rows]

    def points(self):
        return {row["name"]: float(row["points"]) for row in self.csv("standings")}

    def play_hand(self, names, rng):
        """The guests at one table on screens play a hand to its end, dealing if need be."""
        people = [self[name] for name in names if name in self.guests]
        if people[0].get("/play/", htmx=True).phase == "hand-over":
            people[0].move("deal")
        in_turn, waiting = cycle(people), 0  # that many in a row have found it is not their turn
        while waiting < len(people):
            person, waiting = next(in_turn), waiting + 1
            if person.get("/play/", htmx=True).phase in ON_TURN:
                assert person.step(rng).status == 200
                waiting = 0
        return people[0].page

    def play_game(self, names, rng):
        while (page := self.play_hand(names, rng)).phase != "game-over":
            pass
        return page
