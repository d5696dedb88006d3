"""From a deck to a game's first decision."""

from collections.abc import Sequence

from collection.cards.deckrules import HAND_SIZE, STARTING_CREATURES
from games.engine.drawing import creatures_among, draw, shuffle_in, turn_up
from games.engine.flow import advance
from games.engine.layout import layouts_for
from games.engine.luck import FACES, Luck
from games.engine.pending import Opening
from games.engine.ruleset import Ruleset, SetupError
from games.engine.specs import Specs, groups_in
from games.engine.state import Game
from games.engine.turns import start_turn


def check_faces(dice: Sequence[str]) -> None:
    if wrong := [face for face in dice if face not in FACES]:
        raise SetupError(f"The die has no face “{wrong[0]}”. It has {' '.join(FACES)}.")


def empty_game(specs: Specs, rules: Ruleset, luck: Luck) -> Game:
    game = Game()
    game.specs, game.rules, game.luck, game.dice = specs, rules, luck, ()
    game.answers, game.kinds = groups_in(specs)
    game.deck, game.discard, game.stack = [], [], []
    game.hands = {seat: [] for seat in rules.seats}
    game.piles = {side: [] for side in rules.goals}
    game.board, game.filled, game.layouts = {}, 0, layouts_for(rules)
    game.layout, game.sizes = game.layouts.at(0), dict.fromkeys(rules.seats, 3)
    game.turn, game.turn_number, game.quiet_turns = "A", 0, 0
    game.used, game.effects, game.passed = (), (), 0
    game.decider = game.winner = game.events = None
    return game


def deal(game: Game, cards: Sequence[str], top: Sequence[str] = ()) -> None:
    """Start an empty game with these cards shuffled, under any fixed ones."""
    shuffle_in(game, cards, "start")
    game.deck += reversed(top)
    seats = game.rules.seats
    if not game.rules.has_hands:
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
                game.tell({"type": "redraw", "seat": seat, "count": len(hand)})
                shuffle_in(game, hand, "return")
                draw(game, seat, HAND_SIZE, "deal")
        game.stack.append(Opening(seats[0]))
    advance(game)
