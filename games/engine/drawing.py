"""Taking cards from the deck, and putting them back."""

from collections.abc import Sequence

from games.engine.events import DrawReason, Secret, ShuffleReason
from games.engine.ruleset import GUARD
from games.engine.state import Creature, Game


def shuffle_in(game: Game, cards: Sequence[str], reason: ShuffleReason) -> None:
    if cards:
        game.deck += cards
        game.luck.shuffle(game.deck)
        game.tell({"type": "shuffle", "reason": reason, "count": len(cards)})


def take(game: Game, count: int) -> list[str]:
    """Up to `count` cards off the deck, which the discard pile refills when it is empty."""
    cards = game.deck[: -count - 1 : -1]
    del game.deck[len(game.deck) - len(cards) :]
    while len(cards) < count:
        if not game.deck:
            if not game.discard:
                break
            discard, game.discard = game.discard, []
            shuffle_in(game, discard, "discard")
        cards.append(game.deck.pop())
    return cards


def tell_draw(game: Game, seat: str, cards: list[str], reason: DrawReason) -> None:
    if cards:
        secret: Secret = {"audience": game.audience(seat), "cards": cards[:]}
        game.tell({
            "type": "draw", "seat": seat, "count": len(cards), "reason": reason, "secret": secret,
        })  # fmt: skip


def draw(game: Game, seat: str, count: int, reason: DrawReason) -> None:
    cards = take(game, count)
    game.hands[seat] += cards
    if game.events is not None:
        tell_draw(game, seat, cards, reason)


def keep(game: Game, seat: str, cards: Sequence[str], kept: str) -> None:
    """One of the cards just drawn goes to the hand, and the others back into the deck."""
    others = list(cards)
    others.remove(kept)
    game.hands[seat].append(kept)
    if game.events is not None:
        secret: Secret = {"audience": game.audience(seat), "card": kept}
        game.tell({"type": "keep", "seat": seat, "secret": secret})
    shuffle_in(game, others, "return")


def creatures_among(game: Game, cards: list[str]) -> list[str]:
    creatures = game.kinds["creature"]
    return [card for card in cards if card in creatures]


def dig(game: Game, seat: str) -> None:
    """Draw until a Creature turns up, unless none can."""
    creatures = game.kinds["creature"]
    if creatures.isdisjoint(game.deck) and creatures.isdisjoint(game.discard):
        return
    cards = take(game, 1)
    while cards[-1] not in creatures:
        cards += take(game, 1)
    tell_draw(game, seat, cards, "dig")
    keep(game, seat, cards, cards[-1])


def turn_up(game: Game, seat: str) -> None:
    """Grandma's Rules: the top card becomes this player's Creature."""
    for card in creatures_among(game, take(game, 1)):
        game.place(GUARD[seat], Creature(card, game.specs[card].health))
        game.tell({"type": "turn_up", "seat": seat, "spot": GUARD[seat], "card": card})
