import contextlib
import datetime
import random
from collections import Counter

import pytest

from collection.binders import changes, importing, services, uploads
from collection.binders.ledger import counts_of
from collection.binders.models import Entry
from collection.binders.undoing import undo
from cubecreatures.accounts.services import adopt_guest, make_guest
from cubecreatures.common.refusals import Refusal

MAY = datetime.date(2025, 5, 1)


def latest(binder):
    return binder.entries.first()


def test_cards_are_summed_over_binders_in_one_query(
    parent, binder, sisters, django_assert_num_queries
):
    services.log_pack(binder, {"017": 2, "015 foil": 1})
    services.log_pack(sisters, {"017": 1})
    with django_assert_num_queries(1):
        assert services.cards_in(services.binders_of(parent)) == {"015 foil": 1, "017": 3}
    assert services.cards_in(services.binders_of(None)) == {}


def test_a_save_that_arrives_twice_makes_one_pack(binder):
    first, second = (services.log_pack(binder, {"017": 1}, token="a") for _ in range(2))
    assert (first, counts_of(binder)) == (second, {"017": 1})


@pytest.mark.parametrize(
    ("cards", "date", "why"),
    [
        ({}, None, "no cards"),
        ({"017": 1, "999": 1}, None, "no card “999”"),
        ({"LE001": 1}, None, "no card “LE001”"),
        ({"017": 10_000}, None, "9,999"),
        ({"017": 1}, datetime.date.max, "hasn't come yet"),
    ],
)
def test_a_refused_pack_saves_nothing(binder, cards, date, why):
    with pytest.raises(Refusal, match=why):
        services.log_pack(binder, cards, date)
    assert (counts_of(binder), binder.packs.count()) == ({}, 0)


def test_undoing_a_correction_brings_back_the_cards_and_the_date(binder):
    pack = services.log_pack(binder, {"017": 2}, MAY)
    changes.correct_pack(pack, {"017": 1, "001": 1}, MAY.replace(day=9))
    assert counts_of(binder) == {"001": 1, "017": 1}
    undo(latest(binder))
    pack.refresh_from_db()
    assert (counts_of(binder), pack.cards, pack.date) == ({"017": 2}, {"017": 2}, MAY)


def test_undoing_a_corrected_pack_takes_out_what_it_holds_now(parent, binder):
    pack, opened = services.log_pack(binder, {"017": 2}), latest(binder)
    changes.correct_pack(pack, {"001": 1})
    undone = undo(opened)
    assert (counts_of(binder), list(services.packs_of(parent))) == ({}, [])
    assert undo(undone).note == "Redid: Opened a pack"
    assert counts_of(binder) == services.packs_of(parent).get().cards == {"001": 1}


def test_a_removed_pack_is_not_taken_out_twice(binder):
    changes.adjust(binder, {"017": 5})
    pack, opened = services.log_pack(binder, {"017": 2}), latest(binder)
    changes.remove_pack(pack)
    changes.remove_pack(pack)
    with pytest.raises(Refusal, match="already"):
        undo(opened)
    assert counts_of(binder) == {"017": 5}


def test_an_undo_below_zero_is_explained_and_changes_nothing(binder, sisters):
    pack, opened = services.log_pack(binder, {"017": 2, "001": 1}), latest(binder)
    changes.give(binder, sisters, {"017": 1})
    with pytest.raises(Refusal, match=r"2 × Cubeman \(017\) out of “My binder”, which has 1"):
        undo(opened)
    pack.refresh_from_db()
    assert (pack.size, counts_of(binder)) == (3, {"001": 1, "017": 1})


def test_a_gift_is_undone_in_both_binders_and_only_once(binder, sisters):
    changes.adjust(binder, {"017": 2})
    given = changes.give(binder, sisters, {"017": 1})
    undo(latest(sisters))
    assert (counts_of(binder), counts_of(sisters)) == ({"017": 2}, {})
    with pytest.raises(Refusal, match="undone already"):
        undo(given)


def test_a_gift_that_is_given_again_by_undo_changes_both_binders(binder, sisters):
    changes.adjust(binder, {"017": 1})
    undo(undo(changes.give(binder, sisters, {"017": 1})))
    assert (counts_of(binder), counts_of(sisters)) == ({}, {"017": 1})


def test_a_count_cannot_creep_over_the_limit(binder):
    changes.adjust(binder, {"017": 9_999})
    with pytest.raises(Refusal, match="over the limit of 9,999"):
        services.log_pack(binder, {"017": 1})
    assert (counts_of(binder), binder.packs.count()) == ({"017": 9_999}, 0)


def test_a_gift_that_was_used_up_cannot_be_taken_back(binder, sisters):
    changes.adjust(binder, {"017": 1})
    given = changes.give(binder, sisters, {"017": 1})
    changes.adjust(sisters, {"017": -1})
    with pytest.raises(Refusal, match="Sister's”, which has none"):
        undo(given)
    assert counts_of(binder) == {}


def test_returning_a_gift_brings_back_the_removed_binder_that_it_goes_to(parent, binder, sisters):
    changes.adjust(binder, {"017": 1})
    changes.give(binder, sisters, {"017": 1})
    services.set_removed(binder, True)
    undo(latest(sisters))
    assert services.cards_in(services.binders_of(parent)) == {"017": 1}


def test_a_guest_keeps_their_cards_on_signing_in(parent, binder):
    guest = make_guest()
    services.log_pack(services.first_binder(guest), {"017": 1})
    adopt_guest(guest, parent)
    assert services.cards_in(services.binders_of(parent)) == {"017": 1}


def test_a_guests_binder_is_not_named_like_one_of_the_account(parent, binder):
    guest = make_guest()
    services.first_binder(guest)
    adopt_guest(guest, parent)
    assert [str(one) for one in services.binders_of(parent)] == ["My binder", "My binder 2"]


def test_deleting_a_user_takes_only_their_own_ledger(parent, friend, binder, sisters):
    kept = changes.adjust(services.first_binder(friend), {"017": 1})
    services.log_pack(binder, {"017": 1})
    undo(changes.give(binder, sisters, {"017": 1}))
    parent.delete()
    assert list(Entry.objects.all()) == [kept]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_done_and_undone_a_binder_of_packs_holds_just_its_packs(parent, binder, seed):
    luck = random.Random(seed)

    def some():
        return Counter(luck.choices(["001", "002", "017 foil"], k=3))

    def listed():
        rows = "".join(f"{key},{n},{luck.randrange(3)}\n" for key, n in some().items())
        return uploads.plan_of(f"Number,Quantity,Pack\n{rows}")

    steps = [
        lambda: services.log_pack(binder, some()),
        lambda: importing.save(binder, listed(), "add", again=True),
        lambda: changes.correct_pack(luck.choice(binder.packs.all()), some()),
        lambda: changes.remove_pack(luck.choice(binder.packs.all())),
        *[lambda: undo(luck.choice(binder.entries.all()[:8]))] * 4,
    ]
    steps[0]()
    for _ in range(100):
        with contextlib.suppress(Refusal):
            luck.choice(steps)()
        in_packs = sum((Counter(pack.cards) for pack in services.packs_of(parent)), Counter())
        assert counts_of(binder) == in_packs
    assert binder.entries.exclude(undoes=None).count() > 10
