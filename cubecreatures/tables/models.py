import re
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from cubecreatures.accounts.models import (
    MAX_FACE_LENGTH,
    MAX_NAME_LENGTH,
    Profile,
    User,
    Visitor,
    face_url,
)
from cubecreatures.common.sharing import Shareable, new_token

LETTERS = "ABCDE"
MIN_SEATS = 2
PLAIN_NAME = r"Player [0-9]"
PLURALS = {"party": "parties"}


def plain_name(index: int) -> str:
    return f"Player {index + 1}"


class Status(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned", "Ended early"


class Bot(models.TextChoices):
    """The levels, with the names that children know them by."""

    EASY = "easy", "Pip"
    NORMAL = "normal", "Bolt"
    HARD = "hard", "Sage"
    RANDOM = "random", "Dizzy"


class TableQuerySet(models.QuerySet):
    def of(self, user: Visitor) -> Self:
        """The tables that this person hosts or sits at, latest first."""
        if not isinstance(user, User):
            return self.none()
        seated = Seat.objects.filter(user=user).values("table")
        hosted = Table.objects.filter(host=user).values("pk")
        # A union lets both halves use their index, where an OR would read every table.
        return self.filter(pk__in=seated.order_by().union(hosted)).order_by("-changed")

    def unfinished(self) -> Self:
        return self.filter(status__in=[Status.WAITING, Status.PLAYING])


class Table(Shareable):
    """The parent of Game, Draft and the like. Its share link is the spectators' link."""

    kind = models.CharField(max_length=10)
    host = models.ForeignKey(User, models.SET_NULL, null=True, related_name="hosted_tables")
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    version = models.PositiveIntegerField(default=0)
    # The letter of the seat that must act. It is a secret while a Reaction is asked for.
    decider = models.CharField(max_length=1, blank=True)
    # Knowing this lets a page poll the version with no session lookup.
    poll_token = models.CharField(max_length=32, default=new_token, unique=True)
    # While a bot must act: when the sweep should wake it again, and how often it has tried.
    wake_at = models.DateTimeField(null=True, db_index=True)
    bot_tries = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)
    changed = models.DateTimeField(default=timezone.now)

    objects = TableQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse(f"{PLURALS.get(self.kind, self.kind + 's')}:table", args=[self.pk])

    @property
    def poll_url(self) -> str:
        return reverse("tables:poll", args=[self.poll_token])

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    # These read `seats.all()`, so prefetch the seats.
    def seat(self, letter: str) -> "Seat | None":
        return next((seat for seat in self.seats.all() if seat.letter == letter), None)

    def household_seats(self, user: Visitor) -> list["Seat"]:
        return [seat for seat in self.seats.all() if user.pk and seat.user_id == user.pk]

    def seats_of(self, user: Visitor) -> list["Seat"]:
        """Those that are played, and whose hands are seen, on the device that is asking.

        A program's token stands for the whole household.
        """
        seats = self.household_seats(user)
        if not (isinstance(user, User) and user.device and any(seat.is_apart for seat in seats)):
            return seats
        own = [seat for seat in seats if seat.profile_id == user.profile.pk]
        if own and own[0].is_apart:
            return own
        shared = [seat for seat in seats if not seat.is_apart]
        return shared if own or not any(seat.profile_id for seat in shared) else []

    def side_of(self, letter: str) -> str:
        """Seats of one side win together, and may see each other's hands."""
        return letter

    def is_hosted_by(self, user: Visitor) -> bool:
        return user.pk is not None and self.host_id == user.pk

    def waits_for(self, user: Visitor) -> bool:
        return self.status == Status.PLAYING and any(
            seat.letter == self.decider and not seat.bot for seat in self.seats_of(user)
        )


