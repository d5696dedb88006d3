import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import DESKTOP, PHONE, TABLET, assert_usable
from tests.support.collecting import held, log_pack, lose_the_answer, post


def entered(page):
    return page.locator("[data-list]")


@pytest.fixture
def page(page):
    page.goto("/collection/packs/new/")
    expect(page.locator("[data-pick]").first).to_be_visible()
    return page


def test_ten_cards_are_logged_by_keyboard_alone_in_under_50_keys(open_page, site):
    page = open_page(site, DESKTOP)
    page.goto("/collection/packs/new/")
    keys = "1\n17f\n103\n110\n078\n78\nle5\ninkb\n91\n55\n" + "\n\n"
    page.keyboard.type(keys[:-2])
    expect(page.locator("[data-news]")).to_have_text("Wow, Rare! New! Spark")
    page.keyboard.type(keys[-2:])
    expect(page.get_by_text("9 new for your binder!")).to_be_visible()
    singles = ["001", "002", "017 foil", "055", "091", "103", "110", "LE005"]
    assert held(page) == dict.fromkeys(singles, 1) | {"078": 2}
    assert len(keys) < 50
    page.keyboard.press("Enter")
    expect(page.locator("[data-total]")).to_have_text("0 cards")


def test_enter_before_the_scripts_arrive_keeps_what_was_typed(page):
    page.route("**/*.js", lambda route: route.abort())
    page.reload()
    page.get_by_label("Card number or name").press_sequentially("17\n")
    expect(page).to_have_url("/collection/packs/new/")
    expect(page.get_by_label("Card number or name")).to_have_value("17")


def test_enter_asks_about_namesakes_misspellings_and_unknown_numbers(page):
    news = page.locator("[data-news]")
    page.keyboard.type("cube k\n")
    expect(news).to_contain_text("Which Cube Kidd?")
    assert_usable(page)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("999\n")
    expect(news).to_contain_text("No card")
    page.get_by_label("Card number or name").fill("inkblott")
    expect(page.locator(".chosen")).to_contain_text("Inkblot")
    page.keyboard.press("Enter")
    expect(news).to_have_text("Did you mean Inkblot?")
    page.keyboard.type("\n3\n-")
    expect(entered(page)).to_have_value("1x 019 foil\n1x 002")


def test_a_tapped_pack_survives_a_reload_and_is_asked_about_having_no_rare(page):
    page.locator("[data-number='001'] > [data-pick]").click()
    page.get_by_label("Foil Ember Kidd").click()
    page.reload()
    expect(page.locator(".entry-tray .foil")).to_be_visible()
    page.get_by_role("button", name="Save, next pack").click()
    expect(page.get_by_role("dialog")).to_contain_text("this one has none")
    page.get_by_role("button", name="Yes").click()
    expect(page.get_by_text("On to the next")).to_be_visible()
    expect(entered(page)).to_have_value("")
    assert held(page) == {"001 foil": 1}


