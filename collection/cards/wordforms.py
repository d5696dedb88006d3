"""Telling that two words are forms of one, for the card search and the referee."""

import re
from functools import lru_cache

IRREGULAR = {
    "stole": "steal",
    "stolen": "steal",
    "thieves": "thief",
    "drew": "draw",
    "drawn": "draw",
    "took": "take",
    "taken": "take",
    "gave": "give",
    "given": "give",
    "dealt": "deal",
    "armour": "armor",
}


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """The same for heal, heals, healed, healer and healing. It need not be a word."""
    form = re.sub(r"(?<=..)ie[sd]$", "y", IRREGULAR.get(word, word))
    for ending in (r"(?<=..[^s])s$", r"(?<=...)(ing|ed|er|ion)$", r"(?<=..)e$"):
        form = re.sub(ending, "", form)
    return re.sub(r"(?<=..)(.)\1$", r"\1", form)
