import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0002_seat_profile"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="result",
                        serialize=False,
                        to="tables.seat",
                    ),
                ),
                ("side", models.CharField(max_length=1)),
                (
                    "outcome",
                    models.CharField(
                        choices=[("won", "Won"), ("lost", "Lost"), ("drew", "Drew")], max_length=4
                    ),
                ),
                ("by_person", models.BooleanField()),
                (
                    "bot",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("easy", "Pip"),
                            ("normal", "Bolt"),
                            ("hard", "Sage"),
                            ("random", "Dizzy"),
                        ],
                        max_length=10,
                    ),
                ),
                ("best_hit", models.PositiveIntegerField(default=0)),
                ("best_card", models.TextField(blank=True)),
            ],
        ),
        migrations.AddField(
            model_name="seat",
            name="own_device",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="SeatChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("letter", models.CharField(max_length=1)),
                ("what", models.CharField(max_length=10)),
                ("name", models.CharField(max_length=40)),
                (
                    "bot",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("easy", "Pip"),
                            ("normal", "Bolt"),
                            ("hard", "Sage"),
                            ("random", "Dizzy"),
                        ],
                        max_length=10,
                    ),
                ),
                ("former_name", models.CharField(max_length=40)),
                (
                    "former_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="former_seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seat_changes",
                        to="tables.table",
                    ),
                ),
            ],
            options={
                "ordering": ("version", "letter"),
            },
        ),
    ]
