"""The whole journey through the API, against `serve` and its real worker."""

import random

from tests.support.players import Player
from tests.support.sites import eventually


def test_from_a_pack_to_the_end_of_a_game(start_site):
    call, luck = Player.sign_up(start_site()).call, random.Random(1)

    def when_it_is_mine(path, choices):
        def look():
            table = call(path)
            return table if choices(table) or table["status"] == "finished" else None

        return eventually(look)

    call("packs/", {"list": "2 Cubeman\n15 foil"})
    assert call("collection/")["cards"] == {"015 foil": 1, "017": 2}
    assert call("decks/", {"name": "Twins", "list": "30x 017\n30x 078"})["legal"]

    path = f"drafts/{call('drafts/', {'seats': ['me', 'normal', 'random', 'easy']})['id']}/"
    while (draft := when_it_is_mine(path, lambda d: d["choices"]["other"]))["deck"] is None:
        pair = {kind: luck.choice(keys) for kind, keys in draft["choices"].items()}
        call(f"{path}picks/", pair | {"version": draft["version"]})
    deck = call(f"decks/{draft['deck']}/")
    assert (deck["total"], deck["creatures"], deck["legal"]) == (64, 32, True)

    setup = {"deck": deck["id"], "mode": "standard", "seats": ["me", "normal"]}
    path = f"games/{call('games/', setup)['id']}/"
    while (game := when_it_is_mine(path, lambda g: g["moves"]))["status"] == "playing":
        call(f"{path}moves/", {"version": game["version"], "move": luck.choice(game["moves"])})
    (winner,) = [player for player in game["players"] if player["seat"] == game["winner"]]
    assert len(winner["pile"]) >= 5
