import gzip
from urllib.parse import urljoin

import pytest
from django.templatetags.static import static

from cubecreatures.running.files import files_hash

GZIP = {"Accept-Encoding": "gzip"}


def test_a_module_and_what_it_imports_are_kept_for_a_year(client):
    for address in (static("js/site.js"), urljoin(static("js/site.js"), "./live.js")):
        assert client.get(address)["Cache-Control"] == "max-age=31536000, public, immutable"


@pytest.mark.parametrize("folder", ["/static/", "/static/0123456789/"])
def test_a_page_from_before_an_upgrade_gets_todays_file_but_not_to_keep(client, folder):
    answer = client.get(f"{folder}js/site.js")
    assert answer.getvalue() == client.get(static("js/site.js")).getvalue()
    assert "immutable" not in answer["Cache-Control"]


def test_a_missing_file_is_not_kept(client, db):
    answer = client.get(static("js/nothing.js"))
    assert (answer.status_code, answer["Cache-Control"]) == (404, "no-store")


def test_the_hash_changes_with_any_file(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    hashes = set()
    for text in ("one", "two", "two"):
        (tmp_path / "new.js").write_text(text)
        hashes.add(files_hash.__wrapped__())
    assert len(hashes) == 2


def test_text_is_compressed_and_pictures_are_not(client, db):
    for address in ("/api/v1/cards/", static("js/site.js"), static("css/card.css")):
        packed = client.get(address, headers=GZIP).getvalue()
        assert gzip.decompress(packed) == client.get(address).getvalue()
    assert not client.get(static("icon-192.png"), headers=GZIP).has_header("Content-Encoding")


def test_a_compressed_length_gives_no_secret_away(client, db):
    assert len({len(client.get("/api/v1/cards/017/", headers=GZIP).content) for _ in range(9)}) > 1
    for_another_site = client.get("/cards/", headers=GZIP | {"Sec-Fetch-Site": "cross-site"})
    assert not for_another_site.has_header("Content-Encoding")
