import html
import json
import re

import pytest
from django.utils import timezone

from collection.binders import changes
from collection.binders import services as binders
from collection.binders.ledger import counts_of
from collection.binders.warnings import warnings_for
from collection.cards.card import Rarity
from collection.decks.services import create_deck
from collection.trades import services
from collection.trades.matching import match_of
from collection.trades.models import Trade

HTMX = {"HX-Request": "true"}
LAST = "You're giving your last Ember Kidd (001)."
LOPSIDED = "You're giving much more than you get."


@pytest.fixture
def of_rarity(catalogue):
    return lambda rarity: [card.number for card in catalogue.values() if card.rarity is rarity]


def build(user, cards):
    deck = create_deck(user, "Built", cards)
    user.decks.filter(pk=deck.pk).update(built=timezone.now())


def to_tap(client, path, side):
    """The cards that can be entered, in order, each with how many standard and foil copies."""
    items = re.findall(r"<li (.*?)>", client.get(path, {"cards": side}).text)
    cards = (dict(re.findall(r'data-(\w+)="(.*?)"', item)) for item in items)
    most = ((card["number"], card.get("standard", "0"), card.get("foil", "0")) for card in cards)
    return [card for card in most if card[1:] != ("0", "0")]


def question_in(answer):
    return json.loads(answer["HX-Trigger"])["doubted"]


def test_a_link_and_a_sibling_say_who_needs_what(pages, stock, parent, ours, theirs):
    changes.adjust(theirs, {"055": 1, "001": 1})
    stock(parent, counts_of(theirs), "Sister's")
    for path in (f"/collection/shared/{theirs.share_token}/", "/trades/"):
        page = pages(parent).get(path).text
        assert "They have 3 that you need, and you have 1 that they need." in page
        assert "Spare: 1 of theirs, 0 of yours." in page


def test_binders_with_the_same_cards_have_nothing_to_count(pages, stock, parent, ours):
    stock(parent, counts_of(ours), "Sister's")
    assert "Neither of you has a card that the other needs." in pages(parent).get("/trades/").text


def test_a_trade_between_siblings_names_a_side_and_says_whose_is_empty(pages, parent, ours):
    empty = parent.binders.create(name="Leo")
    page = pages(parent).get(f"/trades/sibling/{empty.pk}/?binder={ours.pk}").text
    assert f"From <bdi>{ours.short_name}</bdi>" in page and "You give" not in page
    assert "“<bdi>Leo</bdi>” has no cards yet" in page and page.count("<quick-entry") == 1


def test_a_link_that_takes_no_offers_has_nothing_to_send(pages, parent, ours, theirs):
    binders.set_takes_offers(theirs, False)
    client, path = pages(parent), f"/trades/with/{theirs.share_token}/"
    assert "Send offer" not in client.get(path).text
    assert client.post(path, {"give": "001", "get": "002"}).status_code == 403


def test_a_suggestion_pairs_spares_of_one_rarity(stock, of_rarity, parent, friend):
    common, rare, ultra = map(of_rarity, (Rarity.COMMON, Rarity.RARE, Rarity.ULTRA_RARE))
    ours = stock(parent, {common[0]: 2, common[1]: 2, common[2]: 1, rare[0]: 2, ultra[0]: 2})
    theirs = stock(friend, {common[3]: 2, common[4]: 2, rare[1]: 2, ultra[1]: 1})
    build(parent, {common[0]: 1})
    swap = match_of(ours, theirs).fair_swap()
    assert swap == {"give": [rare[0], common[1]], "get": [rare[1], common[3]]}
    assert warnings_for(ours, *(dict.fromkeys(keys, 1) for keys in swap.values())) == []


@pytest.mark.parametrize(
    ("held", "give", "get", "expected"),
    [
        ({"001": 2}, {"001": 1}, None, []),
        ({"001": 2}, {"001": 2}, None, [LAST]),
        ({"001": 1}, {"001": 1}, {"001 foil": 1}, []),
        ({"001": 1, "001 foil": 1}, {"001 foil": 1}, None, [LAST.replace("last", "last foil")]),
        ({"001": 9}, {"001": 1}, {}, [LOPSIDED]),
        ({"001": 9}, {"001": 2}, {"001 foil": 1}, []),
        ({"001": 9}, {"001": 5}, {"001 foil": 1}, [LOPSIDED]),
    ],
)
def test_a_child_is_warned(stock, parent, held, give, get, expected):
    assert warnings_for(stock(parent, held), give, get) == expected


