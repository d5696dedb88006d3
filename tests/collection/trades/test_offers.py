import pytest

from collection.binders import changes
from collection.binders import services as binders
from collection.binders.ledger import counts_of
from collection.lists import MAX_COUNT
from collection.trades import services
from collection.trades.models import Trade
from cubecreatures.accounts.services import adopt_guest, delete_account, make_guest
from cubecreatures.common.refusals import Refusal
from cubecreatures.household.services import add_person, remove_person

BEFORE = ({"001": 3, "017": 1}, {"002": 2, "015 foil": 1})
AFTER = ({"001": 1, "002": 1, "017": 1}, {"001": 2, "002": 1, "015 foil": 1})


@pytest.fixture
def offer(api, parent, ours, theirs):
    def send(**changed):
        body = {"with": theirs.share_token, "give": {"001": 2}, "get": {"002": 1}} | changed
        return api(parent).post("/api/v1/trades/", body)

    return send


@pytest.fixture
def answer(api):
    return lambda user, trade, verb: api(user).post(f"/api/v1/trades/{trade.pk}/{verb}/")


@pytest.fixture
def change_theirs(api, friend, theirs):
    def change(**fields):
        answer = api(friend).patch(f"/api/v1/binders/{theirs.pk}/", fields)
        theirs.refresh_from_db()
        return answer.json()

    return change


def held(*some):
    return tuple(counts_of(binder) for binder in some)


def status_of(trade):
    return Trade.objects.get(pk=trade.pk).status


def test_an_accepted_offer_changes_both_binders_once(offer, answer, friend, ours, theirs):
    assert (offer().json()["status"], held(ours, theirs)) == ("offered", BEFORE)
    for _ in range(2):
        assert answer(friend, Trade.objects.get(), "accept").json()["status"] == "done"
    assert held(ours, theirs) == AFTER
    notes = [binder.entries.get(kind="trade").note for binder in (ours, theirs)]
    assert notes == ["Traded with Sam's binder", "Traded with Mia's binder"]


def test_each_side_gives_only_its_own_answers(answer, trade, parent, friend, outsider):
    wrong = [(parent, "accept"), (parent, "decline"), (parent, "block"), (friend, "withdraw")]
    assert {answer(user, trade, verb).status_code for user, verb in wrong} == {403}
    assert (answer(outsider, trade, "accept").status_code, status_of(trade)) == (404, "offered")


@pytest.mark.parametrize(("who", "verb"), [("friend", "decline"), ("parent", "withdraw")])
def test_a_closed_offer_cannot_be_accepted(request, answer, trade, friend, ours, theirs, who, verb):
    assert [answer(request.getfixturevalue(who), trade, verb).status_code for _ in "12"] == [
        200
    ] * 2
    assert (answer(friend, trade, "accept").status_code, held(ours, theirs)) == (409, BEFORE)


def test_an_offer_whose_card_has_gone_waits_until_it_is_back(answer, trade, friend, ours, theirs):
    changes.adjust(ours, {"001": -2})
    refused = answer(friend, trade, "accept").json()
    assert "doesn't have 2 × Ember Kidd (001)" in refused["detail"]
    assert (counts_of(theirs), status_of(trade)) == (BEFORE[1], "offered")
    changes.adjust(ours, {"001": 2})
    answer(friend, trade, "accept")
    assert held(ours, theirs) == AFTER


def test_a_trade_that_overfills_the_second_binder_leaves_the_first(trade, friend, ours, theirs):
    changes.adjust(theirs, {"001": MAX_COUNT})
    with pytest.raises(Refusal, match="over the limit"):
        services.accept(trade, friend)
    assert (counts_of(ours), status_of(trade)) == (BEFORE[0], "offered")


def test_nobody_can_undo_a_trade_alone(api, trade, friend, ours, theirs):
    services.accept(trade, friend)
    for binder in (ours, theirs):
        undoing = api(binder.owner).post(f"/api/v1/ledger/{binder.entries.first().pk}/undo/")
        assert undoing.json()["code"] == "traded"
    assert held(ours, theirs) == AFTER


