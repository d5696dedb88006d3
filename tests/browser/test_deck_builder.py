import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import DESKTOP, assert_usable
from tests.support.collecting import log_pack, lose_the_answer, post
from tests.support.sites import eventually

PACKS = [
    "003, 004, 005, 007, 016 foil, 074, 075, 090, 096, 103",
    "006, 011, 012, 035, 043, 073, 077, 095, 100, 106",
    "014, 021, 027, 036, 055, 080, 081, 102, 104, 105",
]


def found(page, number):
    return page.locator(f'#found .bare[value="{number}"]')


def meters(page):
    return page.locator(".meter b")


def expect_meters(page, creatures, others):
    expect(meters(page)).to_have_text([re.compile(f"^{n}/") for n in (creatures, others)])


@pytest.fixture
def builder(page):
    """An empty deck, beside only the cards 001 to 009."""
    page.goto(post(page, "/decks/new/") + "?q=00")
    return page


def test_from_a_starter_set_and_three_packs_to_a_game_in_under_ten_taps(page):
    post(page, "/collection/starter-set/")
    for cards in PACKS:
        log_pack(page, cards)
    taps = []

    def tap(target):
        taps.append(target)
        target.click()

    tap(page.get_by_role("navigation", name="Main").get_by_role("link", name="Build"))
    tap(page.get_by_role("button", name="Pick my own cards"))
    page.wait_for_url("**/build/")
    tap(found(page, "016"))
    tap(page.get_by_role("button", name="Finish my deck"))
    expect(page.locator("#advice")).to_contain_text("59 new cards added")
    expect(page.locator("#missing")).to_have_text("You own every card")
    expect(page.locator("#in-016")).to_have_attribute("data-copies", "1")
    tap(page.get_by_role("button", name="Play with"))
    expect(page.locator(".hand .glow").first).to_be_visible()
    expect(page.locator("#menu")).to_contain_text("Playing with My deck.")
    assert len(taps) < 10


def test_taps_on_a_slow_line_are_all_kept_even_when_done_is_tapped_next(builder):
    held = []
    builder.route("**/add/", lambda route: held.append(route), times=1)
    for number in ["001"] * 6 + ["002"] * 3:
        found(builder, number).click()
    expect(builder.locator("#found .stepper .some")).to_have_text(["6", "3"])
    expect_meters(builder, 9, 0)
    builder.get_by_role("link", name="Done").click()
    held[0].continue_()
    expect(builder.locator(".held .card-count")).to_have_text(["×6", "×3"])
    expect(builder.get_by_role("link", name="Keep building")).to_be_visible()


def test_two_tabs_both_keep_their_edits_and_undo_takes_back_the_last(builder):
    other = builder.context.new_page()
    other.goto(builder.url)
    found(builder, "001").click()
    expect_meters(builder, 1, 0)
    other.get_by_label("The deck's name").fill("Δράκοι")
    found(other, "002").click()
    expect_meters(other, 2, 0)
    builder.get_by_role("button", name="Undo").click()
    expect(builder.get_by_label("The deck's name")).to_have_value("Δράκοι")
    expect_meters(builder, 1, 0)
    builder.get_by_role("radio", name="Deck").check()
    assert_usable(builder)


def test_focus_and_scroll_stay_put_even_when_the_last_copy_goes(page):
    page.goto("/decks/")
    page.get_by_role("button", name="Use the Starter Set").click()
    page.wait_for_url("**/build/")
    less = page.get_by_label("Your deck").get_by_label("Take out one Fire Sword")
    less.focus()
    place = less.bounding_box()
    assert page.evaluate("scrollY") > 0
    for _ in range(3):
        page.keyboard.press("Enter")
    expect_meters(page, 30, 28)
    expect(page.locator("#advice")).to_contain_text("Add 2 other cards.")
    expect(less).to_be_focused()
    assert less.bounding_box() == place
    expect(meters(page).first).to_be_in_viewport()


def test_the_list_shows_a_whole_deck_on_a_phone_and_follows_it(builder):
    builder.get_by_role("button", name="Finish my deck").click()
    builder.get_by_role("radio", name="List").check()
    builder.reload()
    builder.get_by_role("radio", name="Deck").check()
    expect(builder.locator("#shelf-creature")).to_be_hidden()
    assert sum(map(int, builder.locator("#deck-list b").all_inner_texts())) == 60
    room = builder.locator(".dock").bounding_box()["y"]
    assert builder.locator("#deck-list").bounding_box()["height"] <= room
    assert_usable(builder)
    builder.get_by_role("radio", name="Pictures").check()
    builder.locator("#deck-cards").get_by_label("Take out one").first.click()
    expect(builder.locator("#deck-list h2").first).to_have_text("Creatures 29")


