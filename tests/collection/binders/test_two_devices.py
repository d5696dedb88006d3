from concurrent.futures import ThreadPoolExecutor


def test_devices_that_add_at_the_same_moment_lose_nothing(site):
    token = site.call("accounts/", {"username": "Many devices", "password": "secret words"})[1][
        "token"
    ]

    def add(number):
        # Every save is sent twice, as by a retry.
        return site.call("packs/", {"list": "017\n2x 001", "token": str(number // 2)}, token)[0]

    with ThreadPoolExecutor(6) as devices:
        assert set(devices.map(add, range(60))) == {201}
    assert site.call("collection/", token=token)[1] == {"cards": {"001": 60, "017": 30}}
    assert site.call("binders/", token=token)[1]["count"] == 1
