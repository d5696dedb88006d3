from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from django.db import models

from collection.binders.models import MAX_TOKEN_LENGTH
from collection.cards.boosters import Odds
from collection.cards.card import Card
from collection.cards.cardmap import number_of
from collection.cardsets.models import CardSet
from collection.cardsets.services import cards_in
from collection.decks.models import Deck
from cubecreatures.accounts.models import MAX_FACE_LENGTH, User
from cubecreatures.tables.models import LETTERS, Table
from drafts.rules import Copy, Pair, Position, Source, card_map

MAX_OWNER_LENGTH = 160


class Draft(Table):
    """Its pools and centre aren't stored: they follow from its packs and picks."""

    pairs = models.PositiveSmallIntegerField()
    packs_each = models.PositiveSmallIntegerField()
    first = models.CharField(max_length=1, default=LETTERS[0])
    odds = models.JSONField()
    # By seat: a Source, and the player's name when picking began. A seat can change hands after
    # that, but the cards in front of it don't.
    sources = models.JSONField()
    owners = models.JSONField(default=list)
    # Has each card as it entered, so that a later correction changes nothing. It has the rest of
    # the catalogue too, so that drafts share one set and a new pack seldom needs another.
    card_set = models.ForeignKey(CardSet, models.PROTECT, related_name="+")
    decks = models.ManyToManyField(Deck, related_name="+")
    # What those copies were last given, which tells the unedited ones. See `progress.changing`.
    deck_cards = models.JSONField(default=dict)

    # A row from a later version is left out, so that a reader with no lock sees one moment.
    @cached_property
    def opened(self) -> list["Pack"]:
        return list(self.packs.filter(version__lt=self.version))

    @cached_property
    def log(self) -> list["Pick"]:
        return list(self.picks.filter(version__lt=self.version))

    @cached_property
    def cards(self) -> dict[str, Card]:
        """Those that have entered, by number."""
        keys = [key for pack in self.opened for key in pack.cards]
        keys += [copy.key for pick in self.log for copy in pick.pair.known]
        entered = set(map(number_of, keys))
        return {n: card for n, card in cards_in(self.card_set_id).items() if n in entered}

    @property
    def pack_odds(self) -> Odds:
        return Odds(**self.odds)

    @property
    def position(self) -> Position:
        return Position(
            self.cards,
            [Source(source) for source in self.sources],
            self.owners,
            self.pairs,
            LETTERS.index(self.first),
            [copy for pack in self.opened for copy in pack.copies],
            [pick.pair for pick in self.log],
        )

    @property
    def centre(self) -> dict[str, int]:
        return self.position.centre

    @property
    def is_untyped(self) -> bool:
        return Source.UNTYPED in self.sources

    def give_turn_to(self, seat: int) -> None:
        """For when the seats or the picks have changed, since the turn is counted from `first`."""
        self.first = LETTERS[(seat - len(self.log)) % len(self.sources)]

    def packs_at(self, letter: str) -> list["Pack"]:
        return [pack for pack in self.opened if pack.seat == letter]

    def packs_opened_at(self, letter: str) -> int:
        return sum(not pack.dealt for pack in self.packs_at(letter))


class Pack(models.Model):
    """Cards that entered a pool together: a real pack, a simulated one, or a dealt share."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="packs")
    version = models.PositiveIntegerField()
    seat = models.CharField(max_length=1)
    cards = models.JSONField()
    simulated = models.BooleanField(default=False)
    dealt = models.BooleanField(default=False)
    # Empty if simulated, and in the lobby while the seat's player is still to come.
    owner = models.CharField(max_length=MAX_OWNER_LENGTH, blank=True)
    # A [key, owner] for each card that is someone else's.
    other_owners = models.JSONField(default=list)
    # Who had the seat when it was entered, so that the next player isn't taken for them.
    holder = models.CharField(max_length=MAX_OWNER_LENGTH, blank=True, default="")
    # Ids in someone's collection. They aren't foreign keys, as the draft outlives them.
    logged_pack = models.PositiveBigIntegerField(null=True)
    binder = models.PositiveBigIntegerField(null=True)
    # From the sender, so that a pack that arrives twice is entered once.
    token = models.CharField(max_length=MAX_TOKEN_LENGTH, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"pack {self.pk} of seat {self.seat}"

    @property
    def size(self) -> int:
        return sum(self.cards.values())

    @property
    def copies(self) -> list[Copy]:
        seat = LETTERS.index(self.seat)
        others = [Copy(key, seat, owner) for key, owner in self.other_owners]
        own = Counter(self.cards)
        own.subtract(copy.key for copy in others)
        return [Copy(key, seat, self.owner) for key in own.elements()] + others

    def hold(self, copies: Sequence[Copy]) -> None:
        self.cards = card_map(copies)
        self.other_owners = [[key, owner] for key, _, owner in copies if owner != self.owner]
        self.save()


class Pick(models.Model):
    draft = models.ForeignKey(Draft, models.CASCADE, related_name="picks")
    # The draft's version when it was made.
    version = models.PositiveIntegerField()
    seat = models.CharField(max_length=1)
    name = models.TextField()
    # Empty in the oldest drafts.
    face = models.CharField(max_length=MAX_FACE_LENGTH, blank=True, default="")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="draft_picks")
    by_bot = models.BooleanField()
    # Each is a Copy.
    creature = models.JSONField()
    other = models.JSONField()

    class Meta:
        ordering = ["version"]
        constraints = [models.UniqueConstraint(fields=["draft", "version"], name="one_pick_a_time")]

    def __str__(self) -> str:
        return f"pick {self.pk} of seat {self.seat}"

    @property
    def pair(self) -> Pair:
        return Pair(Copy(*self.creature), Copy(*self.other))

    def put(self, old: Copy, new: Copy) -> None:
        self.creature, self.other = (new if copy == old else copy for copy in self.pair)
        self.save()
