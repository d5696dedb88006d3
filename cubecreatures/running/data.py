"""Getting the stored data ready for this release."""

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandError


def prepare_data() -> None:
    """Migrate, which also loads the built-in cards."""
    try:
        settings.DATA.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise CommandError(
            f"The data folder {settings.DATA} can't be made ({error.strerror}). "
            "Set CUBECREATURES_DATA to another folder."
        ) from error
    call_command("migrate", verbosity=0, interactive=False)
