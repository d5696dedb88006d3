from django.db.models import QuerySet
from django.http import HttpResponse
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from collection.binders.lists import read_cards
from collection.binders.services import check_some
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common import live
from cubecreatures.common.api import validated
from cubecreatures.tables.seating import SeatPlan
from cubecreatures.tables.turns import table_of
from drafts.api import inputs
from drafts.api.answers import DraftSerializer, DraftSummarySerializer, Seen
from drafts.models import Draft
from drafts.services import corrections, lobby, packs, picks


def _answer(request: Request, draft: Draft, status: int = 200) -> Response:
    answer = DraftSerializer(Seen(draft, request), context={"request": request})
    return Response(answer.data, status)


class Drafts(ListAPIView):
    """The drafts that you host or sit at, latest first."""

    serializer_class = DraftSummarySerializer

    def get_queryset(self) -> QuerySet:
        return Draft.objects.of(self.request.user).prefetch_related("seats")

    @extend_schema(request=inputs.NewDraftSerializer, responses={201: DraftSerializer})
    def post(self, request: Request) -> Response:
        """Picking begins once every seat is taken, or with real packs when the host starts it."""
        data = validated(inputs.NewDraftSerializer, request.data)
        seats, source = data.pop("seats"), data.pop("source")
        settings = lobby.Settings(**data, sources=[seat.pop("source", source) for seat in seats])
        plans = [SeatPlan(**seat) for seat in seats]
        return _answer(request, lobby.create_draft(user_or_404(request), plans, settings), 201)


class OneDraft(APIView):
    @extend_schema(parameters=[live.AFTER], responses=DraftSerializer)
    def get(self, request: Request, id: int) -> HttpResponse:
        draft = table_of(Draft, id, request.user)
        return live.wait(request, draft) or _answer(request, draft)

    @extend_schema(request=inputs.DraftSettingsSerializer, responses=DraftSerializer)
    def patch(self, request: Request, id: int) -> Response:
        """The host changes the settings. Once picking has begun, only the pairs can change."""
        settings = lobby.Settings(**validated(inputs.DraftSettingsSerializer, request.data))
        return _answer(request, lobby.change_settings(id, user_or_404(request), settings))


class Start(APIView):
    @extend_schema(request=None, responses=DraftSerializer)
    def post(self, request: Request, id: int) -> Response:
        """The host says that the real packs are all in."""
        return _answer(request, lobby.start(id, user_or_404(request)))


