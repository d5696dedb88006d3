import pytest

from collection.binders.services import cards_in, first_binder, log_pack
from collection.decks.models import Deck
from drafts.models import Draft
from tests.support.drafting import CREATURE, OTHER

ODDS = {"commons": 6, "uncommons": 3, "rares": 1, "ultra_rare_one_in": 6, "foils": 1}
NEW = {"player_0": "me", "player_1": "normal", "starts": 0, "source": "simulated", "pairs": 32}
NEW |= ODDS


def test_sources_stay_with_their_players_when_another_starts(pages):
    more = {"player_2": "here", "name_2": "Mia", "source_2": "simulated", "equal_picks": "on"}
    pages().post("/drafts/new/", NEW | more | {"source": "table", "starts": 2})
    draft = Draft.objects.get()
    assert [seat.name for seat in draft.seats.all()] == ["Mia", "Player 1", "Bolt"]
    assert (draft.sources, draft.pairs) == (["simulated", "table", "real"], 33)


def test_a_refused_draft_keeps_what_was_typed(pages):
    page = pages().post("/drafts/new/", NEW | {"pairs": 12, "player_0": "here", "name_0": "Mia"})
    assert "30 pairs or more" in page.text
    assert 'value="Mia"' in page.text
    assert not Draft.objects.exists()


def test_the_lobby_names_the_house_rule_and_the_assumed_odds(create, pages, parent):
    three = pages(parent).get(f"/drafts/{create('me', 'me', 'invite').id}/").text
    four = pages(parent).get(f"/drafts/{create(*['me'] * 4, source='real').id}/").text
    for words in ("our house rule", "draft guide", "Equal picks for all: 33", "our guess"):
        assert (words in three, words in four) == (True, False)


def test_the_host_changes_the_settings_on_a_page(create, pages, parent):
    draft = create("me", "me", source="real")
    path, sources = f"/drafts/{draft.id}/settings/", {"source_0": "simulated", "source_1": "table"}
    assert "Who goes first?" in pages(parent).get(path).text
    pages(parent).post(path, ODDS | sources | {"pairs": 40, "first": "B", "foils": 2})
    assert (draft["pairs"], draft["turn"], draft["odds"]["foils"]) == (40, "B", 2)
    assert "600 cards" in pages(parent).post(path, {"pairs": 301}).text


def test_a_pack_sent_twice_goes_once_into_a_first_binder(create, pages, parent):
    draft = create("me", "me", source="real")
    path, pack = f"/drafts/{draft.id}/seats/A/packs/", {"cards": CREATURE, "cards_token": "one"}
    for _ in range(2):
        assert pages(parent).post(path, pack | {"binder": 0}).status_code == 302
    assert draft["pools"][0] == cards_in([first_binder(parent)]) == {CREATURE: 1}


def test_a_pack_changed_after_its_answer_was_lost_is_still_one_pack(create, pages, parent):
    draft = create("me", "me", source="real")
    for cards in (CREATURE, f"{CREATURE} {CREATURE}"):
        pack = {"cards": cards, "cards_token": "one", "binder": 0}
        pages(parent).post(f"/drafts/{draft.id}/seats/A/packs/", pack)
    assert len(draft["packs"]) == 1
    assert draft["pools"][0] == cards_in([first_binder(parent)]) == {CREATURE: 2}


def test_logged_packs_are_chosen_corrected_and_taken_out(create, pages, parent):
    draft, client = create("me", "me", source="real"), pages(parent)
    logged, path = log_pack(first_binder(parent), {CREATURE: 1}), f"/drafts/{draft.id}/"
    assert "Ember Kidd" in client.get(f"{path}seats/B/logged-packs/").text
    client.post(f"{path}seats/B/logged-packs/", {"packs": [logged.pk], "owner": "Gran"})
    assert "no more logged packs" in client.get(f"{path}seats/A/logged-packs/").text
    [pack] = draft["packs"]
    client.post(f"{path}packs/{pack['id']}/", {"cards": "002"})
    assert (pack["owner"], draft["pools"]) == ("Gran", [{}, {"002": 1}])
    client.post(f"{path}packs/{pack['id']}/", {"remove": "on"})
    assert draft["packs"] == []


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("001\n002\n091", "too many Creatures"),
        ("001\n2x 091", "too many other"),
        ("001", "one other"),
    ],
)
def test_a_typed_pair_is_one_of_each(create, pages, parent, cards, words):
    draft = create("me", "me", source="table")
    page = pages(parent).post(f"/drafts/{draft.id}/picks/", {"version": 1, "cards": cards})
    assert (page.status_code, words in page.text, draft["picks"]) == (400, True, [])


def test_the_page_explains_a_shortage(create, pages, parent):
    draft = create("me", "me", source="real").begin_with(OTHER, CREATURE)
    client, path = pages(parent), f"/drafts/{draft.id}/"
    assert "has no Creatures left" in client.get(path).text
    client.post(
        f"{path}picks/", {"version": draft["version"], "creature": "001:B", "other": "091:A"}
    )
    page = client.get(path).text
    assert "Nobody has any Creatures or other cards left" in page
    assert ("Open a real pack" in page, "Open a pretend pack" in page) == (True, False)


def test_the_sort_back_list_marks_foils_and_keeps_names_as_text(create, pages, parent):
    draft = create({"player": "me", "name": "<b>Mia"}, "me", source="table")
    draft.pick("001 foil", OTHER)
    page = pages(parent).get(f"/drafts/{draft.id}/sort-back/").text
    assert "&lt;b&gt;Mia: 2 cards" in page
    assert page.index("Ember Kidd") < page.index("Foil") < page.index("Legend Mirror")


def test_a_deleted_deck_can_be_saved_again_once(create, pages, parent, run_bots):
    end = create("easy", "hard").finish(run_bots)
    Deck.objects.get().delete()
    assert "Save the deck again" in pages(parent).get(f"/drafts/{end['id']}/").text
    for _ in range(2):
        pages(parent).post(f"/drafts/{end['id']}/deck/")
    assert Deck.objects.get().cards == end["centre"]


def test_no_page_of_a_draft_is_there_for_anyone_else(create, pages, outsider):
    draft = create("me", "me", source="real").begin_with(f"{CREATURE}\n{OTHER}", OTHER)
    draft.pick()
    before, path = draft.state, f"/drafts/{draft.id}/"
    pack, pick = before["packs"][1]["id"], before["picks"][0]["id"]
    read = [
        "",
        "settings/",
        "sort-back/",
        "seats/A/packs/",
        "seats/A/logged-packs/",
        f"packs/{pack}/",
        f"corrections/?pick={pick}&card={CREATURE}",
    ]
    written = ["pairs/", "start/", "deal/", "pretend-pack/", "picks/", "deck/", *read[3:]]
    written += ["turns/", "owners/"]
    data = {"version": before["version"], "pairs": 30, "cards": f"{CREATURE}\n{OTHER}"}
    for client in (pages(outsider), pages()):
        assert {client.get(path + page).status_code for page in read} == {404}
        for page in (*written, f"picks/{pick}/take-back/"):
            assert client.post(path + page, data).status_code == 404, page
        assert path not in client.get("/drafts/").text
    assert draft.state == before
