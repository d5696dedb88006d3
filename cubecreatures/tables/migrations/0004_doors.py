import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import cubecreatures.common.sharing


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0003_results"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Door",
            fields=[
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="door",
                        serialize=False,
                        to="tables.table",
                    ),
                ),
                ("is_open", models.BooleanField(default=True)),
                (
                    "token",
                    models.CharField(
                        default=cubecreatures.common.sharing.new_token, max_length=32, unique=True
                    ),
                ),
                ("letters", models.CharField(max_length=16, unique=True)),
                ("expires", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Departure",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="departures",
                        to="tables.table",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="departures",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
