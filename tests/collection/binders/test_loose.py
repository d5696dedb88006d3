import pytest

from collection.binders import services

LOOSE, PACK = "/collection/loose/", "/collection/packs/new/"


@pytest.mark.parametrize(("first", "again"), [(LOOSE, LOOSE), (LOOSE, PACK), (PACK, LOOSE)])
@pytest.mark.parametrize("elsewhere", [0, 1])
def test_cards_sent_again_after_a_lost_answer_count_once(pages, parent, first, again, elsewhere):
    binders = [services.make_binder(parent, name) for name in ("Sam", "Robin")]
    client, last = pages(parent), binders[elsewhere]
    client.post(first, {"cards": "017", "cards_token": "t", "binder": binders[0].pk})
    client.post(again, {"cards": "017, 055", "cards_token": "t", "binder": last.pk})
    assert services.cards_in(binders) == services.cards_in([last]) == {"017": 1, "055": 1}
    assert services.packs_of(parent).count() == (again == PACK)
