from typing import Any

from django import forms
from django.http import HttpResponse
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics, serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import AllowAny, IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from collection.cards.card import Card, CardType, Rarity
from collection.cards.wording import card_family, card_rulings, card_text
from collection.catalogue import photos, services
from collection.catalogue.ownership import cards_owned
from collection.catalogue.pictures import picture_url
from collection.catalogue.search import CardSearch
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.api import validated


class CardSerializer(serializers.Serializer):
    number = serializers.CharField()
    name = serializers.CharField()
    set = serializers.CharField()
    type = serializers.ChoiceField([choice.value for choice in CardType])
    rarity = serializers.ChoiceField([choice.value for choice in Rarity])
    attack = serializers.IntegerField(allow_null=True)
    health = serializers.IntegerField(allow_null=True)
    text = serializers.SerializerMethodField()
    does = serializers.SerializerMethodField()
    rulings = serializers.SerializerMethodField()
    playable = serializers.BooleanField()
    finishes = serializers.ListField(child=serializers.CharField())
    illustrators = serializers.ListField(
        child=serializers.CharField(), help_text="Of the printed card, not of `picture`."
    )
    picture = serializers.SerializerMethodField()

    def get_text(self, card: Card) -> str:
        return card_text(card)

    def get_does(self, card: Card) -> str | None:
        return card_family(card)

    def get_rulings(self, card: Card) -> list[str]:
        return card_rulings(card)

    def get_picture(self, card: Card) -> str:
        return picture_url(card)


class PhotoSerializer(serializers.Serializer):
    photo = serializers.FileField()


class SetSerializer(serializers.Serializer):
    file = serializers.FileField(write_only=True)
    detail = serializers.CharField(read_only=True)


def _parameter(name: str, field: forms.Field) -> OpenApiParameter:
    choices = [value for value, _ in getattr(field, "choices", ()) if value]
    kind = int if isinstance(field, forms.IntegerField) else str
    return OpenApiParameter(name, kind, description=str(field.label), enum=choices or None)


@extend_schema(parameters=[_parameter(*field) for field in CardSearch.base_fields.items()])
class Cards(generics.ListAPIView):
    """`q` takes a name, a number, an illustrator or words from the effect."""

    permission_classes = [AllowAny]
    serializer_class = CardSerializer

    def get_queryset(self) -> Any:
        owned = cards_owned(self.request.user)
        search = CardSearch(self.request.query_params, services.current_catalogue(), owned)
        if not search.is_valid():
            raise serializers.ValidationError(
                {name: list(map(str, said)) for name, said in search.errors.items()}
            )
        return search.cards()


class OneCard(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=CardSerializer)
    def get(self, request: Request, number: str) -> Response:
        return Response(CardSerializer(services.card_numbered(number)).data)


class CardPhoto(APIView):
    """Your own photo, which you alone see in place of the card's picture."""

    parser_classes = [MultiPartParser]

    @extend_schema(responses={(200, "image/webp"): OpenApiTypes.BINARY})
    def get(self, request: Request, number: str) -> HttpResponse:
        return photos.photo_response(user_or_404(request), number)

    @extend_schema(request=PhotoSerializer, responses={204: None})
    def put(self, request: Request, number: str) -> Response:
        card = services.card_numbered(number)
        photos.set_photo(user_or_404(request), card, request.FILES.get("photo"))
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, number: str) -> Response:
        photos.remove_photo(user_or_404(request), services.card_numbered(number))
        return Response(status=204)


class Sets(APIView):
    permission_classes = [IsAdminUser]
    parser_classes = [MultiPartParser]

    @extend_schema(request=SetSerializer, responses={201: SetSerializer})
    def post(self, request: Request) -> Response:
        """Load new cards or corrections from a set file. For the site's owner."""
        file = validated(SetSerializer, request.data)["file"]
        return Response({"detail": services.load_set(file.read())}, 201)


urlpatterns = [
    path("cards/", Cards.as_view(), name="cards"),
    path("cards/<slug:number>/", OneCard.as_view(), name="card"),
    path("cards/<slug:number>/photo/", CardPhoto.as_view(), name="card_photo"),
    path("sets/", Sets.as_view(), name="sets"),
]
