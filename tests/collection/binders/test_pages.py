import datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from collection.binders import changes, services, uploads
from collection.binders.ledger import counts_of
from collection.binders.undoing import undo
from cubecreatures.accounts.models import User

PAGES = [
    *("", "?show=need", "?show=spare", "checklist/", "more/", "give/", "history/", "import/"),
    *("packs/", "packs/new/", "copies/017/", "entry/cards/", "entry/find/?q=cub", "export/"),
    *("full-set/", "?q=kidd&sort=name"),
]


@pytest.fixture
def client(pages, parent):
    return pages(parent)


def test_a_visitor_can_look_at_every_page_without_becoming_a_guest(pages):
    assert {pages().get(f"/collection/{path}").status_code for path in PAGES} == {200}
    assert not User.objects.exists()


def test_pages_take_the_same_queries_however_much_there_is(client, parent, binder, starter):
    def queries():
        with CaptureQueriesContext(connection) as asked:
            assert {client.get(f"/collection/{path}").status_code for path in PAGES} == {200}
        return len(asked)

    services.log_pack(binder, {"017": 2})
    queries()
    few = queries()
    for name in "abcdef":
        services.log_pack(binder, starter)
        undo(changes.give(binder, services.make_binder(parent, name), starter))
    assert queries() == few


def test_a_double_tap_adds_one_starter_set(client, binder, starter):
    for _ in range(2):
        client.post("/collection/starter-set/", {"token": "same"})
    assert counts_of(binder) == starter


def test_progress_counts_cards_by_rarity_set_and_foil(client, binder):
    changes.adjust(binder, {"001": 3, "001 foil": 1, "015": 1, "LE001 foil": 1})
    context = client.get("/collection/full-set/").context
    found = {bar.label: bar.value for bar in context["rarities"] + context["sets"] if bar.value}
    assert found == {
        **{"Common": 1, "Rare": 1, "Limited Edition": 1},
        **{"Main set": 2, "Limited set": 1, "Foils": 2},
    }


def test_the_album_is_searched_and_sorted_within_what_it_shows(client, pages, binder):
    changes.adjust(binder, {"001": 2, "002": 2, "003": 1, "015": 2})
    binder.set_shared(True)

    def found(query):
        shared = pages().get(f"/collection/shared/{binder.share_token}/?{query}")
        pockets = client.get(f"/collection/?binder={binder.pk}&{query}").context["pockets"]
        assert shared.context["pockets"] == pockets
        return [pocket.card.number for pocket in pockets]

    assert found("show=spare&sort=name") == ["015", "001", "002"]
    assert found("show=have&rarity=Rare") == ["015"]
    assert found("show=have&q=inkblot") == ["002"]
    assert found("show=spare&sort=nonsense") == ["001", "002", "015"]


def test_a_friend_sees_only_the_name_that_a_binder_is_shared_under(pages, binder):
    services.rename(binder, "Mia Smith")
    services.share_as(binder, "Dragon den")
    binder.set_shared(True)
    seen = pages().get(f"/collection/shared/{binder.share_token}/").text
    assert "<h1>Dragon den</h1>" in seen and "Smith" not in seen


def test_spares_are_beyond_one_copy_and_what_is_set_aside(client, binder, monkeypatch):
    monkeypatch.setattr(services, "SET_ASIDE", [lambda binder: {"002": 2, "003": 5}])
    changes.adjust(binder, {"001": 1, "001 foil": 2, "002": 4, "003": 2, "004": 1})
    assert client.get("/collection/export/?format=txt&show=spare").text.splitlines() == [
        "1x 001 Ember Kidd",
        "1x 001 Ember Kidd foil",
        "1x 002 Inkblot",
    ]


def test_the_device_stays_with_the_binder_that_was_opened_last(client, binder, sisters):
    client.get(sisters.get_absolute_url())
    assert client.get("/collection/packs/new/").context["binder"] == sisters
    client.post("/collection/packs/new/", {"cards": "017", "binder": binder.pk})
    assert (counts_of(binder), counts_of(sisters)) == ({"017": 1}, {})


def test_a_shared_binder_can_be_seen_but_not_changed_until_its_link_is_withdrawn(
    client, pages, binder
):
    client.post("/collection/share/", {"shared": "on"})
    binder.refresh_from_db()
    link = f"/collection/shared/{binder.share_token}/"
    assert link in client.get("/collection/more/").text
    seen = pages().get(link)
    assert (seen.status_code, "hx-post" in seen.text) == (200, False)
    client.post("/collection/share/")
    assert pages().get(link).status_code == 404


def test_a_removed_binder_comes_back_whole_but_unshared(client, parent, binder):
    pack = services.log_pack(binder, {"017": 1})
    binder.set_shared(True)
    client.post(f"/collection/binders/{binder.pk}/remove/")
    assert (list(services.binders_of(parent)), list(services.packs_of(parent))) == ([], [])
    client.post(f"/collection/binders/{binder.pk}/bring-back/")
    assert list(services.packs_of(parent)) == [pack]
    assert services.first_binder(parent).share_token is None


