"""One of everything, made by the parent, with the friend seated at each table."""

import io
from types import SimpleNamespace

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import get_resolver, reverse
from PIL import Image

from collection.binders import services as binders
from collection.binders import uploads
from collection.cards.cardmap import starter_set
from collection.catalogue.photos import set_photo
from collection.catalogue.services import current_catalogue
from collection.decks.services import create_deck
from cubecreatures.accounts.services import owner_link_token
from cubecreatures.tables.seating import SeatPlan, accept_invitation
from drafts.services import lobby, packs
from games.lab.services import start_run
from games.services import start_game
from tests.cubecreatures.routes import PARTS


def make_world(parent, friend, name="Ours"):
    """Everything that takes a name is given this one."""
    catalogue = current_catalogue()
    starter, seats = starter_set(catalogue), [SeatPlan("me", name), SeatPlan("invite")]
    binder = binders.make_binder(parent, name)
    pack = binders.log_pack(binder, {"017": 2, "015 foil": 1})
    photo = io.BytesIO()
    Image.new("RGB", (8, 8)).save(photo, "PNG")
    set_photo(parent, catalogue["017"], SimpleUploadedFile("mine.png", photo.getvalue()))
    listed = f"Pack,Card\n{name},017\n{name},{name}\n"
    world = SimpleNamespace(
        parent=parent,
        friend=friend,
        binder=binder,
        other_binder=binders.make_binder(parent, f"{name} 2"),
        pack=pack,
        entry=binder.entries.get(),
        upload=uploads.keep(binder.owner, uploads.plan_of(listed), name, binder),
        deck=create_deck(parent, name, starter),
        run=start_run(parent, starter, name, "standard", 2, False),
        game=start_game(parent, starter, name, "standard", seats),
        waiting=start_game(parent, starter, name, "standard", seats),
        draft=lobby.create_draft(parent, seats, lobby.Settings(sources=["real", "simulated"])),
        owner_link=owner_link_token(),
    )
    for table in (world.game, world.draft):
        accept_invitation(table.seat("B").invitation, friend, name)
        table.refresh_from_db()
    world.draft = packs.add_pack(world.draft.pk, parent, "A", starter, "", None, name)
    for shareable in (world.binder, world.deck, world.game):
        shareable.set_shared(True)
    for part in PARTS:
        if hasattr(part, "stock"):
            part.stock(world, name)
    return world


def routes(patterns=None, namespace="", arguments=()):
    """(name, argument names) of every route but the admin's own."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        names = (*arguments, *pattern.pattern.regex.groupindex)
        if not hasattr(pattern, "url_patterns"):
            yield f"{namespace}{pattern.name}", names
        elif pattern.namespace != "admin":
            inner = f"{namespace}{pattern.namespace}:" if pattern.namespace else namespace
            yield from routes(pattern.url_patterns, inner, names)


def address_of(name, arguments, world):
    """The route's address for the parent's own thing."""
    things = {
        "draft": world.draft,
        "game": world.game,
        "table": world.game,
        "poll": world.game,
        "check_list": world.upload,
        "deck": world.deck,
        "lab": world.run,
        "pack": world.pack,
        "undo": world.entry,
        "preview": world.upload,
        "settle": world.upload,
        "save_import": world.upload,
        "binder": world.binder,
    }
    thing = next((thing for word, thing in things.items() if word in name), None)
    tokens = {
        "accounts:become_owner": world.owner_link,
        "api:invitation": world.waiting.seat("B").invitation,
        "tables:invitation": world.waiting.seat("B").invitation,
        "tables:poll": world.game.poll_token,
    }
    values = {
        **dict.fromkeys(("pk", "id"), thing and thing.pk),
        **dict.fromkeys(("pack", "pack_id"), world.draft.packs.first().pk),
        **dict.fromkeys(("pick", "pick_id"), 1),
        **dict.fromkeys(("letter", "seat", "name"), "A"),
        "token": tokens.get(name) or getattr(thing, "share_token", None),
        "number": 0 if thing is world.upload else "017",
        "format": "csv",
        "action": "undo",
    }
    for part in PARTS:
        if hasattr(part, "arguments"):
            values |= part.arguments(name, world) or {}
    return reverse(name, kwargs={argument: values[argument] for argument in arguments})
