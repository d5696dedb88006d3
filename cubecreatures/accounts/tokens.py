from django.db.models import QuerySet
from rest_framework import authentication
from rest_framework.authtoken.models import Token
from rest_framework.exceptions import AuthenticationFailed

from cubecreatures.accounts.models import User
from cubecreatures.common.prepared import Prepared


@Prepared
def _tokens(key: str) -> QuerySet[Token]:
    return Token.objects.select_related("user").filter(key=key)


class TokenAuthentication(authentication.TokenAuthentication):
    """DRF's own, with a prepared query."""

    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        for token in _tokens(key):
            return token.user, token
        raise AuthenticationFailed("Invalid token.")
