"""The calls of a device that is in already. A new one joins by opening the code's link."""

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cubecreatures.accounts import codes, devices
from cubecreatures.accounts.models import Code, Device
from cubecreatures.accounts.visitors import unpaired_or_404, user_or_404
from cubecreatures.common.sharing import link_to


class DeviceSerializer(serializers.ModelSerializer):
    class Meta:
        model = Device
        fields = read_only_fields = ("id", "name", "profile", "is_paired", "joined", "last_seen")


class PairingSerializer(serializers.ModelSerializer):
    code = serializers.CharField(source="__str__")
    link = serializers.SerializerMethodField()

    class Meta:
        model = Code
        fields = read_only_fields = ("id", "code", "link", "expires", "stage", "asker_name")

    def get_link(self, code: Code) -> str:
        return link_to(self.context["request"], code.get_absolute_url())


def _answer(request: Request, code: Code, status: int = 200) -> Response:
    return Response(PairingSerializer(code, context={"request": request}).data, status)


class Devices(generics.ListAPIView):
    """The browsers that are signed in to your household."""

    serializer_class = DeviceSerializer

    def get_queryset(self) -> QuerySet:
        return devices.devices_of(user_or_404(self.request))


class OneDevice(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Sign a device out."""
        devices.sign_out(user_or_404(request), id)
        return Response(status=204)


class Pairings(APIView):
    @extend_schema(request=None, responses={201: PairingSerializer})
    def post(self, request: Request) -> Response:
        """A code for adding one device within ten minutes. It ends the one before."""
        return _answer(request, codes.make_code(unpaired_or_404(request), Code.Kind.PAIRING), 201)


class OnePairing(APIView):
    @extend_schema(responses=PairingSerializer)
    def get(self, request: Request, id: int) -> Response:
        return _answer(request, codes.pairing_of(unpaired_or_404(request), id))

    @extend_schema(request=None, responses=PairingSerializer)
    def put(self, request: Request, id: int) -> Response:
        """Say yes to the device that has asked, once `stage` is `asked`."""
        codes.agree(code := codes.pairing_of(unpaired_or_404(request), id))
        return _answer(request, code)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Say no, or withdraw the code."""
        codes.pairing_of(unpaired_or_404(request), id).delete()
        return Response(status=204)


urlpatterns = [
    path("devices/", Devices.as_view(), name="devices"),
    path("devices/<int:id>/", OneDevice.as_view(), name="device"),
    path("pairings/", Pairings.as_view(), name="pairings"),
    path("pairings/<int:id>/", OnePairing.as_view(), name="pairing"),
]
