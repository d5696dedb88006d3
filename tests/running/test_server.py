"""A club's server: behind a proxy, on PostgreSQL and Redis."""

import contextlib
import json
import re
import signal
from urllib.parse import urlencode, urlsplit

import psutil
import psycopg
import pytest

from tests.support.players import PASSWORD, Line, Player, guest_cookie, is_signed_in
from tests.support.servers import Deployment, PostgreSQL, free_port, other_web_processes
from tests.support.sites import eventually

pytestmark = pytest.mark.server

URL = "https://cards.example.org"


def through_proxy(site, visitor="192.0.2.7", **headers):
    proxy = {"Host": "cards.example.org", "X_Forwarded_Proto": "https", "X_Forwarded_For": visitor}
    return Line(site, **proxy, **headers)


@pytest.fixture(scope="module")
def club(postgresql, tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    options = {"CUBECREATURES_URL": URL, "CUBECREATURES_LAB_GAMES": "8"}
    with Deployment(folder, postgresql, processes=2, **options) as deployment:
        yield deployment


def member_of(club, name):
    line = through_proxy(club.site, Content_Type="application/json")
    account = line.ask("/api/v1/accounts/", json.dumps({"username": name, "password": PASSWORD}))
    player = Player(club.site, json.loads(account.body)["token"])
    player.line.headers |= line.headers
    return player


def test_the_https_settings_pass_djangos_checks(club):
    result = club.site.run("check", "--deploy", "--fail-level", "WARNING")
    assert "no issues (0 silenced)" in result.stdout, result.stderr


def test_plain_http_is_sent_to_https_but_health_answers(club):
    assert Line(club.site).ask("/cards/").headers["Location"] == f"{URL}/cards/"
    assert Line(club.site).ask("/health/").status == 200
    assert "max-age" in through_proxy(club.site).ask("/").headers["Strict-Transport-Security"]
    assert f"open {URL}/account/owner/" in club.site.output


def test_a_form_works_through_the_proxy_and_its_cookie_is_secure(club):
    line = through_proxy(club.site, Origin=URL, Content_Type="application/x-www-form-urlencoded")
    cookie = line.ask("/account/sign-up/").headers["Set-Cookie"].split(";")[0]
    form = {"username": "Ada", "password": PASSWORD, "csrfmiddlewaretoken": cookie.split("=")[1]}
    answer = line.ask("/account/sign-up/", urlencode(form), headers={"Cookie": cookie})
    assert answer.status == 302
    assert re.search(r"cubecreatures_session=.*Secure", str(answer.headers))


def test_invitations_are_https_and_stay_out_of_the_log(club):
    player = member_of(club, "Host")
    game = player.start_game("me", "invite")
    link = game["seats"][1]["invitation"]
    assert link.startswith(f"{URL}/join/")
    player.look(game)
    for path in (urlsplit(link).path, urlsplit(link).path + "oops"):
        through_proxy(club.site).ask(path)
    assert "192.0.2.7 GET /join/<token>/ 200" in club.site.output
    assert f"GET /api/v1/games/{game['id']}/ 200" in club.site.output
    for secret in (link.split("/")[-2], player.token, PASSWORD, "hush-hush"):
        assert secret not in club.site.output + club.worker.output


def test_each_visitor_behind_the_proxy_has_their_own_limit(club):
    def tallies_after(visitor):
        through_proxy(club.site, visitor).ask("/join/nothing/")
        with psycopg.connect(club.site.environment["DATABASE_URL"]) as database:
            return database.execute("SELECT count(*) FROM common_tally").fetchone()[0]

    first = tallies_after("192.0.2.101")
    assert tallies_after("192.0.2.102") == first + 1
    # Only the last hop is the proxy's own word.
    through_proxy(club.site, "198.51.100.1, 192.0.2.103").ask("/")
    assert "192.0.2.103 GET / 200" in club.site.output


def test_forwarded_headers_from_anyone_else_are_ignored(start_site):
    site = start_site(CUBECREATURES_URL=URL, CUBECREATURES_PROXY="192.0.2.1")
    assert through_proxy(site).ask("/").status == 301


@pytest.mark.parametrize("trouble", ["down", "hanging"])
def test_moves_save_while_redis_is_in_trouble(club, trouble):
    player = member_of(club, trouble)
    if trouble == "down":
        club.redis.kill()
    else:
        club.redis.process.send_signal(signal.SIGSTOP)
    try:
        game = player.start_game("me", "normal")
        while choice := player.choose(game):
            game = player.send(game, choice)
        assert player.look(game)["version"] == game["version"] > 1
        eventually(lambda: "Redis can't be reached" in club.site.output)
    finally:
        club.redis.start() if trouble == "down" else club.redis.process.send_signal(signal.SIGCONT)
    assert player.wait_for_bot(game)["version"] > game["version"]
    assert "Traceback" not in club.site.output + club.worker.output


def line_to(process, site):
    """A connection that this web process has taken, while the others were held still."""
    everyone = {psutil.Process(site.process.pid), *other_web_processes(site)}
    line = through_proxy(site)
    with contextlib.ExitStack() as held:
        for other in everyone - {process}:
            other.suspend()
            held.callback(other.resume)
            # Until it has stopped, it could still take the connection.
            eventually(lambda: other.status() == psutil.STATUS_STOPPED)  # noqa: B023
        assert line.ask("/health/").status == 200
    return line


def test_every_process_announces_through_redis_and_hears_from_it(club):
    player, channel = member_of(club, "Listener"), "cubecreatures.versions.0"
    with club.redis.client.pubsub(ignore_subscribe_messages=True) as heard:
        heard.subscribe(channel)
        game = player.start_game("me", "invite")
        player.call(f"tables/{game['id']}/abandon/", {})
        with psycopg.connect(club.site.environment["DATABASE_URL"]) as database:
            query = "SELECT poll_token, version FROM tables_table WHERE id = %s"
            token, version = database.execute(query, [game["id"]]).fetchone()
        eventually(lambda: (heard.get_message() or {}).get("data") == f"{token} {version}".encode())

    for process in (psutil.Process(club.site.process.pid), *other_web_processes(club.site)):
        line, poll = line_to(process, club.site), f"/poll/{token}/?version={version}"
        line.ask(f"{poll}&wait=0")
        line.send(f"{poll}&wait=25")
        # The database has no such version, so only Redis can have told of it.
        club.redis.client.publish(channel, f"{token} 999")
        assert json.loads(line.answer().body) == {"version": 999}
        eventually(lambda: line.ask(f"{poll}&wait=0").status == 204)  # noqa: B023


def test_processes_share_one_line_for_heavy_work(club):
    first, (second,) = psutil.Process(club.site.process.pid), other_web_processes(club.site)
    working, asking = line_to(second, club.site), line_to(first, club.site)
    browser = {"Cookie": f"csrftoken={'a' * 32}"}
    sender = {"Authorization": f"Token {member_of(club, 'Big').token}", **browser}
    long_list = json.dumps({"name": "Long", "list": "1x 017\n" * 19000})
    working.send("/api/v1/decks/", long_list, headers=sender | {"Content-Type": "application/json"})
    eventually(lambda: b"working" in asking.ask("/work/", headers=browser).body, 30)
    working.answer()
    assert b"idle" in asking.ask("/work/", headers=browser).body


def test_several_processes_are_refused_at_home(new_site):
    result = new_site().run("serve", "--processes", 2)
    assert result.returncode == 1
    assert "needs DATABASE_URL, REDIS_URL and CUBECREATURES_URL" in result.stderr


def test_the_worker_runs_the_lab(club):
    player = member_of(club, "Scientist")
    run = player.call("lab/runs/", {"players": 2})
    eventually(lambda: player.call(f"lab/runs/{run['id']}/")["status"] == "finished")


def test_a_worker_without_redis_says_what_it_needs(new_site):
    result = new_site().run("worker")
    assert result.returncode == 1
    assert "needs REDIS_URL" in result.stderr


def test_an_unreachable_database_is_named_without_its_password(new_site):
    url = f"postgres://club:hush-hush@127.0.0.1:{free_port()}/cards"
    result = new_site(DATABASE_URL=url).run("serve", "--port", 0)
    assert result.returncode == 1
    assert "The database cards at 127.0.0.1 can't be used" in result.stderr
    assert "hush" not in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.slow
def test_the_site_and_its_bots_outlast_a_database_outage(tmp_path):
    with PostgreSQL() as postgresql, Deployment(tmp_path, postgresql) as deployment:
        player = Player.sign_up(deployment.site)
        game = player.start_game("random", "random", "random")
        postgresql.stop()
        assert Line(deployment.site).ask("/health/").status == 503
        assert Line(deployment.site).ask("/join/unguessable/").status == 500
        postgresql.start()
        assert player.wait_for_bot(player.look(game))["version"] > game["version"]
        assert "/join/<token>/ answered 500" in deployment.site.output
        assert "unguessable" not in deployment.site.output


@pytest.mark.slow
@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_sites_that_start_together_migrate_once_and_share_a_key(
    new_site, tmp_path, request, database
):
    shared = {"CUBECREATURES_DATA": str(tmp_path / "shared")}
    if database == "postgresql":
        shared["DATABASE_URL"] = request.getfixturevalue("postgresql").new_database()
    sites = [new_site(**shared).launch() for _ in range(3)]
    links = {re.search(r"/account/owner/\S+", site.ready().output)[0] for site in sites}
    assert len(links) == 1
    assert all("Upgrading" not in site.output for site in sites)
    cookie = guest_cookie(sites[0])
    assert all(is_signed_in(site, cookie) for site in sites)
