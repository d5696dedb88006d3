"""What Play now starts: the deck and the opponents that a person last used or made."""

from dataclasses import replace
from typing import NamedTuple

from collection.binders.services import binders_of
from collection.catalogue.services import current_catalogue
from collection.decks.services import decks_of
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.tables.models import Bot, Seat
from cubecreatures.tables.seating import ME, SeatPlan, same_seats
from games.models import Game, Purpose
from games.services.history import games_of
from games.services.offers import DeckChoice, chosen_deck

# How many of the latest games, and of the latest decks, are looked through.
LOOK_BACK = 10


class Usual(NamedTuple):
    deck: DeckChoice
    opponents: list[SeatPlan]

    @property
    def seats(self) -> list[SeatPlan]:
        return [SeatPlan(ME), *self.opponents]


def usual_for(user: Visitor, only_bots: bool = False) -> Usual:
    """Friends from other households are passed over, since they would have to be invited."""
    deck, opponents = None, None
    if isinstance(user, User):
        own = games_of(user).filter(purpose=Purpose.PLAY, seats__profile=user.profile)
        games = list(own.order_by("-created", "-pk")[:LOOK_BACK])
        deck = _deck(user, games[0] if games else None)
        opponents = next(filter(None, (_opponents(game, user, only_bots) for game in games)), None)
    return Usual(deck or chosen_deck(user), opponents or [SeatPlan(Bot.EASY, Bot.EASY.label)])


def _opponents(game: Game, user: User, only_bots: bool) -> list[SeatPlan]:
    seats, plans = list(game.seats.all()), same_seats(game)
    own = next(seat for seat in seats if seat.profile_id == user.profile.pk)
    if not all(_is_at_hand(seat, user, only_bots) for seat in seats if seat != own):
        return []
    clockwise = plans[own.index + 1 :] + plans[: own.index]
    # This device was the one apart, so now the others are.
    return [
        replace(plan, own_device=True) if own.is_apart and plan.profile else plan
        for plan in clockwise
    ]


def _is_at_hand(seat: Seat, user: User, only_bots: bool) -> bool:
    if seat.user_id is None:
        return bool(seat.bot)
    return seat.user_id == user.pk and not only_bots


def _deck(user: User, last: Game | None) -> DeckChoice | None:
    """One that can't be played as it is now is passed over."""
    decks, catalogue = decks_of(user), current_catalogue()
    siblings = binders_of(user).exclude(profile=None).exclude(profile=user.profile)
    theirs = [[pk] for pk in siblings.values_list("pk", flat=True)]
    since = decks.filter(changed__gt=last.created) if last else decks
    choices = [DeckChoice.of(deck) for deck in since[:LOOK_BACK] if deck.binders not in theirs]
    if last:
        # A game keeps its own copy, which outlasts the deck and needs no link.
        choices.append(DeckChoice(last.deck_name, last.cards))
    return next((deck for deck in choices if not deck.problems(catalogue)), None)
