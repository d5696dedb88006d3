from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.urls import reverse
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from collection.binders import progress, services, undoing
from collection.binders.api.base import EntrySerializer, InBinderSerializer, binder_to_read
from collection.binders.models import Binder, Entry
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.api import CardMapField, validated


class BinderSerializer(serializers.ModelSerializer):
    removed = serializers.BooleanField(read_only=True)
    link = serializers.SerializerMethodField(help_text="The path of its shared page, if shared.")

    class Meta:
        model = Binder
        fields = ["id", "name", "removed", "link", "shared_as", "takes_offers"]
        read_only_fields = ["shared_as", "takes_offers"]

    def get_link(self, binder: Binder) -> str | None:
        return reverse("binders:shared", args=[binder.share_token]) if binder.share_token else None


class BinderChangeSerializer(serializers.Serializer):
    name = serializers.CharField(required=False)
    shared = serializers.BooleanField(required=False)
    shared_as = serializers.CharField(
        required=False, allow_blank=True, help_text="What friends see it called, if not its name."
    )
    takes_offers = serializers.BooleanField(
        required=False, help_text="Whether its link takes offers. Withdrawing it turns this off."
    )
    removed = serializers.BooleanField(
        required=False, help_text="A removed binder keeps all, to be brought back."
    )


class ProgressSerializer(serializers.Serializer):
    name = serializers.CharField()
    have = serializers.IntegerField()
    of = serializers.IntegerField()


class OpenBinderSerializer(BinderSerializer):
    need = CardMapField()
    spare = CardMapField()
    progress = serializers.DictField(child=ProgressSerializer(many=True))
    pulls = serializers.DictField(child=serializers.IntegerField(), help_text="By rarity.")

    class Meta(BinderSerializer.Meta):
        fields = [*BinderSerializer.Meta.fields, "need", "spare", "progress", "pulls"]


class Binders(generics.ListAPIView):
    """Your binders, the removed ones too."""

    serializer_class = BinderSerializer

    def get_queryset(self) -> QuerySet[Binder]:
        return services.every_binder_of(self.request.user)

    @extend_schema(responses={201: BinderSerializer})
    def post(self, request: Request) -> Response:
        """Make another binder."""
        name = validated(BinderSerializer, request.data)["name"]
        return Response(
            BinderSerializer(services.make_binder(user_or_404(request), name)).data, 201
        )


class OneBinder(APIView):
    @extend_schema(responses=OpenBinderSerializer)
    def get(self, request: Request, id: int) -> Response:
        """What a binder needs and can spare, its progress, and its pulls."""
        binder, catalogue = self._binder(id), current_catalogue()
        pockets = progress.pockets_of(binder, catalogue)
        opened = {
            "need": progress.listed(pockets, "need"),
            "spare": progress.listed(pockets, "spare"),
            "progress": {
                group: [row._asdict() for row in rows]
                for group, rows in progress.progress_of(pockets).items()
            },
            "pulls": progress.pulls_of(binder, catalogue),
        }
        return Response(BinderSerializer(binder).data | opened)

    @extend_schema(request=BinderChangeSerializer, responses=BinderSerializer)
    def patch(self, request: Request, id: int) -> Response:
        """Rename a binder, share it or withdraw its link, remove it or bring it back."""
        binder, data = self._binder(id), validated(BinderChangeSerializer, request.data)
        with transaction.atomic():
            if "name" in data:
                services.rename(binder, data["name"])
            if "shared" in data:
                services.set_shared(binder, data["shared"])
            if "shared_as" in data:
                services.share_as(binder, data["shared_as"])
            if "takes_offers" in data:
                services.set_takes_offers(binder, data["takes_offers"])
            services.set_removed(binder, data.get("removed", binder.removed))
        return Response(BinderSerializer(binder).data)

    def _binder(self, id: int) -> Binder:
        return get_object_or_404(services.every_binder_of(self.request.user), pk=id)


@extend_schema_view(get=extend_schema(parameters=[InBinderSerializer]))
class Ledger(generics.ListAPIView):
    """Every change to a binder, newest first. Its counts are their sum."""

    serializer_class = EntrySerializer

    def get_queryset(self) -> QuerySet[Entry]:
        entries = undoing.entries_of(self.request.user).defer("packs")
        return entries.filter(binder=binder_to_read(self.request))


class Undo(APIView):
    @extend_schema(request=None, responses={201: EntrySerializer})
    def post(self, request: Request, id: int) -> Response:
        """Undo a line by writing its opposite, unless that would take a count below zero."""
        entry = get_object_or_404(undoing.entries_of(request.user), pk=id)
        return Response(EntrySerializer(undoing.undo(entry)).data, 201)
