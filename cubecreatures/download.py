"""All of one person's data as a zip: the API's own JSON, card lists to import, and photos."""

import io
import json
import os
import tempfile
from collections.abc import Iterator
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.contrib.auth.decorators import login_required
from django.core.handlers.wsgi import WSGIRequest
from django.http import FileResponse, HttpRequest
from django.views.decorators.http import require_safe

from collection.binders.api.base import EntrySerializer
from collection.binders.api.binders import BinderSerializer
from collection.binders.api.packs import PackSerializer
from collection.binders.ledger import counts_of
from collection.binders.services import binders_of, every_binder_of
from collection.catalogue.services import current_catalogue
from collection.decks.serializers import decks_data
from collection.decks.services import decks_of
from collection.lists import write_list
from collection.trades.api import BlockSerializer, TradeSerializer
from collection.trades.services import blocks_of, trades_of
from cubecreatures.accounts.device_api import DeviceSerializer
from cubecreatures.accounts.devices import devices_of
from cubecreatures.accounts.models import Profile, User
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common import heavy, limits
from cubecreatures.common.children import progress
from cubecreatures.common.filenames import FileNames
from cubecreatures.household.api import ProfileSerializer, ResultsSerializer
from cubecreatures.tables.models import Table
from cubecreatures.tables.serializers import SeatChangeSerializer
from drafts.api.answers import DraftSerializer, Seen
from drafts.models import Draft
from drafts.parties.api import PartySerializer
from drafts.parties.models import parties_of
from games.adventure.api import ProgressSerializer
from games.adventure.progress import Progress
from games.lab.api import RunSerializer
from games.lab.services import runs_of
from games.models import Game
from games.puzzles import progress as puzzles
from games.puzzles.api import PuzzleProgressSerializer
from games.scoreboards.serializers import with_steps
from games.scoreboards.services import scoreboards_of
from games.serializers import GameSerializer
from games.services import log_of

Files = Iterator[tuple[str, Any]]
"""Each file's name in the zip, and its bytes or what to write as JSON."""

# What the API's serializers need of a request in order to write out links.
ADDRESS = ("REQUEST_METHOD", "HTTP_HOST", "SERVER_NAME", "SERVER_PORT")


class StoredProfileSerializer(ProfileSerializer):
    def get_binder(self, profile: Profile) -> Any:
        """The API would make a missing one, and a download must work even on a full disk."""
        return (
            binders_of(profile.owner).filter(profile=profile).values_list("pk", flat=True).first()
        )


@login_required
@require_safe
def download(request: HttpRequest) -> FileResponse:
    user = user_or_404(request)
    heavy.take_turn()
    limits.spend(request, limits.DOWNLOADS, str(user.pk))
    address = {key: request.META[key] for key in ADDRESS if key in request.META}
    address["wsgi.url_scheme"] = request.scheme
    file = tempfile.NamedTemporaryFile()  # noqa: SIM115 (the response closes it)
    try:
        heavy.run_with_database(write_zip, file.name, user, address)
    except BaseException:
        file.close()
        raise
    return FileResponse(file, as_attachment=True, filename="my-cube-creatures.zip")


def write_zip(path: str, user: User, address: dict[str, str]) -> None:
    request = WSGIRequest(address | {"wsgi.input": io.BytesIO()})
    request.user = user
    roughly = 2 * decks_of(user).count() + Table.objects.of(user).count() + user.photos.count()
    # Windows opens a temporary file a second time only with this flag.
    opened = os.open(path, os.O_WRONLY | getattr(os, "O_TEMPORARY", 0) | getattr(os, "O_BINARY", 0))
    with os.fdopen(opened, "wb") as file, ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for done, (name, content) in enumerate(_files(request, user)):
            progress(min(done, roughly), roughly)
            if not isinstance(content, bytes):
                content = json.dumps(content, indent=1, ensure_ascii=False, default=str)
            archive.writestr(name, content)


def _files(request: Any, user: User) -> Files:
    """A new kind of thing is a line or two here. Its cost must not grow with the other things."""
    yield "account.json", _account(user)
    for profile in user.profiles.all():
        yield f"adventure/{profile.pk}.json", ProgressSerializer(Progress(profile)).data
        yield f"puzzles/{profile.pk}.json", PuzzleProgressSerializer(puzzles.Progress(profile)).data
    yield from _binders(user)
    for trade in trades_of(user).iterator(200):
        yield f"trades/{trade.pk}.json", TradeSerializer(trade, context={"request": request}).data
    yield from _decks(user)
    for photo in user.photos.iterator(20):
        yield f"photos/{photo.card_id}.webp", bytes(photo.image)
        if photo.framed:
            yield f"photos/{photo.card_id}-framed.webp", bytes(photo.framed)
    for spare in user.spare_photos.iterator(20):
        yield f"photos/{spare.card_id}-spare-{spare.pk}.webp", bytes(spare.image)
    for draft in Draft.objects.of(user).prefetch_related("seats").iterator(50):
        seen = DraftSerializer(Seen(draft, request), context={"request": request})
        yield f"drafts/{draft.pk}.json", seen.data
    for party in parties_of(user).iterator(50):
        yield f"parties/{party.pk}.json", PartySerializer(party).data
    yield from _games(request, user)
    for scoreboard in scoreboards_of(user).iterator(50):
        yield f"scoreboards/{scoreboard.pk}.json", with_steps(scoreboard, request)
    for run in runs_of(user):
        yield f"lab/{run.pk}.json", RunSerializer(run).data


def _account(user: User) -> dict[str, Any]:
    return {
        "name": str(user),
        "joined": user.joined,
        "last_seen": user.last_seen,
        "time_zone": user.time_zone,
        "profiles": StoredProfileSerializer(user.profiles.all(), many=True).data,
        "records": {one.pk: ResultsSerializer(one).data for one in user.profiles.all()},
        "devices": DeviceSerializer(devices_of(user), many=True).data,
        "blocks": BlockSerializer(blocks_of(user), many=True).data,
    }


def _binders(user: User) -> Files:
    catalogue, names = current_catalogue(), FileNames()
    for binder in every_binder_of(user):
        story = {
            "packs": PackSerializer(binder.packs.all(), many=True).data,
            "ledger": EntrySerializer(binder.entries.defer("packs"), many=True).data,
        }
        name = names.take(binder.name)
        yield f"binders/{name}.json", BinderSerializer(binder).data | story
        yield f"binders/{name}.csv", write_list(counts_of(binder), catalogue, "csv")


def _decks(user: User) -> Files:
    catalogue, names = current_catalogue(), FileNames()
    for deck, data in decks_data(user, catalogue):
        yield f"decks/{deck.pk}.json", data
        yield f"decks/{names.take(deck.name)}.csv", write_list(deck.cards, catalogue, "csv")


def _games(request: Any, user: User) -> Files:
    for game in Game.objects.of(user).prefetch_related("seats", "seat_changes").iterator(50):
        seat = next(iter(game.seats_of(user)), None)
        seen = GameSerializer(game, context={"request": request, "seat": seat}).data
        events = log_of(game, seat.letter if seat else None)
        changes = SeatChangeSerializer(game.seat_changes.all(), many=True).data
        yield f"games/{game.pk}.json", seen | {"events": events, "seat_changes": changes}