class Picks(APIView):
    @extend_schema(request=inputs.NewPickSerializer, responses=DraftSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Add a pair to the centre. A seat whose cards are on the table may name any cards."""
        data = validated(inputs.NewPickSerializer, request.data)
        return _answer(request, picks.pick(id, user_or_404(request), **data))


class Turns(APIView):
    @extend_schema(request=inputs.VersionSerializer, responses=DraftSerializer)
    def post(self, request: Request, id: int) -> Response:
        """In an `untyped` draft, anyone at the table says that a pair has been picked."""
        version = validated(inputs.VersionSerializer, request.data)["version"]
        return _answer(request, picks.count_turn(id, user_or_404(request), version))


class OnePick(APIView):
    @extend_schema(responses={200: DraftSerializer})
    def delete(self, request: Request, id: int, pick: int) -> Response:
        """Take back the pick that is `can_take_back`, even if it finished the deck."""
        return _answer(request, picks.take_back(id, user_or_404(request), pick))


class Packs(APIView):
    @extend_schema(request=inputs.NewDraftPackSerializer, responses={201: DraftSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Add a real pack to a pool. Sent again with the same `version`, it is added once."""
        data, user = validated(inputs.NewDraftPackSerializer, request.data), user_or_404(request)
        seat, owner = data["seat"], data["owner"]
        if "pack" in data:
            draft = packs.add_logged_packs(id, user, seat, [data["pack"]], owner)
        else:
            cards = read_cards(data["list"], current_catalogue(), data.get("answers"))
            token = f"version {data['version']}"
            draft = packs.add_pack(id, user, seat, cards, token, data.get("binder"), owner)
        return _answer(request, draft, 201)


class OnePack(APIView):
    @extend_schema(request=inputs.DraftPackListSerializer, responses=DraftSerializer)
    def put(self, request: Request, id: int, pack: int) -> Response:
        """Correct a real pack or its owner. A picked card becomes the one that replaces it."""
        data, user = validated(inputs.DraftPackListSerializer, request.data), user_or_404(request)
        cards = read_cards(data["list"], current_catalogue(), data.get("answers"))
        check_some(cards)
        draft = corrections.correct_pack(id, user, pack, cards, data["in_binder"], data["owner"])
        return _answer(request, draft)

    @extend_schema(responses={200: DraftSerializer})
    def delete(self, request: Request, id: int, pack: int) -> Response:
        """Take a real pack out of the draft. It stays in its binder."""
        return _answer(request, corrections.correct_pack(id, user_or_404(request), pack, {}))


class Corrections(APIView):
    @extend_schema(request=inputs.DraftCorrectionSerializer, responses=DraftSerializer)
    def post(self, request: Request, id: int) -> Response:
        """The host or its owner says what a real card `really` is, or whose, at any time."""
        table_of(Draft, id, request.user)
        data, user = validated(inputs.DraftCorrectionSerializer, request.data), user_or_404(request)
        version = data.pop("version")
        place = corrections.Place(*(data.pop(name, None) for name in corrections.Place._fields))
        correction = corrections.Correction(**data)
        return _answer(request, corrections.correct_card(id, user, place, correction, version))


class Owners(APIView):
    @extend_schema(request=inputs.OwnerNameSerializer, responses=DraftSerializer)
    def post(self, request: Request, id: int) -> Response:
        """All of an `owner`'s cards take another `name`, which may be another owner's."""
        table_of(Draft, id, request.user)
        data = validated(inputs.OwnerNameSerializer, request.data)
        return _answer(request, corrections.rename_owner(id, user_or_404(request), **data))


class SimulatedPacks(APIView):
    @extend_schema(request=inputs.VersionSerializer, responses={201: DraftSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Open a simulated pack when you need one, unless every card in the draft is real."""
        version = validated(inputs.VersionSerializer, request.data)["version"]
        return _answer(request, packs.open_another(id, user_or_404(request), version), 201)


class Deal(APIView):
    @extend_schema(request=inputs.DealSerializer, responses=DraftSerializer)
    def post(self, request: Request, id: int) -> Response:
        """The host deals from a binder or the Starter Set to the real seats short of packs."""
        binder = validated(inputs.DealSerializer, request.data).get("binder")
        return _answer(request, packs.deal_pools(id, user_or_404(request), binder))


urlpatterns = [
    path("drafts/", Drafts.as_view(), name="drafts"),
    path("drafts/<int:id>/", OneDraft.as_view(), name="draft"),
    path("drafts/<int:id>/start/", Start.as_view(), name="draft_start"),
    path("drafts/<int:id>/picks/", Picks.as_view(), name="draft_picks"),
    path("drafts/<int:id>/picks/<int:pick>/", OnePick.as_view(), name="draft_pick"),
    path("drafts/<int:id>/turns/", Turns.as_view(), name="draft_turns"),
    path("drafts/<int:id>/packs/", Packs.as_view(), name="draft_packs"),
    path("drafts/<int:id>/packs/<int:pack>/", OnePack.as_view(), name="draft_pack"),
    path("drafts/<int:id>/simulated-packs/", SimulatedPacks.as_view(), name="draft_simulated"),
    path("drafts/<int:id>/corrections/", Corrections.as_view(), name="draft_corrections"),
    path("drafts/<int:id>/owners/", Owners.as_view(), name="draft_owners"),
    path("drafts/<int:id>/deal/", Deal.as_view(), name="draft_deal"),
]
