"""Typed lists, and rows with no header: from lines of text to claims."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from collection.lists.claims import Claim, quoted, set_count
from collection.lists.habits import Habits, Line, is_pair, numbers_in, of_kind
from collection.lists.headings import is_heading
from collection.lists.names import CardIndex
from collection.lists.reading import MAX_LINES, TOO_MANY_LINES, ListRefused
from collection.lists.tokens import Token, tokenize

MAX_LINE_LENGTH = 5_000
_BULLET = re.compile(r"(?:(?:[-–—*+>]\s|[•·◦▪●‣✓✔✅☑]|\[[xX]\]|[-*](?=[^\W\d]{2}))\s*)+")
_ORDINAL = re.compile(r"([0-9]{1,5})[.)]\s+(?=\S)")
_COMMENT = re.compile(r"(?:^|(?<=\s))(?://|#(?! ?[A-Za-z]{0,6}\d))")
_EXPORTED = re.compile(r"([0-9]+)x (\S+) (.*)")


def exported_name(name: str) -> str:
    """The name as one line of printable text."""
    return " ".join("".join(c if c.isprintable() else " " for c in name).split()) or "?"


def read_lines(texts: Iterable[tuple[int, str, str]], index: CardIndex) -> Iterator[Claim]:
    """Takes each line's number, its text as shown, and the part of it that is worth reading."""
    lines: list[Line] = []
    finish, ordinal, seen = "", 0, 0
    for number, shown, text in texts:
        text = text.strip()
        if claim := _as_exported(number, text, index, finish):
            yield claim
            continue
        if len(text) > MAX_LINE_LENGTH:
            doubt = f"This line has over {MAX_LINE_LENGTH:,} characters. Put each card on a line."
            yield Claim(number, shown, doubt=doubt)
            continue
        if bullet := _BULLET.match(text):
            text = text[bullet.end() :]
        if (marker := _ORDINAL.match(text)) and int(marker[1]) in (1, ordinal + 1):
            text, ordinal = text[marker.end() :], int(marker[1])
        text, *comment = _COMMENT.split(text, maxsplit=1)
        label, colon, rest = text.partition(":")
        heading = text if text else "".join(comment)
        if is_heading(heading, index):
            text = ""
        elif colon and is_heading(label, index):
            heading, text = label, rest
        else:
            heading = ""
        if heading:
            finishes = {token.value for token in of_kind(tokenize(heading, index)[1], "finish")}
            finish = finishes.pop() if len(finishes) == 1 else ""
        elif comment and not text.strip():
            yield from _commented_out(number, shown, comment[0], index)
        folded, tokens = tokenize(text.replace("[ ]", "☐"), index)
        if any(token.kind != "separator" for token in tokens):
            lines.append(Line(number, shown, folded, tokens, finish))
        if (seen := seen + len(tokens)) > 20 * MAX_LINES:
            raise ListRefused(TOO_MANY_LINES)
    habits = Habits(lines, index)
    for line in lines:
        yield from _claims(line, habits, index)


def _as_exported(number: int, text: str, index: CardIndex, finish: str) -> Claim | None:
    """Our own lines are matched whole, since a name can look like anything: "Foil x2"."""
    if (match := _EXPORTED.fullmatch(text)) and (card := index.catalogue.get(match[2])):
        name = exported_name(card.name)
        if match[3] in (name, f"{name} foil"):
            claim = Claim(number, text, number=card.number)
            claim.finish = finish if match[3] == name else "foil"
            set_count(claim, match[1])
            return claim
    return None


def _commented_out(number: int, shown: str, comment: str, index: CardIndex) -> Iterator[Claim]:
    folded, tokens = tokenize(comment, index)
    if of_kind(tokens, "name", "number") and not of_kind(tokens, "word", "odd"):
        claim = claim_of(Line(number, shown, folded, tokens, ""), index)
        yield replace(claim, doubt="This is marked as a comment, but it names a card. Add it?")


