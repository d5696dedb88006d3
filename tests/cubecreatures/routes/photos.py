from collection.catalogue.readings import services
from collection.catalogue.readings.memory import in_process
from tests.support.who import ANYONE, PARENT, SIGNED_IN

WHO_MAY = {
    ANYONE: "catalogue:read_photo",
    SIGNED_IN: "api:photo_readings api:photo_reading.delete",
    PARENT: """
        binders:loose catalogue:frame api:card_photo_frame api:photo_reading
        api:photo_reading_picture api:photo_reading_keep
    """,
}


def arguments(name, world):
    """A new one each time, since no rollback brings back a reading that was ended."""
    if "photo_reading" not in name:
        return None
    reading = services.Reading("ours", world.parent.pk, "done", pictures=[0])
    services._save(reading, is_new=True)
    in_process.set(reading.key(0), b"webp", ex=600)
    return {"id": reading.id, "picture": 0}
