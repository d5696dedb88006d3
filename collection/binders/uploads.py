"""A list on its way into a binder or a deck, while a person settles what is unclear."""

import json
from base64 import b64decode, b64encode
from dataclasses import asdict

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import QuerySet

from collection import lists
from collection.binders.lists import content_of, read
from collection.binders.models import MAX_LABEL_LENGTH, Binder, Upload
from collection.binders.plans import ListedPack, Plan, Question
from collection.cards.cardmap import CardMap, tidy
from collection.catalogue.services import current_catalogue
from collection.lists import printable
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common import heavy

UPLOADS_KEPT = 10
_LONG = 100_000


def plan_of(data: str | UploadedFile) -> Plan:
    content = content_of(data)
    plan = Plan.of_reading(read(content, current_catalogue()))
    if plan.asked:
        plan.source = content if isinstance(content, bytes) else content.encode(errors="replace")
    return plan


def plan_in(upload: Upload) -> Plan:
    if len(upload.reading) > _LONG:
        heavy.take_turn()
    # The first release kept only the first three.
    cards, questions, packs, *rest = json.loads(upload.reading)
    more = rest[0] if rest else {}
    return Plan(
        cards,
        [Question(*question) for question in questions],
        [ListedPack(*pack) for pack in packs],
        upload.answers,
        [lists.Question(**question) for question in more.get("asked", ())],
        dict(more.get("shares", ())),
        dict(more.get("new_binders", ())),
        more.get("title", ""),
        b64decode(more.get("source", "")),
    )


def _as_text(plan: Plan) -> str:
    more = {
        "asked": [asdict(question) for question in plan.asked],
        "shares": list(plan.shares.items()),
        "new_binders": list(plan.new_binders.items()),
        "title": plan.title,
        "source": b64encode(plan.source).decode(),
    }
    return json.dumps([plan.read, plan.questions, plan.read_packs, more])


def keep(owner: User, plan: Plan, name: str, binder: Binder | None = None) -> Upload:
    older = owner.uploads.order_by("-pk").values_list("pk", flat=True)[UPLOADS_KEPT - 1 :]
    owner.uploads.filter(pk__in=list(older)).delete()
    name = printable(name)[:MAX_LABEL_LENGTH]
    return owner.uploads.create(binder=binder, name=name, reading=_as_text(plan))


def uploads_of(user: Visitor) -> QuerySet[Upload]:
    return Upload.objects.filter(owner=user) if isinstance(user, User) else Upload.objects.none()


def answer(
    upload: Upload, meanings: dict[str, str], binders: dict[str, int], new_binders: dict[int, str]
) -> None:
    """Reads the list again, knowing what its columns, headings and sheets mean."""
    # Answers that are sent close together are taken in order.
    heavy.take_turn()
    upload.refresh_from_db()
    before = plan_in(upload)
    plan = Plan.of_reading(read(before.source, current_catalogue(), meanings, binders), before)
    plan.source, plan.new_binders = before.source, new_binders
    upload.reading = _as_text(plan)
    upload.save(update_fields=["reading"])


@transaction.atomic
def settle(upload: Upload, question: int, cards: CardMap | None) -> None:
    """No cards leaves the question's lines out, and None opens it again."""
    answers = Upload.objects.select_for_update().values_list("answers", flat=True).get(pk=upload.pk)
    answers.pop(str(question), None)
    upload.answers = answers if cards is None else answers | {str(question): tidy(cards)}
    upload.save(update_fields=["answers"])
