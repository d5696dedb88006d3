"""Playing a rival, and what a win earns."""

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404

from collection.catalogue.services import current_catalogue
from collection.decks.models import Deck
from collection.decks.services import create_deck, unused_deck_name
from cubecreatures.accounts.models import Profile, User
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import SeatChange
from cubecreatures.tables.seating import ME, SeatPlan, profile_named
from games.adventure.feats import WIN, feats_done
from games.adventure.models import Star
from games.adventure.progress import Progress
from games.bots.rivals import RIVALS, Rival
from games.models import Game, Purpose
from games.services import log_of, start_from, view_for
from games.services.rivals import rival_in, rival_of, seat_for

# Moving to another device changes nobody's player.
_HANDOVERS = set(SeatChange.What) - {SeatChange.What.APART, SeatChange.What.TOGETHER}


def rival_called(key: str) -> Rival:
    if key not in RIVALS:
        raise Http404
    return RIVALS[key]


def player_of(user: User, pk: int | None) -> Profile:
    return user.profile if pk is None else profile_named(user.pk, pk)


def games_under_way(profile: Profile, rival: Rival) -> QuerySet[Game]:
    """Those that can still earn stars, latest first."""
    games = Game.objects.filter(
        seats__profile=profile, purpose=Purpose.ADVENTURE, challenge=rival.id
    )
    return games.unfinished().exclude(seat_changes__what__in=_HANDOVERS).order_by("-changed")


@transaction.atomic
def play(user: User, profile: Profile, rival: Rival, easier: bool = False) -> tuple[Game, bool]:
    """The game, and whether it is new: one that is under way is carried on."""
    Profile.objects.select_for_update().filter(pk=profile.pk).first()
    if easier and not Progress(profile).needs_help(rival):
        raise Refusal("The easier game opens after three losses. Have a go first!", "not_yet")
    for game in games_under_way(profile, rival):
        if is_easier(game, rival) == easier and earner_of(game, rival):
            return game, False
    you = SeatPlan(ME, profile=profile.pk)
    seats = [seat_for(other) if other else you for other in rival.line_up]
    setup = rival.setup(current_catalogue(), easier)
    game = start_from(
        setup, user, seats, rival.deck_name, purpose=Purpose.ADVENTURE, challenge=rival.id
    )
    return game, True


def is_easier(game: Game, rival: Rival) -> bool:
    side = game.side_of(rival.your_seat)
    return game.ruleset.goals[side] < rival.ruleset().goals[side]


def earner_of(game: Game, rival: Rival) -> Profile | None:
    """Nobody, if a seat changed hands in this game, or in one that it is a rematch of."""
    seats = game.seats.all()
    if [rival_in(seat) for seat in seats] != rival.line_up:
        return None
    if game.seat_changes.filter(what__in=_HANDOVERS).exists():
        return None
    return next(seat.profile for seat in seats if seat.letter == rival.your_seat)


def award_stars(game: Game) -> None:
    """Called as any game finishes. A star that is already held stays with its first game."""
    rival = rival_of(game)
    if not rival or game.winner != game.side_of(rival.your_seat):
        return
    if not (profile := earner_of(game, rival)):
        return
    view = view_for(game, None)
    assert view is not None
    theirs = max(len(player["pile"]) for player in view["players"] if player["side"] != game.winner)
    feats = [WIN] if is_easier(game, rival) else feats_done(rival, log_of(game, None), theirs)
    stars = [Star(profile=profile, rival=rival.id, feat=feat, game=game) for feat in feats]
    Star.objects.bulk_create(stars, ignore_conflicts=True)


@transaction.atomic
def wear_hat(profile: Profile, rival: Rival) -> None:
    progress = Progress(profile)
    if rival.hat not in progress.hats:
        raise Refusal(f"Beat {rival} to win that hat.", "not_earned")
    profile.face = progress.face_in(rival.hat)
    profile.save(update_fields=["face"])
    profile.seats.update(face=profile.face)


def copy_deck(user: User, rival: Rival) -> Deck:
    name = unused_deck_name(user, rival.deck_name)
    return create_deck(user, name, rival.deck(current_catalogue()))
