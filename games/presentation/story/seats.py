"""Changes of seat, which are no events of the game, in their places in its story."""

from collections.abc import Callable
from itertools import groupby

from django.db.models import QuerySet

from cubecreatures.common.prepared import Prepared
from cubecreatures.tables.models import SeatChange
from games.engine import Event
from games.presentation.story import beats_of
from games.presentation.story.beats import NEWS, Beat, beat
from games.presentation.words import Words


@Prepared
def _changes(table: int, until: int) -> QuerySet[SeatChange]:
    return SeatChange.objects.filter(table=table, version__lte=until)


class SeatChanges:
    """One game's, as one viewer is told them. Each has a version, and no move has the same."""

    def __init__(self, words: Words) -> None:
        self.words = words
        changes = _changes(words.game.pk, words.game.version)
        self.by_version = {
            version: [beat(change.sentence, NEWS, faces=[change.letter]) for change in together]
            for version, together in groupby(changes, lambda change: change.version)
        }
        self.latest = max(self.by_version, default=0)

    def between(self, after: int, until: int) -> list[Beat]:
        return self.among(lambda after, until: [], after, until)

    def among(
        self, events: Callable[[int, int], list[Event]], after: int, until: int
    ) -> list[Beat]:
        """The story between two versions. `events` gives the game's own between any two."""
        story: list[Beat] = []
        for version, told in self.by_version.items():
            if after < version <= until:
                story += [*beats_of(events(after, version), self.words), *told]
                after = version
        return story + beats_of(events(after, until), self.words)
