import pytest

from collection.binders.services import first_binder, log_pack
from collection.cards.setfile import built_in_cards
from collection.catalogue.search import CardSearch


@pytest.fixture
def catalogue(catalogue):
    """The cards that these tests count, whatever has come out since."""
    promos = {"CR01", *(f"LE{number:03}" for number in range(1, 25))}
    return {n: card for n, card in catalogue.items() if card.set == "main" or n in promos}


def numbers(catalogue, binder=None, **query):
    return [card.number for card in CardSearch(query, catalogue, binder).cards()]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({"q": "17"}, ["017"]),
        ({"q": "076/110"}, ["076"]),
        ({"q": "le5"}, ["LE005"]),
        ({"q": "stinkie buny"}, ["022"]),
        ({"q": "weymouth"}, ["040", "087"]),
        ({"q": "bounce"}, ["091", "096"]),
        ({"q": "zzzzzz"}, []),
        ({"rarity": "Ultra-Rare", "type": "Upgrade"}, ["072"]),
        ({"set": "limited", "type": "Action"}, ["LE024"]),
        ({"attack_min": "20", "health_max": "20"}, ["016", "LE006"]),
        ({"does": "More Creatures"}, ["028", "095", "106"]),
        ({"q": "beez", "sort": "attack"}, ["010", "LE013", "009"]),
    ],
)
def test_search_finds(catalogue, query, found):
    assert numbers(catalogue, **query) == found


def test_either_finish_counts_as_owned(catalogue):
    assert numbers(catalogue, {"009 foil": 1}, q="beez", owned="owned") == ["009"]
    assert numbers(catalogue, {"009 foil": 1}, q="beez", owned="missing") == ["010", "LE013"]


def test_the_api_is_public_and_lists_the_promised_fields(api):
    answer = api().get("/api/v1/cards/?rarity=Rare&type=Creature&q=spark").json()
    assert (answer["count"], answer["next"]) == (1, None)
    spark = {"number": "055", "name": "Spark", "type": "Creature", "rarity": "Rare", "attack": 12}
    assert answer["results"][0].items() >= (spark | {"text": "Gets +3 Attack this turn."}).items()


def test_the_api_names_a_bad_filter(api):
    answer = api().get("/api/v1/cards/?rarity=Shiny")
    assert answer.status_code == 400
    assert "rarity" in answer.json()["detail"] and "Shiny" in answer.json()["detail"]


def test_owned_means_owned_by_the_asker(api, parent, outsider):
    log_pack(first_binder(parent), {"017": 1})
    assert api(parent).get("/api/v1/cards/?owned=owned").json()["count"] == 1
    assert api(outsider).get("/api/v1/cards/?owned=owned").json()["count"] == 0


def test_the_page_takes_the_same_queries_for_every_card_as_for_one(
    pages, parent, django_assert_max_num_queries
):
    client = pages(parent)
    client.get("/cards/?q=17")
    # Five for the page, and two for the device and who is playing on it.
    with django_assert_max_num_queries(7):
        assert client.get("/cards/").text.count('class="card-face"') == len(built_in_cards())


def test_a_card_page_has_its_ruling_and_namesakes(pages):
    page = pages().get("/cards/017/").text
    assert "A Weapon is doubled too" in page
    assert "/cards/LE005/" in page and "/cards/CR01/" in page


@pytest.mark.parametrize(
    ("words", "filters", "count"),
    [
        ("heal, healing, Heals, healers, cure, cards that heal", {"does": "Heals"}, 13),
        ("steal, stealing, stole, thief", {"does": "Steals"}, 6),
        ("protects, protection, defence", {"does": "Protects"}, 15),
        ("ultra rare, Ultra-Rares, ultrarare", {"rarity": "Ultra-Rare"}, 5),
        ("rare", {"rarity": "Rare"}, 10),
        ("reactions", {"type": "Reaction"}, 7),
        ("healing actions", {"does": "Heals", "type": "Action"}, 2),
        ("rare creatures", {"rarity": "Rare", "type": "Creature"}, 5),
    ],
)
def test_words_find_what_the_filters_do(catalogue, words, filters, count):
    filtered = numbers(catalogue, **filters)
    assert len(filtered) == count
    for typed in words.split(", "):
        assert sorted(numbers(catalogue, q=typed)) == sorted(filtered), typed


def test_every_form_of_a_word_finds_the_same(catalogue):
    for forms in (("bounce", "bouncing", "bounced"), ("copy", "copies"), ("draw", "drew")):
        assert len({frozenset(numbers(catalogue, q=form)) for form in forms}) == 1


@pytest.mark.parametrize(
    ("typed", "near"), [("stinkie buny", True), ("heeling", True), ("le5", False), ("heal", False)]
)
def test_near_misses_are_labelled(pages, api, typed, near):
    assert ("These are the nearest" in pages().get("/cards/", {"q": typed}).text) is near
    assert api().get("/api/v1/cards/", {"q": typed}).json()["near_misses"] is near