def test_a_save_whose_answer_is_lost_is_kept_and_makes_one_pack(page):
    page.keyboard.type("55\n")
    page.route("**/packs/new/", lose_the_answer, times=1)
    page.get_by_role("button", name="Save pack").click()
    expect(page.get_by_text("No connection, so")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Save pack").dblclick()
    page.wait_for_url(re.compile("saved"))
    assert held(page) == {"055": 1}


def test_the_entry_carries_on_after_being_swapped_in_again(page):
    page.keyboard.type("55\n1")
    page.evaluate(
        "htmx.ajax('GET', location.href, {target: 'main', select: 'main', swap: 'outerHTML'})"
    )
    page.keyboard.type("7\n")
    expect(entered(page)).to_have_value("1x 055\n1x 017")


def test_a_pack_is_fixed_then_removed(open_page, site):
    page = open_page(site)
    page.goto(log_pack(page, "055, 001 foil"))
    assert_usable(page)
    page.get_by_role("link", name="Fix it").click()
    page.get_by_label("Take out Ember Kidd").click()
    page.get_by_role("button", name="Save pack").click()
    page.get_by_role("link", name="All the packs").click()
    expect(page.get_by_text("1 (100%)")).to_be_visible()
    assert held(page) == {"055": 1}
    assert_usable(page)
    page.get_by_role("link", name="Spark").click()
    page.get_by_role("button", name="Remove it").click()
    page.get_by_role("button", name="Yes").click()
    expect(page.get_by_text("No packs yet")).to_be_visible()
    assert held(page) == {}


def test_a_plain_form_is_saved_and_follows_its_redirect(page):
    page.evaluate("""() => {
        const form = document.querySelector("main form");
        form.setAttribute("action", form.getAttribute("hx-post"));
        form.removeAttribute("hx-post");
        htmx.swap(form, form.outerHTML, {swapStyle: "outerHTML"});
        // So that the view answers as a view of a plain form does.
        addEventListener("htmx:configRequest", ({detail}) => delete detail.headers["HX-Request"]);
    }""")
    page.get_by_label("Card number or name").press_sequentially("55\n")
    page.get_by_role("button", name="Save pack").click()
    expect(page.get_by_role("heading", name="Pack saved!")).to_be_visible()
    page.get_by_role("link", name="Log another pack").click()
    expect(page.locator("[data-pick]").first).to_be_visible()
    expect(entered(page)).to_have_value("")


def test_a_card_added_before_trying_again_joins_the_same_pack(page):
    page.keyboard.type("55\n")
    page.route("**/packs/new/", lose_the_answer, times=1)
    page.get_by_role("button", name="Save pack").click()
    expect(page.get_by_text("may not be saved")).to_be_visible()
    page.get_by_label("Card number or name").press_sequentially("17\n")
    page.get_by_label("Opened on").fill("0026-03-14")
    page.get_by_role("button", name="Save pack").click()
    expect(page.get_by_role("dialog")).to_contain_text("the year 26")
    page.get_by_role("button", name="Yes").click()
    page.wait_for_url(re.compile("saved"))
    (pack,) = page.request.get("/api/v1/packs/").json()["results"]
    assert pack["cards"] == held(page) == {"017": 1, "055": 1}


def test_a_half_entered_pack_stays_with_its_binder(page):
    page.keyboard.type("55\n")
    post(page, "/collection/binders/new/", name="Robin")
    page.reload()
    expect(entered(page)).to_have_value("1x 055")
    page.get_by_role("link", name="Robin").click()
    expect(page.locator("[data-pick]").first).to_be_visible()
    expect(entered(page)).to_have_value("")
    page.context.clear_cookies(name="cubecreatures_session")
    page.goto("/collection/packs/new/")
    expect(page.locator("[data-pick]").first).to_be_visible()
    expect(entered(page)).to_have_value("")


def test_cards_entered_in_the_wrong_binder_can_be_brought_along(page):
    post(page, "/collection/binders/new/", name="Robin")
    page.reload()
    expect(page.locator("[data-pick]").first).to_be_visible()
    page.get_by_label("Card number or name").press_sequentially("55\n17f\n")
    page.get_by_role("navigation", name="Your binders").locator("a:not([aria-current])").click()
    page.get_by_role("button", name="Bring the 2 cards").click()
    expect(entered(page)).to_have_value("1x 055\n1x 017 foil")
    page.get_by_role("navigation", name="Your binders").locator("a:not([aria-current])").click()
    expect(page.get_by_role("button", name="Bring the 2 cards")).to_be_visible()
    expect(entered(page)).to_have_value("")


def test_a_family_of_three_sees_every_face_and_the_whole_pad(page):
    face = {"colour": "pink", "eyes": "wink", "mouth": "grin", "hat": "crown"}
    for name in ("Mum", "Ada", "Ben"):
        post(page, "/people/new/", name=name, **face)
    log_pack(page, "017")
    for path in ("give/", "packs/new/"):
        page.goto(f"/collection/{path}")
        last_key = page.get_by_role("button", name="OK", exact=True).bounding_box()
        bar = page.locator("form > .sticky-bar").bounding_box()
        assert last_key["y"] + last_key["height"] <= bar["y"], path
    for path, size in (("packs/new/", PHONE), ("", PHONE), ("", TABLET)):
        page.set_viewport_size(size)
        page.goto(f"/collection/{path}")
        for name in ("Mum", "Ada", "Ben"):
            expect(page.get_by_role("link", name=f"{name}'s binder").last).to_be_in_viewport(
                ratio=0.99
            )


def test_a_misspelling_entered_before_the_sites_guess_arrives_is_asked_about(page):
    waiting = []
    page.route("**/find/?*", lambda route: waiting.append(route))
    box = page.get_by_label("Card number or name")
    with page.expect_request("**/find/?*"):
        box.fill("inkblott")
    box.press("Enter")
    expect(page.locator("[data-news]")).to_contain_text("No card matches")
    waiting[0].continue_()
    expect(page.locator("[data-news]")).to_have_text("Did you mean Inkblot?")
    expect(entered(page)).to_have_value("")


def test_a_fix_survives_a_reload_but_not_being_left(open_page, site):
    page = open_page(site)
    page.goto(log_pack(page, "055, 001").replace("?saved", "correct/"))
    page.get_by_label("Take out Ember Kidd").click()
    page.reload()
    expect(entered(page)).to_have_value("1x 055")
    page.get_by_role("link", name="Leave it as it is").click()
    page.get_by_role("link", name="Fix it").click()
    expect(page.get_by_label("Take out Ember Kidd")).to_be_visible()
    page.get_by_label("Opened on").fill("2025-03-14")
    page.get_by_role("button", name="Save pack").click()
    expect(page.get_by_text("14 March 2025")).to_be_visible()
    assert held(page) == {"001": 1, "055": 1}
