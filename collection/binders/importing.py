"""Importing a list: read it, let a person settle what is unclear, then write one line."""

import datetime
import hashlib
import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction

from collection.binders import ledger
from collection.binders.lists import read
from collection.binders.models import MAX_LABEL_LENGTH, Binder, Entry, Pack, Upload
from collection.cards.cardmap import CardMap, tidy
from collection.catalogue.services import current_catalogue
from collection.lists import Reading, printable
from cubecreatures.common.refusals import Conflict, Refusal

ADD, SET = MODES = ("add", "set")
UPLOADS_KEPT = 5


class Question(NamedTuple):
    """Unread lines that are all alike, and so are asked about once."""

    text: str
    reason: str
    suggestions: list[str]
    copies: int
    lines: list[int]
    packs: list[int]
    """For each line that is in a pack, that pack's place in the plan."""


class ListedPack(NamedTuple):
    label: str
    date: str | None
    cards: dict[str, int]
    date_problem: str


@dataclass
class Plan:
    """A list as it was read, and the answers so far."""

    read: dict[str, int]
    questions: list[Question]
    read_packs: list[ListedPack]
    answers: dict[str, dict[str, int]] = field(default_factory=dict)

    @classmethod
    def of_reading(cls, reading: Reading) -> "Plan":
        alike = defaultdict(list)
        for unread in reading.unread:
            alike[unread.text, unread.reason, unread.suggestions, unread.count].append(unread)
        return cls(
            reading.cards,
            [
                Question(
                    text,
                    why,
                    list(keys),
                    count,
                    [line.line for line in lines],
                    [line.pack for line in lines if line.pack is not None],
                )
                for (text, why, keys, count), lines in alike.items()
            ],
            [
                ListedPack(
                    printable(p.label),
                    p.date.isoformat() if p.date else None,
                    p.cards,
                    p.date_problem,
                )
                for p in reading.packs
            ],
        )

    @classmethod
    def of_upload(cls, upload: Upload) -> "Plan":
        cards, questions, packs = json.loads(upload.reading)
        return cls(
            cards,
            [Question(*question) for question in questions],
            [ListedPack(*pack) for pack in packs],
            upload.answers,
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
        return sum(len(q.lines) for n, q in enumerate(self.questions) if str(n) not in self.answers)

    @property
    def fingerprint(self) -> str:
        """The same for the same list, whatever it is called or saved as."""
        held = [tidy(self.read), len(self.questions), [pack[:3] for pack in self.read_packs]]
        unclear = [] if self.read else [question.text for question in self.questions]
        return hashlib.sha256(json.dumps([held, unclear]).encode()).hexdigest()

    def change(self, held: CardMap, mode: str) -> dict[str, int]:
        return ledger.difference(self.cards, held if mode == SET else {})

    def new_packs(self, binder: Binder, mode: str) -> list[ListedPack]:
        """Setting the counts from a list that has grown logs only the packs that it has gained."""
        if mode == ADD:
            return self.packs
        logged = {
            (label, date and date.isoformat())
            for label, date in binder.packs.exclude(cards={}).values_list("label", "date")
        }
        return [pack for pack in self.packs if (pack.label, pack.date) not in logged]


def plan_of(data: str | UploadedFile) -> Plan:
    return Plan.of_reading(read(data, current_catalogue()))


def keep(binder: Binder, plan: Plan, name: str) -> Upload:
    older = binder.uploads.order_by("-pk").values_list("pk", flat=True)[UPLOADS_KEPT - 1 :]
    binder.uploads.filter(pk__in=list(older)).delete()
    reading = json.dumps([plan.read, plan.questions, plan.read_packs])
    return binder.uploads.create(name=printable(name)[:MAX_LABEL_LENGTH], reading=reading)


@transaction.atomic
def settle(upload: Upload, question: int, cards: CardMap | None) -> None:
    """No cards leaves the question's lines out, and None opens it again."""
    answers = Upload.objects.select_for_update().values_list("answers", flat=True).get(pk=upload.pk)
    answers.pop(str(question), None)
    upload.answers = answers if cards is None else answers | {str(question): tidy(cards)}
    upload.save(update_fields=["answers"])


def save(
    binder: Binder,
    plan: Plan,
    mode: str,
    name: str = "",
    *,
    again: bool = False,
    token: str = "",
) -> Entry:
    """Leaves out whatever is unsettled. Adding the same list twice needs `again`."""
    if not plan.cards:
        raise Refusal("There are no cards to import yet.", "no_cards")
    fingerprint, source = plan.fingerprint, printable(name)[:MAX_LABEL_LENGTH] or "a list"
    with ledger.locked(binder):
        if entry := ledger.already_written(binder, token):
            return entry
        if mode == ADD and not again and ledger.standing(binder, fingerprint):
            raise Conflict(
                "This list has been imported before. Adding it again would count its cards twice.",
                "imported_before",
            )
        change = plan.change(ledger.counts_of(binder), mode)
        packs = Pack.objects.bulk_create(
            Pack(binder=binder, label=label, date=_date(date), cards=cards)
            for label, date, cards, _ in plan.new_packs(binder, mode)
        )
        if not change and not packs:
            raise Refusal(f"“{binder}” has exactly these cards already.", "no_change")
        fields: dict[str, Any] = {"packs": ledger.made(packs), "fingerprint": fingerprint}
        if mode == SET:
            note = f"Matched {source}"
            return ledger.write(binder, Entry.Kind.CORRECTION, note, change, token, **fields)
        return ledger.write(
            binder, Entry.Kind.IMPORT, f"Imported {source}", change, token, **fields
        )


def _date(written: str | None) -> datetime.date | None:
    return datetime.date.fromisoformat(written) if written else None
