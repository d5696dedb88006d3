"""A list on its way into a binder or a deck, while a person settles what is unclear."""

import hashlib
import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import QuerySet

from collection.binders.lists import read
from collection.binders.models import MAX_LABEL_LENGTH, Binder, Upload
from collection.cards.cardmap import CardMap, tidy
from collection.catalogue.services import current_catalogue
from collection.lists import Reading, printable
from cubecreatures.accounts.models import User, Visitor

UPLOADS_KEPT = 10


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


def plan_of(data: str | UploadedFile) -> Plan:
    return Plan.of_reading(read(data, current_catalogue()))


def keep(owner: User, plan: Plan, name: str, binder: Binder | None = None) -> Upload:
    older = owner.uploads.order_by("-pk").values_list("pk", flat=True)[UPLOADS_KEPT - 1 :]
    owner.uploads.filter(pk__in=list(older)).delete()
    reading = json.dumps([plan.read, plan.questions, plan.read_packs])
    name = printable(name)[:MAX_LABEL_LENGTH]
    return owner.uploads.create(binder=binder, name=name, reading=reading)


def uploads_of(user: Visitor) -> QuerySet[Upload]:
    return Upload.objects.filter(owner=user) if isinstance(user, User) else Upload.objects.none()


@transaction.atomic
def settle(upload: Upload, question: int, cards: CardMap | None) -> None:
    """No cards leaves the question's lines out, and None opens it again."""
    answers = Upload.objects.select_for_update().values_list("answers", flat=True).get(pk=upload.pk)
    answers.pop(str(question), None)
    upload.answers = answers if cards is None else answers | {str(question): tidy(cards)}
    upload.save(update_fields=["answers"])
