from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from games.packing import PackedJSONField

PACKED = ("events", "view", "hands")


def json_into_bytes(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """The rows stay plain JSON, which is still read. PostgreSQL has no cast for it."""
    if editor.connection.vendor == "postgresql":
        changes = (
            f"""ALTER "{name}" TYPE bytea USING convert_to("{name}"::text, 'UTF8')"""
            for name in PACKED
        )
        editor.connection.check_constraints()
        editor.execute(f"ALTER TABLE games_moverow {', '.join(changes)}")


class Migration(migrations.Migration):
    dependencies = [("games", "0005_challenge")]

    operations = [
        migrations.RunPython(json_into_bytes),
        # SQLite keeps any value in any column, so one rebuild of the table, below, does for all.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField("moverow", name, PackedJSONField()) for name in PACKED
            ]
        ),
        migrations.AlterField(
            "moverow",
            "game",
            models.ForeignKey("games.game", models.CASCADE, related_name="rows", db_index=False),
        ),
    ]
