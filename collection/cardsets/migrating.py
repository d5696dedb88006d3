"""For the migrations of models that kept their own rows of cards in the first release."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.operations.base import Operation

from collection.cardsets.models import content_key

RELEASED_FORMAT = 1


def rows_into_sets(app: str, model: str, field: str) -> list[Operation]:
    """Replaces a JSON field of set-file rows by number with a foreign key called `card_set`."""

    def move(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
        alias = editor.connection.alias
        holders = apps.get_model(app, model)._base_manager.using(alias)
        sets = apps.get_model("cardsets", "CardSet").objects.using(alias)
        for pk in list(holders.values_list("pk", flat=True)):
            rows = holders.values_list(field, flat=True).get(pk=pk)
            key = content_key(RELEASED_FORMAT, rows)
            sets.only("key").get_or_create(
                key=key, defaults={"format": RELEASED_FORMAT, "rows": rows}
            )
            holders.filter(pk=pk).update(card_set=key)
        # PostgreSQL won't alter a table while checks of its foreign keys are put off.
        editor.connection.check_constraints()

    def move_back(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
        alias = editor.connection.alias
        holders = apps.get_model(app, model)._base_manager.using(alias)
        for stored in apps.get_model("cardsets", "CardSet").objects.using(alias):
            holders.filter(card_set=stored).update(**{field: stored.rows})
        editor.connection.check_constraints()

    def link(null: bool) -> models.ForeignKey:
        return models.ForeignKey("cardsets.CardSet", models.PROTECT, null=null, related_name="+")

    return [
        migrations.AddField(model, "card_set", link(null=True)),
        migrations.AlterField(model, field, models.JSONField(null=True)),
        migrations.RunPython(move, move_back),
        migrations.AlterField(model, "card_set", link(null=False)),
        migrations.RemoveField(model, field),
    ]
