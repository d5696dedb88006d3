import contextlib
import ctypes
import sys

from django.apps import AppConfig

from cubecreatures.celery import make_app

M_ARENA_MAX = -8


class SiteConfig(AppConfig):
    name = "cubecreatures"

    def ready(self) -> None:
        make_app(current=True).set_default()
        _share_one_heap()


def _share_one_heap() -> None:
    """glibc gives each thread a heap of its own, and each then keeps the 12 MB that it took to
    draw a picture. Our threads take turns at the interpreter, so they lose nothing by sharing."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):  # Not every Linux has glibc.
            ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
