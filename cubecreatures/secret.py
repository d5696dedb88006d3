"""The secret key, made on first use and kept with the data."""

import contextlib
import os
import secrets
import tempfile
from functools import cache
from pathlib import Path


@cache
def stored_secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=folder)
        with os.fdopen(handle, "w") as file:
            file.write(secrets.token_urlsafe(50))
        # Linking fails if the key exists, so processes that start together agree on one.
        with contextlib.suppress(FileExistsError):
            os.link(draft, path)
        Path(draft).unlink()
    return path.read_text().strip()
