import json
import re
from urllib.parse import urlencode, urlsplit

import pytest
from django.test import override_settings
from ifaddr import IP, Adapter

from cubecreatures.accounts.models import User
from cubecreatures.common import home_network
from cubecreatures.running import terminal
from tests.running.isolation import isolated, shell
from tests.support.players import PASSWORD, Line, Player, browser_line
from tests.support.sites import eventually
from tests.support.tables import start

HERE = {"HTTP_HOST": "127.0.0.1:8000"}
OWNER, PHONES = "/account/site/owner/", "/account/site/phones/"
WIFI, VIRTUALBOX, PHONE = "10.1.2.20", "192.168.56.1", "10.1.2.77"


def make_home_network():
    """The phone's address can send, but is on none of the computer's cards."""
    shell(f"""
        ip link add name wifi type veth peer name vbox
        ip address add {WIFI}/24 dev wifi; ip address add {VIRTUALBOX}/24 dev vbox
        ip link set wifi up; ip link set vbox up
        ip route add default via 10.1.2.1; ip route add local {PHONE} dev lo
    """)


def from_a_phone(line):
    line.connection.host, line.connection.source_address = WIFI, (PHONE, 0)
    return line


@pytest.mark.slow
@pytest.mark.server
@isolated
def test_the_owner_lets_phones_in_and_shuts_them_out_with_no_restart(start_site):
    make_home_network()
    site = start_site()
    claim = browser_line(site).ask(OWNER, urlencode({"password": PASSWORD}))
    cookie = re.search(r"cubecreatures_session=[a-z0-9]+", str(claim.headers))[0]
    owner, phone = browser_line(site, cookie), from_a_phone(browser_line(site, cookie))
    with pytest.raises(ConnectionRefusedError):
        phone.ask("/")
    for header in ("X-Forwarded-For", "Forwarded"):
        assert owner.ask(PHONES, "allow=", headers={header: "for=1"}).status == 403

    assert owner.ask(PHONES, "allow=").status == 302
    page = owner.ask(PHONES).body.decode()
    assert f"<b>http://{WIFI}:{site.port}</b>" in page
    assert f"Use {VIRTUALBOX}" in page
    assert "Waiting for the first phone" in page
    assert b"firewall" in owner.ask(f"{PHONES}?stuck=1").body
    assert phone.ask("/").status == 200
    assert b"A phone has found the site" in owner.ask(f"{PHONES}?shown=waiting").body
    assert phone.ask(PHONES, "", headers={"Host": "localhost"}).status == 403

    owner.ask(PHONES, f"allow=&ip={VIRTUALBOX}")
    site.stop()
    assert f"can open http://{VIRTUALBOX}:{site.port}/" in site.start().output
    owner, phone = browser_line(site, cookie), from_a_phone(Line(site))
    assert phone.ask("/").status == 200

    owner.ask(PHONES, "")
    assert phone.ask("/", headers={"Host": "localhost"}).status == 503
    with pytest.raises(ConnectionRefusedError):
        from_a_phone(Line(site)).ask("/")
    site.stop()
    with pytest.raises(ConnectionRefusedError):
        from_a_phone(Line(site.start())).ask("/")


@pytest.mark.slow
@pytest.mark.server
@isolated
def test_lan_prints_the_address_that_invitations_use_and_follows_the_router(start_site):
    assert "on no network" in start_site("--lan").output
    make_home_network()
    assert home_network._ip_towards_the_internet() == WIFI
    site = start_site("--lan", PYTHONIOENCODING="utf-8")
    assert f"can open http://{WIFI}:{site.port}/" in site.output
    assert "▄" in site.output
    player = Player.sign_up(site)
    game = player.start_game("me", "invite")
    assert game["seats"][1]["invitation"].startswith(f"http://{WIFI}:{site.port}/join/")
    assert Line(site, Host="kitchen.home").ask("/").status == 200
    assert not (site.folder / "data/phones-allowed").exists()

    shell(f"ip address del {WIFI}/24 dev wifi; ip address add 10.1.2.21/24 dev wifi")
    shell("ip route replace default via 10.1.2.1")
    eventually(lambda: "//10.1.2.21:" in player.look(game)["seats"][1]["invitation"], 20)


def test_with_no_route_out_a_routers_address_comes_before_a_containers(monkeypatch):
    ips = ("127.0.0.1", "172.17.0.1", "192.168.1.20")
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [Adapter(i, i, [IP(i, 24, i)]) for i in ips])
    monkeypatch.setattr(home_network, "_default_route", lambda: None)
    assert home_network.own_ips() == ["192.168.1.20", "172.17.0.1"]


def test_the_terminals_code_sets_both_of_its_colours_on_every_line():
    for line in terminal.qr_code("http://192.168.1.20:8000").splitlines():
        assert re.fullmatch(r"\x1b\[38;5;231;48;5;16m[█▀▄ ]+\x1b\[0m", line)


def test_on_this_computer_a_password_makes_a_guest_the_owner_once(pages):
    first, second = pages(), pages()
    first.post("/games/play-now/", {"mode": "standard"})
    assert first.post(f"{OWNER}?next={PHONES}", {"password": PASSWORD}, **HERE).url == PHONES
    assert "/sign-in/" in second.post(OWNER, {"password": PASSWORD}, **HERE).url
    assert list(User.objects.values_list("username", "is_owner")) == [("Owner", True)]


def test_an_account_needs_its_own_password_to_become_the_owner(pages, parent):
    for password, becomes in (("a guess", False), (PASSWORD, True)):
        pages(parent).post(OWNER, {"password": password}, **HERE)
        assert User.objects.get().is_owner == becomes


@pytest.mark.parametrize(
    ("sent", "setting"),
    [
        ({"REMOTE_ADDR": PHONE}, {}),
        ({"HTTP_HOST": "testserver"}, {}),
        ({"HTTP_HOST": "0.0.0.0"}, {"ALLOWED_HOSTS": ["*"]}),
        ({"HTTP_X_FORWARDED_HOST": "example.org"}, {}),
        ({"HTTP_X_REAL_IP": PHONE}, {}),
        ({"HTTP_VIA": "1.1 proxy"}, {}),
        ({}, {"TRUSTED_PROXY": "127.0.0.1"}),
        ({}, {"SITE_URL": urlsplit("http://localhost:8000")}),
    ],
)
def test_anywhere_else_a_password_makes_no_owner(pages, sent, setting):
    with override_settings(**setting):
        assert pages().post(OWNER, {"password": PASSWORD}, **HERE | sent).status_code == 404
    assert not User.objects.exists()


def test_a_lobby_says_once_how_to_let_phones_in(pages, parent):
    game = start(parent, "me", "invite", "invite")
    page = pages(parent).get(f"/games/{game.pk}/", **HERE).text
    assert page.count("Let phones in") == 1
    assert "--lan" not in page


def test_the_home_screens_icon_opens_the_ordinary_browser(pages):
    def fetched(path):
        return b"".join(pages().get(path).streaming_content)

    page = pages().get("/").text
    manifest = json.loads(fetched(re.search(r'rel="manifest" href="(.+?)"', page)[1]))
    assert manifest["display"] == "browser"
    icons = [f"/static/{icon['src']}" for icon in manifest["icons"]]
    for icon in (*icons, re.search(r'rel="apple-touch-icon" href="(.+?)"', page)[1]):
        assert fetched(icon).startswith(b"\x89PNG")
