"""From a deck to a game's first decision."""

from collections import Counter
from collections.abc import Sequence

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap, by_number
from collection.cards.deckrules import HAND_SIZE, STARTING_CREATURES, judge_deck
from games.engine.drawing import creatures_among, draw, shuffle_in, turn_up
from games.engine.flow import advance
from games.engine.layout import layouts_for
from games.engine.luck import FACES, Luck
from games.engine.pending import Setup
from games.engine.specs import Specs, answers_in, kinds_in, specs_of
from games.engine.state import Game
from games.engine.table import GRANDMA, SetupError, Table, table_for
from games.engine.turns import start_turn


def new_game(
    catalogue: Catalogue,
    deck: CardMap,
    mode: str,
    players: int,
    first_game: bool,
    luck: Luck,
    *,
    top: Sequence[str] = (),
    dice: Sequence[str] = (),
) -> Game:
    """Shuffle and deal. What happened is in `game.events`.

    For a fixed deal, `top` lists some or all of the deck from the top down (A gets the first 7,
    B the next 7, and so on), and `dice` the first rolls. Both are kept in the game's snapshot.
    """
    table = table_for(mode, players, first_game)
    specs = specs_of(catalogue)
    check_deck(deck, catalogue)
    rest = Counter(cards_to_shuffle(specs, table, deck))
    if missing := Counter(top) - rest:
        raise SetupError(f"The deck has too few of {', '.join(missing)} for that fixed deal.")
    if wrong := [face for face in dice if face not in FACES]:
        raise SetupError(f"The die has no face “{wrong[0]}”.")
    game = empty_game(specs, table, luck)
    game.events, game.dice = [], tuple(dice)
    deal(game, list((rest - Counter(top)).elements()), top)
    return game


def check_deck(deck: CardMap, catalogue: Catalogue) -> None:
    if unknown := [number for number in by_number(deck) if number not in catalogue]:
        raise SetupError(f"There is no card numbered {', '.join(unknown)}.")
    if problems := judge_deck(deck, catalogue).problems:
        raise SetupError(" ".join(("This deck can't be played.", *problems)))


def cards_to_shuffle(specs: Specs, table: Table, deck: CardMap) -> list[str]:
    """The deck's cards, less those that this way to play takes out."""
    cards = sorted(by_number(deck).elements())
    if table.mode == GRANDMA:
        return [card for card in cards if specs[card].kind == "creature"]
    if table.first_game:
        return [card for card in cards if specs[card].kind in ("creature", "action")]
    return cards


def empty_game(specs: Specs, table: Table, luck: Luck) -> Game:
    hands: dict[str, list[str]] = {seat: [] for seat in table.seats}
    piles: dict[str, list[str]] = {side: [] for side in table.side.values()}
    layouts = layouts_for(table)
    return Game(
        specs, answers_in(specs), kinds_in(specs), table, luck, deck=[], discard=[], hands=hands,
        piles=piles, board={}, filled=0, layout=layouts[0], layouts=layouts,
        sizes=dict.fromkeys(table.seats, 3), stack=[],
    )  # fmt: skip


def deal(game: Game, cards: Sequence[str], top: Sequence[str] = ()) -> None:
    """Start an empty game with these cards shuffled, under any fixed ones."""
    shuffle_in(game, cards, "start")
    game.deck += reversed(top)
    seats = game.table.seats
    if game.table.mode == GRANDMA:
        for seat in seats:
            turn_up(game, seat)
        start_turn(game, seats[0])
    else:
        for dealt, seat in enumerate(seats):
            # A First game deck can be too small for five hands: then it is shared out evenly.
            share = -(-len(game.deck) // (len(seats) - dealt))
            draw(game, seat, min(HAND_SIZE, share), "deal")
        for seat in seats:
            while len(creatures_among(game, game.hands[seat])) < STARTING_CREATURES:
                hand, game.hands[seat] = game.hands[seat], []
                game.tell("redraw", seat=seat, count=len(hand))
                shuffle_in(game, hand, "return")
                draw(game, seat, HAND_SIZE, "deal")
        game.stack.append(Setup(seats[0]))
    advance(game)
