"""Files named after people's own things, so that every system can save them."""

import re
import unicodedata
from collections import Counter

LONGEST = 60
UNSAFE = '\\/:*?"<>|%;'
JOINERS = "\u200c\u200d"
# Windows keeps these for its devices, whatever follows the first dot.
DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))", re.IGNORECASE)


def file_stem(name: str) -> str:
    """The file's name, without its extension."""
    safe = "".join(letter if _is_safe(letter) else " " for letter in name)
    # A file's name can have 255 bytes, and one letter can take four.
    stem = " ".join(safe.split())[:LONGEST].strip(". ") or "cards"
    return f"_{stem}" if DEVICE.match(stem) else stem


def _is_safe(letter: str) -> bool:
    return letter in JOINERS or (letter.isprintable() and letter not in UNSAFE)


class FileNames:
    """The stems in one folder, which differ even where case and accents' spelling don't count."""

    def __init__(self) -> None:
        self._asked: Counter[str] = Counter()

    def take(self, name: str) -> str:
        stem = file_stem(name)
        folded = unicodedata.normalize("NFKD", stem).casefold()
        self._asked[folded] += 1
        if (copy := self._asked[folded]) == 1:
            return stem
        number = f" ({copy})"
        return self.take(stem[: LONGEST - len(number)] + number)
