"""Small drawing functions, each registered under its own name when its module is imported."""

from importlib import import_module
from pkgutil import iter_modules

from collection.art.registry import PARTS

__all__ = ["PARTS"]

for module in iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")
