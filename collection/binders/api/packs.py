from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from collection.binders import changes, services
from collection.binders.api.base import (
    InBinderSerializer,
    answers_field,
    binder_to_change,
    binder_to_read,
    list_field,
)
from collection.binders.lists import read_cards
from collection.binders.models import MAX_TOKEN_LENGTH, Pack
from collection.catalogue.services import current_catalogue
from cubecreatures.common.api import CardMapField, validated


class PackSerializer(serializers.ModelSerializer):
    cards = CardMapField()

    class Meta:
        model = Pack
        fields = ("id", "cards", "binder", "date", "label")


class NewPackSerializer(InBinderSerializer):
    list = list_field()
    answers = answers_field()
    date = serializers.DateField(required=False, help_text="By default, today.")
    token = serializers.CharField(
        max_length=MAX_TOKEN_LENGTH,
        default="",
        allow_blank=True,
        help_text="Any text of your own. Sending it again gives the same pack, not a second.",
    )


class PackCorrectionSerializer(serializers.Serializer):
    list = list_field(required=False)
    answers = answers_field()
    date = serializers.DateField(required=False)


@extend_schema_view(get=extend_schema(parameters=[InBinderSerializer]))
class Packs(generics.ListAPIView):
    """A binder's packs, newest first."""

    serializer_class = PackSerializer

    def get_queryset(self) -> QuerySet[Pack]:
        return services.packs_of(self.request.user).filter(binder=binder_to_read(self.request))

    @extend_schema(request=NewPackSerializer, responses={201: PackSerializer})
    def post(self, request: Request) -> Response:
        """Log a pack. With any line unread, nothing is saved and the 400 lists them as `unread`."""
        data = validated(NewPackSerializer, request.data)
        cards = read_cards(data["list"], current_catalogue(), data.get("answers"))
        binder = binder_to_change(request, data)
        pack = services.log_pack(binder, cards, data.get("date"), data["token"])
        return Response(PackSerializer(pack).data, 201)


class OnePack(generics.RetrieveAPIView):
    serializer_class = PackSerializer
    lookup_field = "id"

    def get_queryset(self) -> QuerySet[Pack]:
        return services.packs_of(self.request.user)

    @extend_schema(request=PackCorrectionSerializer)
    def patch(self, request: Request, id: int) -> Response:
        """Correct a pack's cards or date. The binder follows."""
        pack, data = self.get_object(), validated(PackCorrectionSerializer, request.data)
        answers = data.get("answers")
        cards = read_cards(data["list"], current_catalogue(), answers) if "list" in data else None
        changes.correct_pack(pack, cards, data.get("date"))
        return Response(PackSerializer(pack).data)

    def delete(self, request: Request, id: int) -> Response:
        """Remove a pack, and take its cards out of the binder."""
        changes.remove_pack(self.get_object())
        return Response(status=204)
