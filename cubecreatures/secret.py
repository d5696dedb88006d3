"""The secret key, made on first use and kept with the data."""

import contextlib
import os
import secrets
import tempfile
from functools import cache
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

KEY_FILE = "secret-key"
# Left in the data folder by a site that has run there. It holds the database's `site_id`.
SITE_FILE = "site-id"


@cache
def stored_secret_key(folder: Path) -> str:
    if not (folder / SITE_FILE).exists() and read_key(folder) is None:
        save_key(folder, make_key())
    if key := read_key(folder):
        return key
    raise ImproperlyConfigured(
        f"The secret key {folder / KEY_FILE} is lost. Start the site, which gets it back."
    )


def make_key() -> str:
    return secrets.token_urlsafe(50)


def read_key(folder: Path) -> str | None:
    """None without the file, and empty if it holds nothing or rubbish."""
    try:
        key = (folder / KEY_FILE).read_text().strip()
    except FileNotFoundError:
        return None
    except UnicodeDecodeError:
        return ""
    return "" if "\0" in key else key


def save_key(folder: Path, key: str) -> None:
    """Unless there is one, so that processes that start together agree."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=folder)
    try:
        with os.fdopen(handle, "w") as file:
            file.write(key)
            file.flush()
            os.fsync(handle)
        with contextlib.suppress(FileExistsError):
            os.link(draft, folder / KEY_FILE)
    finally:
        Path(draft).unlink()
