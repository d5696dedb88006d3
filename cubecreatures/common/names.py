"""The names that people give to their things."""

import unicodedata
from collections.abc import Callable, Container

from cubecreatures.common.refusals import Refusal


def checked_name(name: str, thing: str, longest: int) -> str:
    name = name.strip()
    kinds = {unicodedata.category(letter) for letter in name}
    # Marks of direction and joiners are part of some names, but alone they show nothing.
    if len(name) > longest or kinds <= {"Cf", "Zs"}:
        raise Refusal(f"A {thing}'s name needs 1 to {longest} characters.", "bad_name")
    if kinds & {"Cc", "Cs"}:
        raise Refusal(f"A {thing}'s name must be one line of ordinary text.", "bad_name")
    return name


def unused_name(
    wanted: str, taken: Container[str], longest: int, fold: Callable[[str], str] = str
) -> str:
    """“My deck”, or else “My deck 2”, and so on. Names are looked up in `taken` through `fold`."""
    name, copy = wanted, 1
    while fold(name) in taken:
        copy += 1
        name = f"{wanted[: longest - len(f' {copy}')].rstrip()} {copy}"
    return name
