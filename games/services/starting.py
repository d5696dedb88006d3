from collections.abc import Mapping, Sequence

from collection.cards.cardmap import CardMap, by_number, tidy
from collection.cards.setfile import row_from_card
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.models import User
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.seating import SeatPlan, open_table
from games import engine
from games.engine.start import check_deck
from games.engine.table import table_for
from games.models import Game
from games.services.storing import luck_of, record


def start_game(
    host: User,
    cards: CardMap,
    deck_name: str,
    mode: str,
    seats: Sequence[SeatPlan],
    first_game: bool = False,
    open_hands: bool = False,
    fixed_deal: Mapping[str, Sequence[str]] | None = None,
) -> Game:
    """A game that is dealt at once, or as soon as its last invitation is answered."""
    catalogue, cards = current_catalogue(), tidy(cards)
    try:
        table = table_for(mode, len(seats), first_game)
    except engine.SetupError as error:
        raise Refusal(str(error), "bad_seats" if mode in engine.MODES else "bad_mode") from error
    try:
        check_deck(cards, catalogue)
    except engine.SetupError as error:
        raise Refusal(str(error), "illegal_deck") from error
    game = Game(
        deck_name=deck_name,
        cards=cards,
        card_rows={number: row_from_card(catalogue[number]) for number in by_number(cards)},
        mode=mode,
        first_game=table.first_game,
        open_hands=open_hands,
        fixed_deal=fixed_deal or {},
    )
    open_table(game, host, seats)
    return game


def deal(game: Game) -> None:
    state = engine.new_game(
        game.catalogue,
        game.cards,
        game.mode,
        len(game.seats.all()),
        game.first_game,
        luck_of(game),
        **game.fixed_deal,
    )
    record(game, state, state.events or [])