def test_a_name_stays_text_in_pages_and_file_names(client, binder):
    assert client.post("/collection/rename/", {"name": "a\r\nb\0"}).status_code == 400
    client.post("/collection/rename/", {"name": '<i>"Ж/'})
    assert "&lt;i&gt;&quot;Ж/" in client.get("/collection/").text
    disposition = client.get("/collection/export/?format=csv")["Content-Disposition"]
    assert disposition == "attachment; filename*=utf-8''i%20%D0%96.csv"


def test_nothing_of_someone_elses_can_be_seen_or_changed(pages, outsider, binder):
    pack = services.log_pack(binder, {"017": 1})
    upload = uploads.keep(binder.owner, uploads.plan_of("017\nCubemann"), "list", binder)
    theirs, other = f"?binder={binder.pk}", pages(outsider)
    looks = [f"packs/{pack.pk}/", f"packs/{pack.pk}/correct/", f"import/{upload.pk}/"]
    looks += [path + theirs for path in ("", "history/", "packs/", "export/", "checklist/")]
    looks += ["full-set/" + theirs]
    posts = [path + theirs for path in ("step/", "starter-set/", "rename/", "share/", "packs/new/")]
    posts += [f"packs/{pack.pk}/{verb}/" for verb in ("correct", "remove")]
    posts += [f"binders/{binder.pk}/{verb}/" for verb in ("remove", "bring-back")]
    posts += [f"import/{upload.pk}/{verb}/" for verb in ("save", "lines/0")]
    posts += [f"history/{binder.entries.get().pk}/undo/", "give/"]
    data = {"key": "017", "by": 1, "cards": "017", "name": "Mine", "to": binder.pk}
    assert {other.get(f"/collection/{path}").status_code for path in looks} == {404}
    assert {other.post(f"/collection/{path}", data).status_code for path in posts} == {404}
    assert "data-owned" not in other.get(f"/collection/entry/cards/{theirs}").text


def test_a_pack_that_is_changed_and_sent_again_is_still_one_pack(client, binder):
    for cards in ("055", "055, 017"):
        client.post("/collection/packs/new/", {"cards": cards, "cards_token": "same"})
    assert (
        [pack.cards for pack in binder.packs.all()] == [counts_of(binder)] == [{"017": 1, "055": 1}]
    )


def test_a_pack_that_is_sent_again_to_another_binder_is_still_one_pack(client, binder, sisters):
    for chosen in (binder, sisters):
        sent = {"cards": "055", "cards_token": "same", "binder": chosen.pk}
        client.post("/collection/packs/new/", sent)
    assert (counts_of(binder), counts_of(sisters)) == ({}, {"055": 1})


def test_a_pack_that_was_removed_can_be_sent_again(client, binder):
    changes.remove_pack(services.log_pack(binder, {"055": 1}, token="same"))
    client.post("/collection/packs/new/", {"cards": "055", "cards_token": "same"})
    assert counts_of(binder) == {"055": 1}


def test_a_gift_that_is_changed_and_sent_again_is_still_one_gift(client, binder, sisters):
    changes.adjust(binder, {"017": 5})
    for cards in ("017", "2x 017", "2x 017"):
        client.post("/collection/give/", {"cards": cards, "cards_token": "same", "to": sisters.pk})
    assert (counts_of(binder), counts_of(sisters)) == ({"017": 3}, {"017": 2})


def test_only_the_api_lets_two_binders_share_a_name(client, api, parent, sisters):
    for path in ("binders/new/", "rename/"):
        answer = client.post(f"/collection/{path}", {"name": " SISTER’S "})
        assert answer.status_code == 400 and "Choose another name" in answer.text
    assert client.post("/collection/rename/", {"name": "MY BINDER"}).status_code == 302
    assert api(parent).post("/api/v1/binders/", {"name": "Sister's"}).status_code == 201


def test_a_binder_whose_name_was_taken_comes_back_with_a_number(client, parent, sisters):
    services.set_removed(sisters, True)
    services.make_binder(parent, "sister's")
    client.post(f"/collection/binders/{sisters.pk}/bring-back/")
    assert services.binder_of(parent, sisters.pk).name == "Sister's 2"


def test_every_line_about_a_pack_names_it(client, binder):
    pack = services.log_pack(binder, {"001": 1, "055": 1}, datetime.date(2026, 3, 14))
    changes.correct_pack(pack, {"055": 2})
    changes.remove_pack(pack)
    undo(binder.entries.first())
    changes.adjust(binder, {"055": 1})
    named = f'<a href="{pack.get_absolute_url()}">The pack of 14 Mar 2026, with Spark</a>'
    assert client.get("/collection/history/").text.count(named) == 4
