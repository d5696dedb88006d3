"""Whether a bare number is a count or a card, judged by how the rest of the list is written."""

from collections import Counter
from itertools import pairwise

from collection.cards.card import MAIN_SET
from collection.lists.names import CardIndex
from collection.lists.tokens import Line, Token, of_kind


def numbers_in(tokens: list[Token]) -> list[Token]:
    return of_kind(tokens, "number", "bare")


def is_pair(line: Line) -> bool:
    """Exactly two numbers, of which either could be a count: "2 17", but not "017 102"."""
    numbers = numbers_in(line.tokens)
    return (
        len(numbers) == 2
        and not of_kind(line.tokens, "name", "word", "count", "odd")
        and any(token.kind == "bare" and len(token.value) != 3 for token in numbers)
    )


def _is_digit(token: Token) -> bool:
    return token.kind == "bare" and len(token.value) == 1


def _as_count(tokens: list[Token], count: Token) -> list[Token]:
    return [token._replace(kind="count") if token is count else token for token in tokens]


def _counts_its_foils(tokens: list[Token]) -> bool:
    """Like "3 Cubeman (1 foil)", which could be three cards or four."""
    return len(of_kind(tokens, "bare", "count")) > 1 and any(
        _is_digit(token) and following.kind == "finish" for token, following in pairwise(tokens)
    )


class Habits:
    def __init__(self, lines: list[Line], count_at: int | None, index: CardIndex) -> None:
        """`count_at` is where a header puts the count in a line of two numbers, if one does."""
        self._index = index
        pairs = [numbers_in(line.tokens) for line in lines if is_pair(line)]
        self._count_at = next((at for at in (0, 1) if self._counts_stand_at(at, pairs)), count_at)
        # By side of the name: how often a lone number is that card's own, and how often not.
        self._own: Counter[bool] = Counter()
        self._other: Counter[bool] = Counter()
        for line in lines:
            names, numbers = of_kind(line.tokens, "name"), of_kind(line.tokens, "number", "count")
            bare = of_kind(line.tokens, "bare")
            if len(names) == len(bare) == 1 and not numbers:
                before = bare[0].start < names[0].start
                if not self._is_own(bare[0], names[0]):
                    self._other[before] += 1
                elif bare[0].value != "1":
                    self._own[before] += 1

    @staticmethod
    def _counts_stand_at(at: int, pairs: list[list[Token]]) -> bool:
        counts, cards = [pair[at] for pair in pairs], [pair[1 - at] for pair in pairs]
        if len(pairs) < 2 or of_kind(counts, "number"):
            return False
        mostly_small = 2 * sum(map(_is_digit, counts)) >= len(pairs)
        cards_are_larger = len(pairs) > 2 and 2 * sum(map(_is_digit, cards)) < len(pairs)
        return mostly_small and (bool(of_kind(cards, "number")) or cards_are_larger)

    def _is_own(self, number: Token, name: Token) -> bool:
        return self._index.numbered(number.value) in self._index.named[name.value]

    def settle_pair(self, tokens: list[Token]) -> tuple[list[Token], str]:
        """The tokens with the likelier count marked, and a question unless that is certain."""
        pair = numbers_in(tokens)
        if self._count_at is not None:
            return _as_count(tokens, pair[self._count_at]), ""
        count, card = sorted(pair, key=lambda token: (token.kind != "bare", len(token.value)))
        doubt = (
            f"This could be two cards, or a count and a card. Write “{count.value[:9]}x "
            f"{card.value[:12].upper().zfill(3)}”, or put each card on its own line."
        )
        marked = card.value.startswith("#") and _is_digit(count)
        return _as_count(tokens, count), "" if marked else doubt

    def settle_bare(self, tokens: list[Token]) -> tuple[list[Token], str]:
        """The same for the numbers beside a name: "2 Cubeman", "Cubeman 17", "17, Cubeman, 2"."""
        bare, names = of_kind(tokens, "bare"), of_kind(tokens, "name")
        if names and _counts_its_foils(tokens):
            doubt = "Put the foils on a line of their own, like “2x 017” and then “1x 017 foil”."
            return [token for token in tokens if token.kind in ("name", "number")], doubt
        if not bare or of_kind(tokens, "count") or not of_kind(tokens, "name", "word"):
            return tokens, ""
        if of_kind(tokens, "number"):
            return _as_count(tokens, bare[0]), ""
        if not names:
            return _as_count(tokens, min(bare, key=lambda token: len(token.value))), ""
        own = [token for token in bare if self._is_own(token, names[0])]
        if len(bare) > 1:
            count = next((token for token in bare if token not in own), bare[0])
            unsure = len({token.value for token in own}) > 1
            doubt = "Either number could be the count. Mark it with an x, like “2x”."
            return _as_count(tokens, count), doubt if unsure else ""
        is_count = self._lone_number_is_a_count(bare[0], names[0], bool(own), tokens)
        return _as_count(tokens, bare[0]) if is_count else tokens, ""

    def _lone_number_is_a_count(
        self, number: Token, name: Token, is_own: bool, tokens: list[Token]
    ) -> bool:
        before = number.start < name.start
        own, other = self._own[before], self._other[before]
        if own > max(other, 1):
            return False
        if is_own:
            # "2 Inkblot" is two of them, but "78 Fire Sword" and "Beez Guts 9" name the card.
            namesakes = sum(card.set == MAIN_SET for card in self._index.named[name.value]) > 1
            if namesakes and not before:
                return False
            return len(number.value) < 3 and (other > 0 or _is_digit(number))
        if _is_digit(number) or not self._index.numbered(number.value):
            return True
        # "102 Fire Sword" and "Fire Sword 17" look like another card's number, so they are asked.
        return len(number.value) < 3 and (before or other > 1 or bool(of_kind(tokens, "separator")))
