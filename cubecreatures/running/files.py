"""Static files, under an address that changes whenever any of them does.

The hash is a folder in the address, so a module's imports and a stylesheet's pictures, which are
relative, carry it with no build step.
"""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest
from whitenoise.middleware import WhiteNoiseMiddleware

FOR_A_YEAR = f"max-age={365 * 24 * 60 * 60}, public, immutable"
HASHED = re.compile(rf"{settings.STATIC_URL}([0-9a-f]{{10}})/(.+)")


@cache
def files_hash() -> str:
    found = (file for finder in finders.get_finders() for file in finder.list([]))
    digest = hashlib.sha256()
    for name, path in sorted((name, storage.path(name)) for name, storage in found):
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()[:10]


class HashedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(f"{files_hash()}/{name}")


class ServeFiles(WhiteNoiseMiddleware):
    """An address with an old hash, or with none, gets today's file, but not to keep."""

    def __call__(self, request: HttpRequest) -> Any:
        if hashed := HASHED.fullmatch(request.path_info):
            request.path_info = self.static_prefix + hashed[2]
        response = super().__call__(request)
        if hashed and hashed[1] == files_hash() and response.status_code in (200, 206, 304):
            response["Cache-Control"] = FOR_A_YEAR
        return response
