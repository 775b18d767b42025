"""Choosing house rules, and taking their actions on the smallest phone."""

import pytest
from playwright.sync_api import expect

from table.models import Game, Player
from tests import rigs
from tests.browser.seat import SIZES

both_ways = pytest.mark.parametrize("scripts", [True, False], ids=["scripts on", "scripts off"])


def tab_to(page, selector):
    target = page.locator(selector)
    for _ in range(25):
        page.keyboard.press("Tab")
        if target.evaluate("(control) => control === document.activeElement"):
            return
    pytest.fail(f"Tab never reached {selector}")


def key(seat, selector):
    """Work a control that brings a new table, by keyboard alone."""
    tab_to(seat.page, selector)
    seat.swap(lambda: seat.page.keyboard.press("Enter"))
    seat.wait()
    seat.check_layout()


def test_every_scene_fits_with_its_tip_and_its_hint(sit):
    tips = ["going_under", "misdeal", "natural_trump", "canadian_loner", "defend_alone"]
    tips += ["defend_alone", "misdeal", "no_trump", "low_no", "low_no", "partners_best"]
    tips += ["partners_best", "benny", "benny"]
    for name, tip in zip(rigs.HOUSE_SCENES, tips, strict=True):
        seat = sit(name)
        Player.objects.update(tips_seen={tip: str(rigs.current().turn_id)})
        seat.page.reload()
        seat.sees(".guide.tip", "House rule: ")
        seat.check_every_size()
        if not seat.phase.endswith("-over"):
            seat.press("a.help")
            seat.check_every_size()
            seat.check_contrast()
        seat.page.close()


def test_the_sheets_fit_and_can_be_read(sit):
    seat = sit("ten ways under or a misdeal")
    seat.check_access()
    for name in ("swaps", "in-force"):
        seat.open(name)
        seat.check_every_size(may_scroll=name == "in-force")  # it has all seven rules
        seat.check_access()
        seat.page.keyboard.press("Escape")
        seat.settle()
    seat.enlarge_text(32)
    seat.check_layout(may_scroll=True)


@both_ways
def test_going_under_by_keyboard(sit, scripts):
    seat = sit("ten ways under or a misdeal", SIZES[0], java_script_enabled=scripts)
    tab_to(seat.page, ".ways-out [popovertarget=swaps]")
    seat.page.keyboard.press("Enter")
    key(seat, "[value='under 9C 9S TC']")
    seat.sees(".drawn", "You drew")
    expect(seat.page.locator("[value=misdeal], [value^=under]")).to_have_count(0)
    key(seat, "[value=pass]")
    assert rigs.current().words[:2] == ["under 9C 9S TC", "pass"]


@both_ways
def test_defending_alone_by_keyboard(sit, scripts):
    seat = sit("may defend alone", SIZES[0], java_script_enabled=scripts)
    key(seat, "[value='defend alone']")
    seat.sees(".seat.at-N", "Sits out")
    while seat.phase == "play":
        key(seat, ".hand button:not([aria-disabled]) >> nth=0")
    seat.sees(".why", "You defended alone, which scores four.")


def test_a_bid_that_a_rule_forbids_says_which_rule(sit):
    seat = sit("must go alone")
    seat.settle()
    seat.page.locator("[value=order]").click(force=True)
    seat.sees("#cause", "Canadian loner")
    assert rigs.current().words == ["pass"]


@both_ways
def test_a_preset_and_one_more_rule_are_played_and_remembered(sit, scripts):
    seat = sit(size=SIZES[0], java_script_enabled=scripts)
    page = seat.page
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_in_viewport(ratio=1)
    seat.settle()
    page.get_by_text("House rules").click()
    page.get_by_label("Ontario").check()
    if not scripts:  # the preset stands in for the boxes, until the visitor asks for them again
        expect(page.get_by_label("Defending alone")).to_be_hidden()
        for label in ("Another mix", "10 points", "The dealer may not", "The dealer's partner"):
            page.get_by_label(label).check()
    page.get_by_label("Defending alone").check()
    if scripts:
        expect(page.locator("[name=canadian_loner]")).to_be_checked()
        expect(page.locator("[name=preset]:checked")).to_have_count(0)
        seat.sees("summary", "3 on")
        seat.check_layout()
        seat.check_access()
        seat.enlarge_text(32)
        seat.check_layout()
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_selector("#table")
    game = Game.objects.get()
    assert game.target == 10
    assert game.house_rules == ["stick_the_dealer", "canadian_loner", "defend_alone"]
    seat.settle()
    seat.open("in-force")
    seat.sees("#in-force", "Canadian loner.")
    page.goto("/friends/")
    seat.sees("summary", "3 on")


def test_a_rule_chosen_in_settings_shows_in_the_new_game_sheet(sit):
    seat = sit("first round")
    seat.open("menu", "settings")
    seat.page.locator("#settings summary:has([data-count])").click()
    seat.settle()
    with seat.page.expect_response(lambda reply: reply.request.method == "POST"):
        seat.page.locator("#settings [name=misdeal]").check()
    expect(seat.page.locator("#new-game [name=misdeal]")).to_be_checked()
    expect(seat.page.locator("#new-game [data-rules]:checked")).to_have_value("own")