class Seat(models.Model):
    """With a user and a bot, the bot is standing in. With neither, an invitation is out."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    letter = models.CharField(max_length=1)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="seats")
    profile = models.ForeignKey(Profile, models.SET_NULL, null=True, related_name="seats")
    # Kept here, like the name, so that it outlasts the profile and costs no query.
    face = models.CharField(max_length=MAX_FACE_LENGTH, blank=True, default="")
    # Its profile plays it on a device of their own, and not on the one that the others share.
    own_device = models.BooleanField(default=False)
    bot = models.CharField(max_length=10, choices=Bot, blank=True)
    # Kept once used, so that the link can say so.
    invitation = models.CharField(max_length=32, null=True, unique=True)

    class Meta:
        ordering = ["letter"]
        constraints = [models.UniqueConstraint(fields=["table", "letter"], name="one_per_letter")]

    def __str__(self) -> str:
        return self.name

    def give_to(self, user_id: int | None, profile: Profile | None = None) -> None:
        self.user_id, self.profile, self.face = user_id, profile, profile.face if profile else ""
        self.own_device = False

    @property
    def index(self) -> int:
        return LETTERS.index(self.letter)

    @property
    def plain_name(self) -> str:
        """What it is called until someone gives a name."""
        return plain_name(self.index)

    @property
    def is_named(self) -> bool:
        return not re.fullmatch(PLAIN_NAME, self.name)

    @property
    def is_apart(self) -> bool:
        """The seat of a person who was removed comes back to the shared device."""
        return self.own_device and self.profile_id is not None

    @property
    def is_open(self) -> bool:
        return self.user_id is None and not self.bot

    @property
    def face_name(self) -> str:
        stand_in = self.bot if self.user_id else ""
        return stand_in or self.face or self.bot or self.letter

    @property
    def face_url(self) -> str:
        return face_url(self.face_name)

    @property
    def invitation_path(self) -> str | None:
        """Where the seat can be claimed, while no person has it."""
        if self.invitation and self.user_id is None:
            return reverse("tables:invitation", args=[self.invitation])
        return None


class Door(models.Model):
    """One link and one short code, by which everyone comes to a table."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="door")
    is_open = models.BooleanField(default=True)
    token = models.CharField(max_length=32, default=new_token, unique=True)
    letters = models.CharField(max_length=16, unique=True)
    # Only the code runs out, since only it could be guessed.
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"door of table {self.table_id}"

    def get_absolute_url(self) -> str:
        return reverse("tables:door", args=[self.token])

    @property
    def code(self) -> str:
        """As it is shown, or empty once it has run out."""
        return f"{self.letters[:3]} {self.letters[3:]}" if self.expires > timezone.now() else ""


class Departure(models.Model):
    """This household lost a seat here, so it is told that, where a stranger is told nothing."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="departures")
    user = models.ForeignKey(User, models.CASCADE, related_name="departures")

    def __str__(self) -> str:
        return f"departure from table {self.table_id}"


class SeatChange(models.Model):
    """A seat changed hands while its table was in play."""

    class What(models.TextChoices):
        """Each label is the sentence that tells it."""

        STOOD_IN = "stood in", "{bot} is playing for {name}."
        BACK = "back", "{name} is back."
        NEW_BOT = "new bot", "{bot} takes over from {former_name}."
        OFFERED = "offered", "{former_name}'s seat is offered to someone else."
        JOINED = "joined", "{name} takes over from {former_name}."
        APART = "apart", "{name} now plays on their own device."
        TOGETHER = "together", "{name} now plays on the shared device."

    table = models.ForeignKey(Table, models.CASCADE, related_name="seat_changes")
    # The version of the table that the change made.
    version = models.PositiveIntegerField()
    letter = models.CharField(max_length=1)
    what = models.CharField(max_length=10)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    bot = models.CharField(max_length=10, choices=Bot, blank=True)
    former_name = models.CharField(max_length=MAX_NAME_LENGTH)
    # The household that had the seat until then, and so has seen its hand.
    former_user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="former_seats")

    class Meta:
        ordering = ("version", "letter")

    def __str__(self) -> str:
        return self.sentence

    @property
    def sentence(self) -> str:
        words = {"name": self.name, "former_name": self.former_name, "bot": self.get_bot_display()}
        return self.What(self.what).label.format(**words)


class Result(models.Model):
    """How a seat did at a finished table. Every record is counted from these rows alone."""

    class Outcome(models.TextChoices):
        WON = "won"
        LOST = "lost"
        DREW = "drew"

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="result")
    side = models.CharField(max_length=1)
    outcome = models.CharField(max_length=4, choices=Outcome)
    # Whose result it is: the seat's person's, this bot's, or, with neither, nobody's.
    by_person = models.BooleanField()
    bot = models.CharField(max_length=10, choices=Bot, blank=True)
    # The most damage of one attack, and the number of the Creature that made it.
    best_hit = models.PositiveIntegerField(default=0)
    best_card = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"{self.seat} {self.outcome}"
