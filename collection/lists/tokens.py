"""Splitting a typed line into names, numbers, counts, finishes and leftover words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from collection.cards.card import FOIL, STANDARD
from collection.lists.names import CardIndex, fold, squash

YES = {"yes", "y", "true", "x", "✓", "✔", "✅", "☑", "ja", "oui", "si", "wahr", "vrai"}
NO = {"no", "n", "false", "none", "✗", "❌", "☐", "nein", "non", "falsch", "faux"}
TYPES = "creature|action|upgrade|reaction"
RARITY = re.compile(r"(?:(?:ultra|cube)\W?)?rare|(?:un)?common|limited edition", re.IGNORECASE)
_FOIL = r"(?:(?:rainbow|reverse|etched)[ -]?)?(?:foil(?:s|ed)?|holo(?:s|foil|graphic)?|shiny)"
_RARITY = r"(?:ultra(?:[ -]?rare)?|cube[ ]?rare|limited(?:[ ]edition)?|rare|(?:un)?common|ur)"
_CONDITION = r"near[ -]?mint|mint|nm|lp|mp|hp(?![ ]?\d)"
_FINISH = re.compile(
    rf"\b(?P<not>(?:non|not|no)[ -]?)?{_FOIL}\b|^(?:standard|normal|regular|plain)$"
)
_FACTS = re.compile(
    rf"(?:\W*(?:(?:non|not|no)?[ -]?{_FOIL}|standard|normal|regular|plain|{_RARITY}|{_CONDITION}"
    rf"|{TYPES}|(?:lightly|moderately|heavily|very) |played|good|excellent"
    r"|fair|poor|damaged|worn|bent|used|new|ok|english|en|unlimited|1st edition|cc|main))+\W*"
)
WHOLE = re.compile(r"([0-9]+)(?:[.,]00?)?")
SPILT = re.compile(r"\d+$|foil", re.IGNORECASE)
_SPELLED = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_END = r"(?![^\W\d_])"
_TOKEN = re.compile(
    rf"""
      (?P<standard>(?:(?:non|not|no)[ -]?{_FOIL}|standard|std|normal|regular|reg|plain|nf){_END})
    | (?P<foil>\*[fe]\*|(?:{_FOIL}|f){_END})
    | (?P<rarity>{_RARITY}{_END})
    | (?P<type>(?:{TYPES}){_END})
    | (?P<noise>[$£€][ ]?\d{{1,9}}(?:[.,]\d\d?)?
        | (?:{_CONDITION}|cube[ ]creatures|cc|of|an?|cards?(?![ ]\d)){_END})
    | (?:\#|(?:no|nr|number|card)\.?)[ ]?(?P<marked>\d{{1,9}}(?:/\d{{1,9}})?)
    | (?:qty|quantity|count)[ :=]{{0,3}}(?P<count>\d+)(?![.,]?\d)
    | (?P<odd>(?<![\w)])-\d+|\d,\d+(?=x)|\d{{3}}[ ]-[ ]\d{{3}}|\d+(?:\.(?!00?(?!\d))|-)\d+|\.\d+)
    | (?P<printed>\d+[ ]?/[ ]?\d+)
    | (?P<digits>\d+)(?:\.00?(?!\d))?
    | (?P<times>(?:x|times|copy|copies|pcs){_END}|\*(?=[ ]?\d)|(?<=\d)\*(?=[ ]))
    | (?P<separator>[,;|\t+]|and{_END})
    | (?P<letters>[^\W\d_]+)(?P<tail>[ -]?\d{{1,9}}(?:/\d{{1,9}})?)?
    | (?P<word>[*?✨⭐🌟★☐❌✗~])
    """,
    re.VERBOSE,
)
_GLUED_TIMES = re.compile(r"(?<=\dx)(?=[a-z]{3})|(?<=[a-z]{3})(?=x\d)")
_SET_CODE = re.compile(r"[(\[]([a-z][a-z0-9]{1,5})[)\]] ?(?=\d+(?: |$))")


class Token(NamedTuple):
    """Kinds: name, number (surely a card's), bare (a count or a card), count, odd (not a whole
    number), finish, rarity, type, set, separator and word (anything that we don't know)."""

    kind: str
    value: str
    start: int
    end: int


class Line(NamedTuple):
    number: int
    shown: str
    folded: str
    tokens: list[Token]


def of_kind(tokens: list[Token], *kinds: str) -> list[Token]:
    return [token for token in tokens if token.kind in kinds]


def without_decimals(cell: str) -> str:
    """A spreadsheet writes 17 as 17.0."""
    return match[1] if (match := WHOLE.fullmatch(cell)) else cell


def finish_named(text: str) -> str:
    """The finish that a cell or a header mentions, if any."""
    if not (match := _FINISH.search(text[:200].lower().replace("_", " "))):
        return ""
    return FOIL if re.search(_FOIL, match[0]) and not match["not"] else STANDARD


def describes_a_card(text: str) -> bool:
    """Whether it holds only a finish, rarity, type or condition: "Near Mint Holofoil"."""
    return len(text) < 40 and bool(_FACTS.fullmatch(text.lower().replace("_", " ")))


def tokenize(text: str, index: CardIndex) -> tuple[str, list[Token]]:
    """The folded text, and the tokens that point into it."""
    text = _GLUED_TIMES.sub(" ", fold(text))
    tokens: list[Token] = []
    done = 0
    for start, end, name in index.names_in(text):
        if name not in (FOIL, STANDARD):
            tokens += [*_scan(text, done, start, index), Token("name", name, start, end)]
            done = end
    tokens += _scan(text, done, len(text), index)
    return text, _with_counts(_with_set_code(text, tokens))


def _scan(text: str, position: int, end: int, index: CardIndex) -> Iterator[Token]:
    while match := _TOKEN.search(text, position, end):
        kind = match.lastgroup or ""
        value, (start, position) = match[kind], match.span()
        letters = match["letters"]
        if kind == "tail" and (letters in index.prefixes or match[0].upper() in index.catalogue):
            kind, value = "number", match[0]
        elif letters:
            kind, value, position = *_word(letters, index), match.end("letters")
        elif kind in (STANDARD, FOIL):
            kind, value = "finish", kind
        elif kind == "digits":
            kind = "number" if value[0] == "0" and value.strip("0") else "bare"
        elif kind in ("marked", "printed"):
            kind, value = "number", f"#{value}"
        elif kind == "rarity":
            value = squash(value)
        if kind != "noise":
            yield Token(kind, value, start, position)


def _word(word: str, index: CardIndex) -> tuple[str, str]:
    if word in _SPELLED:
        return "count", str(_SPELLED.index(word) + 1)
    return "set" if word in index.sets else "word", word


def _with_set_code(text: str, tokens: list[Token]) -> list[Token]:
    """In "2 Cubeman (CC) 17", what follows the set's code is the card's number."""
    code = _SET_CODE.search(text)
    if not code or any(t.start == code.start(1) and t.kind not in ("word", "set") for t in tokens):
        return tokens
    return [
        token._replace(kind="number", value=f"#{token.value}")
        if token.start == code.end() and token.kind == "bare" and not of_kind(tokens, "set")
        else token
        for token in tokens
        if token.kind == "set" or not code.start() < token.start < code.end()
    ]


def _with_counts(tokens: list[Token]) -> list[Token]:
    """Joins each "x" to the number beside it that is the count."""
    joined: list[Token] = []
    skip = False
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        if skip or token.kind != "times":
            joined += [] if skip else [token]
            skip = False
            continue
        left = joined[-1] if joined and joined[-1].kind in ("bare", "odd") else None
        right = following if following and following.kind in ("bare", "odd") else None
        if left and right:
            # As in "2x 17", "17 x2" and "17 x 2". In "2 x 3" neither is known to be the count.
            leans = (token.start - left.end) - (right.start - token.end)
            leans = leans or len(left.value) - len(right.value)
            left, right = left if leans < 0 else None, right if leans > 0 else None
        if left:
            joined[-1] = Token("count", left.value, left.start, token.end)
        elif right:
            joined.append(Token("count", right.value, token.start, right.end))
            skip = True
        elif not (joined and joined[-1].kind == "count"):
            joined.append(token._replace(kind="word"))
    return joined
