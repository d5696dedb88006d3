import pytest

from cubecreatures.accounts.services import delete_account
from drafts.models import Draft
from drafts.parties.models import Member, Party
from drafts.parties.services import hosting, members
from tests.support.parties import NAMES, make_party, pick_pairs, seating


@pytest.fixture
def host(api, parent):
    return api(parent)


def member(name):
    return Member.objects.get(name=name).pk


def arrive(pages, party, **sent):
    phone = pages()
    assert phone.post(party.door.get_absolute_url(), sent).url == party.get_absolute_url()
    return phone


def test_names_become_even_drafts_that_the_host_can_play(host):
    made = host.post("/api/v1/parties/", {"names": NAMES[:11]}, format="json").json()
    drafts = [host.get(f"/api/v1/drafts/{pk}/").json() for pk in made["drafts"]]
    assert [len(draft["seats"]) for draft in drafts] == [4, 4, 3]
    assert [seat["name"] for draft in drafts for seat in draft["seats"]] == NAMES[:11]
    assert all(draft["status"] == "playing" for draft in drafts)
    assert all(seat["yours"] for draft in drafts for seat in draft["seats"])


def test_repeated_names_are_told_apart(host):
    assert seating(make_party(host, "1. Sam\n\n2. sam, Sam")) == ["Sam sam 2 Sam 3"]


@pytest.mark.parametrize(
    ("sent", "why"),
    [
        ({"names": ["Ada", " ", "Ben"]}, "at least 3 people"),
        ({"names": ["Sam"] * 41}, "40 people at most"),
        ({"names": [*NAMES, "x" * 41]}, "too long for a name"),
        ({"names": [*NAMES, "a\x00b"]}, "ordinary text"),
        ({"names": [1, 2, 3]}, "list of names"),
        ({"names": NAMES, "pairs": 3}, "pick 30 pairs or more"),
        ({"names": NAMES, "profiles": [999]}, "no longer in your family"),
    ],
)
def test_a_bad_party_is_refused_whole(host, sent, why):
    answer = host.post("/api/v1/parties/", sent, format="json")
    assert (answer.status_code, why in answer.json()["detail"]) == (400, True)
    assert not Party.objects.exists() and not Draft.objects.exists()


def test_the_page_takes_a_paste_and_faces_and_says_how_many_packs(pages, parent):
    host = pages(parent)
    usual = {field.name: field.value() or "" for field in host.get("/parties/new/").context["form"]}
    sent = {"names": "\n".join(NAMES[:6]), "profiles": [parent.profile.pk], "source": "real"}
    page = host.post("/parties/new/", usual | sent, follow=True)
    assert seating(Party.objects.get()) == ["Parent Ada Ben Cleo", "Dev Eli Fay"]
    assert f"Bring <b>{4 * 3 + 3 * 4} packs" in page.text


def test_a_claimed_name_leads_to_its_own_seat_before_or_after_the_start(host, pages, parent):
    party = make_party(host, start=False)
    ada = arrive(pages, party, tapped="Ada")
    assert "You're in, Ada!" in ada.get(party.get_absolute_url()).text
    first, second, _ = hosting.start(party.pk, parent).started
    fay = arrive(pages, party, tapped="Fay")
    for phone, draft, other in ((ada, first, second), (fay, second, first)):
        assert phone.get(party.get_absolute_url()).url == draft.get_absolute_url()
        assert phone.get(other.get_absolute_url()).status_code == 404
    seats = host.get(f"/api/v1/drafts/{second.pk}/").json()["seats"]
    assert [seat["yours"] for seat in seats] == [True, False, True, True]
    assert "Fay" not in pages().get(party.door.get_absolute_url()).text


def test_people_who_join_are_evened_out_until_the_host_moves_one(host, pages, parent):
    party = make_party(host, NAMES[:5], start=False)
    arrive(pages, party, name="Zed")
    assert seating(party) == ["Ada Ben Cleo", "Dev Eli Zed"]
    members.move(party.pk, parent, member("Ada"), 2)
    arrive(pages, party, name="Yan")
    assert seating(party) == ["Ben Cleo Yan", "Ada Dev Eli Zed"]


def test_a_table_that_is_too_full_stops_the_start(host, parent):
    party = make_party(host, NAMES[:9], start=False)
    members.move(party.pk, parent, member("Ivy"), 1)
    assert (
        "Table 1 has 6 people" in host.post(f"/api/v1/parties/{party.pk}/start/").json()["detail"]
    )
    members.even_out(party.pk, parent)
    for _ in range(2):
        assert len(host.post(f"/api/v1/parties/{party.pk}/start/").json()["drafts"]) == 2


