"""Whole evenings of drafting, in Chromium."""

import re
import signal

import pytest
from playwright.sync_api import expect

from tests.support.browsers import DESKTOP, PHONE, assert_usable
from tests.support.drafting_by_touch import (
    enter,
    open_settings,
    press,
    set_up,
    tap,
    tap_a_pair,
    turn,
)

# Six Creatures and two other cards, so that the shortage rule is soon needed.
REAL_PACK = ("1", "2f", "3", "4", "5", "15", "80", "91")


@pytest.mark.slow
def test_two_browsers_and_two_bots_draft_through_a_restart_into_a_game(start_site, open_page):
    site = start_site()
    host, guest = open_page(site), open_page(site)
    set_up(host, ["me", "invite", "normal", "normal"], "simulated")
    host.fill("[name=name_0]", "Jo")
    host.get_by_text("For grown-ups: deck size").click()
    host.select_option("[name=source_0]", "real")
    assert_usable(host)
    press(host, "Start the draft")

    guest.goto(host.get_by_label("Invitation for Player 2", exact=True).input_value())
    guest.get_by_label("What is your name?").fill("Kim")
    press(guest, "Join")
    expect(host.locator("#draft [data-news]")).to_have_text("Waiting for cards for Jo.")
    assert_usable(host)
    host.get_by_role("link", name="Packs of Jo").click()
    enter(host, *REAL_PACK)
    host.get_by_label("Into a binder too?").select_option(label="My binder")
    host.get_by_label("Whose cards?").fill("Gran")
    press(host, "Add pack")
    expect(host.get_by_role("heading", level=1)).to_have_text("Jo's pack 2 of 3")
    assert_usable(host)
    host.get_by_role("link", name="From my binder").click()
    assert_usable(host)
    host.get_by_role("link", name="Back to the draft").click()
    press(host, "Start picking")

    press(guest, "Tear it open!")
    for then in ("Open the next!", "Open the next!", "Let's pick!"):
        expect(guest.locator("#ceremony .card")).to_have_count(10)
        expect(guest.locator("#ceremony")).to_contain_text("our guess")
        press(guest, then)
    for picks in range(0, 32, 4):
        if picks == 8:
            expect(turn(host, picks)).to_contain_text("take one of anyone else's")
            assert_usable(host)
        tap_a_pair(host, picks)
        turn(guest, picks + 1)
        press(guest, "Help me pick")
        if picks == 12:
            site.stop(signal.SIGKILL)
            expect(guest.get_by_text("No connection")).to_be_visible()
            site.start()
        guest.locator("#confirm-pair").click()

    for page in (host, guest):
        expect(page.locator(".pick-log li")).to_have_count(32)
        expect(page.get_by_role("link", name="See my deck")).to_be_visible()
    host.get_by_role("link", name="Sort-back list").click()
    expect(host.get_by_role("heading", level=2)).to_have_text("Gran: 8 cards")
    expect(host.get_by_text("Inkblot")).to_contain_text("Foil")
    host.go_back()
    for page in (host, guest):
        page.get_by_text("Other ways to play").click()
        page.get_by_role("button", name=re.compile("Play Team|Go to the game")).click()
        expect(page.locator("#table")).to_be_visible()
    assert host.url == guest.url


@pytest.mark.slow
def test_a_host_with_no_seat_runs_five_players_whose_cards_are_on_the_table(site, open_page):
    page, names = open_page(site, DESKTOP), ["Ana", "Ben", "Cy", "Dee", "Eli"]
    set_up(page, ["here"] * 5, "table", names)
    page.get_by_text("For grown-ups: deck size").click()
    expect(page.get_by_text("our house rule")).to_be_visible()
    page.get_by_label("Equal picks for all").check()
    press(page, "Start the draft")
    for picks in range(30):
        turn(page, picks)
        expect(page.get_by_role("heading", level=1)).to_have_text(f"{names[picks % 5]}'s turn!")
        if picks == 1:
            expect(page.get_by_label("Card number or name")).to_be_focused()
            assert_usable(page)
        if picks == 29:
            page.get_by_text("Run out of Creatures or other cards?").click()
            page.get_by_label("Whose other card?").select_option(label="Ana")
        enter(page, str(1 + picks), str(80 + picks))
        page.locator("#confirm-pair").click()

    expect(page.get_by_role("button", name="Play Standard")).to_be_visible()
    assert page.evaluate("scrollY") == 0
    expect(page.get_by_role("link", name="See my deck")).to_be_visible()
    assert_usable(page)
    page.get_by_role("link", name="Sort-back list").click()
    owed = ["Ana: 13 cards", "Ben: 12 cards", "Cy: 12 cards", "Dee: 12 cards", "Eli: 11 cards"]
    expect(page.get_by_role("heading", level=2)).to_have_text(owed)
    page.get_by_role("checkbox").nth(3).check()
    page.reload()
    expect(page.get_by_role("checkbox").nth(3)).to_be_checked()
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(1)
    assert_usable(page)


