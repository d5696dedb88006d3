import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="CardSet",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("format", models.PositiveSmallIntegerField()),
                ("rows", models.JSONField()),
                ("asked_for", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
    ]
