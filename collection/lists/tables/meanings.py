"""Which of a table's columns could decide what is owned, and so must be understood or asked."""

import re
from collections.abc import Iterable
from dataclasses import replace

from collection.cards.card import FOIL
from collection.lists.claims import quoted, shortened
from collection.lists.files.text import Row
from collection.lists.names import fold
from collection.lists.owning import (
    GONE,
    HAVING,
    is_status_of_not_owning,
    plain_words,
    says_owned,
    suggests_not_owning,
)
from collection.lists.questions import SAMPLE_ROWS, Answers
from collection.lists.reading import MAX_COLUMNS, Meaning, Question
from collection.lists.tables.cells import DATE_OR_PRICE, Column, runs_in_order
from collection.lists.tables.columns import Columns, letters_of, rank_of, role_of
from collection.lists.tokens import SPILT, describes_a_card, finish_named

_FEW, _SHORT, _NARROW, _LARGEST_COUNT = 8, 4, 4, 99
_IDLE = re.compile(
    r"\b(?:\w*(?:price|value|cost|condition|language)|paid|worth|preis|prix|precio|cond"
    r"|zustand|market|currency|usd|eur|gbp|date"
    r"|added|updated|modified|created|acquired|purchased?|bought|when|time|year|graded?|grading|quality"
    r"|lang|id|uuid|sku|code|url|link|image|photo|picture|page|row|index|slot|pocket|position|sort"
    r"|trade|tradelist|trading|swap|sale|sell|deck|misprint|altered|signed|promo|sleeved|fav"
    r"|favou?rite|rating|score|rank|tier|level|power|damage|defen[cs]e|effect|ability|text|artist"
    r"|illustrator|colou?r|element|series|game|source|from|shop|store|seller|inspired|starter)s?\b"
)
_PLACE = re.compile(
    r"\b(?:folder|binder|box|album|location|where|shelf|storage|portfolio)(?:e?s)?\b"
)
_OWNING = re.compile(r"\b(?:have|has|got|own|owned|deck|acquired|purchased|added)\b")
_GETTING = re.compile(r"\b(?:got|acquired|purchased|bought|received|obtained|found|collected)\b")
_ELSEWHERE = re.compile(
    r"\b(?:shop|store|online|amazon|ebay|cart|post|mail|nowhere|friends?|\w+s (?:house|place))\b"
)
_NO_OWNER = re.compile(r"(?:(?:in|is|it|my|the|do|i|we|have|has|got|own|owned|binder|deck) ?)*")
_SPARES = re.compile(r"\b(?:spare|double|duplicate|dupe|extra)s?\b")
_STATUS = re.compile(r"\b(?:status|state|owner|who|whose|list|category|group|priority)\b")
_COUNTING = ("count", "owned", "standard", "foils", "finish")
_TELLING = ("name", "number", "total", *_COUNTING)
_CHOICES = (Meaning.COUNT, Meaning.HAS, Meaning.WANTS, Meaning.FOIL)
_FOIL_COUNTS = (Meaning.FOILS_WITHIN, Meaning.FOILS_BESIDE)


