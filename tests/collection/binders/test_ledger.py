from collection.binders import services


def test_a_pack_adds_its_cards_to_the_first_binder(parent):
    binder = services.first_binder(parent)
    pack = services.log_pack(binder, {"017": 2, "015 foil": 1})
    assert services.cards_in(services.binders_of(parent)) == {"015 foil": 1, "017": 2}
    assert list(services.packs_of(parent)) == [pack]
    assert services.cards_in(services.binders_of(None)) == {}
