"""What the big screen shows. It reads picks, scores and results, and never a pool or a hand."""

from collections import Counter
from itertools import chain
from typing import Any, NamedTuple

from django.db.models import prefetch_related_objects
from django.http import Http404

from collection.cards.card import Card
from collection.cards.cardmap import is_foil, number_of
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.tables.doors import open_door_of
from cubecreatures.tables.kinds import KINDS
from cubecreatures.tables.models import Result, Seat, Status, Table
from cubecreatures.tables.turns import check_host, locked, table_of, tell_pages
from drafts.models import Draft, Pick
from drafts.parties.models import Party

# Bots pick faster than the screen looks, so a Rare may be a few picks back.
RECENT_PICKS = 5
MOST_LEADERS = 5


class Player(NamedTuple):
    name: str
    face: str
    has_turn: bool = False
    is_away: bool = False
    """Their name or their invitation is still to be claimed."""
    score: int | None = None
    has_won: bool = False


class Shown(NamedTuple):
    card: Card
    foil: bool


class Rare(NamedTuple):
    pick: Pick
    shown: Shown


class Panel(NamedTuple):
    """One of the room's tables."""

    number: int
    stage: str
    """`gathering`, `picking`, `drafted`, `playing`, `played` or `ended`."""
    players: list[Player]
    draft: Draft | None = None
    last_pair: tuple[Shown, ...] = ()
    deck: tuple[str, ...] = ()
    """For each pair: empty until picked, `star` if it has a Rare, or else its colour."""
    rare: Rare | None = None

    @property
    def turn(self) -> Player | None:
        return next((player for player in self.players if player.has_turn), None)

    @property
    def winners(self) -> list[Player]:
        return [player for player in self.players if player.has_won]


def screened(table_id: int, user: Visitor) -> Table:
    """A party or a draft, for its host."""
    table = table_of(Table, table_id, user)
    if KINDS[table.kind].model not in (Party, Draft):
        raise Http404
    check_host(table, user)
    return table


def set_shown(table_id: int, user: User, is_shown: bool) -> Table:
    """Makes the big screen's link, or withdraws it. The lock stops a pick from undoing that."""
    with locked(Table, screened(table_id, user).pk, user) as table:
        table.set_shared(is_shown)
        if not is_shown:
            tell_pages(table)
        return table


class Room:
    """A party or a single draft, with the games that have followed."""

    def __init__(self, table: Party | Draft) -> None:
        self.table, self.door = table, open_door_of(table)
        self.party = table if isinstance(table, Party) else None
        self.drafts = table.started if isinstance(table, Party) else [table]
        self.games = _games_after(self.drafts)
        tables = chain([table], self.drafts, *self.games.values())
        self.versions = {one.poll_token: one.version for one in tables}

    @property
    def version(self) -> int:
        """It rises when a table changes or is added, and when the code runs out."""
        has_code = bool(self.door and self.door.code)
        return 2 * (len(self.versions) + sum(self.versions.values())) - has_code

    def panels(self) -> list[Panel]:
        panels = [self._panel(number, draft) for number, draft in enumerate(self.drafts, 1)]
        for number, people, _ in self.party.groups[len(panels) :] if self.party else ():
            players = [Player(one.name, one.face, is_away=not one.claimer_id) for one in people]
            panels.append(Panel(number, "gathering", players))
        return panels

    def leaders(self) -> tuple[list[Player], int]:
        """Those who have won most, and how many more have won as often as the last of them."""
        games = [game.pk for game in chain(*self.games.values())]
        won = Result.objects.filter(seat__table__in=games, outcome=Result.Outcome.WON, seat__bot="")
        winners = list(won.order_by("seat").values_list("seat__name", "seat__face", "seat__letter"))
        faces = {name: face or letter for name, face, letter in winners}
        wins = Counter(name for name, _, _ in winners).most_common()
        leaders = [Player(name, faces[name], score=count) for name, count in wins[:MOST_LEADERS]]
        return leaders, sum(count == leaders[-1].score for _, count in wins[MOST_LEADERS:])

    def _panel(self, number: int, draft: Draft) -> Panel:
        games = [game for game in self.games[draft.pk] if game.status != Status.ABANDONED]
        if games and draft.status == Status.FINISHED:
            return _game_panel(number, max(games, key=lambda game: game.changed))
        return _draft_panel(number, draft)


def room_at(token: str) -> Room | None:
    table = Party.objects.filter(share_token=token).first()
    drafts = Draft.objects.filter(share_token=token).prefetch_related("seats")
    return Room(shown) if (shown := table or drafts.first()) else None


def _games_after(drafts: list[Draft]) -> dict[int, list[Table]]:
    """By draft: the games and scoreboards that began from it, and their rematches."""
    games: dict[int, list[Table]] = {draft.pk: [] for draft in drafts}
    models: list[Any] = [kind.model for kind in KINDS.values() if hasattr(kind.model, "origin")]
    draft_of = {draft.pk: draft.pk for draft in drafts}
    while draft_of:
        found = [
            (draft_of[game.origin_id], game)
            for model in models
            for game in model.objects.filter(origin__in=list(draft_of)).only(
                "kind", "status", "version", "poll_token", "changed", "origin"
            )
        ]
        for draft_id, game in found:
            games[draft_id].append(game)
        draft_of = {game.pk: draft_id for draft_id, game in found}
    return games


def _draft_panel(number: int, draft: Draft) -> Panel:
    stage = {
        Status.WAITING: "gathering",
        Status.PLAYING: "picking",
        Status.FINISHED: "drafted",
        Status.ABANDONED: "ended",
    }[Status(draft.status)]
    players = [_player(seat, draft.decider) for seat in draft.seats.all()]
    pairs = [
        tuple(
            Shown(draft.cards[number_of(copy.key)], is_foil(copy.key)) for copy in pick.pair.known
        )
        for pick in draft.log
    ]
    recent = list(zip(draft.log, pairs, strict=True))[-RECENT_PICKS:]
    rares = [Rare(pick, shown) for pick, pair in recent for shown in pair if shown.card.is_rare]
    deck = (*map(_slot, pairs), *[""] * (draft.pairs - len(pairs)))
    last_pair, rare = pairs[-1] if pairs else (), rares[-1] if rares else None
    return Panel(number, stage, players, draft, last_pair, deck, rare)


def _slot(pair: tuple[Shown, ...]) -> str:
    if any(shown.card.is_rare for shown in pair):
        return "star"
    return pair[-1].card.type.lower() if pair else "grape"


def _game_panel(number: int, game: Table) -> Panel:
    prefetch_related_objects([game], "seats")
    seats = list(game.seats.all())
    if game.status == Status.FINISHED:
        won = game.seats.filter(result__outcome=Result.Outcome.WON)
        return Panel(number, "played", [_player(one)._replace(has_won=one in won) for one in seats])
    standings = KINDS[game.kind].standings
    standing = standings([game.pk]).get(game.pk) if standings else None
    if standing is None:
        return Panel(number, "gathering", [_player(seat) for seat in seats])
    players = [
        _player(seat, standing.turn)._replace(score=standing.scores.get(seat.letter), is_away=False)
        for seat in seats
    ]
    return Panel(number, "playing", players)


def _player(seat: Seat, turn: str = "") -> Player:
    return Player(seat.name, seat.face_name, seat.letter == turn, seat.is_open)
