from playwright.sync_api import expect

from tests.support.browsers import PHONE, assert_usable
from tests.support.collecting import held, log_pack, lose_the_answer


def test_fast_taps_on_plus_all_count_even_for_a_new_visitor(page):
    page.goto("/collection/")
    gap = page.locator("#marks-001 .pocket-gap")
    expect(gap).to_be_visible()
    expect(page.locator(".stepper").first).to_be_hidden()
    page.get_by_role("switch", name="Edit").check()
    page.get_by_label("One more Ember Kidd 001", exact=True).click(click_count=4)
    page.get_by_label("One less Ember Kidd 001", exact=True).click()
    page.get_by_label("One more Ember Kidd 001 foil").click()
    expect(page.locator(".pocket .some")).to_have_text(["3", "1"])
    expect(page.locator("#progress-total")).to_contain_text("1 of 110")
    expect(page.locator("#marks-001 .chip")).to_have_text(["×4", "1 foil"])
    expect(gap).to_be_hidden()
    expect(page.locator("#face-001 .foil")).to_be_visible()

    page.locator(".pocket a").first.click()
    page.get_by_label("One less Ember Kidd 001 foil").click()
    expect(page.locator(".copies b")).to_have_text(["3", "0"])


def test_the_starter_set_is_one_tap_and_has_spares(page):
    page.goto("/collection/?show=have")
    page.get_by_role("button", name="Add the Starter Set").click()
    page.get_by_role("switch", name="Edit").check()
    assert page.locator(".pocket").first.bounding_box()["y"] < 0.42 * PHONE["height"]
    page.get_by_role("radio", name="Spare").check()
    page.get_by_role("switch", name="Search and sort").check()
    page.get_by_role("searchbox").fill("inkblot")
    expect(page.locator(".pocket")).to_have_count(1)
    page.get_by_label("One more Inkblot 002", exact=True).click()
    expect(page.locator("#spare-002")).to_have_text("2 spare")
    page.get_by_role("link", name="69 to go").click()
    expect(page.get_by_text("41/110", exact=True)).to_be_visible()
    assert_usable(page)


def test_a_family_shares_a_binder_gives_a_card_and_takes_it_back(page):
    log_pack(page, "2x 002, 015 foil")
    page.goto("/collection/more/")
    page.get_by_role("button", name="Make a link").click()
    link = page.get_by_label("The binder's link", exact=True).input_value()
    assert_usable(page)
    page.get_by_text("For grown-ups: make").click()
    page.get_by_placeholder("The shoebox").fill("Robin")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Robin")).to_be_visible()
    page.goto(page.get_by_role("link", name="My binder").evaluate("a => a.href") + "&show=spare")
    assert_usable(page)
    page.get_by_role("link", name="More", exact=True).click()
    page.get_by_role("link", name="Give cards").click()
    page.get_by_label("Card number or name").fill("15")
    page.keyboard.press("Enter")
    # The only copy is a foil.
    expect(page.locator("[data-list]")).to_have_value("1x 015 foil")
    assert_usable(page)
    page.get_by_role("button", name="Give them").click()
    expect(page.get_by_role("dialog")).to_contain_text("your last Chiggy Blinks")
    page.get_by_role("button", name="Yes").click()
    page.get_by_role("button", name="Undo Opened a pack").click()
    expect(page.locator(".toast.tone-error")).to_contain_text("1 × foil Chiggy Blinks (015)")
    page.get_by_role("button", name="Undo Gave to Robin").click()
    expect(page.get_by_role("heading", name="Undid: Gave to Robin")).to_be_visible()
    assert_usable(page)
    for address in ("/collection/checklist/?show=spare", f"{link}?show=spare"):
        page.goto(address)
        assert_usable(page)


def test_tapping_plus_again_after_a_lost_answer_adds_one_card(page):
    page.goto("/collection/")
    page.get_by_role("switch", name="Edit").check()
    plus = page.get_by_label("One more Ember Kidd 001", exact=True)
    page.route("**/step/", lose_the_answer, times=1)
    plus.click()
    expect(page.get_by_text("may not be saved")).to_be_visible()
    for count in ("1", "2"):
        plus.click()
        expect(page.locator(".pocket .some")).to_have_text([count])
    assert held(page) == {"001": 2}


def test_a_plain_form_sent_again_after_going_back_is_done_once(page):
    page.goto("/decks/")
    page.route("**/decks/new/", lose_the_answer, times=1)
    page.get_by_role("button", name="Use the Starter Set").click()
    expect(page.get_by_role("heading", name="Build a deck")).to_be_hidden()
    for decks in (1, 2):
        page.go_back()
        page.get_by_role("button", name="Use the Starter Set").click()
        page.wait_for_url("**/build/")
        assert page.request.get("/api/v1/decks/").json()["count"] == decks
