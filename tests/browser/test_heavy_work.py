from playwright.sync_api import expect

from tests.support.browsers import assert_usable
from tests.support.players import guest_cookie


def test_a_download_shows_its_progress_until_it_arrives(page, site):
    name, value = guest_cookie(site).split("=")
    page.context.add_cookies([{"name": name, "value": value, "url": site.url}])
    page.goto("/account/")
    # Watched from inside the page, since a test can't look at one that waits for an answer.
    page.evaluate("""() => setInterval(() => {
      if (!working.hidden) window.shown = working.querySelector("b").textContent;
    }, 20)""")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download all my things").click()
    assert download.value.suggested_filename == "my-cube-creatures.zip"
    expect(page.locator("#working")).to_be_hidden()
    assert page.evaluate("window.shown") == "Packing your things…"
    assert_usable(page)
