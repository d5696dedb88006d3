"""Prints the commands, flags and exported names of the checkout that it is run in, as JSON."""

import inspect
import json
import os
import sys
from importlib import import_module

EXPORTING = ("games.engine", "collection.lists")


def commands():
    from django.core.management import get_commands, load_command_class

    found = {}
    for name, app in get_commands().items():
        if app in ("cubecreatures", "collection", "games") or name == "changepassword":
            actions = load_command_class(app, name).create_parser("", name)._actions
            found[name] = {
                flag: {"required": action.required, "choices": [*map(str, action.choices or ())]}
                for action in actions
                for flag in action.option_strings or [f"<{action.dest}>"]
            }
    return found


def exports():
    """Each name's parameters as [name, is it required], for those that are functions."""

    def parameters(thing):
        found = inspect.signature(thing).parameters.values() if inspect.isfunction(thing) else ()
        return [[parameter.name, parameter.default is parameter.empty] for parameter in found]

    return {
        f"{module.__name__}.{name}": parameters(getattr(module, name))
        for module in map(import_module, EXPORTING)
        for name in module.__all__
    }


if __name__ == "__main__":
    import django

    sys.path.insert(0, ".")
    os.environ["DJANGO_SETTINGS_MODULE"] = "cubecreatures.settings"
    django.setup()
    print(json.dumps({"commands": commands(), "exports": exports()}, indent=1, sort_keys=True))
