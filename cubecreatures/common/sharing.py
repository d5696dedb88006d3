"""Unguessable links, for invitations and for whatever can be shared and withdrawn."""

import secrets

from django.conf import settings
from django.db import models
from django.http import HttpRequest
from django.http.request import split_domain_port


def new_token() -> str:
    return secrets.token_urlsafe(16)


def public_url(request: HttpRequest, path: str) -> str | None:
    """The address for another device to open, or None if only this computer can reach us."""
    host, _ = split_domain_port(request.get_host())
    if host not in ("localhost", "127.0.0.1", "[::1]", "0.0.0.0"):
        return request.build_absolute_uri(path)
    return settings.PUBLIC_ADDRESS + path if settings.PUBLIC_ADDRESS else None


class Shareable(models.Model):
    """Private until shared. Sharing again after withdrawing makes a new link."""

    share_token = models.CharField(max_length=32, null=True, unique=True, editable=False)

    class Meta:
        abstract = True

    def set_shared(self, shared: bool) -> None:
        this = type(self)._default_manager.filter(pk=self.pk)
        if shared:
            this.filter(share_token=None).update(share_token=new_token())
        else:
            this.update(share_token=None)
        self.refresh_from_db(fields=["share_token"])
