"""Chromium, with every page watched for script errors and for breaches of the site's policy."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.sites import program

PHONE = {"width": 360, "height": 640}
TABLET = {"width": 820, "height": 1180}
DESKTOP = {"width": 1280, "height": 800}
# The browser maps this name to loopback, and treats it as a phone treats a home address.
HOME_NAME = "kitchen.test"

_VIOLATIONS = """async (options) => (await axe.run(options)).violations.flatMap(
  ({id, nodes}) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))"""

# A test taps faster than a page's scripts arrive. Playwright waits for what is disabled.
_DISABLED_UNTIL_READY = """new MutationObserver((_, observer) => {
  observer.disconnect();
  document.documentElement.ariaDisabled = "true";
  addEventListener("DOMContentLoaded", () => (document.documentElement.ariaDisabled = null));
}).observe(document, {childList: true})"""

expect.set_options(timeout=20_000)


def launch(playwright):
    # The shell is Chromium without the window round the page, and takes a quarter less CPU.
    shell = shutil.which("chromium-headless-shell")
    return playwright.chromium.launch(
        executable_path=shell or program("chromium", "Install it, as with `apt install chromium`."),
        args=[f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1", "--no-proxy-server"],
    )


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def open_page(browser):
    """open_page(site) is another person's browser, at the home page."""
    contexts, faults = [], []

    def open_at(site, viewport=PHONE, **options):
        options = {"base_url": site.url, "reduced_motion": "reduce"} | options
        contexts.append(browser.new_context(viewport=viewport, **options))
        contexts[-1].add_init_script(_DISABLED_UNTIL_READY)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        page.goto("/")
        return page

    yield open_at
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(open_page, site):
    return open_page(site)


def assert_usable(page):
    """No axe-core violation, light or dark, and no sideways scrolling."""
    page.wait_for_load_state()
    # Sent before htmx arrives, such a form would reload the page with its fields in the address.
    expect(page.locator("form[hx-post]:not([method])")).to_have_count(0)
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    # The dark scheme changes only colours.
    for scheme, rules in (
        ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}),
        ("light", {}),
    ):
        page.emulate_media(color_scheme=scheme)
        # Preloading would fetch the styles in a way that the site's policy forbids.
        found = page.evaluate(
            _VIOLATIONS, {"resultTypes": ["violations"], "preload": False} | rules
        )
        assert found == [], f"{page.url} {scheme}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
