"""Devices of a household, added as a person adds them."""

from django.test import Client

from cubecreatures.accounts.models import Code


def show_code(first):
    """The address of the first device's page, and the code on it."""
    page = first.post("/account/devices/add/").url
    return page, first.get(page).context["code"]


def enter(device, code, **more):
    return device.post("/account/join/", {"code": str(code)}, **more)


def is_in(device):
    device.post("/account/waiting/")
    return device.get("/account/").status_code == 200


def pair(first, device=None):
    device = device or Client()
    page, code = show_code(first)
    enter(device, code)
    first.post(page, {"agree": ""})
    assert is_in(device) and not Code.objects.exclude(stage="used").filter(pk=code.pk)
    return device


def playing(device):
    return device.get("/people/").context["user"].profile
