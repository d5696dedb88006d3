import json
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import urlencode

import pytest
from django.utils import timezone

from cubecreatures.running.kept import Backup, unwanted
from cubecreatures.running.owner_backups import download
from tests.releases.visiting import RELEASES
from tests.running.stocking import database_in
from tests.support.players import (
    PASSWORD,
    Player,
    browser_line,
    cookie_in,
    guest_cookie,
    is_signed_in,
    login_cookie,
)
from tests.support.sites import eventually

NEW_YEAR = datetime(2030, 1, 1, tzinfo=UTC)
BACKUPS = "/account/site/backups/"


def made_on(day, reason="automatic", site="ours"):
    made = NEW_YEAR + timedelta(days=day)
    return Backup(Path(f"{reason}-{made:%Y-%m-%d-%H}.backup"), made, 10, {"site": site})


def kept_of(backups, room=10**6):
    """Each is added in turn, as the days go by."""
    kept = []
    for backup in backups:
        kept.insert(0, backup)
        going = unwanted(kept, room)
        kept = [backup for backup in kept if backup not in going]
    return kept


def test_a_year_of_backups_leaves_the_last_seven_days_and_four_months():
    kept = kept_of(made_on(half_days / 2) for half_days in range(730))
    last_week = [f"12-{day}" for day in range(31, 24, -1)]
    assert [f"{b.made:%m-%d}" for b in kept] == [*last_week, "12-01", "11-01", "10-01", "09-01"]


def test_backups_keep_to_their_room_but_the_latest_always_stays():
    backups = [made_on(day) for day in range(9)]
    assert kept_of(backups, room=35) == backups[:-4:-1]
    assert kept_of(backups, room=5) == backups[-1:]


def test_another_sites_last_backup_and_a_persons_own_are_never_let_go():
    precious = [made_on(0, site="theirs"), made_on(1, "mine"), made_on(2, "before-upgrade")]
    assert set(precious) < set(kept_of([*precious, *map(made_on, range(3, 300))], room=20))


@pytest.mark.server
def test_a_backup_is_made_only_after_a_change_and_stands_in_for_a_missing_disk(new_site, tmp_path):
    folder = tmp_path / "other disk"
    site = new_site(CUBECREATURES_BACKUPS=str(folder)).start()
    player = Player.sign_up(site)
    eventually(lambda: list(folder.glob("*.backup")))
    site.stop()
    (backup,) = folder.iterdir()
    site.start().stop()
    assert list(folder.iterdir()) == [backup]

    folder.rename(tmp_path / "unplugged")
    folder.touch()
    Player(site.start(), player.token).call("packs/", {"list": "017"})
    site.stop()
    assert "Meanwhile" in site.output
    assert len(list(site.folder.glob("data/backups/*"))) == 1


def test_a_downloaded_backup_is_named_by_the_familys_own_day(rf, parent, tmp_path):
    (path := tmp_path / "automatic.backup").touch()
    request = rf.post("/")
    request.user, parent.is_owner = parent, True
    with timezone.override("America/Chicago"):
        answer = download(request, Backup(path, NEW_YEAR, 0, {}), "secret words")
    answer.file_to_stream.close()
    assert answer.filename == "cube-creatures-2029-12-31-180000.backup"


@pytest.mark.server
def test_the_owner_downloads_restores_and_changes_their_mind(start_site, tmp_path):
    site, proof = start_site(), urlencode({"password": PASSWORD})
    child, guest = Player.sign_up(site, "Mia"), guest_cookie(site)
    owner = browser_line(site, cookie_in(browser_line(site).ask("/account/site/owner/", proof)))

    def kept(reason):
        page = owner.ask(BACKUPS).body.decode()
        return re.search(rf'href="({BACKUPS}{reason}[^/]+/)restore/"', page)[1]

    child.call("packs/", {"list": "017"})
    pairing = child.call("pairings/", {})
    assert owner.ask(BACKUPS, "").status == 302
    backup, lost_pack = kept("asked-for"), child.call("packs/", {"list": "018"})
    for action in ("download/", "restore/"):
        assert b"t your password" in owner.ask(backup + action, "password=a+guess").body
    (tmp_path / "downloaded").write_bytes(owner.ask(f"{backup}download/", proof).body)
    with database_in(tmp_path / "downloaded") as database:
        assert database.execute("SELECT count(*) FROM binders_pack").fetchone() == (1,)

    owner = browser_line(site, cookie_in(owner.ask(f"{backup}restore/", proof)))
    assert child.call("collection/")["cards"] == {"017": 1}
    assert is_signed_in(site, guest)
    joining = browser_line(site).ask("/account/join/", urlencode({"code": pairing["code"]}))
    assert b"has run out" in joining.body
    assert child.call("packs/", {"list": "019"})["id"] > lost_pack["id"]

    undo = f"/api/v1/site/backups/{kept('before-restore').split('/')[-2]}/restore/"
    as_json = {"Content-Type": "application/json"}
    assert owner.ask(undo, json.dumps({"password": PASSWORD}), headers=as_json).status == 204
    assert child.call("collection/")["cards"] == {"017": 1, "018": 1}


@pytest.mark.server
def test_a_new_computer_restores_a_file_and_refuses_a_broken_one(start_site):
    site, proof = start_site(), urlencode({"password": PASSWORD})
    owner = browser_line(site, cookie_in(browser_line(site).ask("/account/site/owner/", proof)))

    def send(backup):
        part = b"--cut\r\nContent-Disposition: form-data; name=%s\r\n\r\n%s\r\n"
        form = part % (b"password", PASSWORD.encode()) + part % (b'file; filename="a"', backup)
        headers = {"Content-Type": "multipart/form-data; boundary=cut"}
        return owner.ask(f"{BACKUPS}restore/", form + b"--cut--\r\n", headers=headers)

    backup = (RELEASES / "1.0.0/site.backup").read_bytes()
    assert b"damaged or cut short" in send(backup[:9000]).body
    assert send(backup).headers["Location"] == "/account/sign-in/"
    assert is_signed_in(site, login_cookie(site, "Zoë"))