def test_a_chosen_pair_and_a_question_outlast_changes_from_another_device(site, open_page):
    page = open_page(site)
    set_up(page, ["me", "normal"], "simulated")
    press(page, "Start the draft")
    press(page, "Tear it open!")
    assert_usable(page)
    press(page, "Open them all")
    press(page, "Help me pick")
    pair = page.locator(".slot .card-name").all_inner_texts()
    expect(page.locator("[data-why]")).to_contain_text(pair[0])

    other = page.context.new_page()
    other.goto(f"{page.url}settings/")
    assert_usable(other)
    other.get_by_label("Pairs in the deck").fill("40")
    press(other, "Save")
    page.bring_to_front()
    expect(page.locator(".deck-count")).to_contain_text("0 of 40")
    press(page, "Add this pair")
    turn(page, 2)
    expect(page.locator(".pick-log li").last.locator(".card-name")).to_have_text(pair)
    press(page, "Undo")
    turn(page, 0)

    open_settings(page)
    press(page, "End this draft for everyone")
    poll, asked = page.locator("#draft").get_attribute("data-poll"), []
    page.on("request", lambda request: asked.append(request.url))
    with page.expect_response(lambda answer: poll in answer.url and answer.status == 200):
        other.get_by_role("button", name="Help me pick").click()
        press(other, "Add this pair")
    page.wait_for_timeout(600)
    assert page.url not in asked
    press(page, "Yes")
    expect(other.get_by_role("heading", level=1)).to_have_text("The host ended this draft")


def test_the_end_of_a_draft_arrives_without_reloading_the_page(page):
    set_up(page, ["me", "normal"], "simulated")
    press(page, "Start the draft")
    expect(page.locator("#ceremony")).to_be_visible()
    page.evaluate("window.stillHere = true")

    other = page.context.new_page()
    other.goto(page.url)
    turn(other, 0)
    open_settings(other)
    press(other, "End this draft for everyone")
    press(other, "Yes")
    expect(page.get_by_role("heading", level=1)).to_have_text("The host ended this draft")
    expect(page.locator("#ceremony")).to_be_hidden()
    assert page.evaluate("window.stillHere")


def test_a_wrong_card_is_put_right_from_the_picking_page(page):
    page.goto("/drafts/")
    assert_usable(page)
    page.goto("/")
    set_up(page, ["me", "here"], "real")
    press(page, "Start the draft")
    page.get_by_text("Short of packs?").click()
    press(page, "Deal the Starter Set")
    press(page, "Pick 30 pairs instead")
    press(page, "Start picking")
    tap_a_pair(page, 0)
    turn(page, 1)
    page.locator(".deck-count").click()
    page.get_by_role("link", name="Fix a mistake").click()
    assert_usable(page)
    page.locator(".card-grid a").first.click()
    pad = page.get_by_role("group", name="Number pad").bounding_box()
    assert pad["y"] + pad["height"] <= page.locator(".sticky-bar").bounding_box()["y"]
    enter(page, "LE1")
    page.get_by_label("Whose cards?").fill("Gran")
    assert_usable(page)
    press(page, "Save")
    expect(page.locator(".pick-log .card").first).to_have_attribute("data-number", "LE001")


def test_picking_fits_the_screen_and_a_tapped_card_gives_way_to_one_on_the_table(page):
    set_up(page, ["me", "here", "here"], "real", ["Ana", "Ben", "Cy"])
    page.get_by_text("For grown-ups: deck size").click()
    page.select_option("[name=source_2]", "table")
    press(page, "Start the draft")
    lobby = page.url
    for name, card in (("Ana", "91"), ("Ben", "1")):
        page.get_by_role("link", name=f"Packs of {name}").click()
        enter(page, card, "LE8")
        press(page, "Add pack")
        press(page, "Yes")
        expect(page.get_by_role("heading", level=1)).to_contain_text("pack 2")
        page.goto(lobby)
    press(page, "Start picking")

    form = turn(page, 0)
    bens = form.locator("[name=creature]")
    expect(form.locator(".card-text").first).to_be_in_viewport(ratio=1)
    for cards_in_pair in (1, 0):
        form.locator("[data-slot-for=creature]").click()
        bens.click()
        expect(form.locator(".slot .card")).to_have_count(cards_in_pair)
    tap(bens)
    tap(form.locator("[name=other]"))
    tap(form.get_by_role("button", name="Change").first)
    press(page, "Take one from the table")
    enter(page, "2")
    expect(form.locator("#confirm-pair")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") == PHONE["height"]
    assert_usable(page)
    press(page, "Add this pair")
    expect(page.locator(".pick-log .lender")).to_have_text("From Cy")
