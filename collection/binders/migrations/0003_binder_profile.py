from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def give_first_binders(apps: Any, schema_editor: Any) -> None:
    binders = apps.get_model("binders", "Binder").objects
    profile = apps.get_model("accounts", "Profile").objects.filter(owner=models.OuterRef("owner"))
    kept = binders.filter(owner=models.OuterRef("owner"), removed=False).order_by("arrived", "pk")
    binders.filter(pk=models.Subquery(kept.values("pk")[:1])).update(
        profile=models.Subquery(profile.values("pk")[:1])
    )
    # PostgreSQL alters no table while its checks are pending, and an upgrade is one transaction.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_households"), ("binders", "0002_pulled")]

    operations = [
        migrations.AddField(
            model_name="binder",
            name="profile",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="binder",
                to="accounts.profile",
            ),
        ),
        migrations.RunPython(give_first_binders, migrations.RunPython.noop),
    ]
