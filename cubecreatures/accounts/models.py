import unicodedata
from functools import cached_property, lru_cache
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import AnonymousUser
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from cubecreatures.common.sharing import new_token

MAX_NAME_LENGTH = 40
MAX_FACE_LENGTH = 80
# What is stored for a guest who has given no name.
NAMELESS = "Me"
# A first profile is given one of these, so that friends seldom look alike.
FIRST_FACES = (
    "red-round-grin-cap",
    "teal-shiny-rosy-bear_ears",
    "yellow-happy-kitten-cat_ears",
    "blue-wink-tongue-propeller",
    "pink-round-bunny-bunny_ears",
    "green-round-fangs-horns",
    "purple-shiny-grin-antennae",
    "peach-beady-freckles-bobble_hat",
)


def fold(name: str) -> str:
    """Phones capitalise as they please, so names that differ only in case are one name."""
    return unicodedata.normalize("NFKC", name).casefold()


@lru_cache(maxsize=1024)
def face_url(face: str) -> str:
    return reverse("catalogue:face", args=[face])


def first_face() -> str:
    """The next household's, so that a stranger is shown the face that they will get."""
    last = User.objects.aggregate(last=models.Max("pk"))["last"] or 0
    return FIRST_FACES[(last + 1) % len(FIRST_FACES)]


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_name=fold(username or ""))


class User(AbstractBaseUser):
    """A household: one login or guest, which owns everything that its people make."""

    username = models.CharField("name", max_length=MAX_NAME_LENGTH, unique=True)
    folded_name = models.TextField(unique=True, editable=False)
    is_guest = models.BooleanField(default=False)
    is_owner = models.BooleanField(default=False)
    joined = models.DateTimeField(default=timezone.now)
    last_seen = models.DateTimeField(default=timezone.now)
    # Empty until a browser has told it.
    time_zone = models.CharField(max_length=64, blank=True, default="")
    # When a code from the site's owner last let a device in.
    let_back_in = models.DateTimeField(null=True, editable=False)
    asked_to_sign_up = models.BooleanField(default=False)

    # The browser that is asking. A program with a token has none.
    device: "Device | None" = None

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return "Guest" if self.is_guest else self.username

    def save(self, **options: Any) -> None:
        self.folded_name = fold(self.username)
        face = self._state.adding and first_face()
        with transaction.atomic():
            super().save(**options)
            if face:
                name = NAMELESS if self.is_guest else self.username
                self.profiles.create(name=name, face=face, is_set_up=False)

    @cached_property
    def profile(self) -> "Profile":
        """Who is playing: the person that this device remembers, or else the first."""
        return (self.device and self.device.profile) or self.profiles.all()[0]

    @property
    def is_paired(self) -> bool:
        return bool(self.device and self.device.is_paired)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")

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


class Profile(models.Model):
    """A person in a household, which always has at least one."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="profiles")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    # As collection.art.faces writes it.
    face = models.CharField(max_length=MAX_FACE_LENGTH)
    cannot_read = models.BooleanField(default=False)
    # False for the profile that a household is given, until someone makes it their own.
    is_set_up = models.BooleanField(default=True)
    # When it came to its household.
    arrived = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("arrived", "pk")

    def __str__(self) -> str:
        return "You" if self.name == NAMELESS and not self.is_set_up else self.name

    @property
    def face_url(self) -> str:
        return face_url(self.face)


class Device(models.Model):
    """A signed-in browser. Its session names this row, so deleting the row signs it out."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="devices")
    session_key = models.CharField(max_length=40, unique=True)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    profile = models.ForeignKey(Profile, models.SET_NULL, null=True, related_name="devices")
    # It was let in by another device, and not by a password.
    is_paired = models.BooleanField(default=False)
    joined = models.DateTimeField(default=timezone.now)
    last_seen = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("joined", "pk")

    def __str__(self) -> str:
        return self.name


class Code(models.Model):
    """Lets one device into a household, once."""

    class Kind(models.TextChoices):
        PAIRING = "pairing"
        WAY_BACK = "way back"

    class Stage(models.TextChoices):
        SHOWN = "shown"
        ASKED = "asked"
        AGREED = "agreed"
        USED = "used"

    owner = models.ForeignKey(User, models.CASCADE, related_name="codes")
    kind = models.CharField(max_length=10, choices=Kind)
    letters = models.CharField(max_length=16, unique=True)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.SHOWN)
    expires = models.DateTimeField()
    # The device that entered it: a secret in its session, and what to call it.
    asker = models.CharField(max_length=32, blank=True)
    asker_name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)

    def __str__(self) -> str:
        return f"{self.letters[:4]}-{self.letters[4:]}"

    def get_absolute_url(self) -> str:
        return reverse("accounts:join_by_link", args=[str(self)])

    @property
    def has_expired(self) -> bool:
        return self.expires <= timezone.now()


class HouseRules(models.Model):
    """The owner's choices for the whole site, in one row."""

    sign_ups_open = models.BooleanField(default=True)
    owner_link = models.CharField(max_length=32, default=new_token)

    def __str__(self) -> str:
        return "House rules"


Visitor = User | AnonymousUser
