"""Twin games differ only in a secret, so whoever may not know it must be sent the same."""

import json
import re

import pytest

from cubecreatures.tables import seating
from tests.support.tables import at_position, fresh, move, update

THREE = "A field 017 020; A hand 094; B field 002; C field 001; dice +1; "
VARYING = re.compile(
    r'value=\\*"\w{64}|data-csrf="\w+|/(games|poll|watch|tables)/[\w-]+|term-\w{12}'
)


def all_sent(client, game, address=None):
    """The page, the update and each step of the replay, less ids, tokens and the version."""
    address = address or game.get_absolute_url()
    answers = [client.get(address), client.get(address, {"version": 1})]
    if address == game.get_absolute_url():
        answers += [client.get(f"{address}replay/", {"step": step}) for step in range(4)]
    assert {answer.status_code for answer in answers} == {200}
    texts = [VARYING.sub("", answer.text) for answer in answers]
    return [re.sub(r'"version": \d+', "", text) for text in texts]


def watch_address(game):
    game.set_shared(True)
    return f"/games/watch/{game.share_token}/"


@pytest.fixture
def twins(parent, friend, outsider):
    def make(one, other, *players, **options):
        players = players or (parent, friend, outsider)
        return [at_position(THREE + secret, parent, *players, **options) for secret in (one, other)]

    return make


def test_hands_and_the_deck_are_secret(twins, pages, parent, friend):
    one, other = twins("B hand 015; deck 025 078", "B hand 065; deck 079 040")
    for game in (one, other):
        move(game, parent, "attack A1 B1")
    assert all_sent(pages(parent), one) == all_sent(pages(parent), other)
    assert all_sent(pages(friend), one) != all_sent(pages(friend), other)


def test_a_spectator_sees_no_hand_even_if_they_play(twins, pages, friend):
    one, other = twins("B hand 015", "B hand 065")
    sent = [all_sent(pages(friend), game, watch_address(game)) for game in (one, other)]
    assert sent[0] == sent[1]
    assert "Big Heart" not in "".join(sent[0])


def test_cards_drawn_to_choose_from_are_secret(twins, pages, parent, friend):
    one, other = twins("deck 015 025 078", "deck 065 079 040")
    for game, kept in ((one, "015"), (other, "065")):
        move(game, parent, "power A2")
        assert kept in update(pages(parent), game)["step"]["tray"]
    assert all_sent(pages(friend), one) == all_sent(pages(friend), other)
    move(one, parent, "choose 015"), move(other, parent, "choose 065")
    assert all_sent(pages(friend), one) == all_sent(pages(friend), other)


def test_nobody_is_told_who_is_asked_for_a_reaction(twins, pages, parent):
    one, other = twins("B hand 086; C hand 015", "B hand 015; C hand 086")
    for game in (one, other):
        move(game, parent, "play 094 A1")
    assert all_sent(pages(parent), one) == all_sent(pages(parent), other)


def test_a_pass_leaves_no_trace_in_the_story_or_the_replay(twins, pages, parent, friend):
    one, other = twins("B hand 086", "B hand 015")
    for game in (one, other):
        move(game, parent, "play 094 A1")
    move(one, friend, "pass")
    sent = [all_sent(pages(parent), game) for game in (one, other)]
    # Only undo tells, as it may not go back past another player's decision.
    assert json.dumps(sent[0]) == json.dumps(sent[1]).replace(
        'canUndo\\": true', 'canUndo\\": false'
    )


def test_no_hand_is_sent_from_behind_the_curtain(twins, pages, parent):
    one, other = twins("B hand 015; deck 025", "B hand 065; deck 079", "me", "me", "me")
    for game in (one, other):
        move(game, parent, "attack A1 B1")
    assert all_sent(pages(parent), one) == all_sent(pages(parent), other)
    last_players = update(pages(parent), one, bottom="A", lifted=True)
    assert "I am Player 2" in last_players["html"]
    assert not {"094", "015", "025"} & set(last_players["cards"])


def test_lifting_the_curtain_shows_one_hand_and_keeps_it_out_of_the_story(pages, parent):
    game = at_position(THREE + "deck 025", parent, "me", "me", "me")
    move(game, parent, "attack A1 B1")
    screen = update(pages(parent), game, bottom="B", lifted=True)
    assert ("025" in screen["cards"], "094" in screen["cards"]) == (True, False)
    assert screen["frames"][-1]["beats"][-1]["say"] == "Player 2 draws a card."


def test_the_curtain_falls_for_a_reaction(pages, parent):
    game = at_position(THREE + "C hand 086", parent, "me", "me", "me")
    move(game, parent, "play 094 A1")
    screen = update(pages(parent), game, bottom="A", lifted=True)
    assert ("I am Player 3" in screen["html"], "086" in screen["cards"]) == (True, False)


def test_open_hands_open_only_the_hands_on_that_device(pages, parent, friend):
    position = THREE + "B hand 015; C hand 065"
    game = at_position(position, parent, "me", "me", friend, open_hands=True)
    assert {"094", "015", "065"} & set(update(pages(parent), game)["cards"]) == {"094", "015"}


def test_teammates_see_each_others_hands(pages, parent, friend):
    position = THREE + "mode team; D field 003; B hand 015; C hand 065; D hand 025"
    game = at_position(position, parent, parent, "normal", friend, "normal")
    assert {"015", "065", "025"} & set(update(pages(parent), game)["cards"]) == {"065"}


def test_giving_a_seat_to_a_bot_shows_the_host_nothing(twins, pages, parent):
    one, other = twins("B hand 015", "B hand 065")
    for game in (one, other):
        seating.change_seat(game.pk, parent, "B", "normal")
    assert all_sent(pages(parent), one) == all_sent(pages(parent), other)


def test_a_page_cannot_ask_for_anothers_side(pages, parent, friend, outsider):
    game = at_position(THREE + "B hand 015", parent, parent, friend, outsider)
    assert "015" not in update(pages(parent), game, bottom="B", lifted=True)["cards"]


def test_a_stale_page_gets_no_hint_about_the_next_hand(pages, parent):
    game = at_position(THREE, parent, "me", "me", "me")
    move(game, parent, "attack A1 B1")
    hint = f"{game.get_absolute_url()}hint/"
    assert pages(parent).get(hint, {"version": game.version}).status_code == 409
    assert pages(parent).get(hint, {"version": fresh(game).version}).status_code == 200
