from tests.support.who import ANYONE, PARENT, SIGNED_IN, SITE_OWNER

WHO_MAY = {
    ANYONE: """
        api:cards api:card catalogue:list catalogue:face catalogue:picture catalogue:card
        binders:shared binders:copies binders:pickable binders:find decks:list decks:new decks:using
        decks:shared decks:hand/token decks:print/token decks:export/token decks:copy/token
        api:shared_deck api:shared_deck_figures api:shared_deck_hand api:shared_deck_export
        catalogue:photo.post
    """,
    SIGNED_IN: """
        catalogue:remove_photo api:card_photo.put api:card_photo.delete api:binders api:decks
        api:spare_photos
    """,
    PARENT: """
        catalogue:photo.get api:card_photo.get binders:home binders:checklist binders:export
        binders:step binders:starter_set binders:more binders:make binders:rename binders:share
        binders:remove binders:bring_back binders:give binders:packs binders:log_pack binders:pack
        binders:correct_pack binders:remove_pack binders:history binders:undo api:packs api:pack
        api:corrections api:gifts api:starter_set api:binder api:ledger api:undo decks:deck
        decks:build decks:edit decks:share decks:delete decks:hand decks:print decks:export
        decks:copy api:deck api:deck_edits api:deck_finish api:deck_undo api:deck_figures
        api:deck_hand api:deck_export catalogue:spare_photo api:spare_photo
    """,
    SITE_OWNER: "api:sets",
}


def stock(world, name):
    world.spare_photo = world.parent.spare_photos.create(card_id="017", image=b"webp")


def arguments(name, world):
    return dict.fromkeys(("pk", "id"), world.spare_photo.pk) if "spare_photo" in name else None
