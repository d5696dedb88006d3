"""Unguessable links, for invitations and for whatever can be shared and withdrawn."""

import secrets

from django.conf import settings
from django.db import models
from django.http import HttpRequest

from cubecreatures.common import home_network


def new_token() -> str:
    return secrets.token_urlsafe(16)


def public_url(request: HttpRequest, path: str) -> str | None:
    """The address for another device to open, or None if only this computer can reach us."""
    is_local = home_network.names_this_computer(request) or request.get_host().startswith("0.0.0.0")
    if not is_local:
        return request.build_absolute_uri(path)
    address = settings.PUBLIC_ADDRESS or home_network.phones.address
    return address + path if address else None


def link_to(request: HttpRequest, path: str) -> str:
    """The address for another device, or failing that for this one."""
    return public_url(request, path) or request.build_absolute_uri(path)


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
