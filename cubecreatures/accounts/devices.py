"""The browsers that are signed in to a household, and what a paired one may not do."""

from typing import Any

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY, get_user, update_session_auth_hash
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from cubecreatures.accounts.models import Code, Device, Profile, User, Visitor
from cubecreatures.common.prepared import Prepared
from cubecreatures.common.refusals import Forbidden, Refusal
from cubecreatures.common.storage import unless_storage_fails

DEVICE_KEY = "device"
# Words of a User-Agent, each before any that its browsers also claim. An iPad says it is a Mac.
MACHINES = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac or iPad",
    "Linux": "Linux",
}
BROWSERS = {
    "Edg": "Edge",
    "Silk": "Silk",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}


def name_of(request: HttpRequest) -> str:
    """Such as “iPhone, Safari”."""
    agent = request.META.get("HTTP_USER_AGENT", "")
    found = (
        next((name for word, name in names.items() if word in agent), "")
        for names in (MACHINES, BROWSERS)
    )
    return ", ".join(filter(None, found)) or "A browser"


def start(request: HttpRequest, user: User, **signal: Any) -> None:
    if request.session.session_key is None:
        request.session.save()
    user.device, _ = Device.objects.update_or_create(
        session_key=request.session.session_key,
        defaults={"owner": user, "name": name_of(request), "is_paired": False},
    )
    request.session[DEVICE_KEY] = user.device.pk


def forget(request: HttpRequest, **signal: Any) -> None:
    Device.objects.filter(session_key=request.session.session_key).delete()


@Prepared
def _devices(pk: int) -> QuerySet[Device]:
    return Device.objects.select_related("owner", "profile").filter(pk=pk).order_by()


def _household_of(request: HttpRequest, device: Device | None) -> Visitor:
    """As `get_user`, which needn't fetch a household that came with its device."""
    session = request.session
    if (
        device
        and session.get(SESSION_KEY) == str(device.owner_id)
        and constant_time_compare(
            session.get(HASH_SESSION_KEY, ""), device.owner.get_session_auth_hash()
        )
    ):
        return device.owner
    return get_user(request)


def recognise(request: HttpRequest) -> Visitor:
    """The session's household as this device may use it, or nobody if it was signed out."""
    listed = request.session.get(DEVICE_KEY)
    device = next(iter(_devices(listed)), None) if listed else None
    user = _household_of(request, device)
    if not isinstance(user, User):
        return user
    if not listed:
        # It signed in before devices were listed.
        with unless_storage_fails():
            start(request, user)
        return user
    if device is None or device.owner_id != user.pk:
        request.session.flush()
        return AnonymousUser()
    user.device = device
    with unless_storage_fails():
        _follow_session(request, device)
    if device.is_paired:
        # Never saved. It closes every page, call and admin screen that asks for the owner.
        user.is_owner = False
    return user


def check_not_paired(user: User) -> None:
    if user.is_paired:
        raise Forbidden(
            "This device was added with a code, so it can't do that. "
            "Use the device that added it, or sign in with the password.",
            "paired_device",
        )


def devices_of(user: User) -> QuerySet[Device]:
    live = Session.objects.filter(expire_date__gt=timezone.now())
    return user.devices.filter(session_key__in=live.values("pk")).select_related("profile")


def become(user: User, profile: Profile) -> None:
    if user.device:
        user.devices.filter(pk=user.device.pk).update(profile=profile)


def sign_out(user: User, pk: int) -> Device:
    device = get_object_or_404(user.devices, pk=pk)
    if device != user.device:
        check_not_paired(user)
    elif user.is_guest and not user.is_paired:
        raise Refusal("A guest has no password to come back with. Sign up first.", "guest")
    user.devices.filter(pk=pk).delete()
    if not device.is_paired:
        # It may have asked for one.
        user.codes.filter(kind=Code.Kind.PAIRING).delete()
    return device


def sign_out_others(user: User) -> None:
    user.devices.exclude(pk=user.device.pk if user.device else 0).delete()
    user.codes.all().delete()


def keep_all_signed_in(user: User) -> None:
    """Django ends every session when a password is set, even a guest's first."""
    for key in devices_of(user).values_list("session_key", flat=True):
        session = SessionStore(key)
        session[HASH_SESSION_KEY] = user.get_session_auth_hash()
        session.save()


def stay_signed_in(request: HttpRequest, user: User) -> None:
    """For the device that has just set the password."""
    device = getattr(request.user, "device", None)
    update_session_auth_hash(request, user)
    if device:
        _follow_session(request, device)


def _follow_session(request: HttpRequest, device: Device) -> None:
    if device.session_key != (key := request.session.session_key):
        Device.objects.filter(pk=device.pk).update(session_key=key)