def _claims(line: Line, habits: Habits, index: CardIndex) -> Iterator[Claim]:
    if is_pair(line):
        tokens, doubt = habits.settle_pair(line)
        claim = claim_of(line._replace(tokens=tokens), index)
        yield replace(claim, doubt=doubt or claim.doubt)
        return
    pieces = _named_pieces(line, index) if of_kind(line.tokens, "name", "word") else _list(line)
    for tokens in pieces:
        shown = line.shown if len(pieces) == 1 else line.folded[tokens[0].start : tokens[-1].end]
        piece = line._replace(shown=shown, tokens=tokens)
        tokens, doubt = habits.settle_bare(piece)
        claim = claim_of(piece._replace(tokens=tokens), index)
        claim.doubt = claim.doubt or doubt
        yield claim


def _named_pieces(line: Line, index: CardIndex) -> list[list[Token]]:
    """Splits "Cubeman, 2 Roly, 078" at its commas, but not "017, Cubeman, 2"."""
    runs = groupby(line.tokens, lambda token: token.kind == "separator")
    pieces = [list(run) for separator, run in runs if not separator]
    if len(pieces) < 2:
        return [line.tokens]
    named = [
        bool(of_kind(piece, "name"))
        or index.resembles_a_name(" ".join(token.value for token in of_kind(piece, "word")))
        for piece in pieces
    ]
    numbered = [bool(of_kind(piece, "number")) for piece in pieces]
    each_a_card = all(map(max, named, numbered))
    return pieces if each_a_card and (sum(named) > 1 or sum(numbered) > 1) else [line.tokens]


def _list(line: Line) -> list[list[Token]]:
    """Splits "017 2x 018 015 foil, 078 x3" into a piece for each number."""
    if len(numbers_in(line.tokens)) < 2:
        return [line.tokens]
    pieces: list[list[Token]] = [[]]
    for token in line.tokens:
        leads = token.kind == "count" and line.folded[token.start] not in "x*"
        if token.kind in ("separator", "number", "bare", "odd") or leads:
            pieces += [[]] if of_kind(pieces[-1], "number", "bare", "odd") else []
        if token.kind != "separator":
            pieces[-1].append(token)
    pieces = [piece for piece in pieces if piece]
    # In "017, 018, foil" nothing says which cards the last word is about.
    return pieces if of_kind(pieces[-1], "number", "bare", "odd") else [line.tokens]


def claim_of(line: Line, index: CardIndex) -> Claim:
    """The one card that the tokens describe. A number still bare by now is the card's."""
    claim = Claim(line.number, line.shown, finish=line.finish)
    said: dict[str, list[str]] = {}
    for token in line.tokens:
        kind = {"bare": "number", "odd": "count"}.get(token.kind, token.kind)
        said.setdefault(kind, []).append(token.value)
        if kind in ("rarity", "type", "set"):
            claim.hints.append((kind, token.value))
    claim.number = said.get("number", [""])[0].lstrip("#")
    claim.finish = said.get("finish", [line.finish])[0]
    if "name" in said:
        claim.name = index.named[said["name"][0]][0].name
    if words := of_kind(line.tokens, "word"):
        if not claim.name and any(word.value.isalpha() for word in words):
            claim.name = line.folded[words[0].start : words[-1].end]
        else:
            unknown = quoted(" ".join(said["word"]))
            claim.doubt = f"We can't tell what {unknown} means here. Pick the card, or take it out."
    if "count" in said:
        set_count(claim, said["count"][0])
    sizes = Counter({kind: len(values) for kind, values in said.items()})
    if sizes["name"] > 1 or sizes["number"] > 1:
        claim.doubt = "This could be more than one card. Put each on its own line, like “2x 017”."
    elif sizes["count"] > 1 or len(set(said.get("finish", ()))) > 1:
        claim.doubt = "This has more than one count or finish. Put each on its own line."
    return claim
