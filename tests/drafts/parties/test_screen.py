import re
from contextlib import contextmanager
from types import SimpleNamespace

from cubecreatures.tables.doors import set_door
from drafts.parties.models import Party
from drafts.parties.services.screen import Room, set_shown
from drafts.parties.tags import back_to_draft
from games.scoreboards import services as scoreboards
from games.services import sequels
from tests.support.parties import NAMES, make_party, pick_pairs


def screen_of(table, host):
    return f"/screen/{set_shown(table.pk, host, True).share_token}/"


def cards_on(page):
    return set(re.findall(r'data-number="(\w+)"', page.text))


def test_the_code_is_shown_while_the_door_is_open(api, pages, parent):
    party = make_party(api(parent), start=False)
    screen = screen_of(party, parent)
    assert party.door.code in pages().get(screen).text
    set_door(party.pk, parent, False)
    page = pages().get(screen).text
    assert party.door.code not in page and party.door.token not in page


def test_it_is_sent_again_only_when_a_table_changes_and_can_be_withdrawn(api, pages, parent):
    party = make_party(api(parent), NAMES[:6])
    screen = screen_of(party, parent)
    seen = {"version": pages().get(screen).context["room"].version}
    assert pages().get(screen, seen).status_code == 204
    pick_pairs(party.started[1], 1)
    assert pages().get(screen, seen).json()["version"] > seen["version"]
    assert "<bdi>Eli</bdi><small> is picking" in pages().get(screen).text
    api(parent).put(f"/api/v1/tables/{party.pk}/screen/", {"shown": False})
    assert pages().get(screen, seen).status_code == 404
    assert "has been withdrawn" in pages().get(screen).text


def test_all_that_it_would_show_wakes_a_screen_that_is_waiting(api, parent):
    party = make_party(api(parent), NAMES[:3], source="untyped")
    party.drafts.update(status="finished")

    @contextmanager
    def waking():
        before = Room(Party.objects.get())
        yield
        after = Room(Party.objects.get())
        assert after.version > before.version
        assert any(after.versions[token] > held for token, held in before.versions.items())

    with waking():
        board = scoreboards.from_draft(party.started[0].pk, parent, "standard")
    with waking():
        scoreboards.take_step(board.pk, parent, board.version, "win A")
    with waking():
        scoreboards.play_again(board.pk, parent)
    for is_open in (False, True):
        with waking():
            set_door(party.pk, parent, is_open)
    with waking():
        set_shown(party.pk, parent, False)


def test_the_host_sees_how_far_each_table_has_got(api, pages, parent):
    party = make_party(api(parent), NAMES[:6])
    url = party.get_absolute_url()
    seen = {"version": pages(parent).get(url).context["room"].version}
    assert pages(parent).get(url, seen).status_code == 204
    pick_pairs(party.started[1], 2)
    assert pages(parent).get(url, seen).status_code == 200
    assert re.findall(r"(\d+) of 32 pairs", pages(parent).get(url).text) == ["0", "2"]


def test_a_table_is_led_to_its_scoreboard_and_the_host_back_to_the_party(api, pages, parent):
    party = make_party(api(parent), NAMES[:3], source="untyped")
    party.drafts.update(status="finished")
    board = scoreboards.from_draft(party.started[0].pk, parent, "standard")
    offered = pages(parent).get(f"/games/from-draft/{party.started[0].pk}/modes/").text
    assert offered.count("<button") == 1 and "Go to the scoreboard" in offered
    scoreboards.take_step(board.pk, parent, board.version, "win A")
    again = scoreboards.play_again(board.pk, parent)
    assert back_to_draft({"request": SimpleNamespace(user=parent)}, again) == {"back": party}


def test_a_single_draft_shows_picked_cards_and_never_a_pool_or_a_hand(api, pages, parent):
    draft = make_party(api(parent), NAMES[:3], pairs=30).started[0]
    screen = screen_of(draft, parent)
    assert cards_on(pages(parent).get(screen)) == set()
    draft = pick_pairs(draft, 1)
    page = pages(parent).get(screen)
    assert "<bdi>Ada</bdi> added" in page.text and "<bdi>Ben</bdi><small> is picking" in page.text
    assert cards_on(page) == {copy.key[:3] for copy in draft.log[0].pair}
    assert f'data-rare="{draft.log[0].pk}"' in page.text
    sequels.play_draft(pick_pairs(draft, 29).pk, parent, "standard")
    page = pages(parent).get(screen)
    assert "Playing" in page.text and cards_on(page) == set()


def test_wins_are_counted_over_every_table_and_rematch(api, pages, parent):
    party = make_party(api(parent), NAMES[:6], source="untyped")
    party.drafts.update(status="finished")

    def win(board, seat):
        return scoreboards.take_step(board.pk, parent, board.version, f"win {seat}")

    first, second = (scoreboards.from_draft(one.pk, parent, "standard") for one in party.started)
    win(first, "A")
    again = win(scoreboards.play_again(win(second, "B").pk, parent), "B")
    screen = screen_of(party, parent)
    shown = pages().get(screen).context
    assert [(one.name, one.score) for one in shown["leaders"]] == [("Eli", 2), ("Ada", 1)]
    assert [panel.winners[0].name for panel in shown["panels"]] == ["Ada", "Eli"]
    scoreboards.take_step(again.pk, parent, again.version, "undo")
    assert [one.score for one in pages().get(screen).context["leaders"]] == [1, 1]
