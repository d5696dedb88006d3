from playwright.sync_api import expect

from games.bots.puzzles import shipped
from tests.support.browsers import assert_usable
from tests.support.tables_by_touch import tap, top_speed


def test_a_new_player_misses_takes_hints_and_solves_a_puzzle(open_page, site):
    assert next(iter(shipped().values())).solution == ("A play 084 A2", "A attack A2 B1")
    page = open_page(site, has_touch=True)
    page.get_by_role("link", name="Puzzles").tap()
    assert_usable(page)
    page.get_by_role("button", name="Next puzzle").tap()
    top_speed(page)
    say, hint = page.locator("#say"), page.get_by_role("button", name="Hint")
    expect(say).to_have_text("Win this turn! The die will roll +1.")
    assert_usable(page)

    tap(page, "A2", "B1", "die")
    expect(say).to_contain_text("Not quite.")
    tap(page, hint)
    expect(say).to_have_text("A Weapon makes a Creature stronger.")
    tap(page, hint)
    expect(say).to_contain_text("Play Broken Sword")
    tap(page, "card-084", "A2", "A2", "B1", "die")
    expect(page.get_by_role("heading", name="You found it!")).to_be_visible()
    assert_usable(page)

    with page.expect_navigation():
        tap(page, page.get_by_role("button", name="Next puzzle"))
    expect(say).to_have_text("Win this turn! The die will roll −1.")
