from itertools import groupby
from operator import itemgetter

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from collection.cardsets.migrating import rows_into_sets


def write_setups(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    games = apps.get_model("games", "Game").objects.using(editor.connection.alias)
    old = games.values("pk", "mode", "first_game", "cards", "fixed_deal", "follows__origin")
    for game in list(old.annotate(players=models.Count("seats"))):
        ruleset = {name: game[name] for name in ("mode", "players", "first_game")}
        deal = {"deck": game["cards"], **game["fixed_deal"]}
        games.filter(pk=game["pk"]).update(
            stored_setup={"format": 1, "ruleset": ruleset, "deal": deal},
            # In the first release, nothing else had a fixed deal.
            purpose="guided" if game["fixed_deal"] else "play",
            origin=game["follows__origin"],
        )
    # PostgreSQL won't alter a table while checks of its foreign keys are put off.
    editor.connection.check_constraints()


def number_steps(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    games = apps.get_model("games", "Game").objects.using(editor.connection.alias)
    rows = apps.get_model("games", "MoveRow").objects.using(editor.connection.alias)
    listed = rows.order_by("game_id", "version").values("pk", "game", "version", "move", "back_to")
    for game, history in groupby(list(listed), itemgetter("game")):
        standing: list[dict] = []
        for row in history:
            if row["back_to"] is None:
                standing.append(row)
            else:
                standing = [kept for kept in standing if kept["version"] <= row["back_to"]]
        steps, numbered = 0, []
        for row in standing:
            steps += row["move"] != "pass"
            numbered.append((steps - 1, row["pk"]))
        with editor.connection.cursor() as cursor:
            cursor.executemany("UPDATE games_moverow SET step = %s WHERE id = %s", numbered)
        games.filter(pk=game).update(steps=steps)
    editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("games", "0002_sequels"), ("cardsets", "0001_initial")]

    operations = [
        migrations.AddField(
            "game", "stored_setup", models.JSONField(default=dict), preserve_default=False
        ),
        migrations.AddField(
            "game",
            "purpose",
            models.CharField(
                choices=[("play", "Play"), ("guided", "Guided")], default="play", max_length=10
            ),
        ),
        migrations.AddField(
            "game",
            "origin",
            models.ForeignKey("tables.table", models.SET_NULL, null=True, related_name="sequels"),
        ),
        migrations.AddField("game", "steps", models.PositiveIntegerField(default=0)),
        migrations.AddField(
            "moverow", "format", models.PositiveSmallIntegerField(default=1), preserve_default=False
        ),
        migrations.AddField("moverow", "step", models.PositiveIntegerField(null=True)),
        migrations.RunPython(write_setups),
        migrations.RunPython(number_steps),
        migrations.DeleteModel("Sequel"),
        migrations.RemoveField("game", "cards"),
        migrations.RemoveField("game", "first_game"),
        migrations.RemoveField("game", "fixed_deal"),
        migrations.AddIndex("moverow", models.Index(fields=["game", "step"], name="replay_steps")),
        *rows_into_sets("games", "game", "card_rows"),
    ]
