"""Who may open each route, a module for each part of the site.

A module has `WHO_MAY`. If `world.py` can't fill in its routes' addresses, it also has `stock(world,
name)`, which adds its own things, and `arguments(route, world)`, which names them.
"""

import pkgutil
from importlib import import_module

PARTS = [import_module(f"{__name__}.{part.name}") for part in pkgutil.iter_modules(__path__)]
