"""A bot's turn: think outside the lock, then move as a person does."""

from cubecreatures.common.luck import site_random
from cubecreatures.tables.models import Bot, Seat
from cubecreatures.tables.tasks import PATIENCE
from cubecreatures.tables.thinking import Thinkers
from cubecreatures.tables.turns import locked
from games import engine
from games.bots import bot_move
from games.models import Game
from games.services.moves import apply_move
from games.services.rivals import rival_in
from games.services.storing import state_of

THINKERS = Thinkers()
# Short enough that the sweep doesn't wake the bot again while it thinks.
SECONDS_TO_THINK = PATIENCE.total_seconds() - 1


def play_bot(game_id: int, version: int, plain: bool) -> None:
    game = Game.objects.prefetch_related("seats").filter(pk=game_id, version=version).first()
    seat = game.seat(game.decider) if game else None
    if game is None or seat is None or not seat.bot:
        return
    view = engine.view_of(state_of(game), seat.letter)
    move = _plain_move(game, view) if plain or game.is_guided else _think(game, seat, view)
    with locked(Game, game_id, None) as game:
        if game.version == version:
            apply_move(game, seat, move)


def _plain_move(game: Game, view: engine.View) -> str:
    """Play a Creature, then attack. The guided game counts on an opponent this simple."""
    creatures = [f"play {card.number}" for card in game.catalogue.values() if card.is_creature]
    plain = (m for m in view["moves"] if m in creatures or m.startswith(("attack", "end", "pass")))
    return next(plain, view["moves"][0])


def _think(game: Game, seat: Seat, view: engine.View) -> str:
    rival = rival_in(seat)
    level = rival.skill if rival else seat.bot
    seed = site_random("bot", game.pk, game.version).getrandbits(64)
    question = (view, game.cards, dict(game.catalogue), seed)
    if seat.bot != Bot.HARD or len(view["moves"]) == 1:
        return bot_move(level, *question)
    thought = THINKERS.submit(bot_move, level, *question)
    try:
        return thought.result(SECONDS_TO_THINK)
    except TimeoutError:
        thought.cancel()
        return bot_move(Bot.NORMAL, *question)
