"""The main jobs in Firefox and WebKit, and what older browsers get."""

import random

import pytest
from playwright.sync_api import expect

from tests.support.other_browsers import Firefox, WebKit
from tests.support.sites import eventually
from tests.support.tables_by_touch import _LOOK as WHERE_TO_TAP

_POST = """
fetch(`/api/v1/${arguments[0]}`, {
  method: "POST", body: JSON.stringify(arguments[1]),
  headers: {"Content-Type": "application/json", "X-CSRFToken": document.body.dataset.csrf},
}).then((answer) => answer.json())
  .then((made) => location.assign(`/${arguments[0]}${made.id}/`));"""


@pytest.mark.slow
@pytest.mark.parametrize("kind", [Firefox, WebKit], ids=lambda kind: kind.__name__)
def test_a_pack_a_pick_and_a_game(start_site, tmp_path, kind):
    site, luck = start_site(), random.Random(1)
    with kind(tmp_path) as browser:
        browser.goto(f"{site.url}/collection/packs/new/")
        browser.find(".entry-choices li")
        assert browser.run("return document.getElementById('too-old').hidden")
        browser.tap("[data-box]")
        browser.type("17\n15f\n")
        browser.find("[data-total]", "2 cards")
        browser.tap("button", "Save")
        browser.find("h1", "Pack saved!")
        browser.goto(f"{site.url}/cards/?owned=owned")
        assert browser.run("return document.querySelectorAll('#found .card').length") == 2

        browser.run(_POST, "drafts/", {"seats": ["me", "normal"], "source": "simulated"})
        browser.find("[data-picker]")
        browser.run("document.getElementById('ceremony')?.close()")
        browser.tap("button", "Help me pick")
        browser.tap("#confirm-pair")
        browser.find('[data-picker="2"]')

        browser.run("localStorage.pace = 0")
        browser.goto(site.url)
        browser.tap(".play-now")
        browser.find("#table")
        look = f"return ({WHERE_TO_TAP})(arguments[0])"
        while (point := eventually(lambda: browser.run(look, luck.random()), 60)) != "over":
            browser.type("\ue008")  # Shift, so that quick taps aren't taken for a double tap.
            try:
                browser.click(*point)
            except AssertionError as error:
                # Firefox may open a bar of its own, and shrink the page, after the point is found.
                if "out of bounds" not in str(error):
                    raise
        browser.find("#result-title", "win")


def test_a_browser_that_is_too_old_is_told_so(page):
    notice = page.get_by_text("This browser is too old")
    expect(notice).to_be_hidden()
    page.add_init_script("CSS.supports = () => false")
    page.reload()
    expect(notice).to_be_visible()


def test_a_word_explains_itself_without_popovers(page):
    page.add_init_script("delete HTMLElement.prototype.popover")
    page.get_by_role("button", name="Teach me to play").click()
    page.locator("#say .term").first.wait_for()
    page.evaluate(
        "document.querySelectorAll('[popover]').forEach((p) => p.removeAttribute('popover'))"
    )
    term = page.locator("#say .term").first
    term.click()
    expect(page.get_by_role("dialog")).to_contain_text(term.inner_text(), ignore_case=True)
    page.get_by_role("button", name="Got it").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
