from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

FACES = (
    "red-round-grin-cap",
    "teal-shiny-rosy-bear_ears",
    "blue-wink-tongue-propeller",
    "green-round-fangs-horns",
    "purple-shiny-grin-antennae",
)


def give_first_profiles(apps: Any, schema_editor: Any) -> None:
    Profile = apps.get_model("accounts", "Profile")
    users = apps.get_model("accounts", "User").objects.order_by("pk")
    Profile.objects.bulk_create(
        (
            Profile(
                owner_id=pk,
                name="Me" if is_guest else name,
                face=FACES[pk % len(FACES)],
                is_set_up=False,
                arrived=joined,
            )
            for pk, name, is_guest, joined in users.values_list(
                "pk", "username", "is_guest", "joined"
            )
        ),
        batch_size=500,
    )
    # PostgreSQL alters no table while its checks are pending, and an upgrade is one transaction.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="asked_to_sign_up",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="user",
            name="let_back_in",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="user",
            name="time_zone",
            field=models.CharField(blank=True, default="", max_length=64),
        ),
        migrations.CreateModel(
            name="Code",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("pairing", "Pairing"), ("way back", "Way Back")], max_length=10
                    ),
                ),
                ("letters", models.CharField(max_length=16, unique=True)),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("shown", "Shown"),
                            ("asked", "Asked"),
                            ("agreed", "Agreed"),
                            ("used", "Used"),
                        ],
                        default="shown",
                        max_length=10,
                    ),
                ),
                ("expires", models.DateTimeField()),
                ("asker", models.CharField(blank=True, max_length=32)),
                ("asker_name", models.CharField(blank=True, max_length=40)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="codes",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Profile",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("face", models.CharField(max_length=80)),
                ("cannot_read", models.BooleanField(default=False)),
                ("is_set_up", models.BooleanField(default=True)),
                ("arrived", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="profiles",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("arrived", "pk"),
            },
        ),
        migrations.CreateModel(
            name="Device",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("session_key", models.CharField(max_length=40, unique=True)),
                ("name", models.CharField(max_length=40)),
                ("is_paired", models.BooleanField(default=False)),
                ("joined", models.DateTimeField(default=django.utils.timezone.now)),
                ("last_seen", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="devices",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "profile",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="devices",
                        to="accounts.profile",
                    ),
                ),
            ],
            options={
                "ordering": ("joined", "pk"),
            },
        ),
        migrations.RunPython(give_first_profiles, migrations.RunPython.noop),
    ]
