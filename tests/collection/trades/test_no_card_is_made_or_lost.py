"""Trades, gifts and undos, in any order and at once."""

import contextlib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from django.db import connection, transaction
from django.http import Http404
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from collection.binders import changes, undoing
from collection.binders import services as binders
from collection.binders.ledger import counts_of
from collection.binders.models import Binder, Entry
from collection.cards.cardmap import tidy
from collection.trades import services
from collection.trades.models import Trade
from cubecreatures.common.refusals import Refusal

# So few that offers often want the same card.
EACH = {"001": 2, "002": 1, "015 foil": 1}
STEPS = ["offer", "accept", "give", "undo"] * 3 + ["decline", "withdraw", "relink"]


@pytest.fixture
def four(stock, parent, friend):
    """Two binders in each of two households."""
    return [stock(user, EACH, name) for user in (parent, friend) for name in "AB"]


def take_step(step, luck):
    one, other = luck.sample(list(Binder.objects.order_by("pk")), 2)
    cards = [{key: luck.choice((1, 1, 2))} for key in luck.sample(list(EACH), 2)]
    trades = list(Trade.objects.all()[:3])
    with contextlib.suppress(Refusal, Http404):
        if step == "offer":
            link = "" if one.owner == other.owner else other.share_token or "withdrawn"
            services.offer(one, other, *cards, link)
        elif step == "give":
            changes.give(one, one.owner.binders.exclude(pk=one.pk).get(), cards[0])
        elif step == "undo":
            # Each binder's first line is where its cards came from.
            if lines := list(one.entries.exclude(note="Added by hand")[:2]):
                undoing.undo(luck.choice(lines))
        elif step == "relink":
            binders.set_shared(one, False)
            binders.set_shared(one, True)
            binders.set_takes_offers(one, True)
        elif trades:
            trade = luck.choice(trades)
            asker = trade.sender if step == "withdraw" else trade.receiver
            getattr(services, step)(trade, asker.owner)


def assert_no_card_is_made_or_lost(four):
    assert binders.cards_in(four) == {key: count * len(four) for key, count in EACH.items()}
    for binder in four:
        written, traded, agreed = Counter(), Counter(), Counter()
        for entry in binder.entries.all():
            written.update(entry.cards)
            traded.update(entry.cards if entry.kind == "trade" else {})
        for trade in Trade.objects.filter(status="done"):
            if binder in (trade.sender, trade.receiver):
                side = services.side_of(trade, binder)
                agreed.update(side.get)
                agreed.subtract(side.give)
        assert counts_of(binder) == tidy(written)
        assert tidy(traded) == tidy(agreed)


def at_once(work, items):
    def on_its_own_connection(item):
        with contextlib.closing(connection):
            return work(item)

    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(on_its_own_connection, items))


@settings(max_examples=10, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(STEPS), min_size=15, max_size=30), st.integers())
def test_in_any_order(four, steps, seed):
    luck = Random(seed)
    with transaction.atomic():
        for step in steps:
            take_step(step, luck)
        assert_no_card_is_made_or_lost(four)
        transaction.set_rollback(True)


def test_at_once(transactional_db, four):
    def take_steps(seed):
        luck = Random(seed)
        for step in luck.choices(STEPS, k=40):
            take_step(step, luck)

    at_once(take_steps, range(6))
    assert_no_card_is_made_or_lost(four)
    assert Trade.objects.filter(status="done").exists()
    assert Entry.objects.exclude(undoes=None).exists()


def test_of_many_offers_of_one_card_accepted_twice_at_once_one_is_done(transactional_db, four):
    ours, *others = four
    offers = [services.offer(ours, one, {"002": 1}, {"001": 1}, one.share_token) for one in others]

    def accept(pk):
        trade = Trade.objects.get(pk=pk)
        with contextlib.suppress(Refusal):
            services.accept(trade, trade.receiver.owner)

    at_once(accept, [trade.pk for trade in offers] * 2)
    assert_no_card_is_made_or_lost(four)
    assert Trade.objects.filter(status="done").count() == 1


def test_offers_sent_at_once_keep_to_the_limit(transactional_db, four, monkeypatch):
    monkeypatch.setattr(services, "MOST_SENT", 2)

    def offer(pair):
        with contextlib.suppress(Refusal):
            services.offer(*pair, {"001": 1}, {}, pair[1].share_token)

    at_once(offer, [(ours, theirs) for ours in four[:2] for theirs in four[2:]] * 2)
    assert Trade.objects.count() == 2
