from collections.abc import Sequence

from collection.cards.cardmap import CardMap, by_number, tidy
from collection.cardsets.services import keep_cards
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.models import User
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import Table
from cubecreatures.tables.seating import SeatPlan, open_table
from games import engine
from games.models import Game, Purpose
from games.services.storing import luck_of, record_deal


def start_game(
    host: User,
    cards: CardMap,
    deck_name: str,
    mode: str,
    seats: Sequence[SeatPlan],
    first_game: bool = False,
    open_hands: bool = False,
) -> Game:
    """An ordinary game, from what a person chooses on a page or in the API."""
    setup = shuffled(cards, mode, len(seats), first_game)
    return start_from(setup, host, seats, deck_name, open_hands=open_hands)


def shuffled(cards: CardMap, mode: str, players: int, first_game: bool = False) -> engine.Setup:
    try:
        ruleset = engine.ruleset_for(mode, players, first_game)
    except engine.SetupError as error:
        raise Refusal(str(error), "bad_seats" if mode in engine.MODES else "bad_mode") from error
    return engine.Setup(ruleset, engine.Deal(tidy(cards)))


def start_from(
    setup: engine.Setup,
    host: User,
    seats: Sequence[SeatPlan],
    deck_name: str,
    *,
    purpose: Purpose = Purpose.PLAY,
    challenge: str = "",
    origin: Table | None = None,
    open_hands: bool = False,
) -> Game:
    """A game that begins at once, or as soon as its last invitation is answered."""
    catalogue, players = current_catalogue(), setup.ruleset.players
    if len(seats) != players:
        raise Refusal(f"This game is for {players} players, not {len(seats)}.", "bad_seats")
    try:
        setup.check(catalogue)
    except engine.SetupError as error:
        raise Refusal(str(error), "illegal_deck") from error
    game = Game(
        stored_setup=setup.to_json(),
        mode=setup.ruleset.mode,
        card_set_id=keep_cards(catalogue[number] for number in by_number(setup.deck(catalogue))),
        deck_name=deck_name,
        purpose=purpose,
        challenge=challenge,
        origin=origin,
        open_hands=open_hands,
    )
    open_table(game, host, seats)
    return game


def deal(game: Game) -> None:
    state = game.setup.begin(game.catalogue, luck_of(game))
    record_deal(game, state, state.events or [])
