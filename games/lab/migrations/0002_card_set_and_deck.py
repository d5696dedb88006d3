from collections import Counter

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from collection.cardsets.migrating import rows_into_sets


def link_decks(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Only where it is sure: the one deck of that person with the same name and cards."""
    alias = editor.connection.alias
    decks = apps.get_model("decks", "Deck").objects.using(alias)
    runs = apps.get_model("lab", "Run").objects.using(alias)
    asked = runs.values_list("pk", "owner", "deck_name", "experiment__deck")
    for pk, owner, name, tested in list(asked):
        named = decks.filter(owner=owner, name=name).values_list("pk", "cards")
        same = [deck for deck, cards in named if _by_number(cards) == tested]
        if len(same) == 1:
            runs.filter(pk=pk).update(deck=same[0])
    editor.connection.check_constraints()


def _by_number(cards: dict[str, int]) -> dict[str, int]:
    return Counter(key.partition(" ")[0] for key in Counter(cards).elements())


class Migration(migrations.Migration):
    dependencies = [
        ("cardsets", "0001_initial"),
        ("decks", "0001_initial"),
        ("lab", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            "experiment",
            "edition",
            models.CharField(default="1.1.1", max_length=20),
            preserve_default=False,
        ),
        migrations.AddField("experiment", "chunks", models.PositiveIntegerField(default=0)),
        migrations.AddField("experiment", "lanes", models.JSONField(default=list)),
        *rows_into_sets("lab", "experiment", "rows"),
        migrations.AddField(
            "run",
            "deck",
            models.ForeignKey("decks.Deck", models.SET_NULL, null=True, related_name="+"),
        ),
        migrations.RunPython(link_decks, migrations.RunPython.noop),
    ]
