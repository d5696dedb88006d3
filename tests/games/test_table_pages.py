import gzip
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cubecreatures.tables import seating
from cubecreatures.tables.seating import SeatPlan
from games import services
from games.models import Game
from tests.support.steps import moves_in
from tests.support.tables import at_position, fresh, move, start, update

DUEL = "A field 017 001; A hand 019 078; B field 002; dice +1"


@pytest.fixture
def game(parent, friend):
    return at_position(DUEL, parent, parent, friend)


@pytest.mark.parametrize("path", ["", "?version=1", "replay/", "hint/?version=1", "players/"])
def test_an_outsider_finds_nothing(game, pages, outsider, path):
    for client in (pages(outsider), pages()):
        assert client.get(game.get_absolute_url() + path).status_code == 404


@pytest.mark.parametrize("path", ["move/", "undo/", "share/"])
def test_an_outsider_changes_nothing(game, pages, outsider, path):
    fields = {"version": game.version, "move": "play 019", "shared": "on"}
    assert pages(outsider).post(game.get_absolute_url() + path, fields).status_code == 404


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"version": "x", "move": "play 019"}, 400),
        ({"version": 10**30, "move": "play 019"}, 409),
        ({"move": "play 019"}, 400),
        ({"version": 1}, 400),
        ({"version": 1, "move": "play \0"}, 400),
        ({"version": 1, "move": "play 019 " * 999}, 400),
    ],
)
def test_a_bad_move_is_refused_in_a_sentence(game, pages, parent, fields, status):
    address = f"{game.get_absolute_url()}move/"
    answer = pages(parent).post(address, fields, HTTP_ACCEPT="application/json")
    assert (answer.status_code, fresh(game).version) == (status, game.version)
    assert answer.json()["detail"].endswith(".")


@pytest.mark.parametrize("number", [-1, 10**30])
def test_a_wild_version_or_step_gets_the_nearest_table(game, pages, parent, number):
    assert update(pages(parent), game, version=number, bottom="?")["version"] == game.version
    assert pages(parent).get(f"/games/{game.pk}/replay/", {"step": number}).status_code == 200


def test_only_the_host_shares_and_a_withdrawn_link_is_dead(game, pages, parent, friend):
    share = f"{game.get_absolute_url()}share/"
    assert pages(friend).post(share, {"shared": "on"}).status_code == 400
    pages(parent).post(share, {"shared": "on"})
    link = f"/games/watch/{fresh(game).share_token}/"
    assert link in pages(parent).get(f"{game.get_absolute_url()}players/").text
    assert pages().get(link).status_code == 200
    pages(parent).post(share)
    assert pages().get(link).status_code == 404


def test_a_spectator_of_a_waiting_game_sees_no_invitation(pages, parent):
    game = start(parent, "me", "invite")
    game.set_shared(True)
    invitation = game.seat("B").invitation
    assert invitation in pages(parent).get(game.get_absolute_url()).text
    assert invitation not in pages(parent).get(f"/games/watch/{game.share_token}/").text


def test_a_name_stays_text(pages, parent):
    name = "<i>Kim</i>{0}"
    position = "A field 017; A hand 095 110; B field 002; turn B; dice +1"
    game = at_position(position, parent, SeatPlan("me", name), "me", open_hands=True)
    move(game, parent, "attack B1 A1")
    screen = update(pages(parent), game)
    assert "&lt;i&gt;Kim" in screen["step"]["say"]
    assert "<i>Kim" not in screen["html"] + pages(parent).get(game.get_absolute_url()).text


def test_whoever_left_is_offered_their_seat_and_no_move(game, pages, parent):
    seating.change_seat(game.pk, parent, "A", "normal")
    screen = update(pages(parent), game)
    assert "Take my seat back" in screen["html"]
    assert "places" not in screen["step"]


def test_an_ended_game_says_so(game, pages, parent):
    seating.abandon(game.pk, parent)
    screen = update(pages(parent), game)
    assert (screen["over"], screen["step"]["say"]) == (True, "This game was ended.")


def test_a_replay_needs_no_snapshot(game, pages, parent):
    move(game, parent, "play 019")
    Game.objects.update(snapshot={"format": "unreadable"})
    step = pages(parent).get(f"/games/{game.pk}/replay/?step=1", HTTP_ACCEPT="application/json")
    assert step.json()["step"]["say"] == "You play Cube Kidd."


