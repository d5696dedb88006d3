"""The whole journey through the API, against `serve` and its real worker."""

import random

from tests.support.sites import eventually


def test_from_a_pack_to_the_end_of_a_game(start_site):
    site, luck = start_site(), random.Random(1)
    token = site.call("accounts/", {"username": "Sam", "password": "secret words"})[1]["token"]

    def call(path, body=None, expect=200):
        status, answer = site.call(path, body, token)
        assert status == expect, answer
        return answer

    def when_it_is_mine(path, choices):
        def look():
            table = call(path)
            return table if choices(table) or table["status"] == "finished" else None

        return eventually(look)

    call("packs/", {"list": "2 Cubeman\n15 foil"}, 201)
    assert call("collection/")["cards"] == {"015 foil": 1, "017": 2}
    assert call("decks/", {"name": "Twins", "list": "30x 017\n30x 078"}, 201)["legal"]

    path = f"drafts/{call('drafts/', {'seats': ['me', 'normal', 'random', 'easy']}, 201)['id']}/"
    while (draft := when_it_is_mine(path, lambda d: d["choices"]["other"]))["deck"] is None:
        pair = {kind: luck.choice(keys) for kind, keys in draft["choices"].items()}
        call(f"{path}picks/", pair | {"version": draft["version"]})
    deck = call(f"decks/{draft['deck']}/")
    assert (deck["total"], deck["creatures"], deck["legal"]) == (64, 32, True)

    setup = {"deck": deck["id"], "mode": "standard", "seats": ["me", "normal"]}
    path = f"games/{call('games/', setup, 201)['id']}/"
    while (game := when_it_is_mine(path, lambda g: g["moves"]))["status"] == "playing":
        call(f"{path}moves/", {"version": game["version"], "move": luck.choice(game["moves"])})
    (winner,) = [player for player in game["players"] if player["seat"] == game["winner"]]
    assert len(winner["pile"]) >= 5
