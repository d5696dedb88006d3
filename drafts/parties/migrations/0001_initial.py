import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0002_households"),
        ("drafts", "0002_card_set"),
        ("tables", "0004_doors"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Party",
            fields=[
                (
                    "table_ptr",
                    models.OneToOneField(
                        auto_created=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="tables.table",
                    ),
                ),
                ("source", models.CharField(default="simulated", max_length=10)),
                ("pairs", models.PositiveSmallIntegerField()),
                ("equal_picks", models.BooleanField(default=False)),
                ("packs_each", models.PositiveSmallIntegerField(null=True)),
                ("odds", models.JSONField()),
                ("is_arranged", models.BooleanField(default=False)),
                ("drafts", models.ManyToManyField(related_name="parties", to="drafts.draft")),
            ],
            options={
                "abstract": False,
            },
            bases=("tables.table",),
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("face", models.CharField(max_length=80)),
                ("own_device", models.BooleanField(default=False)),
                ("table", models.PositiveSmallIntegerField(default=0)),
                (
                    "profile",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="memberships",
                        to="accounts.profile",
                    ),
                ),
                (
                    "seat",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="member",
                        to="tables.seat",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "party",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="parties.party",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
    ]