def test_a_move_and_a_poll_take_the_same_queries_however_long_the_game(pages, parent):
    game, client = start(parent, "me", "me", "me", open_hands=True), pages(parent)
    address, counts = game.get_absolute_url(), []
    client.get(address)

    def queries(ask, *arguments):
        with CaptureQueriesContext(connection) as made:
            assert ask(*arguments).status_code < 300
        return len(made)

    while not (game := fresh(game)).is_over:
        fields = {"version": game.version, "move": services.hint(game, parent).move}
        counts.append((
            queries(client.get, game.poll_url, {"version": game.version}),
            queries(client.post, f"{address}move/", fields),
            queries(client.get, address, {"version": game.version - 1}),
        ))  # fmt: skip
    assert game.version > 40
    *before, last = counts
    ((poll, moving, updating),) = set(before)
    assert poll == 1
    # The last move also keeps each seat's result.
    assert (last[0], last[2]) == (poll, updating) and last[1] <= moving + 8


def story_in(screen):
    return [beat["say"] for frame in screen["frames"] for beat in frame["beats"]]


def test_the_story_is_whole_after_a_reload_a_long_sleep_and_a_jump_in_the_replay(pages, parent):
    game, client = start(parent, "me", "me", "me", "me", open_hands=True), pages(parent)
    while (game := fresh(game)).version < 70:
        move(game, parent, services.hint(game, parent).move)
    address = game.get_absolute_url()
    turns = sum(event["type"] == "turn" for event in services.log_of(game, None))
    jump = {"step": game.steps, "story": "true"}
    for screen in (
        client.get(address).context["screen"],
        update(client, game),
        client.get(f"{address}replay/", jump, HTTP_ACCEPT="application/json").json(),
    ):
        assert sum(line.endswith("'s turn.") for line in story_in(screen)) == turns


def test_a_shared_devices_replay_shows_the_hand_of_whoevers_turn_it_is(pages, parent):
    game = at_position(DUEL.replace("002", "015; B hand 094"), parent, "me", "me")
    move(game, parent, "attack A1 B1")
    seating.abandon(game.pk, parent)
    steps = [pages(parent).get(f"/games/{game.pk}/replay/", {"step": step}) for step in (0, 1)]
    assert ["card-094" in step.context["screen"]["html"] for step in steps] == [False, True]


def test_each_seat_of_a_shared_device_is_helped_as_its_own_profile_asks(pages, parent):
    child = parent.profiles.create(name="Mia", cannot_read=True)
    seats = SeatPlan("me", profile=parent.profile.pk), SeatPlan("me", profile=child.pk)
    game = at_position(DUEL.replace("002", "015"), parent, *seats, open_hands=True)
    reader = update(pages(parent), game)
    assert (reader["cannotRead"], reader["pointAt"]) == (False, None)
    assert "%" in str(reader["step"])
    move(game, parent, "attack A1 B1")
    listener = update(pages(parent), game)
    assert listener["cannotRead"] and listener["pointAt"] in moves_in(listener["step"])
    assert "%" not in str(listener["step"])


def test_grandmas_rules_on_a_shared_device_keep_each_creature_in_its_place(pages, parent):
    game = start(parent, "me", "me", mode="grandma")
    move(game, parent, "attack A1 B1")
    screen = update(pages(parent), game)
    assert screen["step"]["places"] == {"die": {"move": "attack B1 A1"}}
    assert 'data-seat="A"' in screen["html"].partition('class="mine"')[2]


def test_the_other_player_is_told_of_a_rematch(pages, parent, friend):
    game = start(parent, parent, friend, mode="grandma")
    seating.abandon(game.pk, parent)
    ended = fresh(game)
    assert "A rematch has begun" not in update(pages(friend), game)["html"]
    pages(parent).post(f"/games/{game.pk}/rematch/")
    assert pages(friend).get(game.poll_url, {"version": ended.version}).status_code == 200
    for version in (1, ended.version):
        assert "A rematch has begun" in update(pages(friend), game, version=version)["html"]
    assert fresh(game).changed == ended.changed


