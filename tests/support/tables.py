"""Games for tests: started as the site starts them, or set to a prepared position."""

from collection.cards.cardmap import starter_set
from collection.cards.setfile import built_in_cards, row_from_card
from cubecreatures.tables.seating import ME, SeatPlan
from cubecreatures.tables.turns import locked, save_change
from games import engine, services
from games.models import Game
from games.services.storing import record


def start(host, *players, mode="standard", **options):
    """A game with the Starter Set. A player is a user, a SeatPlan, or a word such as `normal`."""
    seats = [_plan(player) for player in players]
    cards = starter_set(built_in_cards())
    return services.start_game(host, cards, "Starter Set", mode, seats, **options)


def _plan(player):
    if isinstance(player, SeatPlan):
        return player
    return SeatPlan(player) if isinstance(player, str) else SeatPlan(ME, str(player), player.pk)


def at_position(position, host, *players, **options):
    """A game that begins at a scenario's position, whose lines may be joined by `;`."""
    catalogue = built_in_cards()
    state = engine.from_position(position.replace(";", "\n"), catalogue)
    pk = start(host, *players, mode=state.table.mode, **options).pk
    with locked(Game, pk, None) as game:
        game.cards = dict(engine.cards_in_game(state))
        game.card_rows = {number: row_from_card(catalogue[number]) for number in game.cards}
        game.rows.all().delete()
        record(game, state, [])
        save_change(game)
    return fresh(game)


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


def moves_in(step):
    """Every move that some run of taps makes."""
    if "move" in step:
        return {step["move"]}
    following = [*step.get("places", {}).values(), *step.get("tray", {}).values()]
    following += [button["next"] for button in step.get("buttons", ())]
    return set().union(*map(moves_in, following))
