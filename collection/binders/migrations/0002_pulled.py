from collections import Counter
from typing import Any

from django.db import migrations, models


def count_pulls(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    counts = apps.get_model("binders", "Count").objects.using(alias)
    for binder in apps.get_model("binders", "Binder").objects.using(alias):
        pulled = Counter[str]()
        for cards in binder.packs.values_list("cards", flat=True):
            pulled.update(cards)
        counts.bulk_create(
            [counts.model(binder=binder, key=key, copies=0, pulled=n) for key, n in pulled.items()],
            update_conflicts=True,
            unique_fields=["binder", "key"],
            update_fields=["pulled"],
        )


class Migration(migrations.Migration):
    dependencies = [("binders", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="count", name="pulled", field=models.IntegerField(default=0)
        ),
        migrations.RunPython(count_pulls, migrations.RunPython.noop),
    ]