def test_teammates_share_one_line_of_the_result(pages, parent):
    position = "mode team; A field 017+078; A pile 001 002 003 004 005 006; B field 002; dice 2X"
    game = at_position(f"{position}; C field 001; D field 003", parent, parent, *["easy"] * 3)
    move(game, parent, "attack A1 B1")
    scores = update(pages(parent), game)["html"].partition('class="plain scores"')[2]
    assert (scores.count("<li>"), scores.count("7 of 7")) == (2, 1)
    assert "You and Pip 2" in scores


@pytest.mark.parametrize(
    ("back", "offered"),
    [("/games/7/", True), ("//elsewhere.test/", False), ("javascript:0", False)],
)
def test_the_rules_lead_back_only_to_this_site(pages, db, back, offered):
    assert ("Back to the game" in pages().get("/games/rules/", {"back": back}).text) == offered


# Discarding the only Creature on the Battlefield forces the one in the hand to be played.
BEFORE_A_FORCED_MOVE = "A field 017; A hand 085 001; B field 002"


def moves_made(game):
    return list(game.rows.filter(version__gt=1).values_list("version", "move"))


def test_a_page_has_forced_moves_made_and_told_with_its_own(pages, parent, friend):
    game = at_position(BEFORE_A_FORCED_MOVE, parent, parent, friend)
    for _ in range(2):
        fields = {"version": 1, "move": "play 085 A1"}
        screen = pages(parent).post(f"/games/{game.pk}/move/", fields).json()
    assert moves_made(game) == [(2, "play 085 A1"), (3, "play 001")]
    assert (screen["version"], len(screen["frames"])) == (3, 2)
    pages(parent).post(f"/games/{game.pk}/undo/", {"version": 3})
    assert fresh(game).snapshot == game.snapshot


def test_only_the_deciders_own_page_makes_a_forced_move(pages, api, parent, friend):
    game = at_position(BEFORE_A_FORCED_MOVE, parent, parent, friend)
    api(parent).post(f"/api/v1/games/{game.pk}/moves/", {"version": 1, "move": "play 085 A1"})
    update(pages(parent), game)
    pages(friend).post(f"/games/{game.pk}/catch-up/", {"version": 1})
    assert fresh(game).version == 2
    for _ in range(2):
        screen = pages(parent).post(f"/games/{game.pk}/catch-up/", {"version": 1}).json()
    assert (screen["version"], moves_made(game)[1:]) == (3, [(3, "play 001")])


def test_the_only_attack_still_waits_for_a_tap_on_the_die(pages, parent, friend):
    game = at_position("A field 015; B field 002", parent, parent, friend)
    screen = pages(parent).post(f"/games/{game.pk}/catch-up/", {"version": 1}).json()
    assert services.view_for(fresh(game), "A")["moves"] == ["attack A1 B1"]
    assert (screen["version"], list(screen["step"]["places"])) == (1, ["die"])


def test_a_forced_move_waits_behind_the_curtain(pages, parent):
    game = move(at_position(BEFORE_A_FORCED_MOVE, parent, "me", "me"), parent, "play 085 A1")
    address, page = f"/games/{game.pk}/catch-up/", {"version": 2, "bottom": "A"}
    assert pages(parent).post(address, page).json()["version"] == 2
    assert pages(parent).post(address, page | {"lifted": True}).json()["version"] == 3


def test_each_card_is_sent_once_and_before_any_board_names_it(pages, parent, run_bots):
    game, client, has = start(parent, "me", "normal", "easy"), pages(parent), set()
    screen = {"version": 1, "step": {}, "over": False}
    while not screen["over"]:
        page = {"version": screen["version"], "has": " ".join(has)}
        if moves := moves_in(screen["step"]):
            answer = client.post(f"/games/{game.pk}/move/", page | {"move": max(moves)})
            assert len(gzip.compress(answer.content)) < 4000
        else:
            run_bots()
            answer = client.post(f"/games/{game.pk}/catch-up/", page)
        screen = answer.json()
        assert not has & set(screen["cards"])
        has |= set(screen["cards"])
        boards = screen["html"] + "".join(frame.get("html") or "" for frame in screen["frames"])
        assert "card-face" not in boards and set(re.findall(r'data-card="(.*?)"', boards)) <= has
    assert len(has) > 15