def test_a_pack_cannot_take_back_a_card_that_was_traded(friend, ours, theirs):
    pack = binders.log_pack(ours, {"055": 1, "056": 1})
    services.accept(services.offer(ours, theirs, {"055": 1}, {}, theirs.share_token), friend)
    for change in (changes.remove_pack, lambda pack: changes.correct_pack(pack, {"056": 1})):
        with pytest.raises(Refusal, match="which has none"):
            change(pack)
    changes.correct_pack(pack, {"055": 1})
    assert held(ours, theirs) == (BEFORE[0], BEFORE[1] | {"055": 1})


@pytest.mark.parametrize(
    ("changed", "code"),
    [
        ({"give": {}, "get": {}}, "no_cards"),
        ({"give": {"001": -1}}, "bad_count"),
        ({"give": {"999": 1}}, "unknown_card"),
        ({"give": {"001": 4}}, "not_held"),
        ({"get": {"015": 1}}, "not_held"),
        ({"get": {"001": 2}}, "no_change"),
        ({"get": {"002": 10**30}}, "too_many"),
        ({"give": ["001"]}, "invalid"),
        ({"sibling": 1}, "invalid"),
        ({"with": "no-such-link"}, "not_found"),
    ],
)
def test_a_bad_offer_is_refused_with_its_cause(offer, changed, code):
    assert (offer(**changed).json()["code"], Trade.objects.count()) == (code, 0)


def test_a_withdrawn_link_ends_its_offers_and_the_next_is_read_only(offer, change_theirs, trade):
    old_link = trade.receiver.share_token
    change_theirs(shared=False)
    assert change_theirs(shared=True)["takes_offers"] is False
    assert (status_of(trade), offer().status_code) == ("withdrawn", 403)
    change_theirs(takes_offers=True)
    assert [offer(**{"with": old_link}).status_code, offer().status_code] == [404, 201]


def test_siblings_need_no_link_and_lose_nothing_with_one(api, answer, stock, parent, ours):
    sister = stock(parent, {"002": 1}, "Sister's")
    binders.set_shared(sister, False)
    api(parent).post("/api/v1/trades/", {"sibling": sister.pk, "give": {"001": 1}})
    binders.set_shared(sister, False)
    assert answer(parent, Trade.objects.get(), "block").json()["code"] == "sibling"
    answer(parent, Trade.objects.get(), "accept")
    assert counts_of(sister) == {"001": 1, "002": 1}


def test_only_your_own_binder_is_a_sibling(api, parent, ours, theirs):
    body = {"sibling": theirs.pk, "give": {"001": 1}}
    assert api(parent).post("/api/v1/trades/", body).status_code == 404


def test_a_sender_has_a_limit_on_open_offers(offer, answer, parent):
    assert {offer().status_code for _ in range(services.MOST_SENT)} == {201}
    assert "20 offers open" in offer().json()["detail"]
    answer(parent, Trade.objects.first(), "withdraw")
    assert offer().status_code == 201


def test_a_binder_has_a_limit_on_waiting_offers(offer, trade, monkeypatch):
    monkeypatch.setattr(services, "MOST_WAITING", 1)
    assert "is full" in offer().json()["detail"]


def test_a_blocked_sender_meets_a_link_that_takes_no_offers(api, offer, answer, trade, friend):
    offer()
    answer(friend, trade, "block")
    assert {one.status for one in Trade.objects.all()} == {"declined"}
    assert offer().json() == {"detail": "This link doesn't take offers.", "code": "no_offers"}
    (block,) = api(friend).get("/api/v1/trades/blocks/").json()["results"]
    api(friend).delete(f"/api/v1/trades/blocks/{block['id']}/")
    assert (block["name"], offer().status_code) == ("Mia's binder", 201)


