"""All of one person's data as a zip: the API's own JSON, card lists to import, and photos."""

import json
import tempfile
from collections.abc import Iterator
from itertools import chain
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest
from django.views.decorators.http import require_safe

from collection.binders.api.base import EntrySerializer
from collection.binders.api.binders import BinderSerializer
from collection.binders.api.packs import PackSerializer
from collection.binders.ledger import counts_of
from collection.binders.services import every_binder_of
from collection.catalogue.services import current_catalogue
from collection.decks.serializers import deck_data
from collection.decks.services import decks_of
from collection.lists import write_list
from cubecreatures.accounts.models import User
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common import limits
from drafts.api.answers import DraftSerializer, Seen
from drafts.models import Draft
from games.lab.api import RunSerializer
from games.lab.services import runs_of
from games.models import Game
from games.serializers import GameSerializer
from games.services import replay_of


@login_required
@require_safe
def download(request: HttpRequest) -> FileResponse:
    user = user_or_404(request)
    limits.spend(request, limits.DOWNLOADS, str(user.pk))
    file = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in chain(_collection(user), _tables(request, user)):
            if not isinstance(content, bytes):
                content = json.dumps(content, indent=1, ensure_ascii=False, default=str)
            archive.writestr(name, content)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename="my-cube-creatures.zip")


def _collection(user: User) -> Iterator[tuple[str, Any]]:
    catalogue = current_catalogue()
    yield "account.json", {"name": str(user), "joined": user.joined, "last_seen": user.last_seen}
    for binder in every_binder_of(user):
        story = {
            "packs": PackSerializer(binder.packs.all(), many=True).data,
            "ledger": EntrySerializer(binder.entries.all(), many=True).data,
        }
        yield f"binders/{binder.pk}.json", BinderSerializer(binder).data | story
        yield f"binders/{binder.pk}.csv", write_list(counts_of(binder), catalogue, "csv")
    for deck in decks_of(user):
        yield f"decks/{deck.pk}.json", deck_data(deck, catalogue)
        yield f"decks/{deck.pk}.csv", write_list(deck.cards, catalogue, "csv")
    for photo in user.photos.iterator():
        yield f"photos/{photo.card_id}.webp", bytes(photo.image)


def _tables(request: Any, user: User) -> Iterator[tuple[str, Any]]:
    for draft in Draft.objects.of(user).prefetch_related("seats").iterator(50):
        seen = DraftSerializer(Seen(draft, request), context={"request": request})
        yield f"drafts/{draft.pk}.json", seen.data
    for game in Game.objects.of(user).prefetch_related("seats").iterator(50):
        seat = next(iter(game.seats_of(user)), None)
        moments = replay_of(game, seat.letter if seat else None)
        yield (
            f"games/{game.pk}.json",
            GameSerializer(game, context={"request": request, "seat": seat}).data
            | {"events": [event for moment in moments for event in moment.events]},
        )
    for run in runs_of(user):
        yield f"lab/{run.pk}.json", RunSerializer(run).data
