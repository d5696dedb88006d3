"""From the tokens about one card to a claim."""

from collections import defaultdict

from collection.cards.card import FOIL
from collection.lists.claims import Claim, quoted, set_count, traits
from collection.lists.names import CardIndex
from collection.lists.tokens import YES, Line, of_kind

_MAY_MEAN_FOIL = YES | set("*✨⭐🌟★")


def claim_of(line: Line, index: CardIndex) -> Claim:
    """The one card that the tokens describe. A number still bare by now is the card's."""
    claim = Claim(line.number, line.shown)
    said: dict[str, list[str]] = defaultdict(list)
    for token in line.tokens:
        kind = {"bare": "number", "odd": "count"}.get(token.kind, token.kind)
        said[kind].append(token.value)
        if kind in ("rarity", "type", "set"):
            claim.hints.append((kind, token.value))
    claim.number = "".join(said["number"][:1]).lstrip("#")
    claim.finish = "".join(said["finish"][:1])
    if said["name"]:
        claim.name = index.named[said["name"][0]][0].name
    elif any(len(word) > 1 for word in said["word"]):
        words = of_kind(line.tokens, "word")
        claim.name = _as_typed(line.folded[words[0].start : words[-1].end], line.shown)
        said["word"] = []
    if said["count"]:
        set_count(claim, said["count"][0])
    claim.finish_unsure = bool(said["word"])
    if said["word"] and set(said["word"]) <= _MAY_MEAN_FOIL and claim.name:
        claim.finish = claim.finish or FOIL
    claim.doubt = _doubt(claim, said, index) or claim.doubt
    return claim


def _as_typed(folded: str, shown: str) -> str:
    start = shown.lower().find(folded) if shown.isascii() else -1
    return shown[start : start + len(folded)] if start >= 0 else folded


def _doubt(claim: Claim, said: dict[str, list[str]], index: CardIndex) -> str:
    if said["word"] == ["x"] and said["count"] and not claim.name:
        return "Either number could be the count. Write the card with three digits, like “2x 003”."
    if len(said["name"]) > 1 or len(said["number"]) > 1:
        return "This could be more than one card. Put each on its own line, like “2x 017”."
    if len(said["count"]) > 1 or len(set(said["finish"])) > 1:
        return "This has more than one count or finish. Put each on its own line."
    if said["word"] and set(said["word"]) <= _MAY_MEAN_FOIL:
        return f"Does {quoted(said['word'][0])} mean foil? Choose the card, or write “foil”."
    if said["word"]:
        unknown = quoted(" ".join(said["word"]))
        return f"We can't tell what {unknown} means here. Choose the card, or take that out."
    if claim.name:
        return ""
    if claim.doubt and not claim.number:
        return "This isn't a card's number. Write each card out, like “017 018 019”."
    card, hints = index.numbered(claim.number), {hint for hint in claim.hints if hint[0] != "set"}
    # "Rare 3" and "Common 1" are likelier tallies than cards.
    if card and hints and (len(claim.number) < 3 or not hints <= traits(card)):
        return f"Number {card.number} is {card.name} ({card.rarity} {card.type}). Is that the card?"
    return ""
