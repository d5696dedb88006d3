import numpy as np
from playwright.sync_api import expect

from tests.support.browsers import assert_usable
from tests.support.collecting import held
from tests.support.made_up_photos import photo_of, printed


def take(page, button, data):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button, exact=True).click()
    chooser.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": data})


def test_a_pack_is_logged_from_a_photo(page, catalogue):
    faces = [printed(catalogue[number], numbered=number != "077") for number in ("055", "077")]
    page.goto("/collection/packs/new/")
    take(page, "Photo", b"%PDF")
    expect(page.get_by_text("This is a PDF")).to_be_visible()
    take(page, "Try again", photo_of(faces, np.random.default_rng(1), (1200, 900), columns=2))
    expect(page.get_by_text("1 card is in the tray. Help with 1 more?")).to_be_visible(
        timeout=120_000
    )
    expect(page.locator(".photo-marked polygon")).to_have_count(2)
    page.locator("[data-choice='076']").click()
    page.locator("[data-choice='077']").click()
    page.get_by_text("Use these as my cards' pictures").click()
    assert_usable(page)
    page.get_by_role("button", name="Keep the ticked pictures").click()
    expect(page.get_by_text("Kept!")).to_be_visible()
    page.get_by_role("button", name="Done").click()
    page.get_by_label("Foil Spark").click()
    assert held(page) == {}
    page.get_by_role("button", name="Save pack").click()
    expect(page.get_by_text("2 new for your binder!")).to_be_visible()
    expect(page.locator("img[src^='/cards/077/photo/']")).to_be_visible()
    assert held(page) == {"055 foil": 1, "077": 1}


def test_a_phone_can_open_its_camera_or_choose_a_photo(open_page, site):
    page = open_page(site, has_touch=True, is_mobile=True)
    page.goto("/collection/packs/new/", wait_until="networkidle")
    for button, capture in (("Photo", "environment"), ("Upload", None)):
        with page.expect_file_chooser() as chooser:
            page.locator("photo-check > button", has_text=button).click()
        assert chooser.value.element.get_attribute("capture") == capture


def test_a_phone_logs_cards_with_the_number_pad(page):
    page.goto("/collection/packs/new/")
    expect(page.locator("[data-pick]").first).to_be_visible()
    for key in ["1", "7", "1", "Enter", "9", "Backspace", "1", "0", "3", "1", "1", "9"]:
        page.locator(f".number-pad [data-key='{key}']").click()
    expect(page.locator("[data-list]")).to_have_value("1x 017\n1x 001\n1x 103")
    expect(page.locator("[data-news]")).to_have_text("No card is number 119.")
