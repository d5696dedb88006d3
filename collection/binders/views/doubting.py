"""Asking first, about what only the site can know. `binders/doubting.html` is the form's half."""

import json

from django.http import HttpRequest

from cubecreatures.common.refusals import Conflict


def ask_first(request: HttpRequest, warnings: list[str]) -> None:
    """A yes counts only for the very warnings that were shown."""
    question = " ".join([*warnings, "Are you sure?"])
    if warnings and request.POST.get("sure") != question:
        doubt = Conflict(question, "doubted")
        doubt.headers = {"HX-Reswap": "none", "HX-Trigger": json.dumps({"doubted": question})}
        raise doubt
