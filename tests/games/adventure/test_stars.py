from dataclasses import replace

import pytest

from collection.binders.models import Count
from collection.catalogue.services import current_catalogue, store_cards
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.seating import ME, SeatPlan, change_seat
from games import engine
from games.adventure import services
from games.adventure.progress import Progress
from games.bots.rivals import RIVALS
from games.models import Game, Purpose
from games.services import start_from, undo
from games.services.rivals import seat_for
from games.services.sequels import rematch
from tests.support.results import finish
from tests.support.tables import fresh, move, update

DOZY, BUTTON = RIVALS["dozy"], RIVALS["button"]
ONE_HIT_FROM_WINNING = """
A field 015
A hand 017 095
A pile 001 001 001
B field 023
deck 001 001
dice +1
"""


def nearly_won(user, rival=BUTTON, goal=4):
    setup = engine.Setup.from_position(ONE_HIT_FROM_WINNING, {"A": goal, "B": 4})
    seats = [SeatPlan(ME, profile=user.profile.pk), seat_for(rival)]
    return start_from(setup, user, seats, "", purpose=Purpose.ADVENTURE, challenge=rival.id)


def win(game, user, *moves):
    return move(game, user, *moves, "attack A1 B1")


def stars(user):
    return set(user.profile.stars.values_list("rival", "feat"))


def test_a_win_earns_its_stars_and_hat_once_and_no_card(parent, pages):
    first = win(nearly_won(parent), parent)
    assert stars(parent) == {("button", "win")}
    second = win(nearly_won(parent), parent, "play 095")
    assert dict(parent.profile.stars.values_list("feat", "game")) == {
        "win": first.pk,
        "actions": second.pk,
    }
    assert Progress(parent.profile).hats == ["toadstool"]
    assert not Count.objects.exists()
    results = [update(pages(parent), game)["html"] for game in (first, second)]
    assert ["A new hat" in html for html in results] == [True, False]
    assert all("Next: Chef Crumble" in html for html in results)


def test_a_move_that_was_taken_back_earns_nothing(parent):
    game = move(nearly_won(parent), parent, "play 095")
    win(undo(game.pk, parent, game.version), parent)
    assert stars(parent) == {("button", "win")}


@pytest.mark.parametrize("changes", [["B random"], ["B easy"], ["A hard", "A me"]], ids=str)
def test_a_game_whose_seat_changed_hands_earns_nothing(parent, pages, changes):
    game = nearly_won(parent)
    for change in changes:
        change_seat(game.pk, parent, *change.split())
    assert "earns no stars" in update(pages(parent), win(game, parent))["html"]
    assert not stars(parent)


def test_a_rematch_earns_stars_only_against_the_real_rival(parent):
    swapped, fair = nearly_won(parent), nearly_won(parent)
    change_seat(swapped.pk, parent, "B", "random")
    finish(swapped, "B")
    finish(fair, "B")
    win(rematch(swapped.pk, parent)[0], parent)
    assert not stars(parent)
    win(rematch(fair.pk, parent)[0], parent)
    assert stars(parent)


def test_stars_go_to_whoever_sat_down_and_not_to_whoever_has_the_device(parent, pages):
    child, page = parent.profiles.create(name="Mia", face="red-round-grin-cap"), pages(parent)
    page.post("/adventure/rivals/dozy/play/", {"profile": child.pk})
    finish(Game.objects.get(), "A")
    assert (Progress(child).next.id, Progress(parent.profile).next.id) == ("granny_plum", "dozy")


def test_nobody_plays_as_another_households_person(parent, outsider, api):
    answer = api(outsider).post("/api/v1/rivals/dozy/games/", {"profile": parent.profile.pk})
    assert (answer.status_code, Game.objects.count()) == (400, 0)


def test_playing_twice_carries_on_the_same_game(parent, api):
    answers = [api(parent).post("/api/v1/rivals/button/games/") for _ in range(2)]
    assert [answer.status_code for answer in answers] == [201, 200]
    assert Game.objects.get().challenge == answers[1].json()["challenge"] == "button"


