"""Reading settings from the environment, with a sentence for each that is wrong."""

import ipaddress
import os
import sys
from importlib.util import find_spec
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured


def text(name: str) -> str:
    """An empty variable counts as unset, which is how a compose file passes one on."""
    return os.environ.get(name, "").strip()


def number(name: str, default: int) -> int:
    value = text(name) or str(default)
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {value!r}.")
    return int(value)


def _url(name: str, schemes: tuple[str, ...], example: str) -> SplitResult:
    try:
        url = urlsplit(text(name))
        if not text(name) or (url.scheme in schemes and url.port != 0):
            return url
    except ValueError:
        pass
    # The value isn't shown, since it may hold a password.
    raise ImproperlyConfigured(f"{name} must look like {example}")


def site_url() -> SplitResult:
    url = _url("CUBECREATURES_URL", ("http", "https"), "https://cards.example.org")
    if url.scheme and (not url.hostname or url.username or url.path.strip("/") or url.query):
        raise ImproperlyConfigured(
            "CUBECREATURES_URL must be a host with nothing after it, "
            "such as https://cards.example.org"
        )
    return url


def proxy(default: str) -> str:
    value = text("CUBECREATURES_PROXY") or default
    try:
        return value if value in ("", "*") else str(ipaddress.ip_address(value))
    except ValueError:
        raise ImproperlyConfigured(
            f"CUBECREATURES_PROXY must be one IP address or *, not {value!r}."
        ) from None


def redis_url() -> str:
    _url("REDIS_URL", ("redis", "rediss", "redis+socket"), "redis://host:6379/0")
    return text("REDIS_URL")


def postgresql() -> dict[str, Any] | None:
    example = "postgres://name:password@host:5432/database"
    if not _url("DATABASE_URL", ("postgres", "postgresql"), example).scheme:
        return None
    if find_spec("psycopg") is None:
        raise ImproperlyConfigured(
            "DATABASE_URL is set, but PostgreSQL's driver is not installed. "
            f'Run: {sys.executable} -m pip install "psycopg[binary]"'
        )
    database: dict[str, Any] = environ.Env.db_url_config(text("DATABASE_URL"))
    if not database["NAME"]:
        raise ImproperlyConfigured(f"DATABASE_URL must name a database, like {example}")
    options = {"connect_timeout": 5} | database.get("OPTIONS", {})
    return database | {"OPTIONS": options, "CONN_HEALTH_CHECKS": True}