class Layout:
    """What each column of a table does, given the answers so far."""

    def __init__(self, columns: Columns, rows: list[Row], answers: Answers) -> None:
        self.columns, self.at, self._rows = columns, dict(columns.at), rows
        self.questions: dict[int, Question] = {}
        self.column = {at: Column(at, columns.header(at), rows) for at in self._places()}
        self._ask_about_repeats()
        self._ask_about_others()
        self._ask_about_owned_beside_count()
        self._ask_about_strange_words()
        if self.main and any(answers.meaning(q) is Meaning.COUNT for q in self.questions.values()):
            # It may be the sum of the columns that turned out to be counts.
            self._ask(self.main)
        meanings = {at: answers.meaning(question) for at, question in self.questions.items()}
        self._ask_about_foils([at for at in meanings if meanings[at] is Meaning.COUNT])
        self.questions = self._with_first_rows()
        self.meanings = {at: answers.meaning(question) for at, question in self.questions.items()}
        self.binders = {at: answers.binder(question) for at, question in self.questions.items()}
        self.naming_foils = [c for c in self._others() if c.foil_values and self._may_say_foil(c)]

    @property
    def main(self) -> Column | None:
        """The column whose header says that it holds the count."""
        return next(filter(None, map(self.role, ("standard", "count", "owned"))), None)

    def role(self, name: str) -> Column | None:
        return self.column[self.at[name]] if name in self.at else None

    def meaning(self, meaning: Meaning) -> list[Column]:
        return [self.column[at] for at, meant in self.meanings.items() if meant is meaning]

    def _places(self) -> Iterable[int]:
        """The header's columns, and any beyond them that are more than a count that spilt over."""
        span = self.columns.span
        yield from span
        widest = max(len(row.cells) for row in self._rows) if self.columns.is_last else 0
        for at in range(span.stop, min(widest, MAX_COLUMNS)):
            if not any(map(SPILT.match, Column(at, "", self._rows).values)):
                yield at

    def _others(self) -> list[Column]:
        taken = set(map(self.at.get, _TELLING))
        return [c for at, c in self.column.items() if at not in taken and at not in self.questions]

    def _may_say_foil(self, column: Column) -> bool:
        if self.at.keys() & {"standard", "foils"} or column.at == self.at.get("pack"):
            return False
        return "finish" not in self.at or not (column.is_notes or _PLACE.search(column.words))

    def _ask_about_repeats(self) -> None:
        for column in filter(None, [self.role(role) for role in _COUNTING]):
            rank = rank_of(column.header)
            twins = [c for c in self._others() if rank_of(c.header) == rank and any(c.values)]
            # "Foil" and "Printing" are one kind of header, and mostly agree.
            if column.at == self.at.get("finish") or not column.header:
                twins = [c for c in twins if c.words == column.words and c.header]
            twins = [c for c in twins if not any(map(DATE_OR_PRICE.fullmatch, c.texts))]
            for twin in [column, *twins] if twins else ():
                self._ask(twin, "More than one column could be {name}. What does this one say?")

    def _ask_about_others(self) -> None:
        for column in self._others():
            if self._could_decide(column):
                self._ask(column)
        # A child who has every card leaves one value throughout, beside a sibling's column.
        for column in self._others() if self.questions else ():
            is_count = column.is_uniform and 0 < column.most <= _LARGEST_COUNT
            if is_count and self._is_unknown(column) and not suggests_not_owning(column.header):
                self._ask(column)

    def _is_unknown(self, column: Column) -> bool:
        known = column.is_notes or _IDLE.search(column.words) or _PLACE.search(column.words)
        return not known and not self._describes_the_card(column)

    def _describes_the_card(self, column: Column) -> bool:
        role = role_of(column.header)
        return column.at in self.at.values() or role not in ("", "total", *_COUNTING)

    def _could_decide(self, column: Column) -> bool:
        if not any(column.values):
            return False
        if any(map(is_status_of_not_owning, column.texts)):
            return True
        remarks = {value for value in column.texts if finish_named(value) == FOIL}
        if remarks - column.foil_values and self._may_say_foil(column):
            return True
        if column.is_notes or self._describes_the_card(column):
            return False
        if suggests_not_owning(column.header) and not re.search("price|value|cost", column.words):
            return self._wants_could_decide(column)
        if self._says_which_were_got(column):
            return True
        # With no count, ticks under "Mia's deck" or "Got from the shop" may be all there is.
        may_own = not (self.main or column.texts) and _OWNING.search(column.words)
        if _IDLE.search(column.words) and not may_own:
            return False
        if column.texts:
            return self._words_could_decide(column)
        if finish_named(column.header) == FOIL:
            return column.most > 0
        return self._amounts_could_decide(column)

    def _says_which_were_got(self, column: Column) -> bool:
        """Yes and no under "Bought", or a checklist's "Date found" with gaps in it."""
        if not _GETTING.search(column.words) or re.search("price|cost|for|from", column.words):
            return False
        if not column.texts:
            return not column.numbers and len(set(column.ticks.values())) > 1
        return not self.main and "" in column.values and column.texts == column.dates_and_prices

    def _wants_could_decide(self, column: Column) -> bool:
        if not (column.most or column.texts):
            return False
        if not (main := self.main):
            return True
        held = {count for marked, count in column.beside(main) if marked}
        if GONE.search(column.words):
            return any(held)
        # These show that the count is of what is owned, and the wants are more besides.
        plainly_owned = HAVING.search(main.words) or 0 in held or column.most > 1
        return not (plainly_owned or "standard" in self.at)

    def _amounts_could_decide(self, column: Column) -> bool:
        main, is_place = self.main, _PLACE.search(column.words)
        if column.is_uniform:
            if not column.most:
                return not main or bool(HAVING.search(column.words))
            return not main and not is_place and 1 < column.most <= _LARGEST_COUNT
        if _SPARES.search(column.words):
            return bool(column.numbers) and not (main and main.numbers)
        if not column.numbers:
            return True
        if is_place and not column.words.startswith("in ") and "0" not in column.values:
            return False
        if runs_in_order(column.cells) and (column.at == 0 or len(column.cells) > _FEW):
            return False
        if main and column.cells == main.cells:
            return False
        return not main or min(filter(None, column.numbers.values()), default=0) <= _LARGEST_COUNT

    def _words_could_decide(self, column: Column) -> bool:
        short = {value for value in column.texts if len(value.split()) <= _SHORT}
        if any(map(suggests_not_owning, short)):
            return True
        unknown = {
            fold(value)
            for value in column.texts - column.dates_and_prices
            if not describes_a_card(value)
        }
        if not unknown:
            return any(column.ticks.values())
        if _PLACE.search(column.words):
            places = (plain_words(value) for value in unknown if not _PLACE.search(value))
            return any(map(_ELSEWHERE.search, places))
        if column.is_uniform:
            return False
        if column.most or _STATUS.search(column.words):
            return column.most <= _LARGEST_COUNT
        if len(unknown) > _FEW or len(short) < len(column.texts):
            return False
        if all(_PLACE.search(value) for value in unknown):
            return False
        filled = sum(map(bool, column.cells))
        repeats = len(column.texts) < filled or ("" in column.values and len(unknown) == 1)
        return repeats or not self.main or any(map(says_owned, unknown))

    def _ask_about_owned_beside_count(self) -> None:
        owned, main = self.role("owned"), self.main
        if not (owned and main) or owned is main or not any(owned.values):
            return
        pairs = owned.beside(main)
        if any(has != (count if owned.numbers else min(count, 1)) for has, count in pairs):
            self._ask(owned)

    def _ask_about_strange_words(self) -> None:
        """One strange cell under Have or Finish is an unread line, but several are a habit."""
        for role, meaning in (("owned", says_owned), ("finish", finish_named)):
            if column := self.role(role):
                words = {text for text in column.texts if len(text) > 3 and text[0].isalpha()}
                strange = {word for word in words if meaning(word) in (None, "")}
                if sum(cell in strange for cell in column.cells) > 1:
                    self._ask(column)

    def _ask_about_foils(self, counts: list[int]) -> None:
        reason = (
            "Does the column {name} count foils? If so, are they among the row's count or on top?"
        )
        main, finish, foils = self.main, self.role("finish"), self.role("foils")
        totals = [main] if main else [self.column[at] for at in counts]
        if finish and finish.numbers:
            beside_one = {n for total in totals for foil, n in finish.beside(total) if foil == 1}
            if finish.most > 1 or (1 in finish.numbers.values() and beside_one - {1}):
                self._ask(finish, reason)
        if foils and foils.most and totals and not self.at.keys() & {"standard", "total"}:
            only_ticks = not foils.numbers and "count" in self.at
            # More foils than the count can't be among it.
            exceeds = any(foil > count for total in totals for foil, count in foils.beside(total))
            if not (only_ticks or exceeds):
                self._ask(foils, reason)

    def _with_first_rows(self) -> dict[int, Question]:
        """Of a wide table, only the columns that bear on the questions are shown."""
        places = list(self.column)
        if len(places) > _NARROW:
            telling = set(map(self.at.get, _TELLING))
            places = [at for at in places if at in telling or at in self.questions]
        sample = tuple(
            tuple(shortened("".join(cells[at : at + 1]), 30) for at in places)
            for cells in [self.columns.headers, *(row.cells for row in self._rows[:SAMPLE_ROWS])]
        )
        return {
            at: replace(question, column=places.index(at), sample=sample)
            for at, question in sorted(self.questions.items())
        }

    def _may_name_an_owner(self, column: Column) -> bool:
        """As "Mia" does, and "Status", "Qty" and "In binder" don't."""
        words = column.words
        said = _STATUS.fullmatch(words) or _PLACE.fullmatch(words) or _NO_OWNER.fullmatch(words)
        known = role_of(column.header) or column.is_notes or _GETTING.search(words)
        return not (said or known or suggests_not_owning(words))

    def _ask(self, column: Column, reason: str = "") -> None:
        letters = letters_of(column.at)
        name = quoted(column.header) if column.header else letters
        marked = (at for at, cell in enumerate(column.cells) if column.amounts.get(cell, 1))
        first = next(marked, 0)
        choices: tuple[Meaning, ...] = _CHOICES[2:] if column.is_notes else _CHOICES
        if column.numbers:
            choices += _FOIL_COUNTS
            reason = reason or "Is the column {name} how many you have, or something else?"
        if says_owned(column.cells[first]) is not None:
            reason = reason or "Does the column {name} say which cards you have, or want?"
        reason = reason or (
            "Does {cell} mean foil in the column {name}, or that you have the card, or want it?"
        )
        cell = quoted(fold(column.cells[first]))
        self.questions[column.at] = Question(
            f"column-{letters}{self.columns.line}",
            f"Column {letters}: {quoted(column.header)}" if column.header else f"Column {letters}",
            reason.format(name=name, cell=cell),
            (*choices, Meaning.IGNORE),
            name=column.header if self._may_name_an_owner(column) else "",
            line=self._rows[first].line,
            text=self._rows[first].text,
        )
        self.at = {role: at for role, at in self.at.items() if at != column.at}