def test_three_losses_bring_advice_and_an_easier_game_worth_one_star(parent, pages):
    for _ in range(3):
        with pytest.raises(Refusal, match="after three losses"):
            services.play(parent, parent.profile, DOZY, easier=True)
        game, _ = services.play(parent, parent.profile, DOZY)
        finish(game, "B")
    assert DOZY.advice in update(pages(parent), game)["html"]
    easier, _ = services.play(parent, parent.profile, DOZY, easier=True)
    assert easier.ruleset.goals == {"A": 1, "B": 5}
    finish(easier, "A")
    assert stars(parent) == {("dozy", "win")}


def test_a_win_further_on_skips_ahead_and_the_end_leads_back(parent, api):
    def next_after(key):
        rival = RIVALS[key]
        finish(services.play(parent, parent.profile, rival)[0], rival.your_seat)
        return api(parent).get(f"/api/v1/profiles/{parent.profile.pk}/adventure/").json()["next"]

    assert [next_after(key) for key in ("shelly", "dozy", "queen_cubella")] == [
        "mr_nope",
        "mr_nope",
        "granny_plum",
    ]


def test_a_hat_can_be_worn_only_by_whoever_won_it(parent, pages, api):
    child, page = parent.profiles.create(name="Mia", face="red-round-grin-cap"), pages(parent)
    win(nearly_won(parent), parent)
    for person, allowed in ((child, False), (parent.profile, True)):
        page.post("/adventure/rivals/button/wear/", {"profile": person.pk})
        person.refresh_from_db()
        assert person.face.endswith("-toadstool") == allowed
        assert ('value="toadstool"' in page.get(f"/people/{person.pk}/change/").text) == allowed
        sent = {"face": "red-wink-grin-toadstool"}
        assert (
            api(parent).patch(f"/api/v1/profiles/{person.pk}/", sent).status_code == 200
        ) == allowed


def test_a_tip_is_said_until_its_idea_is_tried(parent, pages):
    def said():
        return update(pages(parent), fresh(game))["step"]["say"]

    game = nearly_won(parent, RIVALS["chef_crumble"], goal=5)
    assert "Power" not in said()
    move(game, parent, "play 017")
    assert "works once a game" in said()
    move(game, parent, "power A2")
    assert "works once a game" not in said()


def test_a_met_rival_sits_in_any_game_and_earns_nothing_there(parent, pages, api):
    page, seats = pages(parent), {"seats": ["me", "easy"], "rivals": {"B": "fizz"}}
    form = {"player_0": "me", "player_1": "fizz", "starts": 0, "deck": "starter", "mode": "grandma"}
    assert page.post("/games/new/", form).status_code == 400
    assert api(parent).post("/api/v1/games/", seats).status_code == 400
    services.play(parent, parent.profile, RIVALS["fizz"])
    page.post("/games/new/", form)
    api(parent).post("/api/v1/games/", seats)
    games = Game.objects.filter(purpose=Purpose.PLAY)
    assert [(game.seat("B").name, game.seat("B").face) for game in games] == [("Fizz", "fizz")] * 2
    finish(games[0], "A")
    assert not stars(parent)


def test_a_corrected_card_is_played_as_corrected_in_a_legal_deck(parent, api):
    store_cards([replace(current_catalogue()["094"], number="004")])
    game, _ = services.play(parent, parent.profile, DOZY)
    assert game.is_dealt and not game.catalogue["004"].is_creature
    assert api().get("/api/v1/rivals/").json()["results"][0]["deck"] == game.cards


def test_a_rivals_deck_opens_in_the_builder(parent, pages, catalogue):
    answer = pages(parent).post("/adventure/rivals/shelly/copy/")
    deck = parent.decks.get()
    assert (deck.name, deck.cards) == ("All Shields", RIVALS["shelly"].deck(catalogue))
    assert answer.url == f"/decks/{deck.pk}/build/"