def test_the_new_game_sheet_starts_each_game_with_what_it_shows(sit):
    seat = sit("first round")
    seat.open("menu", "new-game")
    sheet = seat.page.locator("#new-game")
    sheet.locator("summary").click()
    for preset, target in (("Ontario", 10), ("Standard", 5)):
        seat.settle()
        sheet.get_by_label(preset).check()
        seat.move("#new-game .primary")
        assert Game.objects.latest("pk").target == target
        seat.open("menu", "new-game")
        expect(sheet.get_by_label(preset)).to_be_checked()


def test_a_rule_that_cannot_go_with_another_is_refused_beside_its_box(sit):
    seat = sit("first round")
    seat.open("menu", "settings")
    sheet = seat.page.locator("#settings")
    sheet.locator("summary:has([data-count])").click()
    seat.settle()
    with seat.page.expect_response(lambda reply: reply.request.method == "POST"):
        sheet.locator("[name=benny]").check()
    sheet.locator("[name=low_no]").click()
    expect(sheet.get_by_text("The Benny cannot be combined with low")).to_be_in_viewport()
    expect(sheet.locator("[name=low_no]")).not_to_be_checked()
    assert Player.objects.get().house_rules == ["benny"]


def test_a_familys_own_mix_comes_back_in_one_tap_after_another_game(sit):
    seat = sit("first round")
    sheet = seat.page.locator("#new-game")
    seat.open("menu", "new-game")
    sheet.locator("summary").click()
    expect(sheet.locator("[value=own]")).to_be_hidden()
    for choose in ("[name=eights]", "[value=british]", "[value=own]"):
        seat.settle()
        sheet.locator(choose).check()
        seat.move("#new-game .primary")
        seat.wait()
        seat.open("menu", "new-game")
    games = Game.objects.order_by("pk")[1:]
    assert [(game.target, game.house_rules) for game in games] == [
        (5, ["eights"]),
        (11, ["benny"]),
        (5, ["eights"]),
    ]


@pytest.mark.parametrize(
    ("scene", "moves"),
    [
        ("to call blind", ["call H", "order", "discard 9D"]),
        ("to pass a card", ["give 9H"]),
        ("was passed a card", ["discard 9C"]),
        ("may call high or low", ["call L"]),
    ],
)
def test_each_new_move_is_tapped_on_the_smallest_phone_and_its_replay_runs(sit, scene, moves):
    seat = sit(scene, SIZES[0], motion=True)
    seat.stop_clock()
    for move in moves:
        seat.move(f"[value='{move}']")
        seat.check_layout()
    assert set(moves) <= set(rigs.current().words)


def test_the_longest_suit_of_trumps_is_all_in_view(sit):
    seat = sit("holds the joker")
    seat.move("[value=order]")
    seat.open("trumps")
    for width, height in SIZES:
        seat.page.set_viewport_size({"width": width, "height": height})
        expect(seat.page.locator("#trumps .pips > *")).to_have_count(10)
        expect(seat.page.locator("#trumps .pips > :last-child")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("scene", ["may call high or low", "to call blind"])
def test_the_longest_rows_of_bids_can_be_used_with_large_text(sit, scene):
    seat = sit(scene, (390, 720))
    seat.enlarge_text(32)
    seat.check_layout(may_scroll=True)


@pytest.mark.parametrize("scene", ["may call no trump", "may call high or low"])
def test_with_larger_text_the_smallest_phone_still_shows_the_hand_under_those_bids(sit, scene):
    seat = sit(scene, (320, 568))
    Player.objects.update(tips=False)
    seat.enlarge_text(24)
    seat.page.reload()
    seat.check_layout(may_scroll=True)
    expect(seat.page.locator(".south .card").first).to_be_in_viewport(ratio=0.5)


def test_a_clash_with_another_tabs_choice_is_refused_in_the_open_sheet(sit):
    seat = sit("first round")
    seat.open("menu", "settings")
    sheet = seat.page.locator("#settings")
    sheet.locator("summary:has([data-count])").click()
    seat.settle()
    seat.page.wait_for_load_state("networkidle")
    Player.objects.update(house_rules=["low_no"])
    sheet.locator("[name=benny]").click()
    expect(sheet.get_by_role("status")).to_contain_text("The Benny cannot be combined with low")
    expect(sheet.get_by_role("status")).to_be_in_viewport()
    expect(sheet.locator("[name=low_no]")).to_be_checked()
    expect(sheet.locator("[name=benny]")).not_to_be_checked()
    seat.errors.clear()  # the browser logs the 422


def test_a_long_table_of_options_keeps_its_figures_whole(sit):
    seat = sit("second round", SIZES[1], {"rules": "no_trump low_no"})
    seat.finish_hand()
    seat.page.goto(seat.page.get_attribute("#review", "href"))
    seat.settle()
    seat.page.click("a[href$='/move/5/']")
    seat.page.get_by_role("rowheader", name="Call no trump and go alone").wait_for()
    seat.check_layout()
