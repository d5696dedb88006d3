"""How far along the path a person is."""

from collections import defaultdict
from dataclasses import dataclass

from collection.art.faces import read_face
from cubecreatures.accounts.models import Profile, first_face
from cubecreatures.tables.models import Result
from cubecreatures.tables.records import results_of
from games.adventure.feats import WIN, Feat, feats_of
from games.bots.rivals import RIVALS, Rival
from games.models import Purpose

LOSSES_BEFORE_HELP = 3


@dataclass
class Stop:
    """A rival on one person's map."""

    rival: Rival
    earned: set[str]
    is_ahead: bool
    """Playing it would skip part of the path."""

    @property
    def is_beaten(self) -> bool:
        return WIN in self.earned

    @property
    def feats(self) -> list[tuple[Feat, bool]]:
        return [(feat, feat.name in self.earned) for feat in feats_of(self.rival)]

    @property
    def stars(self) -> int:
        return sum(is_earned for _, is_earned in self.feats)


class Progress:
    """With no profile, that of someone who has not begun."""

    def __init__(self, profile: Profile | None) -> None:
        self.profile = profile
        earned = defaultdict(set)
        for rival, feat in profile.stars.values_list("rival", "feat") if profile else ():
            earned[rival].add(feat)
        self._reached = max((n for n, key in enumerate(RIVALS, 1) if earned[key]), default=0)
        self.stops = {
            key: Stop(rival, earned[key], is_ahead=index > self._reached)
            for index, (key, rival) in enumerate(RIVALS.items())
        }

    @property
    def stars(self) -> int:
        return sum(stop.stars for stop in self.stops.values())

    @property
    def most_stars(self) -> int:
        return sum(len(stop.feats) for stop in self.stops.values())

    @property
    def hats(self) -> list[str]:
        return [stop.rival.hat for stop in self.stops.values() if stop.is_beaten]

    @property
    def next(self) -> Rival | None:
        """After the furthest win; then whoever was skipped; then wherever a star is missing."""
        stops = list(self.stops.values())
        unbeaten = (stop for stop in stops[self._reached :] + stops if not stop.is_beaten)
        unfinished = (stop for stop in stops if stop.stars < len(stop.feats))
        return next((stop.rival for stop in (*unbeaten, *unfinished)), None)

    def needs_help(self, rival: Rival) -> bool:
        if self.profile is None:
            return False
        losses = results_of(self.profile).filter(
            outcome=Result.Outcome.LOST,
            seat__table__game__purpose=Purpose.ADVENTURE,
            seat__table__game__challenge=rival.id,
        )
        return losses.count() >= LOSSES_BEFORE_HELP

    def face_in(self, hat: str) -> str:
        face = read_face(self.profile.face if self.profile else first_face())
        return str(face._replace(hat=hat)) if face else f"sky-round-smile-{hat}"
