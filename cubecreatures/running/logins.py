"""Keeping people signed in when the secret key is lost or changes: a guest has nothing else."""

import json
import logging
import zlib

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core.signing import BadSignature, Signer, b64_decode
from django.db import transaction
from django.utils import timezone

from cubecreatures import environment
from cubecreatures.accounts.models import User
from cubecreatures.running.advice import Stuck, WayOut
from cubecreatures.running.kept import kept_backups
from cubecreatures.secret import KEY_FILE, make_key, read_key, save_key

# A shorter key that signs nothing is what is left of one.
SHORTEST_KEY = 50

logger = logging.getLogger(__name__)


def signs_logins(key: str) -> bool:
    latest = Session.objects.filter(expire_date__gt=timezone.now()).order_by("expire_date").last()
    try:
        if latest:
            Signer(key=key, salt=SessionStore().key_salt, fallback_keys=[]).unsign(
                latest.session_data
            )
    except BadSignature:
        return False
    return True


def find_key(or_replace: bool = False) -> None:
    """Makes the key file if nobody needs an old one, or gets it back from a backup."""
    if environment.text("CUBECREATURES_SECRET_KEY"):
        return
    path, stored = settings.DATA / KEY_FILE, read_key(settings.DATA)
    if stored and (len(stored) >= SHORTEST_KEY or signs_logins(stored)):
        return

    def keep(key: str) -> None:
        if stored is not None:
            path.unlink(missing_ok=True)
        save_key(settings.DATA, key)

    if signs_logins(new := make_key()):
        return keep(new)
    for backup in kept_backups():
        if (key := str(backup.about.get("secret_key", ""))) and signs_logins(key):
            logger.warning("The secret key was lost, and has been recovered from %s", backup.path)
            return keep(key)
    if not or_replace:
        raise Stuck(
            f"The secret key {path} is missing or empty, and everyone's login depends on it. "
            "Your cards and games are safe. Put that file back, or put any backup of this site "
            f"in {settings.BACKUPS} with a name that ends in .backup, and start again.",
            WayOut(
                "make a new key: guests stay signed in, and the rest use their passwords",
                ("serve", "--new-key"),
            ),
        )
    # Logins first: if the key were saved and they were not, nothing would look lost any more.
    settings.SECRET_KEY = new
    _sign_guests_again()
    keep(new)


@transaction.atomic
def _sign_guests_again() -> None:
    """Without the old key, a login can't be told from one that a new password has ended.
    A guest has had no password, so theirs can be trusted."""
    guests = {str(user.pk): user for user in User.objects.filter(is_guest=True).only("password")}
    for session in Session.objects.all():
        payload = session.session_data.partition(":")[0]
        packed = b64_decode(payload.removeprefix(".").encode())
        data = json.loads(zlib.decompress(packed) if payload.startswith(".") else packed)
        if guest := guests.get(data.get(SESSION_KEY)):
            data[HASH_SESSION_KEY] = guest.get_session_auth_hash()
        session.session_data = SessionStore().encode(data)
        session.save()


def sign_logins_again(old_key: str) -> None:
    """With this site's key, after a restore."""
    settings.SECRET_KEY_FALLBACKS = [old_key]
    store = SessionStore()
    for key in list(Session.objects.values_list("pk", flat=True)):
        session = Session.objects.get(pk=key)
        data = store.decode(session.session_data)
        user = User.objects.filter(pk=data.get(SESSION_KEY, 0)).first()
        # A login from before a change of password stays dead.
        if user and data.get(HASH_SESSION_KEY, "") in user.get_session_auth_fallback_hash():
            data[HASH_SESSION_KEY] = user.get_session_auth_hash()
        session.session_data = store.encode(data)
        session.save()
    settings.SECRET_KEY_FALLBACKS = []
