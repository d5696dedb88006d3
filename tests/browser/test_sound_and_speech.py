"""Sound, speech and motion at the table."""

from playwright.sync_api import expect

from tests.support.tables_by_touch import open_game, tap

POSITION = "A field 017; B field 002; dice +1; deck 001"
COUNT_SOUNDS = """window.sounds = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () { sounds++; start.call(this); };"""
# As on an iPhone: every voice is the default, and nothing is heard before a call inside a tap.
APPLE = """window.heard = []; localStorage.voice = true;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
let allowed = false;
speechSynthesis.getVoices = () => ["Bubbles", "Samantha"].map(
  (name) => ({name, voiceURI: name, lang: "en-US", default: true, localService: true}));
speechSynthesis.speak = (words) => {
  allowed ||= window.event?.type === "click";
  if (!allowed) return;
  heard.push([words.voice?.name, words.text]);
  setTimeout(() => (words.onstart?.(), words.onend?.()));
};"""


def test_an_attack_is_heard_until_the_device_is_muted(site, page):
    page.add_init_script(COUNT_SOUNDS)
    open_game(site, page, "me", "me", position=POSITION, open_hands=True)
    tap(page, "A1", "B1", "die")
    expect(page.locator('[data-telling] [data-at="B1"] .dial b')).to_have_text("4")
    assert page.evaluate("sounds") >= 4
    page.get_by_role("button", name="Sounds").click()
    page.reload()
    expect(page.get_by_role("button", name="Sounds")).to_have_attribute("aria-pressed", "false")
    tap(page, "B1")
    assert page.evaluate("sounds") == 0


def test_a_line_that_apple_dropped_is_said_at_the_first_tap(site, page):
    page.add_init_script(APPLE)
    open_game(site, page, "me", "me", position=POSITION, open_hands=True)
    page.locator("#table:not([data-busy])").wait_for()
    assert page.evaluate("heard") == []
    page.get_by_role("button", name="Menu").click()
    assert page.evaluate("heard") == [["Samantha", page.locator("#say").inner_text()]]
