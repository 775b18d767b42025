"""A form that was drawn before a setting changed does not undo it."""

import pytest

from table.models import Game, Party, Player
from tests.web.test_play import scene

SAVED = {"target": 10, "level": "expert", "stick_the_dealer": "true"}


def as_a_browser_sends(page, path):
    form = page.all(f'form[action="{path}"]')[0]
    ticked = (one.attributes for one in form.css("[checked]"))
    return page.hidden(path) | {one["name"]: one.get("value", "on") or "" for one in ticked}


def save(visitor, **settings):
    form = visitor.get("/play/").hidden("/play/settings/") | {"only": " ".join(settings)}
    visitor.post("/play/settings/", form | settings, htmx=True)


def options(holder):
    return holder.target, holder.house_rules


@pytest.mark.parametrize(
    ("page", "path"),
    [
        ("/play/", "/play/new/"),
        ("/play/new/", "/play/new/"),
        ("/friends/", "/friends/new/"),
        ("/play/", "/play/settings/"),
    ],
)
@pytest.mark.parametrize("by_script", [{}, {"preset": "standard"}])
def test_what_was_left_alone_stays_as_it_is_now_saved(visitor, page, path, by_script):
    scene(visitor, "discard")
    older = as_a_browser_sends(visitor.get(page), path)
    save(visitor, **SAVED)
    visitor.post(path, older | by_script)
    player = Player.objects.get()
    assert (player.level, *options(player)) == ("expert", 10, ["stick_the_dealer"])
    if path.endswith("new/"):
        assert options(Party.objects.first() or Game.objects.latest("pk")) == options(player)


def test_what_was_changed_in_the_older_tab_is_taken(visitor):
    older = as_a_browser_sends(scene(visitor, "discard"), "/play/new/")
    save(visitor, **SAVED)
    visitor.post("/play/new/", older | {"target": 7, "misdeal": "on"})
    assert options(Game.objects.latest("pk")) == (7, ["stick_the_dealer", "misdeal"])


def test_options_chosen_on_the_landing_page_last_through_being_asked(visitor):
    landing = as_a_browser_sends(visitor.get("/"), "/play/new/") | {"target": 11}
    visitor.start()
    asked = visitor.post("/play/new/", landing)
    visitor.post("/play/new/", as_a_browser_sends(asked, "/play/new/"))
    assert Game.objects.latest("pk").target == 11
