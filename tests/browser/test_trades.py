from playwright.sync_api import expect

from tests.support.browsers import assert_usable
from tests.support.collecting import held, log_pack


def test_two_households_complete_a_trade(page, open_page, site):
    mia, sam = page, open_page(site)
    log_pack(mia, "2x 001, 017")
    log_pack(sam, "2x 002, 015 foil")
    sam.goto("/collection/more/")
    sam.get_by_role("button", name="Make a link").click()
    sam.get_by_role("button", name="Let friends make offers").click()
    expect(sam.get_by_role("button", name="Stop taking offers")).to_be_visible()

    mia.goto(sam.get_by_label("The binder's link", exact=True).input_value())
    expect(mia.get_by_text("They have 2 that you need, and you have 2 that")).to_be_visible()
    mia.get_by_role("link", name="Trade", exact=True).click()
    give, get = (mia.get_by_role("region", name=name) for name in ("You give", "You get"))
    mia.get_by_role("link", name="Fair trade").click()
    expect(get.locator("[data-list]")).to_have_value("1x 002")
    get.get_by_role("button", name="Take out Inkblot").click()
    get.locator("[data-pick]").last.click()
    give.locator("[data-pick]").first.click(click_count=2)
    expect(give.get_by_role("status").first).to_have_text("There is no other Ember Kidd here.")
    mia.reload()
    expect(give.locator("[data-list]")).to_have_value("2x 001")
    expect(get.locator("[data-list]")).to_have_value("1x 015 foil")
    assert_usable(mia)
    mia.get_by_role("button", name="Send offer").click()
    expect(mia.get_by_role("dialog")).to_contain_text("your last Ember Kidd")
    mia.get_by_role("button", name="No, go back").click()
    give.get_by_role("button", name="Take out Ember Kidd").click()
    mia.get_by_role("button", name="Send offer").click()
    expect(mia.get_by_text("Your offer is waiting")).to_be_visible()

    sam.goto("/")
    sam.get_by_role("link", name="An offer is waiting").click()
    assert_usable(sam)
    got, given = (card.bounding_box() for card in sam.locator(".both-sides .card").all())
    assert round(got["width"]) == round(given["width"])
    sam.get_by_role("button", name="Accept").click()
    expect(sam.get_by_role("dialog")).to_contain_text("your last Chiggy Blinks")
    sam.get_by_role("button", name="Yes").click()
    for person in (sam, mia):
        expect(person.get_by_text("It's a trade!")).to_be_visible()
    assert held(mia) == {"001": 1, "015 foil": 1, "017": 1}
    assert held(sam) == {"001": 1, "002": 2}
