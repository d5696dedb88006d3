from concurrent.futures import ThreadPoolExecutor

from tests.support.players import Player


def test_devices_that_add_at_the_same_moment_lose_nothing(site):
    player = Player.sign_up(site, "Many devices")

    def add(number):
        # Every save is sent twice, as by a retry.
        pack = {"list": "017\n2x 001", "token": str(number // 2)}
        return Player(site, player.token).call("packs/", pack)["id"]

    with ThreadPoolExecutor(6) as devices:
        assert len(set(devices.map(add, range(60)))) == 30
    assert player.call("collection/") == {"cards": {"001": 60, "017": 30}}
    assert player.call("binders/")["count"] == 1
