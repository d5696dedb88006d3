"""Games for tests: started as the site starts them, or set to a prepared position."""

from collection.cards.cardmap import starter_set
from collection.cards.setfile import built_in_cards
from cubecreatures.tables.seating import ME, SeatPlan
from games import engine, services
from games.models import Game


def start(host, *players, mode="standard", **options):
    """A game with the Starter Set. A player is a user, a SeatPlan, or a word such as `normal`."""
    seats = [_plan(player) for player in players]
    cards = starter_set(built_in_cards())
    return services.start_game(host, cards, "Starter Set", mode, seats, **options)


def _plan(player):
    if isinstance(player, SeatPlan):
        return player
    return SeatPlan(player) if isinstance(player, str) else SeatPlan(ME, str(player), player.pk)


def at_position(position, host, *players, goals=None, **options):
    """A game that begins at a scenario's position, whose lines may be joined by `;`."""
    setup = engine.Setup.from_position(position.replace(";", "\n"), goals=goals)
    seats = [_plan(player) for player in players]
    return fresh(services.start_from(setup, host, seats, "Starter Set", **options))


def fresh(game):
    return Game.objects.prefetch_related("seats").get(pk=game.pk)


def move(game, user, *moves):
    """Makes each move at the game's latest version."""
    for text in moves:
        game = services.make_move(game.pk, user, fresh(game).version, text)
    return game


def update(client, game, **page):
    """What the table sends a page that has seen nothing yet."""
    return client.get(game.get_absolute_url(), {"version": 1} | page).json()
