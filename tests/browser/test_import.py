from playwright.sync_api import expect

from tests.support.browsers import assert_usable
from tests.support.collecting import held

MESSY = """Robin's cards;;

Qty;Card;Foil?
2;Cubeman;
1;Beez Guts;
3;Inkblott;yes
1;zzzz qqqq;
1;The dog ate it;
"""


def choose_the_file(page):
    file = {"name": "messy.csv", "mimeType": "text/csv", "buffer": MESSY.encode("utf-16")}
    page.get_by_label("Choose a file").set_input_files(file)


def question(page, text):
    return page.locator(".question", has_text=text)


def test_a_late_answer_takes_the_focus_only_if_nothing_else_has_it(page):
    page.goto("/collection/import/")
    choose_the_file(page)
    question(page, "The dog").get_by_role("button", name="Leave it out").click()
    expect(question(page, "The dog")).to_be_focused()

    late = []
    page.route("**/lines/*/", lambda route: late.append(route), times=1)
    with page.expect_request("**/lines/*/"):
        question(page, "Inkblott").get_by_role("button", name="Foil Creature").click()
    question(page, "zzzz").get_by_role("textbox").press_sequentially("fire ", delay=50)
    late[0].continue_()
    expect(page.get_by_text("5 cards in messy.csv")).to_be_visible()
    expect(question(page, "zzzz").get_by_role("textbox")).to_be_focused()


def test_a_messy_file_is_imported_through_its_preview(page):
    page.goto("/collection/import/")
    assert_usable(page)
    choose_the_file(page)
    question(page, "Beez Guts").locator("[value='1x 010']").click()
    expect(page.get_by_text("3 cards in messy.csv")).to_be_visible()
    assert_usable(page)
    question(page, "Inkblott").get_by_role("button", name="Foil Creature").click()
    question(page, "zzzz").get_by_role("textbox").fill("fire sword")
    page.keyboard.press("Enter")
    expect(page.get_by_text("7 cards in messy.csv")).to_be_visible()
    question(page, "The dog").get_by_role("button", name="Leave it out").click()
    expect(page.get_by_role("checkbox")).to_have_count(0)
    page.get_by_role("button", name="Add to the binder").click()
    expect(page.get_by_text("Your list is in!")).to_be_visible()
    assert held(page) == {"002 foil": 3, "010": 1, "017": 2, "078": 1}

    page.get_by_role("link", name="More", exact=True).click()
    page.get_by_role("link", name="Import").click()
    choose_the_file(page)
    expect(page.get_by_role("alert")).to_contain_text("You imported this same list")


def test_the_counts_follow_what_a_column_is_said_to_mean(page):
    page.goto("/collection/import/")
    page.get_by_label("Or paste a list").fill("Name,Mia,Leo\nCubeman,2,1\nRoly,,3")
    page.get_by_role("button", name="Show me").click()
    expect(page.get_by_role("button", name="Add to the binder")).to_be_disabled()
    page.get_by_role("group", name="Mia").get_by_label("How many").check()
    page.get_by_role("group", name="Leo").get_by_label("How many").check()
    expect(page.get_by_text("6 cards so far")).to_be_visible()
    page.get_by_role("group", name="Leo").get_by_label("Its cards go to").select_option("new")
    assert_usable(page)
    page.get_by_role("button", name="Add to the binders").click()
    expect(page.get_by_text("Your list is in!")).to_be_visible()
    assert held(page) == {"017": 2}
