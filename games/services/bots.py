"""A run of bots' moves: played outside the lock, and saved if the game hasn't moved on."""

from cubecreatures.common.luck import site_random
from cubecreatures.tables.models import Bot, Seat
from cubecreatures.tables.tasks import PATIENCE
from cubecreatures.tables.thinking import Thinkers
from cubecreatures.tables.turns import locked, table_of
from games import engine
from games.bots import bot_move
from games.models import Game, MoveRow
from games.services.moves import play_move
from games.services.rivals import rival_in
from games.services.storing import save_rows, state_of

THINKERS = Thinkers()
# Short enough that the sweep doesn't wake the bot again while it thinks.
SECONDS_TO_THINK = PATIENCE.total_seconds() - 1

# Other tables' bots wait meanwhile.
LONGEST_RUN = 12


def play_bot(game_id: int, version: int, plain: bool) -> None:
    game = table_of(Game, game_id, None)
    if game.version != version or not (rows := _run(game, plain)):
        return
    with locked(Game, game_id, None) as now:
        if now.version == version:
            save_rows(game, rows)


def _run(game: Game, plain: bool) -> list[MoveRow]:
    """The bots' moves until a person must choose. A long thought begins a run of its own, so that
    pages show what came before it meanwhile."""
    rows: list[MoveRow] = []
    while len(rows) < LONGEST_RUN and (seat := game.seat(game.decider)) and seat.bot:
        view = engine.view_of(state_of(game), seat.letter)
        if rows and _thinks_long(seat, view):
            break
        move = _plain_move(game, view) if plain or game.is_guided else _think(game, seat, view)
        rows.append(play_move(game, seat, move))
    return rows


def _thinks_long(seat: Seat, view: engine.View) -> bool:
    return seat.bot == Bot.HARD and len(view["moves"]) > 1


def _plain_move(game: Game, view: engine.View) -> str:
    """Play a Creature, then attack. The guided game counts on an opponent this simple."""
    creatures = [f"play {card.number}" for card in game.catalogue.values() if card.is_creature]
    plain = (m for m in view["moves"] if m in creatures or m.startswith(("attack", "end", "pass")))
    return next(plain, view["moves"][0])


def _think(game: Game, seat: Seat, view: engine.View) -> str:
    rival = rival_in(seat)
    level = rival.skill if rival else seat.bot
    seed = site_random("bot", game.pk, game.version).getrandbits(64)
    if not _thinks_long(seat, view):
        return bot_move(level, view, game.cards, game.catalogue, seed)
    question = (view, game.cards, dict(game.catalogue), seed)
    thought = THINKERS.submit(bot_move, level, *question)
    try:
        return thought.result(SECONDS_TO_THINK)
    except TimeoutError:
        thought.cancel()
        return bot_move(Bot.NORMAL, *question)
