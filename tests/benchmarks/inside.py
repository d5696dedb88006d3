"""The site for benchmarks: with an empty view, and ways to fill its database."""

import json
import os
import sys

import django
from django.core.management import execute_from_command_line
from django.db import connection, transaction
from django.db.models import Max
from django.http import HttpResponse
from django.urls import path


def serve():
    from cubecreatures.urls import urlpatterns

    urlpatterns.insert(0, path("empty/", lambda request: HttpResponse(status=204)))
    execute_from_command_line()


def people(count):
    """Made here, because signing up hashes a password, which is slow on purpose."""
    from django.test import Client

    from cubecreatures.accounts.services import make_guest, replace_token

    def person():
        client, user = Client(), make_guest()
        client.force_login(user)
        (cookie,) = client.cookies.values()
        return {"token": replace_token(user), "cookie": f"{cookie.key}={cookie.value}"}

    return [person() for _ in range(count)]


def polls():
    from cubecreatures.tables.models import Table

    return {table.pk: table.poll_url for table in Table.objects.all()}


def multiply(times):
    """Copy every user and game until there are that many times more. The copies' bots sleep."""
    from cubecreatures.accounts.models import User
    from cubecreatures.tables.models import Seat, Table
    from games.models import Game, MoveRow

    last = {m: m.objects.aggregate(n=Max("pk"))["n"] for m in (User, Table, Game, Seat, MoveRow)}

    def copied(model, field, copy):
        column = connection.ops.quote_name(field.column)
        if field.primary_key or field.related_model in last:
            return f"{column} + {copy * last[field.related_model or model]}"
        if field.unique:
            return f"substr({column}, 1, 20) || '-' || (id + {copy * last[model]})"
        return "NULL" if field.name == "wake_at" else column

    with transaction.atomic(), connection.cursor() as cursor:
        for model in last:
            table, fields = model._meta.db_table, model._meta.local_concrete_fields
            names = ", ".join(connection.ops.quote_name(field.column) for field in fields)
            for copy in range(1, times):
                values = ", ".join(copied(model, field, copy) for field in fields)
                originals = f"FROM {table} WHERE {model._meta.pk.column} <= {last[model]}"
                cursor.execute(f"INSERT INTO {table} ({names}) SELECT {values} {originals}")
        if connection.vendor == "postgresql":
            # As its own housekeeping would in a minute or so.
            cursor.execute("ANALYZE")
    return {"users": User.objects.count(), "games": Game.objects.count()}


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "cubecreatures.settings"
    django.setup()
    if sys.argv[1] in ("serve", "worker"):
        serve()
    else:
        print(json.dumps(globals()[sys.argv[1]](*map(int, sys.argv[2:]))))
