"""Questions about many cards at once: a column, a heading, a sheet or a mark."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from collection.cards.card import FOIL
from collection.lists.claims import Claim, quoted, shortened
from collection.lists.names import fold, words_of
from collection.lists.reading import ListRefused, Meaning, Question

MAX_QUESTIONS = 100
SAMPLE_ROWS = 5
_OF_ROWS = (Meaning.HAS, Meaning.FOIL, Meaning.IGNORE)


def slug(text: str) -> str:
    """Part of a question's id. Texts that differ only in case or spacing share it."""
    name = "-".join(words_of(text))
    if name.isascii() and 0 < len(name) <= 40:
        return name
    return f"{zlib.crc32(fold(text).encode(errors='replace')):08x}"


def about_rows(id: str, title: str, reason: str, name: str = "") -> Question:
    return Question(id, title, reason, _OF_ROWS, name)


@dataclass
class Answers:
    """What the person has said about one sheet, whose questions' ids start with `prefix`."""

    meanings: Mapping[str, str]
    binders: Mapping[str, int]
    prefix: str = ""
    asked: dict[str, tuple[Question, list[Claim]]] = field(default_factory=dict)

    def meaning(self, question: Question) -> Meaning | None:
        if (given := self.meanings.get(self.prefix + question.id)) is None:
            return None
        if given not in question.choices:
            raise ListRefused(
                f"{quoted(given)} doesn't answer “{self.prefix}{question.id}”. "
                f"Choose from: {', '.join(question.choices)}."
            )
        return Meaning(given)

    def binder(self, question: Question) -> int | None:
        return self.binders.get(self.prefix + question.id)

    def allowed(self, claims: Iterable[Claim]) -> Iterator[Claim]:
        """The claims that no question holds back. Notes each question that bears on any."""
        return (claim for claim in claims if self._allows(claim) and (claim.count or claim.doubt))

    def _allows(self, claim: Claim) -> bool:
        allowed, binder = True, None
        for question in claim.questions:
            self.asked.setdefault(question.id, (question, []))[1].append(claim)
            if len(self.asked) > MAX_QUESTIONS:
                raise ListRefused(
                    f"This list has over {MAX_QUESTIONS} columns, headings or colours that we "
                    "would have to ask about. Keep just the cards that you have, and their counts."
                )
            meaning = self.meaning(question)
            allowed &= meaning is not None
            # What a column means has shaped its table's claims already.
            if meaning and question.column is None:
                if meaning is Meaning.IGNORE:
                    return False
                claim.finish = claim.finish or (FOIL if meaning is Meaning.FOIL else "")
                binder = self.binder(question) or binder
        claim.binder = claim.binder or binder
        return allowed

    def questions(self) -> Iterator[tuple[Question, list[Claim]]]:
        """Each as it is handed back, with the claims that it governs."""
        for id, (question, claims) in self.asked.items():
            lines = dict.fromkeys(shortened(claim.text, 80) for claim in claims[: 4 * SAMPLE_ROWS])
            whole = replace(
                question,
                id=self.prefix + id,
                line=question.line or claims[0].line,
                text=shortened(question.text or claims[0].text),
                sample=question.sample or tuple((line,) for line in lines)[:SAMPLE_ROWS],
                answer=self.meaning(question),
                binder=self.binder(question),
            )
            yield whole, claims
