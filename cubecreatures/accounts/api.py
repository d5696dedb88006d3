from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cubecreatures.accounts import device_api, devices, services
from cubecreatures.accounts.forms import MAX_PASSWORD_LENGTH
from cubecreatures.accounts.models import MAX_NAME_LENGTH
from cubecreatures.accounts.visitors import count_password_try, guest_or_none, unpaired_or_404
from cubecreatures.common import limits
from cubecreatures.common.api import validated


def _password() -> serializers.CharField:
    return serializers.CharField(
        max_length=MAX_PASSWORD_LENGTH, trim_whitespace=False, write_only=True
    )


class AccountSerializer(serializers.Serializer):
    username = serializers.CharField(max_length=MAX_NAME_LENGTH)
    password = _password()
    token = serializers.CharField(read_only=True)


class ChangePasswordSerializer(serializers.Serializer):
    password = _password()
    new_password = _password()


class DeletionSerializer(serializers.Serializer):
    password = _password()


class Accounts(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=AccountSerializer, responses={201: AccountSerializer})
    def post(self, request: Request) -> Response:
        """Make an account. A guest who asks becomes it, and keeps everything."""
        limits.spend(request, limits.SIGN_UPS)
        guest = guest_or_none(request)
        user = services.sign_up(**validated(AccountSerializer, request.data), guest=guest)
        if guest:
            devices.stay_signed_in(request, user)
        return Response({"username": user.username, "token": services.replace_token(user)}, 201)


class AccountToken(APIView):
    @extend_schema(request=None, responses={201: AccountSerializer})
    def post(self, request: Request) -> Response:
        """Replace your token. The old one stops working."""
        user = unpaired_or_404(request)
        return Response({"username": str(user), "token": services.replace_token(user)}, 201)


class AccountPassword(APIView):
    @extend_schema(request=ChangePasswordSerializer, responses={204: None})
    def put(self, request: Request) -> Response:
        """Change your password, which signs out every browser."""
        user = unpaired_or_404(request)
        count_password_try(request, user.username)
        services.change_password(user, **validated(ChangePasswordSerializer, request.data))
        return Response(status=204)


class AccountDeletion(APIView):
    @extend_schema(request=DeletionSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Delete your account and all that is yours. Bots take your seats at others' tables."""
        user = unpaired_or_404(request)
        count_password_try(request, user.username)
        services.delete_account(user, **validated(DeletionSerializer, request.data))
        return Response(status=204)


urlpatterns = [
    path("accounts/", Accounts.as_view(), name="accounts"),
    path("account/token/", AccountToken.as_view(), name="account_token"),
    path("account/password/", AccountPassword.as_view(), name="account_password"),
    path("account/deletion/", AccountDeletion.as_view(), name="account_deletion"),
    *device_api.urlpatterns,
]
