"""Effects that draw, recover, steal or swap cards."""

from games.engine import drawing
from games.engine.effects.declare import Target, Use, effect
from games.engine.effects.targets import OPPONENT, distinct, opponent_that
from games.engine.events import DiscardCause, Secret
from games.engine.pending import Keep
from games.engine.state import Game, Move

HOLDING_A_CARD = opponent_that("an opponent who holds a card", lambda game, seat: game.hands[seat])


@effect()
def draw(game: Game, use: Use) -> None:
    drawing.draw(game, use.seat, use.amount, "effect")


@effect()
def draw_keep(game: Game, use: Use) -> None:
    if cards := drawing.take(game, use.amount):
        drawing.tell_draw(game, use.seat, cards, "look")
        game.stack.append(Keep(use.seat, tuple(cards)))


def _discarded_actions(game: Game, use: Use, _: Move) -> list[str]:
    return sorted(game.kinds["action"].intersection(game.discard))


@effect(
    Target("discard_card", "an Action in the discard pile", _discarded_actions),
    names=("recover_action",),
)
@effect(
    Target(
        "discard_card", "a card in the discard pile", lambda game, use, _: distinct(game.discard)
    ),
    names=("recover_any",),
)
def recover(game: Game, use: Use, card: str) -> None:
    game.discard.remove(card)
    game.hands[use.seat].append(card)
    game.tell({"type": "recover", "seat": use.seat, "card": card})


def _creatures_in_hand(game: Game, use: Use, _: Move) -> list[str]:
    if not _opposing_piles(game, use, _):
        return []
    return distinct(drawing.creatures_among(game, game.hands[use.seat]))


def _opposing_piles(game: Game, use: Use, _: Move) -> list[str]:
    return [seat for seat in game.rules.opponents[use.seat] if game.piles.get(seat)]


@effect(
    Target("hand_card", "a Creature in your hand", _creatures_in_hand),
    Target("player", "an opponent with a Victory Pile", _opposing_piles),
    Target(
        "pile_card",
        "a Creature in their Victory Pile",
        lambda game, use, move: distinct(game.piles[move[-1]]),
    ),
)
def resurrect(game: Game, use: Use, given: str, side: str, taken: str) -> None:
    hand, pile = game.hands[use.seat], game.piles[side]
    hand[hand.index(given)], pile[pile.index(taken)] = taken, given
    game.tell({"type": "resurrect", "seat": use.seat, "pile": side, "given": given, "taken": taken})


def _discard_from_hand(game: Game, seat: str, cards: list[str], cause: DiscardCause) -> None:
    for card in cards:
        game.hands[seat].remove(card)
    game.discard += cards
    game.tell({"type": "discard_hand", "seat": seat, "cards": cards, "cause": cause})


@effect(HOLDING_A_CARD)
def discard_random(game: Game, use: Use, opponent: str) -> None:
    # Their only card may have been a Reaction, spent on trying to stop this.
    hand = game.hands[opponent]
    _discard_from_hand(game, opponent, [game.luck.pick(hand)] if hand else [], "discard_random")


def _steal(game: Game, seat: str, opponent: str, among: list[str]) -> None:
    cards = [game.luck.pick(among)] if among else []
    for card in cards:
        game.hands[opponent].remove(card)
        game.hands[seat].append(card)
    secret: Secret = {"audience": game.audience(seat, opponent), "cards": cards}
    game.tell({
        "type": "steal", "seat": seat, "opponent": opponent, "count": len(cards), "secret": secret,
    })  # fmt: skip


@effect(HOLDING_A_CARD)
def steal_random(game: Game, use: Use, opponent: str) -> None:
    _steal(game, use.seat, opponent, game.hands[opponent])


@effect(HOLDING_A_CARD)
def steal_non_creature(game: Game, use: Use, opponent: str) -> None:
    others = [card for card in game.hands[opponent] if game.specs[card].kind != "creature"]
    _steal(game, use.seat, opponent, others)


@effect(OPPONENT)
def swap_hands(game: Game, use: Use, opponent: str) -> None:
    given, taken = game.hands[use.seat], game.hands[opponent]
    game.hands[use.seat], game.hands[opponent] = taken, given
    audience = game.audience(use.seat, opponent)
    game.tell({
        "type": "swap_hands", "seat": use.seat, "opponent": opponent, "given_count": len(given),
        "taken_count": len(taken),
        "secret": {"audience": audience, "given": given[:], "taken": taken[:]},
    })  # fmt: skip


@effect(OPPONENT)
def redraw_hands(game: Game, use: Use, opponent: str) -> None:
    for seat in (use.seat, opponent):
        _discard_from_hand(game, seat, game.hands[seat][:], "redraw_hands")
    for seat in (use.seat, opponent):
        drawing.draw(game, seat, use.amount, "effect")
