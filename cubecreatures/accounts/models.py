import unicodedata
from typing import Any, ClassVar

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import AnonymousUser
from django.db import models
from django.utils import timezone

from cubecreatures.common.sharing import new_token

MAX_NAME_LENGTH = 40


def fold(name: str) -> str:
    """Phones capitalise as they please, so names that differ only in case are one name."""
    return unicodedata.normalize("NFKC", name).casefold()


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_name=fold(username or ""))


class User(AbstractBaseUser):
    username = models.CharField("name", max_length=MAX_NAME_LENGTH, unique=True)
    folded_name = models.TextField(unique=True, editable=False)
    is_guest = models.BooleanField(default=False)
    is_owner = models.BooleanField(default=False)
    joined = models.DateTimeField(default=timezone.now)
    last_seen = models.DateTimeField(default=timezone.now)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return "Guest" if self.is_guest else self.username

    def save(self, **options: Any) -> None:
        self.folded_name = fold(self.username)
        super().save(**options)

    # The admin asks these three, and it is for the site's owner alone.
    @property
    def is_staff(self) -> bool:
        return self.is_owner

    def has_perm(self, permission: str, thing: object = None) -> bool:
        return self.is_owner

    def has_module_perms(self, app: str) -> bool:
        return self.is_owner

    @property
    def days_kept(self) -> int:
        """How long this person may stay away before being cleared away; 0 is for ever."""
        return settings.GUEST_DAYS if self.is_guest else 0


class HouseRules(models.Model):
    """The owner's choices for the whole site, in one row."""

    sign_ups_open = models.BooleanField(default=True)
    owner_link = models.CharField(max_length=32, default=new_token)

    def __str__(self) -> str:
        return "House rules"


Visitor = User | AnonymousUser