def test_a_block_leaves_the_senders_offers_to_others(stock, trade, friend, outsider, ours):
    third = stock(outsider, {"003": 1})
    elsewhere = services.offer(ours, third, {"001": 1}, {"003": 1}, third.share_token)
    services.block(trade, friend)
    assert (status_of(trade), status_of(elsewhere)) == ("declined", "offered")


def test_a_block_follows_a_guest_into_an_account(stock, offer, friend, parent, theirs):
    guest = make_guest()
    sent = services.offer(stock(guest, {"001": 1}), theirs, {"001": 1}, {}, theirs.share_token)
    services.block(sent, friend)
    adopt_guest(guest, parent)
    assert offer().status_code == 403


def test_a_guest_who_joins_the_other_household_is_a_sibling(stock, friend, theirs):
    guest = make_guest()
    sent = services.offer(stock(guest, {"001": 1}), theirs, {"001": 1}, {}, theirs.share_token)
    friend.blocks.create(sender=guest, name="Them")
    adopt_guest(guest, friend)
    services.accept(services.trade_of(friend, sent.pk), friend)
    assert (counts_of(theirs)["001"], list(services.blocks_of(friend))) == (1, [])


@pytest.mark.parametrize("side", ["sender", "receiver"])
def test_removing_either_binder_withdraws_the_offer_for_good(trade, side):
    binders.set_removed(getattr(trade, side), True)
    binders.bring_back(getattr(trade, side))
    assert status_of(trade) == "withdrawn"


def test_an_offer_stays_with_the_binder_of_a_person_who_is_removed(parent, friend, ours, theirs):
    child = add_person(parent, "Zoe")
    sent = services.offer(child.binder, theirs, {}, {"002": 1}, theirs.share_token)
    changes.adjust(child.binder, {"001": 1})
    remove_person(child)
    services.accept(sent, friend)
    assert counts_of(sent.sender) == {"001": 1, "002": 1}


def test_a_deleted_account_takes_no_cards_or_records_with_it(
    offer, answer, pages, trade, parent, friend, theirs
):
    offer()
    services.accept(trade, friend)
    delete_account(parent, "secret words")
    assert [one.status for one in Trade.objects.all()] == ["withdrawn", "done"]
    for one in Trade.objects.all():
        assert pages(friend).get(one.get_absolute_url()).status_code == 200
    assert answer(friend, Trade.objects.first(), "accept").status_code == 409
    assert counts_of(theirs) == AFTER[1]
    delete_account(friend, "secret words")
    assert not Trade.objects.exists()


def test_neither_side_learns_more_than_a_link_shows(api, pages, parent, friend, ours, theirs):
    binders.share_as(ours, "Red team")
    binders.share_as(theirs, "Blue team")
    trade = services.offer(ours, theirs, {"001": 1}, {"002": 1}, theirs.share_token)
    binders.share_as(ours, "Call me")
    services.accept(trade, friend)
    paths = ["/trades/", trade.get_absolute_url(), "/collection/history/", "/api/v1/trades/"]
    seen = {
        user: "".join(pages(user).get(path).text for path in paths) for user in (parent, friend)
    }
    assert "Red team" in seen[friend] and "Blue team" in seen[parent]
    for secret in ("Mia", "Parent", "Call me", ours.share_token):
        assert secret not in seen[friend]
    assert "Sam" not in seen[parent]
    assert api(friend).get(f"/api/v1/trades/{trade.pk}/").json()["sender"] is None


def test_a_swap_is_recorded_on_one_side_and_can_be_undone(api, parent, ours):
    swap = {"give": {"017": 1}, "get": {"055 foil": 2}}
    line = api(parent).post("/api/v1/trades/swaps/", swap).json()
    assert counts_of(ours) == {"001": 3, "055 foil": 2}
    assert api(parent).post("/api/v1/trades/swaps/", swap).json()["code"] == "below_zero"
    api(parent).post(f"/api/v1/ledger/{line['id']}/undo/")
    assert counts_of(ours) == BEFORE[0]
