from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.authtoken.models import Token
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cubecreatures.accounts import services
from cubecreatures.accounts.models import MAX_NAME_LENGTH
from cubecreatures.accounts.visitors import user_or_none
from cubecreatures.common.api import validated


class AccountSerializer(serializers.Serializer):
    username = serializers.CharField(max_length=MAX_NAME_LENGTH)
    password = serializers.CharField(max_length=200, trim_whitespace=False, write_only=True)
    token = serializers.CharField(read_only=True)


class Accounts(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=AccountSerializer, responses={201: AccountSerializer})
    def post(self, request: Request) -> Response:
        """Make an account. A guest who asks becomes it, and keeps everything."""
        visitor = user_or_none(request)
        guest = visitor if visitor and visitor.is_guest else None
        user = services.sign_up(**validated(AccountSerializer, request.data), guest=guest)
        token, _ = Token.objects.get_or_create(user=user)
        return Response({"username": user.username, "token": token.key}, 201)


urlpatterns = [path("accounts/", Accounts.as_view(), name="accounts")]
