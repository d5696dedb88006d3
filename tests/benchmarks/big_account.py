"""Fills a site with one collector's things: 2,000 packs, 500 decks (250 built) and 1,000 games.

It runs inside the site, through `stock`. Five games are played out, and the others are copies.
"""

import json
import tempfile
import time
from random import Random

from tests.support.players import PASSWORD
from tests.support.sites import ROOT

PACKS, DECKS, GAMES, GAMES_PLAYED = 2000, 500, 1000, 5


def inside(site, call):
    """The answer of one of this module's functions, run on the site's data."""
    code = f"import json, {__name__} as here; print(json.dumps(here.{call}))"
    done = site.run("shell", "-v0", "-c", code, PYTHONPATH=str(ROOT))
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def stock(name, share):
    from django.db import transaction
    from django.test import Client

    from cubecreatures.accounts.services import replace_token, sign_up

    user, luck, client = sign_up(name, PASSWORD), Random(1), Client()
    with transaction.atomic():
        made = _collection(user, share, luck) | {"game": _games(user, share, luck)}
    client.force_login(user)
    (cookie,) = client.cookies.values()
    return made | {"cookie": f"{cookie.key}={cookie.value}", "token": replace_token(user)}


def _collection(user, share, luck):
    from collection.binders.services import log_pack, make_binder
    from collection.cards.cardmap import plainest_key
    from collection.cards.finishing import finish_deck
    from collection.catalogue.services import current_catalogue
    from collection.decks import editing
    from collection.decks.services import create_deck

    catalogue, binders = current_catalogue(), [make_binder(user, name) for name in "ABC"]
    keys = [plainest_key(card) for card in catalogue.values()]
    for n in range(round(PACKS * share)):
        pack = log_pack(binders[n % 3], dict.fromkeys(luck.sample(keys, 10), 1))
    for n in range(round(DECKS * share)):
        deck = create_deck(user, f"Deck {n}", finish_deck({}, catalogue, None, luck))
        if n % 2 == 0:
            editing.describe(deck, built=True)
    return {"binder": binders[0].pk, "pack": pack.pk, "deck": deck.pk, "built": deck.pk - 1}


def _games(user, share, luck):
    from cubecreatures.common.sharing import new_token
    from games import services
    from tests.support import tables

    played = []
    for _ in range(GAMES_PLAYED):
        game = tables.start(user, "me", "me")
        while not game.is_over:
            game = tables.move(
                game, user, luck.choice(services.view_for(game, game.decider)["moves"])
            )
        played.append((tables.fresh(game), list(game.seats.all()), list(game.rows.all())))
    first = played[0][0].pk
    for n in range(round(GAMES * share) - GAMES_PLAYED):
        game, seats, rows = played[n % GAMES_PLAYED]
        game.pk = game.id = None
        game.poll_token, game._state.adding = new_token(), True
        game.save()
        for parts, parent in ((seats, "table_id"), (rows, "game_id")):
            for part in parts:
                part.pk = None
                setattr(part, parent, game.pk)
            type(parts[0]).objects.bulk_create(parts)
    return first


def seconds_to_pack(name):
    """The download's CPU, without the start of its child, which would flatter the ratio."""
    from cubecreatures.accounts.models import User
    from cubecreatures.download import write_zip

    user, address = User.objects.get(username=name), {"REQUEST_METHOD": "GET"}
    with tempfile.NamedTemporaryFile() as file:
        started = time.process_time()
        write_zip(file.name, user, address | {"HTTP_HOST": "localhost"})
        return time.process_time() - started
