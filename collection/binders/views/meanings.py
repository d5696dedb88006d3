"""Asking what a list's columns, headings and sheets mean, and whose binder each is for."""

import re
from itertools import groupby
from typing import Any

from django.http import Http404, HttpRequest

from collection.binders import services, uploads
from collection.binders.models import MAX_NAME_LENGTH, Binder, Upload
from collection.binders.plans import Plan
from collection.lists import Meaning, Question, printable
from collection.lists.names import fold, squash

NEW = "new"
_BELONGINGS = re.compile(r"(?:'?s)? (?:binder|cards|collection|list)$|'s$")
_OF_A_COLUMN = {
    Meaning.COUNT: "How many",
    Meaning.HAS: "Has it",
    Meaning.WANTS: "Wants it",
    Meaning.FOIL: "Foil",
    Meaning.FOILS_WITHIN: "Foils, among the count",
    Meaning.FOILS_BESIDE: "Foils, on top of the count",
    Meaning.IGNORE: "Ignore it",
}
_OF_ROWS = {Meaning.HAS: "Yes", Meaning.FOIL: "Yes, as foils", Meaning.IGNORE: "No, leave them out"}


def meanings(upload: Upload, plan: Plan) -> list[dict[str, Any]]:
    """For binders/meanings.html: the first rows of each table, with the questions about them."""
    binders = _binders(upload) if plan.asked and upload.binder_id else []
    groups = []
    for _, alike in groupby(plan.asked, lambda q: q.id if q.column is None else q.sample):
        asked = list(alike)
        about, sample = {question.column for question in asked} - {None}, asked[0].sample
        rows = [[(cell, at in about) for at, cell in enumerate(row)] for row in sample]
        groups.append(
            {
                "header": rows.pop(0) if about else None,
                "rows": rows,
                "questions": [_shown(question, upload, binders) for question in asked],
            }
        )
    return groups


def _shown(question: Question, upload: Upload, binders: list[Binder]) -> dict[str, Any]:
    labels = _OF_ROWS if question.column is None else _OF_A_COLUMN
    name = _binder_name(question)
    chosen = question.binder or upload.binder_id
    gives_cards = question.answer in (Meaning.COUNT, Meaning.HAS)
    return {
        "question": question,
        "choices": [(choice, labels[choice]) for choice in question.choices],
        "binders": binders if gives_cards and (name or binders[1:]) else [],
        "new_name": "" if _namesake(name, binders) else name,
        "chosen": NEW if chosen and chosen < 0 else chosen,
    }


def _binders(upload: Upload) -> list[Binder]:
    return list(services.binders_of(upload.owner).select_related("profile"))


def _namesake(name: str, binders: list[Binder]) -> Binder | None:
    """The binder called that, or else the one that “Mia” or “Mia's cards” can only mean."""
    if not squash(name):
        return None
    person = _person_in(name)
    called = [binder for binder in binders if squash(binder.name) == squash(name)]
    owned = [each for each in binders if each.profile and squash(each.profile.name) == person]
    labelled = [binder for binder in binders if _person_in(binder.name) == person]
    found = called or owned or labelled
    return found[0] if called or len(found) == 1 else None


def _person_in(name: str) -> str:
    return squash(_BELONGINGS.sub("", fold(name).replace("’", "'")))


def _binder_name(question: Question) -> str:
    return printable(question.name)[:MAX_NAME_LENGTH].strip() if squash(question.name) else ""


def take_meanings(request: HttpRequest, upload: Upload) -> bool:
    """Whether the request was that form's, which sends all of its answers at each change."""
    if "meanings" not in request.POST:
        return False
    binders = {str(binder.pk): binder for binder in _binders(upload)}
    answers, places, new = {}, {}, dict[str, int]()
    asked = uploads.plan_in(upload).asked
    for question in asked:
        if not (answer := request.POST.get(f"means-{question.id}")):
            continue
        answers[question.id], name = answer, _binder_name(question)
        if not upload.binder_id or answer not in (Meaning.COUNT, Meaning.HAS):
            continue
        # A column called Mia is for Mia's binder, until the person says otherwise.
        namesake = _namesake(name, list(binders.values()))
        place = request.POST.get(f"binder-{question.id}") or (str(namesake.pk) if namesake else "")
        if place == NEW and name:
            places[question.id] = new.setdefault(name, -1 - len(new))
        elif place and place not in binders:
            raise Http404
        elif place and binders[place].pk != upload.binder_id:
            places[question.id] = binders[place].pk
    if asked:
        uploads.answer(upload, answers, places, {key: name for name, key in new.items()})
    return True
