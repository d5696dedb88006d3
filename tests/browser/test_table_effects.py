"""A move of each effect, by touch, from a prepared position."""

from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from collection.cards.wording import WORDINGS
from tests.support.tables_by_touch import prepare, tap, tap_what_glows, top_speed

# Enough of everything that each effect has several targets to choose between.
TABLE = """
    B field 002+084:3 001+078+082 003!; B hand 085 093; B pile 004 005
    C field 006+076 007; C hand 008; C pile 009
    discard 079 081 094 101; deck 011 012 013 014 015 016; dice +1 +2 -1 miss
"""
BEFORE_A_REACTION = {
    "cancel_card": "play 085 A1",
    "cancel_power": "power B2 A1",
    **dict.fromkeys(
        ["reroll", "block_attack", "deflect", "deflect_all", "redirect"], "attack B2 A1"
    ),
}
ENDS_IN_A_CHOICE = {"draw_keep", "rearrange", "reroll", "split_attack", "carry_over"}
NEEDS_A_HIT = {"split_attack", "carry_over"}


def game_for(effect, card):
    guard, held = (card.number, "") if card.is_creature else ("025", card.number)
    position = f"{TABLE}; A field {guard} 019:5 020!; A hand 021 022 {held}"
    game = {"players": ["me"] * 3, "open_hands": True, "position": position}
    if before := BEFORE_A_REACTION.get(effect):
        game |= {"position": f"{position}; turn B", "moves": [before]}
    return game


@pytest.mark.slow
def test_a_move_of_each_effect(site, page, catalogue):
    cards = {effect.name: card for card in reversed(catalogue.values()) for effect in card.effects}
    assert cards.keys() == WORDINGS.keys()
    made = []

    def note_move(response):
        if response.url.endswith("/move/") and response.ok:
            made.extend(parse_qs(response.request.post_data)["move"])

    def tap_until_made(start):
        tap_what_glows(page, until=lambda page: any(move.startswith(start) for move in made))

    page.on("response", note_move)
    addresses = prepare(site, page, *(game_for(*each) for each in cards.items()))
    for (effect, card), address in zip(cards.items(), addresses, strict=True):
        made.clear()
        page.goto(address)
        top_speed(page)
        if card.is_creature:
            tap(page, "A1", page.locator("#answers").get_by_role("button", name="Power"))
        elif effect in BEFORE_A_REACTION:
            tap(page, page.locator("#answers").get_by_role("button", name=card.name))
        else:
            tap(page, f"card-{card.number}")
        tap_until_made("")
        assert made[0].startswith("power A1" if card.is_creature else f"play {card.number}"), effect
        expect(page.locator("#story")).to_contain_text(card.name.removeprefix("The "))
        if effect in NEEDS_A_HIT:
            tap(page, "A1", "B1", "die")
        if effect in ENDS_IN_A_CHOICE:
            tap_until_made("choose")
            assert made[-1].startswith("choose"), effect
