"""What the owner does with backups, from the page or the API."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.contrib.auth import login, logout
from django.core.files.uploadedfile import UploadedFile
from django.core.management.base import CommandError
from django.http import FileResponse, Http404, HttpRequest
from django.utils import timezone

from cubecreatures.accounts.models import User
from cubecreatures.accounts.services import check_password
from cubecreatures.accounts.visitors import count_password_try, owner_or_404
from cubecreatures.common import heavy
from cubecreatures.common.refusals import Refusal
from cubecreatures.common.storage import sqlite_file
from cubecreatures.running.kept import Backup, Reason, keep_backup, kept_backups
from cubecreatures.running.restoring import restore_over
from cubecreatures.running.scratch import scratch_in


def backup_named(name: str) -> Backup:
    for backup in kept_backups():
        if backup.name == name:
            return backup
    raise Http404


def back_up_now() -> Backup:
    return backup_named(_in_a_child(keep_backup, Reason.ASKED).name)


def download(request: HttpRequest, backup: Backup, password: str) -> FileResponse:
    """It holds everyone's logins, so being signed in is not enough."""
    _owner_who_knows(request, password)
    name = f"cube-creatures-{timezone.localtime(backup.made):%Y-%m-%d-%H%M%S}.backup"
    return FileResponse(backup.path.open("rb"), as_attachment=True, filename=name)


def restore(request: HttpRequest, source: Backup | UploadedFile, password: str) -> User | None:
    """Returns the owner, unless the backup doesn't know them."""
    owner = _owner_who_knows(request, password)
    if isinstance(source, Backup):
        _in_a_child(restore_over, source.path, owner.pk)
    else:
        with scratch_in() as scratch:
            with (scratch / "sent").open("wb") as file:
                file.writelines(source.chunks())
            _in_a_child(restore_over, scratch / "sent", owner.pk)
    restored = User.objects.filter(pk=owner.pk, joined=owner.joined).first()
    # This browser's login may be younger than the backup.
    if request.session.session_key:
        logout(request)
        if restored:
            login(request, restored)
    return restored


def _owner_who_knows(request: HttpRequest, password: str) -> User:
    owner = owner_or_404(request)
    count_password_try(request, owner.username)
    check_password(owner, password)
    return owner


def _in_a_child(work: Callable[..., Path], *arguments: Any) -> Path:
    if not sqlite_file():
        raise Refusal("On a server, use the `backup` and `restore` commands.", "on_a_server")
    try:
        return heavy.run_with_database(work, *arguments)
    except CommandError as error:
        raise Refusal(str(error), "backup_failed") from None
