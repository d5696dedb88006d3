from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def seat_first_profiles(apps: Any, schema_editor: Any) -> None:
    """Where people shared a device, it is the seat with the account's name, or else the first."""
    seats = apps.get_model("tables", "Seat").objects
    profile = apps.get_model("accounts", "Profile").objects.filter(owner=models.OuterRef("user"))
    shared = seats.filter(table=models.OuterRef("table"), user=models.OuterRef("user"))
    likeliest = shared.order_by(
        models.Case(models.When(name=models.F("user__username"), then=0), default=1), "letter"
    )
    seats.filter(pk=models.Subquery(likeliest.values("pk")[:1])).update(
        profile=models.Subquery(profile.values("pk")[:1]),
        face=models.Subquery(profile.values("face")[:1]),
    )
    # PostgreSQL alters no table while its checks are pending, and an upgrade is one transaction.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_households"),
        ("tables", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="face",
            field=models.CharField(blank=True, default="", max_length=80),
        ),
        migrations.AddField(
            model_name="seat",
            name="profile",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seats",
                to="accounts.profile",
            ),
        ),
        migrations.RunPython(seat_first_profiles, migrations.RunPython.noop),
    ]
