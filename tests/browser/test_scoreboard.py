"""Games with real cards, scored by touch."""

from playwright.sync_api import expect

from tests.support.browsers import PHONE, TABLET, assert_usable
from tests.support.seats import seat_players


class Scorer:
    """Counts the taps."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def start(self, players, way):
        self.page.get_by_role("link", name="Play with real cards").tap()
        seat_players(self.page, "me", *["here"] * (players - 1))
        self.page.get_by_role("radio", name=way).check()
        self.page.get_by_role("button", name="Start the scoreboard").tap()
        self.settle()
        return self

    def settle(self):
        self.page.locator("#scoreboard:not([data-busy])").wait_for()

    def tap(self, *things):
        """Each is a place, such as `@A1`, or a button's name."""
        for thing in things:
            self.settle()
            self.taps += 1
            # A key tells the page that the next tap, however quick, isn't half of a double one.
            self.page.keyboard.press("Shift")
            place = self.page.locator(f'[data-at="{thing[1:]}"]')
            within = self.page.locator("dialog[open], main:not(:has(~ dialog[open]))")
            button = within.get_by_role("button", name=thing, exact=True)
            (place if thing[0] == "@" else button).tap()

    def attack(self, *things):
        """The wait for the sum is cut short from the keyboard, so that it is no tap."""
        before = self.taps
        self.tap(*things)
        assert self.taps - before <= 3
        self.page.locator("#sheet[data-kind=roll][open]").wait_for()
        self.page.keyboard.press("Escape")
        self.settle()

    def expect_dial(self, spot, health):
        expect(self.page.locator(f'[data-at="{spot}"] .dial')).to_have_text(str(health))


def test_a_whole_game_of_grandmas_rules_on_a_phone(site, open_page):
    page = open_page(site, PHONE, has_touch=True)
    scorer = Scorer(page).start(2, "Grandma's Rules")
    # Cube Kidd has 2 Attack and 20 Health; AL Pine has 9 and 7.
    scorer.tap("@A1", "5", "4", "@B1", "1", "8")
    scorer.tap("Menu")
    page.get_by_label("Let me do the sum").check()
    scorer.tap("Close", "@A1", "@B1", "+2")
    for key, words in (
        ("1", "What is 9 + 2?"),
        ("OK", ""),
        ("1", "Not quite"),
        ("1", ""),
        ("OK", ""),
    ):
        expect(page.locator("#question")).to_contain_text(words)
        page.locator("#pad").get_by_role("button", name=key).tap()
    expect(page.locator("#question")).to_have_text("Yes, 11! Well done.")
    scorer.expect_dial("B1", 9)
    scorer.tap("Menu")
    page.get_by_label("Let me do the sum").uncheck()
    scorer.tap("Close")
    for score in range(5):
        if score:
            # The pad has opened by itself, for the Creature that is turned up.
            scorer.tap("6", "3")
        scorer.attack("@A1", "Miss")
        scorer.attack("@B1", "×2")
    expect(page.locator(".outcome")).to_contain_text("wins!")
    assert_usable(page)
    page.reload()
    scorer.tap("Close", "Undo")
    scorer.expect_dial("B1", 5)


def test_five_players_round_a_tablet_with_a_second_device(site, open_page):
    page = open_page(site, TABLET, has_touch=True)
    scorer = Scorer(page).start(5, "Standard")
    for seat in "ABCDE":
        scorer.tap(f"@{seat}1", "5", "4")
    scorer.tap("@A2")
    assert_usable(page)
    page.locator("#cards button:visible").first.tap()
    scorer.tap("@B1", "Upgrade", "7", "6", "@C2", "Just a dial", "3", "OK", "Skip")
    scorer.tap("@dial-C2", "−1", "−1", "Close")
    scorer.expect_dial("C2", 1)

    phone = page.context.new_page()
    phone.goto(page.url)
    phone.get_by_role("button", name="Menu").tap()
    phone.get_by_label("Only Player 3").check()
    expect(phone.locator(".player-panel:visible")).to_have_count(1)

    scorer.attack("@A1", "@B1", "+1")
    expect(page.locator("#say")).to_contain_text("9 + 1 = 10")
    expect(page.locator("#say")).to_contain_text("Shield stops 10 damage")
    scorer.attack("@B1", "@C1", "−2")
    scorer.tap("Bounced", "Up to 5")
    scorer.expect_dial("B1", 2)
    Scorer(phone).expect_dial("C1", 5)
    phone.close()
    assert_usable(page)
    scorer.attack("@C1", "@D1", "Roll for me")
    scorer.tap("Undo", "@player-D", "My turn")
    for target in ("A1", "B1", "C1", "E1", "C2"):
        scorer.attack("@D1", f"@{target}", "×2")
        if target != "C2":
            scorer.tap("@player-D", "My turn")
    expect(page.locator(".outcome")).to_have_text("Player 4 wins!")
    page.goto("/")
    page.get_by_role("link", name="Play with real cards").tap()
    page.get_by_role("button", name="Player 2 won").tap()
    expect(page.locator(".outcome")).to_have_text("Player 2 wins!")


def test_a_game_is_ended_early_from_the_menu_and_undo_brings_it_back(site, open_page):
    page = open_page(site, PHONE, has_touch=True)
    scorer = Scorer(page).start(2, "Grandma's Rules")
    scorer.tap("Menu")
    page.get_by_text("End the game").tap()
    scorer.tap("Player 2 won")
    expect(page.locator(".outcome")).to_have_text("Player 2 wins!")
    expect(page.locator("#finish")).to_have_attribute("hidden", "")
    scorer.tap("Close", "Undo", "Menu", "A draw")
    expect(page.locator(".outcome")).to_contain_text("draw")
