"""Dealing a playable game from a view: what is seen stays put, and the rest falls by luck."""

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap, by_number
from collection.cards.deckrules import STARTING_CREATURES
from games.engine.drawing import creatures_among
from games.engine.flow import must_fill_field
from games.engine.luck import Luck, ScriptedLuck
from games.engine.pending import Keep, Opening, Window, pending_from_json
from games.engine.ruleset import SetupError
from games.engine.snapshot import creature_from_json
from games.engine.specs import Specs, specs_of
from games.engine.start import empty_game
from games.engine.state import Game, cards_in_game
from games.engine.view import View, ruleset_of
from games.engine.windows import reactions, window_of


def deal_from_view(view: View, deck: CardMap, catalogue: Catalogue, luck: Luck) -> Game:
    """A game that gives this same view. `deck` is the deck's list, or `cards_in_game`."""
    return Dealer(view, deck, specs_of(catalogue)).deal(luck)


class Dealer:
    """Reads a view once, to deal from it many times."""

    def __init__(self, view: View, deck: CardMap, specs: Specs) -> None:
        self.view = view
        self.hidden = {p["seat"]: p["hand_size"] for p in view["players"] if p["hand"] is None}
        self.seen = seen_game(view, specs)
        top = view["pending"][-1] if view["pending"] else None
        self.looked_at = top["count"] if top and top["type"] == "keep" and not top["cards"] else 0
        in_hands = sum(self._room(self.seen, seat) for seat in self.hidden)
        places = view["deck_size"] + in_hands + self.looked_at
        seen, cards = cards_in_game(self.seen), by_number(deck)
        if cards.total() != seen.total() + places:
            for card in [card for card in cards if specs[card].kind not in self.seen.rules.kinds]:
                del cards[card]
        self.unseen = sorted((cards - seen).elements())
        if len(self.unseen) != places:
            raise SetupError("That deck's list doesn't match the cards of this game.")

    def deal(self, luck: Luck) -> Game:
        game = self.seen.clone()
        game.luck = luck
        game.deck = self.unseen[:]
        luck.shuffle(game.deck)
        if self._give_what_is_implied(game):
            luck.shuffle(game.deck)
        for seat, size in self.hidden.items():
            game.hands[seat] += _take(game, size - len(game.hands[seat]))
        if self.looked_at:
            game.stack[-1] = Keep(game.turn, tuple(_take(game, self.looked_at)))
        return game

    def _give_what_is_implied(self, game: Game) -> bool:
        """Put into hidden hands the cards that the table shows they must hold."""
        before = len(game.deck)
        top = game.stack[-1] if game.stack else None
        if isinstance(top, Window):
            self._ask_someone(game, top)
        elif isinstance(top, Opening):
            for seat in self.hidden:
                owed = STARTING_CREATURES - len(game.field(seat))
                self._give(game, seat, creatures_among(game, game.deck)[:owed])
        elif top is None and not game.winner and must_fill_field(game):
            self._give(game, game.turn, creatures_among(game, game.deck)[:1])
        return len(game.deck) < before

    def _room(self, game: Game, seat: str) -> int:
        return max(0, self.hidden.get(seat, 0) - len(game.hands[seat]))

    def _give(self, game: Game, seat: str, cards: list[str]) -> None:
        for card in cards[: self._room(game, seat)]:
            game.deck.remove(card)
            game.hands[seat].append(card)

    def _ask_someone(self, game: Game, pending: Window) -> None:
        window, about = window_of(pending)
        seats = game.rules.asked[window][game.turn][about]
        if game.decider is None:
            answers = {
                seat: reactions(
                    game, seat, game.deck if self._room(game, seat) else game.hands[seat], window
                )
                for seat in seats
                if seat != self.view["you"]
            }
            game.decider = game.luck.pick([seat for seat, moves in answers.items() if moves])
            self._give(game, game.decider, [answers[game.decider][0][1]])
        game.passed = seats.index(game.decider)


def _take(game: Game, count: int) -> list[str]:
    return [game.deck.pop() for _ in range(count)]


def seen_game(view: View, specs: Specs) -> Game:
    """A game that holds only the cards in view. It has no luck until it is dealt."""
    game = empty_game(specs, ruleset_of(view), ScriptedLuck())
    for player in view["players"]:
        game.hands[player["seat"]] = list(player["hand"] or ())
        game.piles[player["side"]] = player["pile"][:]
        game.sizes[player["seat"]] = len(player["field"])
    creatures = [creature for p in view["players"] for creature in p["field"] if creature]
    game.place_all({creature["spot"]: creature_from_json(creature) for creature in creatures})
    for pending in view["pending"]:
        if pending["type"] == "declared" and not (hand := game.hands[pending["seat"]]):
            # A card that is named as a target shows, even in a hidden hand.
            hand += [t["value"] for t in pending["described"] if t["type"] == "hand_card"]
    game.discard = view["discard"][:]
    game.stack = [
        Keep(p["seat"], tuple(p["cards"] or ())) if p["type"] == "keep" else pending_from_json(p)
        for p in view["pending"]
    ]
    game.turn, game.turn_number = view["turn"], view["turn_number"]
    game.quiet_turns, game.decider = view["quiet_turns"], view["decider"]
    game.used, game.effects = tuple(view["used"]), tuple(view["effects"])
    game.winner = view["winner"]
    return game
