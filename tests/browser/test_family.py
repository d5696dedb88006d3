"""A family sets up its faces, adds a tablet, and gets back in at a new address."""

import json
import re

from playwright.sync_api import expect

from tests.support.browsers import TABLET, assert_usable


class Fingers:
    """Counts the taps."""

    def __init__(self):
        self.taps = 0

    def tap(self, page, role, name):
        self.taps += 1
        page.get_by_role(role, name=name).first.click()

    def make_face(self, page, name, *parts):
        page.get_by_label("Name", exact=True).fill(name)
        for part in parts:
            self.taps += 1
            page.get_by_alt_text(part, exact=True).click()
        expect(page.locator(".reflection")).to_have_attribute("src", address_of(*parts))
        self.tap(page, "button", "Done!")


def address_of(*parts):
    return re.compile(f"/{'-'.join(parts)}.webp$")


def test_a_family_makes_faces_adds_a_tablet_and_gets_back_in(start_site, open_page):
    site = start_site()
    phone, fingers = open_page(site, timezone_id="America/Chicago"), Fingers()
    fingers.tap(phone, "link", "Who's playing?")
    fingers.tap(phone, "link", "Make my face")
    assert_usable(phone)
    fingers.make_face(phone, "Mia", "pink", "wink", "grin", "crown")
    fingers.tap(phone, "link", "Add someone")
    fingers.make_face(phone, "Leo", "green", "robot", "fangs", "horns")
    assert fingers.taps < 15
    assert_usable(phone)
    phone.get_by_role("button", name="Leo").click()
    phone.get_by_role("button", name="Play now").click()
    phone.wait_for_url("**/games/*/")
    game = phone.url.removeprefix(site.url)
    phone.goto("/collection/more/")
    phone.get_by_role("button", name="Starter Set").click()
    expect(phone.get_by_role("link", name="Mia's binder")).to_be_visible()
    binders = phone.request.get("/api/v1/binders/").json()["results"]
    assert [binder["name"] for binder in binders] == ["Mia's binder", "Leo's binder"]

    tablet, fingers = open_page(site, TABLET), Fingers()
    fingers.tap(phone, "link", "Who's playing?")
    fingers.tap(phone, "button", "Add a device")
    tablet.goto(phone.get_by_label("The link for the other device").last.input_value())
    fingers.tap(phone, "button", "Yes, let it in")
    fingers.tap(tablet, "button", "Mia")
    expect(tablet.get_by_role("link", name="Who's playing? Mia")).to_be_visible()
    expect(phone.get_by_role("heading", name="is in!")).to_be_visible()
    assert fingers.taps < 5

    owner = open_page(site)
    owner.goto(re.search(r"/account/owner/\S+", site.output)[0])
    owner.get_by_label("Name").fill("Dad")
    owner.get_by_label("Password").fill("secret words")
    owner.get_by_role("button", name="Show").click()
    expect(owner.get_by_label("Password")).to_have_attribute("type", "text")
    owner.get_by_role("button", name="the owner").click()
    owner.get_by_role("link", name="Let someone back in").click()
    owner.locator("form", has_text="Leo").get_by_role("button", name="Make a code").click()

    moved = f"http://new-address.localhost:{site.port}"
    assert phone.goto(moved + game).status == 404
    phone.goto(f"{moved}/account/sign-in/")
    phone.get_by_role("link", name="I have a code").click()
    phone.get_by_label("The code").fill(owner.locator(".letters").inner_text().lower())
    phone.get_by_role("button", name="Join").click()
    phone.get_by_role("button", name="Leo").click()
    assert phone.goto(moved + game).status == 200
    phone.goto(f"{moved}/api/v1/binders/")
    assert json.loads(phone.locator("pre").inner_text())["results"] == binders
    tablet.reload()
    expect(tablet.get_by_text("let a device back in")).to_be_visible()
