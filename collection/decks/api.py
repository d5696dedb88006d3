from random import Random

from django.db import transaction
from django.http import HttpResponse
from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from collection.binders.api.base import JSON_OR_UPLOAD, LIST_FILE, ListFileView
from collection.binders.lists import download, read_cards
from collection.catalogue.services import current_catalogue
from collection.decks import editing, serializers, services
from collection.decks.seeing import figures_of, sample_hand
from collection.decks.serializers import DeckSerializer, deck_data, judged
from collection.lists import FORMATS
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.api import validated


class Decks(GenericAPIView):
    parser_classes = JSON_OR_UPLOAD

    @extend_schema(responses=serializers.ListedDeckSerializer(many=True), operation_id="decks_list")
    def get(self, request: Request) -> Response:
        """Your decks, latest first."""
        catalogue, decks = current_catalogue(), services.decks_of(request.user)
        page = [judged(deck, catalogue) for deck in self.paginate_queryset(decks) or ()]
        return self.get_paginated_response(serializers.ListedDeckSerializer(page, many=True).data)

    @extend_schema(request=serializers.NewDeckSerializer, responses={201: DeckSerializer})
    def post(self, request: Request) -> Response:
        """Save a deck, legal or not. With any line of `list` unread: 400, with `unread`."""
        given = validated(serializers.NewDeckSerializer, request.data)
        user, catalogue, name = user_or_404(request), current_catalogue(), given["name"]
        if given.get("starter"):
            deck = services.starter_deck(user, catalogue, name)
        elif "copy" in given or "shared" in given:
            original = services.visible_deck(user, given.get("copy", 0), given.get("shared", ""))
            deck = services.copy_deck(user, original, name)
        else:
            data = given.get("file") or given.get("list")
            cards = read_cards(data, catalogue, given.get("answers")) if data else {}
            deck = services.create_deck(user, name, cards)
        return Response(deck_data(deck, catalogue), 201)


class OneDeck(APIView):
    @extend_schema(responses=DeckSerializer)
    def get(self, request: Request, id: int) -> Response:
        return Response(deck_data(services.deck_of(request.user, id), current_catalogue()))

    @extend_schema(request=serializers.DeckDetailsSerializer, responses=DeckSerializer)
    def patch(self, request: Request, id: int) -> Response:
        deck = services.deck_of(request.user, id)
        details = validated(serializers.DeckDetailsSerializer, request.data)
        shared = details.pop("shared", None)
        with transaction.atomic():
            editing.describe(deck, **details)
            if shared is not None:
                editing.set_shared(deck, shared)
        return Response(deck_data(deck, current_catalogue()))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        editing.delete(services.deck_of(request.user, id))
        return Response(status=204)


class Edits(APIView):
    @extend_schema(request=serializers.DeckEditSerializer, responses=DeckSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Add cards and take them out, as one step."""
        deck, catalogue = services.deck_of(request.user, id), current_catalogue()
        delta = validated(serializers.DeckEditSerializer, request.data)["cards"]
        editing.edit_cards(deck, delta, catalogue)
        return Response(deck_data(deck, catalogue))


class Finish(APIView):
    @extend_schema(request=serializers.DeckFinishSerializer, responses=DeckSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Fill the deck to a legal one. Asking again offers another.

        If your cards can't: 400, code `short`, with how many `creatures` and `others` you need.
        """
        deck, catalogue = services.deck_of(request.user, id), current_catalogue()
        editing.finish(deck, catalogue, **validated(serializers.DeckFinishSerializer, request.data))
        return Response(deck_data(deck, catalogue))


class Undo(APIView):
    @extend_schema(request=None, responses=DeckSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Take back the latest change."""
        deck = services.deck_of(request.user, id)
        editing.undo(deck)
        return Response(deck_data(deck, current_catalogue()))


class Shared(APIView):
    @extend_schema(responses=serializers.SharedDeckSerializer)
    def get(self, request: Request, token: str) -> Response:
        deck = judged(services.shared_deck(token), current_catalogue())
        return Response(serializers.SharedDeckSerializer(deck).data)


class Figures(APIView):
    @extend_schema(responses=serializers.DeckFiguresSerializer)
    def get(self, request: Request, id: int = 0, token: str = "") -> Response:
        """The numbers behind the deck's charts."""
        deck = services.visible_deck(request.user, id, token)
        figures = figures_of(deck.cards, current_catalogue())
        strengths = [
            {"attack": attack, "health": health, "copies": copies}
            for (attack, health), copies in figures.strengths.items()
        ]
        data = figures._asdict() | {"strengths": strengths}
        return Response(serializers.DeckFiguresSerializer(data).data)


class Hand(APIView):
    @extend_schema(responses=serializers.SampleHandSerializer)
    def get(self, request: Request, id: int = 0, token: str = "") -> Response:
        """A sample opening hand, as card-map keys."""
        deck = services.visible_deck(request.user, id, token)
        return Response({"hand": sample_hand(deck.cards, current_catalogue(), Random())})


class Export(ListFileView):
    @extend_schema(
        parameters=[OpenApiParameter("format", enum=list(FORMATS), default="txt")],
        responses=LIST_FILE,
    )
    def get(self, request: Request, id: int = 0, token: str = "") -> HttpResponse:
        """The deck as a list, in number order."""
        deck = services.visible_deck(request.user, id, token)
        return download(
            deck.cards, current_catalogue(), request.GET.get("format", "txt"), deck.name
        )


PUBLIC = {"permission_classes": [AllowAny]}
urlpatterns = [
    path("decks/", Decks.as_view(), name="decks"),
    path("decks/<int:id>/", OneDeck.as_view(), name="deck"),
    path("decks/<int:id>/edits/", Edits.as_view(), name="deck_edits"),
    path("decks/<int:id>/finish/", Finish.as_view(), name="deck_finish"),
    path("decks/<int:id>/undo/", Undo.as_view(), name="deck_undo"),
    path("shared-decks/<slug:token>/", Shared.as_view(**PUBLIC), name="shared_deck"),
]
for name, view in {"figures": Figures, "hand": Hand, "export": Export}.items():
    urlpatterns += [
        path(f"decks/<int:id>/{name}/", view.as_view(), name=f"deck_{name}"),
        path(
            f"shared-decks/<slug:token>/{name}/", view.as_view(**PUBLIC), name=f"shared_deck_{name}"
        ),
    ]
