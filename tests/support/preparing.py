"""Makes games in a running site's database. Each line in is a list of games, as JSON, and each
line out their new host's cookie and their addresses."""

import json
import sys

import django

django.setup()

from django.test import Client  # noqa: E402

from cubecreatures.accounts.services import make_guest  # noqa: E402
from tests.support import tables  # noqa: E402


def make(host, players, position=None, moves=(), cannot_read=False, **options):
    host.profiles.update(cannot_read=cannot_read)
    if position:
        game = tables.at_position(position, host, *players, **options)
    else:
        game = tables.start(host, *players, **options)
    return tables.move(game, host, *moves).get_absolute_url()


for line in sys.stdin:
    host, client = make_guest(), Client()
    client.force_login(host)
    (cookie,) = client.cookies.values()
    addresses = [make(host, **game) for game in json.loads(line)]
    print(json.dumps([{"name": cookie.key, "value": cookie.value}, addresses]), flush=True)
