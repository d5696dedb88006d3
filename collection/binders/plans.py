"""A list as it was read, with a person's answers about its unclear lines."""

import hashlib
import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from collection import lists
from collection.cards.cardmap import is_foil, tidy
from collection.lists import Reading, printable
from cubecreatures.common.refusals import Refusal


class Question(NamedTuple):
    """Unread lines that are all alike, and so are asked about once."""

    text: str
    reason: str
    suggestions: list[str]
    copies: int
    lines: list[int]
    """Empty while an answer about their column, heading or sheet leaves them out."""
    packs: list[int]
    """For each line that is in a pack, that pack's place in the plan."""
    foil: bool | None = None
    binder: int | None = None

    @property
    def is_foil(self) -> bool:
        # The first release noted the finish only in the suggestions.
        return any(map(is_foil, self.suggestions[:1])) if self.foil is None else self.foil

    @property
    def line_count(self) -> int:
        """A row that has a count for each child is in `lines` once for each."""
        return len(set(self.lines))

    @property
    def likeness(self) -> tuple[object, ...]:
        return self.text, self.reason, tuple(self.suggestions), self.copies, self.foil, self.binder


class ListedPack(NamedTuple):
    label: str
    date: str | None
    cards: dict[str, int]
    date_problem: str
    binder: int | None = None


@dataclass
class Plan:
    read: dict[str, int]
    questions: list[Question]
    read_packs: list[ListedPack]
    answers: dict[str, dict[str, int]] = field(default_factory=dict)
    # The questions about columns, headings and sheets, each with its answer so far.
    asked: list[lists.Question] = field(default_factory=list)
    # The parts of `read` that are for other binders. One that is yet to be made has a negative id.
    shares: dict[int, dict[str, int]] = field(default_factory=dict)
    new_binders: dict[int, str] = field(default_factory=dict)
    title: str = ""
    # The list itself, if an answer may need it to be read again.
    source: bytes = b""

    @classmethod
    def of_reading(cls, reading: Reading, before: "Plan | None" = None) -> "Plan":
        """Each question of the plan `before` keeps its number, and so its answer."""
        earlier = before.questions if before else []
        alike = {asked.likeness: asked._replace(lines=[], packs=[]) for asked in earlier}
        for line in (unread for unread in reading.unread if not unread.question):
            keys = list(line.suggestions)
            new = Question(line.text, line.reason, keys, line.count, [], [], line.foil, line.binder)
            question = alike.setdefault(new.likeness, new)
            question.lines.append(line.line)
            question.packs.extend([] if line.pack is None else [line.pack])
        packs = [
            ListedPack(
                printable(pack.label),
                pack.date.isoformat() if pack.date else None,
                pack.cards,
                pack.date_problem,
                pack.binder,
            )
            for pack in reading.packs
        ]
        return cls(
            reading.cards,
            list(alike.values()),
            packs,
            asked=reading.questions,
            shares=reading.shares,
            title=reading.title,
        )

    @property
    def cards(self) -> dict[str, int]:
        cards = Counter(self.read)
        for number, answer in self.answers.items():
            times = len(self.questions[int(number)].lines)
            cards.update({key: count * times for key, count in answer.items()})
        return tidy(cards)

    @property
    def packs(self) -> list[ListedPack]:
        """An answered line joins the pack of its row."""
        answered: dict[int, Counter[str]] = defaultdict(Counter)
        for number, answer in self.answers.items():
            for place in self.questions[int(number)].packs:
                answered[place].update(answer)
        packs = (
            pack._replace(cards=tidy(answered[at] + Counter(pack.cards)))
            if at in answered
            else pack
            for at, pack in enumerate(self.read_packs)
        )
        return [pack for pack in packs if pack.cards]

    @property
    def unsettled(self) -> int:
        waiting = (q for n, q in enumerate(self.questions) if str(n) not in self.answers)
        return len({(line, question.text) for question in waiting for line in question.lines})

    @property
    def open(self) -> int:
        return sum(not question.answer for question in self.asked)

    def check_no_question_is_open(self) -> None:
        if self.open:
            raise Refusal("First say what the list's columns, headings and sheets mean.", "unread")

    @property
    def left_out_title(self) -> str:
        """A first line that was no card, and has no count, is what the list is called."""
        for number, question in enumerate(self.questions[:1]):
            is_wordy = question.lines == [1] and not any(map(str.isdigit, question.text))
            if is_wordy and not self.answers.get(str(number)):
                return question.text
        return ""

    @property
    def fingerprint(self) -> str:
        """The same for the same list, whatever it is called or saved as."""
        questions = [question for question in self.questions if question.lines]
        held = [tidy(self.read), len(questions), [pack[:3] for pack in self.read_packs]]
        unclear = [] if self.read else [question.text for question in questions]
        return hashlib.sha256(json.dumps([held, unclear]).encode()).hexdigest()

    def by_binder(self) -> "dict[int | None, Plan]":
        """If some cards are for other binders: each binder's part, with the rest under None."""
        others = dict.fromkeys([*self.shares, *(q.binder for q in self.questions if q.binder)])
        rest = Counter(self.read)
        for share in self.shares.values():
            rest.subtract(share)
        parts: dict[int | None, Plan] = {None: self._part(None, tidy(rest))} if others else {}
        parts |= {binder: self._part(binder, self.shares.get(binder, {})) for binder in others}
        return {binder: part for binder, part in parts.items() if part.cards}

    def _part(self, binder: int | None, read: dict[str, int]) -> "Plan":
        return Plan(
            read,
            [q if q.binder == binder else q._replace(lines=[], packs=[]) for q in self.questions],
            [
                pack if pack.binder == binder else pack._replace(cards={})
                for pack in self.read_packs
            ],
            self.answers,
        )