def test_a_name_that_is_too_long_stays_to_be_mended(builder):
    name = builder.get_by_label("The deck's name")
    name.fill("𐌀" * 81)
    found(builder, "001").click()
    expect_meters(builder, 1, 0)
    expect(builder.get_by_text("1 to 80 characters")).to_be_visible()
    builder.get_by_role("link", name="Done").click()
    expect(name).to_be_focused()
    name.press("End")
    name.press("Backspace")
    builder.get_by_role("link", name="Done").click()
    expect(builder.get_by_role("heading", level=1)).to_have_text("𐌀" * 80)


def test_a_tap_that_was_not_saved_says_so(builder):
    builder.route("**/add/", lambda route: route.abort(), times=1)
    found(builder, "001").click()
    expect(builder.get_by_text("may not be saved")).to_be_visible()
    found(builder, "001").click()
    expect_meters(builder, 1, 0)


def test_a_tap_made_again_after_a_lost_answer_adds_one_card(builder):
    builder.route("**/add/", lose_the_answer, times=1)
    found(builder, "001").click()
    expect(builder.get_by_text("may not be saved")).to_be_visible()
    expect_meters(builder, 0, 0)
    found(builder, "001").click()
    expect(builder.locator("#in-001")).to_have_attribute("data-copies", "1")


def test_a_name_is_kept_through_a_reload_and_going_back(builder):
    name = builder.get_by_label("The deck's name")
    name.fill("Dragons")
    builder.reload()
    expect(name).to_have_value("Dragons")
    expect(builder.locator("#said")).to_contain_text("Changed the name")
    name.fill("Wyverns")
    builder.go_back()
    eventually(lambda: "Wyverns" in builder.request.get("/api/v1/decks/").text())


def test_a_small_collection_is_told_what_is_short_and_can_still_finish(open_page, site):
    page = open_page(site, DESKTOP)
    log_pack(page, "3x 017, 2x 078")
    page.goto(post(page, "/decks/new/") + "?rarity=Uncommon")
    page.get_by_label("Only my cards").check()
    expect(page.locator("#found .note")).to_have_text(["You have 3", "You have 2"])
    page.get_by_label("Only Upgrades").click()
    expect(page.locator("#found .note")).to_have_text(["You have 2"])
    found(page, "078").click()
    expect_meters(page, 0, 1)
    page.get_by_text("For grown-ups: which cards").click()
    assert_usable(page)
    page.get_by_role("button", name="Finish my deck").click()
    expect(page.get_by_role("dialog")).to_contain_text("27 more Creatures and 28 more other cards")
    page.get_by_role("button", name="Use any cards").click()
    expect(page.locator("#advice")).to_contain_text("59 new cards added")
    first = page.locator("#deck-cards").text_content()
    page.get_by_role("button", name="Try another").click()
    expect(page.locator("#deck-cards")).not_to_have_text(first)
    page.get_by_label("My binder").uncheck()
    expect(page.locator("#found")).to_contain_text("binders have no cards yet")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_label("My binder")).to_be_checked()


def test_a_pasted_list_is_settled_looked_at_shared_and_deleted(page, open_page, site):
    page.goto("/decks/paste/")
    page.get_by_label("Or paste a list").fill("30 Fire Sword\n30 Beez Guts")
    page.get_by_role("button", name="Make the deck").click()
    assert_usable(page)
    page.get_by_role("button", name="010/110").click()
    expect(page.locator("#list-total")).to_have_text("60 cards in a pasted list")
    page.get_by_role("button", name="Make the deck").click()
    expect_meters(page, 30, 30)
    page.get_by_role("link", name="Done").click()
    page.get_by_role("button", name="Make a link").click()
    link = page.get_by_role("textbox", name="The link to this deck").input_value()
    assert_usable(page)

    visitor = open_page(site)
    visitor.goto(link)
    visitor.get_by_role("link", name="Print the list").click()
    expect(visitor.locator(".tick-number")).to_have_text(["010", "078"])
    assert_usable(visitor)
    visitor.get_by_role("link", name="Back to the deck").click()
    visitor.get_by_role("button", name="Copy to my decks").click()
    expect_meters(visitor, 30, 30)
    visitor.goto("/decks/")
    assert_usable(visitor)

    page.get_by_role("button", name="Delete this deck").click()
    page.get_by_role("button", name="Yes").click()
    expect(page.get_by_text("No decks yet")).to_be_visible()


def test_a_deck_that_my_cards_cannot_finish_is_offered_everyones(open_page, site):
    page = open_page(site)
    page.goto("/decks/")
    log_pack(page, "017")
    shared = post(page, "/collection/binders/new/", name="Shared").partition("binder=")[2]
    post(page, "/collection/packs/new/", binder=shared, cards="30x 020, 30x 078")
    page.goto(post(page, "/decks/new/"))
    page.get_by_role("button", name="Finish my deck").click()
    page.get_by_role("button", name="Try everyone's cards").click()
    expect(page.locator("#advice")).to_contain_text("60 new cards added")
    expect(page.get_by_role("button", name="Everyone's")).to_have_attribute("aria-pressed", "true")
