"""Deleting an account or a deck, while it is big, in use, or the site is stopped."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from collection.binders import ledger
from collection.binders.models import Binder, Pack
from collection.decks.models import Deck
from cubecreatures.accounts import leaving
from cubecreatures.accounts.models import User
from cubecreatures.accounts.services import sign_up
from cubecreatures.common import deleting
from cubecreatures.tables.models import Table
from games.models import Game
from tests.support import tables
from tests.support.world import make_world

DELETION = "/api/v1/account/deletion/", {"password": "secret words"}


def others_in(world):
    return {world.friend, world.stranger.owner, world.block.sender}


def test_the_sweep_finishes_a_deletion_that_a_crash_cut_short(api, pages, parent, friend):
    world, devices = make_world(parent, friend), (api(parent), pages(parent))
    leaving.close(parent)
    assert [device.get("/api/v1/games/").status_code for device in devices] == [401, 401]
    namesake = sign_up("Parent", "secret words")
    leaving.finish_leaving()
    assert set(User.objects.all()) == others_in(world) | {namesake}
    assert list(Binder.objects.all()) == [world.stranger] and not Deck.objects.exists()
    assert tables.fresh(world.game).seat("A").bot


def test_a_big_account_goes_in_a_child_and_in_short_steps(transactional_db, api, parent, friend):
    world = make_world(parent, friend)
    for _ in range(leaving.FEW_STEPS):
        tables.start(parent, "me", "me")
    binder = parent.binders.create(name="Big")
    Pack.objects.bulk_create(Pack(binder=binder, cards={"017": 1}) for _ in range(350))
    assert len(list(deleting.steps_to_delete(binder))) == 4
    assert api(parent).post(*DELETION).status_code == 204
    assert set(User.objects.all()) == others_in(world) and not Pack.objects.exists()
    assert list(Game.objects.all()) == [world.game]


@pytest.mark.parametrize("whole_account", [True, False])
def test_a_write_that_a_deletion_overtakes_is_told_so(
    transactional_db, pages, parent, monkeypatch, whole_account
):
    binder, device, locked = parent.binders.create(name="Ours"), pages(parent), ledger.locked

    def overtaken(*binders):
        if whole_account:
            leaving.leave(parent)
        else:
            deleting.delete_locked(binder)
        return locked(*binders)

    monkeypatch.setattr(ledger, "locked", overtaken)
    answer = device.post("/collection/step/", {"key": "017", "by": 1, "binder": binder.pk})
    assert answer.status_code == 404 and "has just been deleted" in answer.text


def statuses_while(delete, *writes):
    """Each write is sent again and again by a device of its own, until it is turned away."""
    under_way = threading.Barrier(len(writes) + 1, timeout=60)

    def keep_writing(write):
        try:
            statuses = [write().status_code]
            under_way.wait()
            while statuses[-1] not in (401, 404):
                statuses.append(write().status_code)
            return statuses
        finally:
            connection.close()

    with ThreadPoolExecutor(len(writes)) as devices:
        writing = [devices.submit(keep_writing, write) for write in writes]
        under_way.wait()
        assert delete().status_code == 204
    return {status for device in writing for status in device.result()}


def writer(client, path, body, method="post"):
    return lambda: getattr(client, method)(f"/api/v1/{path}", body)


@pytest.mark.parametrize("attempt", range(2))
def test_an_account_is_deleted_while_other_devices_write(transactional_db, api, parent, attempt):
    deck = parent.decks.create(name="Ours")
    statuses = statuses_while(
        lambda: api(parent).post(*DELETION),
        writer(api(parent), "packs/", {"list": "017"}),
        writer(api(parent), "decks/", {"starter": True}),
        writer(api(parent), f"decks/{deck.pk}/edits/", {"cards": {"017": 1}}),
        writer(api(parent), "games/", {"seats": [{"player": "me"}] * 2}),
    )
    assert statuses <= {200, 201, 400, 401, 404}
    assert not any(model.objects.exists() for model in (User, Binder, Deck, Table))


@pytest.mark.parametrize("attempt", range(2))
def test_a_deck_is_deleted_while_other_devices_write(transactional_db, api, parent, attempt):
    path = f"decks/{parent.decks.create(name='Ours').pk}/"
    statuses = statuses_while(
        lambda: api(parent).delete(f"/api/v1/{path}"),
        writer(api(parent), f"{path}edits/", {"cards": {"017": 1}}),
        writer(api(parent), f"{path}undo/", {}),
        writer(api(parent), path, {"shared": True}, "patch"),
    )
    assert statuses <= {200, 400, 404} and not Deck.objects.exists()
