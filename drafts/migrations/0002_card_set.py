from django.db import migrations

from collection.cardsets.migrating import rows_into_sets


class Migration(migrations.Migration):
    dependencies = [("cardsets", "0001_initial"), ("drafts", "0001_initial")]

    operations = rows_into_sets("drafts", "draft", "stats")