def test_a_child_is_warned_only_of_the_copies_that_a_built_deck_needs(parent, ours):
    build(parent, {"001": 2})
    assert warnings_for(ours, {"001": 1}) == []
    assert warnings_for(ours, {"001": 2}) == ["A built deck is using Ember Kidd (001)."]


def test_give_asks_first_and_the_api_does_not(api, pages, parent, ours):
    sister, client = binders.make_binder(parent, "Sister's"), pages(parent)
    gift = {"cards": "3x 001", "to": sister.pk, "sure": "An earlier question"}
    question = question_in(client.post("/collection/give/", gift, headers=HTMX))
    assert (question, counts_of(sister)) == (f"{LAST} Are you sure?", {})
    client.post("/collection/give/", gift | {"sure": question}, headers=HTMX)
    api(parent).post("/api/v1/collection/gifts/", {"list": "017", "to": sister.pk})
    assert counts_of(sister) == {"001": 3, "017": 1}


def test_the_one_who_accepts_is_warned_too(pages, friend, ours, theirs):
    trade = services.offer(ours, theirs, {"001": 1}, {"015 foil": 1}, theirs.share_token)
    client, path = pages(friend), trade.get_absolute_url()
    assert "your last Chiggy Blinks" in client.get(path).text
    question = question_in(client.post(f"{path}accept/", headers=HTMX))
    assert Trade.objects.get().is_open
    client.post(f"{path}accept/", {"sure": question}, headers=HTMX)
    assert Trade.objects.get().status == "done"


def test_each_side_offers_what_it_holds_with_the_needed_cards_first(pages, parent, ours, theirs):
    changes.adjust(theirs, {"001": 1})
    client, path = pages(parent), f"/trades/with/{theirs.share_token}/"
    assert to_tap(client, path, "get") == [("002", "2", "0"), ("015", "0", "1"), ("001", "1", "0")]
    assert to_tap(client, path, "give") == [("017", "1", "0"), ("001", "3", "0")]


def test_a_new_visitor_finds_any_card_and_records_a_swap(pages):
    assert "“<bdi>My binder</bdi>” has no cards yet" in pages().get("/trades/swap/").text
    client = pages()
    assert ("017", "Infinity", "Infinity") in to_tap(client, "/trades/swap/", "get")
    assert to_tap(client, "/trades/swap/", "give") == []
    client.post("/trades/swap/", {"get": "2x 017", "give": ""})
    assert client.get("/api/v1/collection/").json()["cards"] == {"017": 2}


def test_a_waiting_offer_is_on_the_home_page_and_the_binder(pages, trade, parent, friend):
    def shown(user):
        link = f'href="{trade.get_absolute_url()}"'
        return [link in pages(user).get(path).text for path in ("/", "/collection/", "/trades/")]

    assert (shown(friend), shown(parent)) == ([True] * 3, [False] * 3)
    services.decline(trade, friend)
    assert shown(friend) == [False, False, True]


def test_the_printed_page_lists_needs_and_spares(pages, parent, ours):
    needs, spares = html.unescape(pages(parent).get("/trades/print/").text).split("I can spare")
    assert "<b>002</b>" in needs and "<b>017</b>" not in needs
    assert re.findall(r"<b>(.*?)</b>", spares) == ["001", "×2"]


def test_the_owner_names_a_link_and_turns_offers_on(pages, parent):
    binder, client = binders.first_binder(parent), pages(parent)
    assert (binder.shared_name, binder.takes_offers) == ("A friend's binder", False)
    for fields in ({"takes_offers": "on"}, {"shared_as": " Red team "}, {"shared_as": "x" * 41}):
        client.post("/trades/link/", fields)
    binder.refresh_from_db()
    assert (binder.shared_name, binder.takes_offers) == ("Red team", True)