def test_a_latecomer_joins_the_smallest_draft_and_the_turn_stays(host, pages):
    party = make_party(host, NAMES[:7])
    draft = pick_pairs(party.started[1], 4)
    arrive(pages, party, name="Zed")
    assert seating(party) == ["Ada Ben Cleo Dev", "Eli Fay Gus Zed"]
    assert [pick.name for pick in pick_pairs(draft, 3).log[4:]] == ["Fay", "Gus", "Zed"]


def test_latecomers_with_no_room_get_a_table_of_their_own(host, parent):
    party = make_party(host, NAMES[:5])
    members.add(party.pk, parent, ["Zed"])
    assert "Zed is alone" in hosting.why_waiting(Party.objects.get())
    members.add(party.pk, parent, ["Yan", "Xi"])
    assert len(hosting.start(party.pk, parent).started) == 2
    assert seating(party) == ["Ada Ben Cleo Dev Eli", "Zed Yan Xi"]


def test_a_bot_picks_for_a_leaver_until_a_latecomer_comes(host, pages, parent, run_bots):
    party = make_party(host, NAMES[:4])
    ben, draft = arrive(pages, party, tapped="Ben"), pick_pairs(party.started[0], 1)
    members.remove(party.pk, parent, member("Ben"))
    run_bots()
    assert [pick.name for pick in Draft.objects.get().log] == ["Ada", "Bolt"]
    for table in (party, draft):
        assert "You no longer have a seat" in ben.get(table.get_absolute_url()).text
    arrive(pages, party, name="Zed")
    assert [seat.name for seat in Draft.objects.get().seats.all()] == ["Ada", "Zed", "Cleo", "Dev"]


@pytest.mark.parametrize("source", ["simulated", "real", "table", "untyped"])
def test_a_move_before_the_first_pick_leaves_no_bot_behind(host, pages, parent, source):
    party = make_party(host, NAMES[:8], source=source)
    ada, pool = arrive(pages, party, tapped="Ada"), party.started[0].packs_at("D")
    members.move(party.pk, parent, member("Ada"), 2)
    assert seating(party) == ["Ben Cleo Dev", "Ada Eli Fay Gus Hana"]
    left, joined = Party.objects.get().started
    assert (len(left.sources), left.seat("A").name, left.packs_at("A")) == (3, "Dev", pool)
    assert ada.get(party.get_absolute_url(), follow=True).context["draft"] == joined
    assert pages(parent).get(left.get_absolute_url()).status_code == 200
    refused = host.patch(f"/api/v1/parties/{party.pk}/members/{member('Ben')}/", {"table": 2})
    assert "no room" in refused.json()["detail"]


def test_a_name_that_the_wrong_person_tapped_can_be_freed(host, pages, parent):
    party = make_party(host, NAMES[:4])
    wrong = arrive(pages, party, tapped="Ada")
    members.free_name(party.pk, parent, member("Ada"))
    assert wrong.get(party.started[0].get_absolute_url()).status_code == 404
    wrong.post(party.door.get_absolute_url(), {"tapped": "Ben"})
    right = arrive(pages, party, tapped="Ada")
    names = [
        one.get(party.get_absolute_url(), follow=True).context["opener"].seat
        for one in (right, wrong)
    ]
    assert [seat.name for seat in names] == ["Ada", "Ben"]


def test_an_ended_party_lets_nobody_in(host, pages, parent):
    party = hosting.finish(make_party(host, NAMES[:3]).pk, parent)
    assert "This party is over" in pages().get(party.door.get_absolute_url()).text
    assert "The party is over" in pages(parent).get(party.get_absolute_url()).text


def test_a_deleted_account_leaves_the_rest_of_the_party_whole(host, api, parent, friend):
    party = make_party(host, NAMES[:4])
    api(friend).post("/api/v1/join/", {"code": party.door.code, "name": "Ben"})
    delete_account(friend, "secret words")
    assert seating(party) == ["Ada Cleo Dev"]
    delete_account(parent, "secret words")
    assert not Party.objects.exists() and not Draft.objects.exists()


@pytest.mark.parametrize("status", ["waiting", "playing", "finished"])
def test_a_table_says_which_it_is_and_leads_its_host_back(host, pages, parent, status):
    party = make_party(host, NAMES[:6])
    party.drafts.update(status=status)
    page = pages(parent).get(party.started[1].get_absolute_url()).text
    assert "<b>Table 2</b>" in page
    assert f'href="{party.get_absolute_url()}" aria-label="Back to the party"' in page
