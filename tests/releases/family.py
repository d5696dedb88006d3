"""A household that uses what the first release lacked, for recording a release."""

from tests.support.players import Player


def fill_family(site):
    """Its player, the API's paths for all that it made, and the things that are left open."""
    family, friend = Player.sign_up(site, "Family"), Player.sign_up(site, "Trader")
    child = family.call("profiles/", {"name": "Mia", "cannot_read": True})
    family.call("packs/", {"list": "3x 017\n015 foil"})
    friend.call("packs/", {"list": "3x 022"})
    binder = f"binders/{family.call('binders/')['results'][0]['id']}/"
    shared = family.call(binder, {"shared": True, "takes_offers": True}, "PATCH")
    offer = {"with": shared["link"].split("/")[-2], "give": {"022": 1}, "get": {"017": 1}}
    done, offered = (friend.call("trades/", offer)["id"] for _ in range(2))
    family.call(f"trades/{done}/accept/", {})

    board = family.call("scoreboards/", {"seats": ["me", {"player": "me", "profile": child["id"]}]})
    for step in ("place A1 017", "place B1 015", "attack A1 B1 +1"):
        sent = {"version": board["version"], "step": step}
        board = family.call(f"scoreboards/{board['id']}/steps/", sent)
    rival = family.call("rivals/")["results"][0]["id"]
    family.play(family.call(f"rivals/{rival}/games/", {"profile": child["id"]}))
    puzzle = family.call("puzzles/")["results"][0]["id"]
    attempt = family.call(f"puzzles/{puzzle}/attempts/", {"profile": child["id"]})
    party = family.call("parties/", {"names": [f"Guest {letter}" for letter in "ABCDEF"]})
    family.play(family.call(f"drafts/{party['drafts'][0]}/"))

    paths = [
        *("profiles/", "trades/", "ledger/", binder, f"attempts/{attempt['id']}/"),
        *(f"profiles/{child['id']}/{part}/" for part in ("record", "adventure")),
        *(f"scoreboards/{board['id']}/", *(f"drafts/{draft}/" for draft in party["drafts"])),
    ]
    left = {"trade": offered, "scoreboard": board["id"], "party": party["id"]}
    return family, paths, left
