from cubecreatures.accounts.services import adopt_guest, make_guest


def photos_of(user):
    return [
        [bytes(photo.image) for photo in some.all()] for some in (user.photos, user.spare_photos)
    ]


def test_signing_in_keeps_both_photos_of_a_card_and_either_can_be_shown(pages, parent):
    guest = make_guest()
    guest.photos.create(card_id="017", image=b"guest's")
    parent.photos.create(card_id="017", image=b"parent's")
    adopt_guest(guest, parent)
    assert photos_of(parent) == [[b"parent's"], [b"guest's"]]

    client, spare = pages(parent), f"/cards/spare-photos/{parent.spare_photos.get().pk}/"
    assert spare in client.get("/cards/017/").text
    client.post(spare)
    assert photos_of(parent) == [[b"guest's"], [b"parent's"]]
    client.post(f"/cards/spare-photos/{parent.spare_photos.get().pk}/", {"delete": "on"})
    assert photos_of(parent) == [[b"guest's"], []]
