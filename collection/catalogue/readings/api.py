from contextlib import suppress
from typing import Any

from django.core.files.uploadhandler import MemoryFileUploadHandler
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path, reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from collection.catalogue.photos import data_in
from collection.catalogue.readings import services
from collection.catalogue.readings.services import Reading
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.api import CardMapField, validated


class FoundSerializer(serializers.Serializer):
    suggestions = serializers.ListField(
        child=serializers.CharField(), help_text="Cards' numbers, best first. There may be none."
    )
    is_sure = serializers.BooleanField()
    corners = serializers.ListField(
        child=serializers.ListField(child=serializers.FloatField()),
        help_text="Clockwise from its top left, as shares of the photo's width and height.",
    )


class PhotoReadingSerializer(serializers.Serializer):
    photo = serializers.FileField(write_only=True)
    id = serializers.CharField(read_only=True)
    url = serializers.SerializerMethodField()
    status = serializers.ChoiceField(list(services.SECONDS), read_only=True)
    percent = serializers.IntegerField(read_only=True)
    advice = serializers.CharField(read_only=True, help_text="What to try, if nothing was read.")
    cards = CardMapField(read_only=True, help_text="The sure ones.")
    found = FoundSerializer(many=True, read_only=True)
    pictures = serializers.ListField(
        child=serializers.IntegerField(),
        read_only=True,
        help_text="0 is a small copy of the photo. N is the Nth of `found`, cut out.",
    )

    def get_url(self, reading: Reading) -> str:
        return reverse("api:photo_reading", args=[reading.id])


class CutOutsSerializer(serializers.Serializer):
    pictures = serializers.DictField(
        child=serializers.IntegerField(), help_text='By the card\'s number, as {"017": 3}.'
    )


class NeverOnDisk(MemoryFileUploadHandler):
    """Django would put a big upload in a file, which a crash would leave behind."""

    def handle_raw_input(self, *args: Any, **kwargs: Any) -> None:
        self.activated = True


class PhotoReadings(APIView):
    parser_classes = [MultiPartParser]

    def initialize_request(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Request:
        request.upload_handlers = [NeverOnDisk()]
        return super().initialize_request(request, *args, **kwargs)

    @extend_schema(request=PhotoReadingSerializer, responses={202: PhotoReadingSerializer})
    def post(self, request: Request) -> Response:
        """Start reading the cards in a photo. Nothing is saved, and the photo isn't kept."""
        reading = services.start(user_or_404(request), data_in(request.FILES.get("photo")))
        return Response(PhotoReadingSerializer(reading).data, 202)


class OnePhotoReading(APIView):
    @extend_schema(responses=PhotoReadingSerializer)
    def get(self, request: Request, id: str) -> Response:
        """Ask until its status is `done` or `failed`."""
        return Response(PhotoReadingSerializer(_reading(request, id)).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Stop it, and forget it now. A repeat changes nothing."""
        with suppress(Http404):
            services.end(_reading(request, id))
        return Response(status=204)


class Picture(APIView):
    @extend_schema(responses={(200, "image/webp"): OpenApiTypes.BINARY})
    def get(self, request: Request, id: str, picture: int) -> HttpResponse:
        image = services.picture_in(_reading(request, id), picture)
        return HttpResponse(image, content_type="image/webp")


class Keep(APIView):
    @extend_schema(request=CutOutsSerializer, responses={204: None})
    def post(self, request: Request, id: str) -> Response:
        """Keep cut-outs as your photos of those cards. A photo that you had becomes a spare."""
        reading = _reading(request, id)
        cards = validated(CutOutsSerializer, request.data)["pictures"]
        services.keep_pictures(user_or_404(request), reading, cards)
        return Response(status=204)


def _reading(request: Request, id: str) -> Reading:
    return services.reading_of(user_or_404(request), id)


urlpatterns = [
    path("", PhotoReadings.as_view(), name="photo_readings"),
    path("<slug:id>/", OnePhotoReading.as_view(), name="photo_reading"),
    path("<slug:id>/pictures/<int:picture>/", Picture.as_view(), name="photo_reading_picture"),
    path("<slug:id>/keep/", Keep.as_view(), name="photo_reading_keep"),
]
