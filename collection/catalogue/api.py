from typing import Any, cast

from django import forms
from django.http import HttpResponse
from django.templatetags.static import static
from django.urls import include, path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import generics, serializers
from rest_framework.pagination import PageNumberPagination
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import AllowAny, IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from collection.cards.card import Card, CardType, Rarity
from collection.cards.effects import Sign, card_signs
from collection.cards.wording import card_family, card_rulings, card_text
from collection.catalogue import photos, services, spare_photos
from collection.catalogue.ownership import cards_owned
from collection.catalogue.pictures import picture_url
from collection.catalogue.search import CardSearch
from collection.photos.framing import MOST_ZOOM, Frame
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.api import validated


class SignSerializer(serializers.Serializer):
    name = serializers.CharField(source="picture", help_text="Such as `sword`.")
    number = serializers.CharField(help_text="Such as `+9`, or empty.")
    pictures = serializers.SerializerMethodField(help_text="The addresses of one or two.")

    def get_pictures(self, sign: Sign) -> list[str]:
        return [static(f"signs/{name}.svg") for name in sign.pictures]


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
    signs = serializers.SerializerMethodField(help_text="What it does, without words.")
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

    @extend_schema_field(SignSerializer(many=True))
    def get_signs(self, card: Card) -> Any:
        return SignSerializer(card_signs(card), many=True).data

    def get_rulings(self, card: Card) -> list[str]:
        return card_rulings(card)

    def get_picture(self, card: Card) -> str:
        return picture_url(card)


class PhotoSerializer(serializers.Serializer):
    photo = serializers.FileField()


class FrameSerializer(serializers.Serializer):
    zoom = serializers.IntegerField(
        min_value=100, max_value=MOST_ZOOM, help_text="In percent. At 100 it shows all that fits."
    )
    across = serializers.IntegerField(min_value=0, max_value=100, help_text="0 is the left.")
    down = serializers.IntegerField(min_value=0, max_value=100, help_text="0 is the top.")


class SetSerializer(serializers.Serializer):
    file = serializers.FileField(write_only=True)
    detail = serializers.CharField(read_only=True)


def _parameter(name: str, field: forms.Field) -> OpenApiParameter:
    choices = [value for value, _ in getattr(field, "choices", ()) if value]
    kind = int if isinstance(field, forms.IntegerField) else str
    return OpenApiParameter(name, kind, description=str(field.label), enum=choices or None)


class CardPages(PageNumberPagination):
    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        page = super().get_paginated_response_schema(schema)
        page["properties"]["near_misses"] = {
            "type": "boolean",
            "description": "No card matches `q`, and these are the nearest.",
        }
        return page


@extend_schema(parameters=[_parameter(*field) for field in CardSearch.base_fields.items()])
class Cards(generics.ListAPIView):
    """`q` takes a name, a number, an illustrator, a rarity, a type or what a card does."""

    permission_classes = [AllowAny]
    serializer_class = CardSerializer
    pagination_class = CardPages

    def get(self, request: Request) -> Response:
        owned = cards_owned(request.user)
        search = CardSearch(request.query_params, services.current_catalogue(), owned)
        if not search.is_valid():
            raise serializers.ValidationError(
                {name: list(map(str, said)) for name, said in search.errors.items()}
            )
        page = self.paginate_queryset(cast(Any, search.cards()))
        response = self.get_paginated_response(CardSerializer(page, many=True).data)
        response.data["near_misses"] = search.near
        return response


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


class PhotoFrame(APIView):
    """Which part of your photo the card shows."""

    @extend_schema(responses=FrameSerializer)
    def get(self, request: Request, number: str) -> Response:
        photo = photos.photo_of(user_or_404(request), number)
        return Response(photos.frame_of(photo)._asdict())

    @extend_schema(request=FrameSerializer, responses={204: None})
    def put(self, request: Request, number: str) -> Response:
        photo = photos.photo_of(user_or_404(request), number)
        photos.set_frame(photo, Frame(**validated(FrameSerializer, request.data)))
        return Response(status=204)


class SparePhotoSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    number = serializers.CharField(source="card_id")


class SparePhotos(generics.ListAPIView):
    """Photos that aren't shown: a guest's second of a card, or one that a cut-out replaced."""

    serializer_class = SparePhotoSerializer

    def get_queryset(self) -> Any:
        return user_or_404(self.request).spare_photos.defer("image").order_by("pk")


class OneSparePhoto(APIView):
    @extend_schema(responses={(200, "image/webp"): OpenApiTypes.BINARY})
    def get(self, request: Request, id: int) -> HttpResponse:
        return spare_photos.spare_response(user_or_404(request), id)

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, id: int) -> Response:
        """Show it. The photo that was shown becomes a spare."""
        spare_photos.show_spare(user_or_404(request), id)
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        spare_photos.delete_spare(user_or_404(request), id)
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
    path("cards/<slug:number>/photo/frame/", PhotoFrame.as_view(), name="card_photo_frame"),
    path("photo-readings/", include("collection.catalogue.readings.api")),
    path("spare-photos/", SparePhotos.as_view(), name="spare_photos"),
    path("spare-photos/<int:id>/", OneSparePhoto.as_view(), name="spare_photo"),
    path("sets/", Sets.as_view(), name="sets"),
]
