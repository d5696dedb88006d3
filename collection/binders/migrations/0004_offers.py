from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("binders", "0003_binder_profile"),
    ]

    operations = [
        migrations.AddField(
            model_name="binder",
            name="shared_as",
            field=models.CharField(blank=True, default="", max_length=40),
        ),
        migrations.AddField(
            model_name="binder",
            name="takes_offers",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="entry",
            name="kind",
            field=models.CharField(
                choices=[
                    ("pack", "Pack"),
                    ("import", "Import"),
                    ("gift", "Gift"),
                    ("correction", "Correction"),
                    ("trade", "Trade"),
                    ("swap", "Swap"),
                ],
                max_length=10,
            ),
        ),
    ]
