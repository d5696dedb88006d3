"""The owner's calls."""

from typing import Any

from django.http import FileResponse
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cubecreatures.accounts.forms import MAX_PASSWORD_LENGTH
from cubecreatures.accounts.visitors import owner_or_404
from cubecreatures.common import home_network
from cubecreatures.common.api import validated
from cubecreatures.running import owner_backups
from cubecreatures.running.kept import kept_backups
from cubecreatures.running.phones import switch


class BackupSerializer(serializers.Serializer):
    name = serializers.CharField()
    made = serializers.DateTimeField()
    size = serializers.IntegerField(help_text="In bytes.")


class OwnersPasswordSerializer(serializers.Serializer):
    password = serializers.CharField(max_length=MAX_PASSWORD_LENGTH, trim_whitespace=False)


class PhonesSerializer(serializers.Serializer):
    allowed = serializers.BooleanField()
    ip = serializers.CharField(write_only=True, default="", help_text="One of `ips`, to show.")
    address = serializers.CharField(read_only=True, allow_null=True)
    ips = serializers.ListField(child=serializers.CharField(), read_only=True)


class ForTheOwner(APIView):
    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        owner_or_404(request)


class Backups(ForTheOwner, ListAPIView):
    """The backups that the site keeps, the latest first."""

    serializer_class = BackupSerializer

    def get_queryset(self) -> Any:
        return kept_backups()

    @extend_schema(request=None, responses={201: BackupSerializer})
    def post(self, request: Request) -> Response:
        """Make one now."""
        return Response(BackupSerializer(owner_backups.back_up_now()).data, 201)


class Download(ForTheOwner):
    @extend_schema(
        request=OwnersPasswordSerializer,
        responses={(200, "application/octet-stream"): OpenApiTypes.BINARY},
    )
    def post(self, request: Request, name: str) -> FileResponse:
        """The backup's file."""
        proof = validated(OwnersPasswordSerializer, request.data)
        return owner_backups.download(request, owner_backups.backup_named(name), **proof)


class Restore(ForTheOwner):
    @extend_schema(request=OwnersPasswordSerializer, responses={204: None})
    def post(self, request: Request, name: str) -> Response:
        """Save what the site has now, then put this backup in its place."""
        proof = validated(OwnersPasswordSerializer, request.data)
        owner_backups.restore(request._request, owner_backups.backup_named(name), **proof)
        return Response(status=204)


class Phones(ForTheOwner):
    serializer_class = PhonesSerializer

    def get(self, request: Request) -> Response:
        """Whether the home network is let in, and at which address."""
        return Response(PhonesSerializer(home_network.phones).data)

    def put(self, request: Request) -> Response:
        """Let it in or shut it out. Only on the computer that runs the site."""
        switch(request, **validated(PhonesSerializer, request.data))
        return self.get(request)


urlpatterns = [
    path("site/backups/", Backups.as_view(), name="backups"),
    path("site/backups/<str:name>/download/", Download.as_view(), name="backup_download"),
    path("site/backups/<str:name>/restore/", Restore.as_view(), name="backup_restore"),
    path("site/phones/", Phones.as_view(), name="phones"),
]
