"""What one player may see, built up from nothing rather than cut down from the state."""

from typing import NotRequired, TypedDict, cast

from games.engine.describe import describe_targets
from games.engine.moves import legal_moves
from games.engine.odds import attack_odds
from games.engine.pending import Declared, Keep, Pending, Window, pending_to_json
from games.engine.pending_view import Hit, PendingView
from games.engine.ruleset import SEATS, SPOTS, Ruleset, Seats, ruleset_for
from games.engine.snapshot import SavedCreature, creature_to_json
from games.engine.state import Game, Move
from games.engine.sums import Landing, landing


class CreatureView(SavedCreature):
    spot: str
    attack: int
    """With its Weapon and this turn's Power."""
    max_health: int
    shield: bool


class PlayerView(TypedDict):
    seat: str
    side: str
    """Whose Victory Pile this player scores in. Teammates both show it as `pile`."""
    field: list[CreatureView | None]
    pile: list[str]
    hand_size: int
    hand: list[str] | None


class View(TypedDict):
    you: str | None
    mode: str
    first_game: bool
    goal: int
    """The mode's usual goal. `ruleset_of(view).goals` has each side's own."""
    goals: NotRequired[dict[str, int]]
    """By side, if any differs from `goal`."""
    turn: str
    turn_number: int
    quiet_turns: int
    decider: str | None
    """None once the game is over, and while someone else is being asked for a Reaction."""
    winner: str | None
    moves: list[str]
    """Yours, as text; empty unless you decide."""
    deck_size: int
    discard: list[str]
    players: list[PlayerView]
    used: list[str]
    """This turn's steps so far: creature (perhaps twice), action, upgrade, power, guard."""
    effects: list[str]
    """This turn's effects on its player: attack_any, attack_twice, extra_creature."""
    pending: list[PendingView]
    """Oldest first; the last is what is being decided, and none means the Main Phase."""


def view_of(game: Game, seat: str | None) -> View:
    """The table as this seat sees it; None is a spectator."""
    return view_with_moves(game, seat, legal_moves(game) if seat == game.decider else [])


def view_with_moves(game: Game, seat: str | None, moves: list[Move]) -> View:
    """For a caller who has the seat's legal moves already."""
    rules = game.rules
    open_hands = rules.friends[seat] if seat else ()
    in_window = bool(game.stack) and isinstance(game.stack[-1], Window)
    view: View = {
        "you": seat,
        "mode": rules.mode,
        "first_game": rules.first_game,
        "goal": rules.goal,
        "turn": game.turn,
        "turn_number": game.turn_number,
        "quiet_turns": game.quiet_turns,
        "decider": game.decider if seat == game.decider or not in_window else None,
        "winner": game.winner,
        "moves": [" ".join(move) for move in moves],
        "deck_size": len(game.deck),
        "discard": game.discard[:],
        "players": [_player(game, player, player in open_hands) for player in rules.seats],
        "used": list(game.used),
        "effects": list(game.effects),
        "pending": [_pending(game, pending, open_hands) for pending in game.stack],
    }
    for goal in rules.goals.values():
        if goal != rules.goal:
            view["goals"] = dict(rules.goals)
    return view


def ruleset_of(view: View) -> Ruleset:
    return ruleset_for(view["mode"], len(view["players"]), view["first_game"], view.get("goals"))


def _player(game: Game, seat: str, open_hand: bool) -> PlayerView:
    side = game.rules.side[seat]
    return {
        "seat": seat,
        "side": side,
        "field": [_creature(game, spot) for spot in SPOTS[seat][: game.sizes[seat]]],
        "pile": game.piles[side][:],
        "hand_size": len(game.hands[seat]),
        "hand": game.hands[seat][:] if open_hand else None,
    }


def _creature(game: Game, spot: str) -> CreatureView | None:
    creature = game.board.get(spot)
    if creature is None:
        return None
    view = cast(CreatureView, creature_to_json(creature))
    view["spot"], view["attack"] = spot, game.attack_points(creature)
    view["max_health"], view["shield"] = game.max_health(creature), game.has_shield(creature)
    return view


def _pending(game: Game, pending: Pending, open_hands: Seats) -> PendingView:
    if isinstance(pending, Keep):
        cards = list(pending.cards) if pending.seat in open_hands else None
        return {"type": "keep", "seat": pending.seat, "count": len(pending.cards), "cards": cards}
    shown = pending_to_json(pending)
    if isinstance(pending, Declared):
        shown["described"] = describe_targets(game, pending)
    return cast(PendingView, shown)


def creature_at(view: View, spot: str) -> CreatureView | None:
    field = view["players"][SEATS.index(spot[0])]["field"]
    return next((creature for creature in field if creature and creature["spot"] == spot), None)


def defeat_chance(view: View, attacker: str, target: str) -> float:
    """The chance, from 0 to 1, that this attack defeats its target if nobody plays a Reaction."""
    ours, theirs = creature_at(view, attacker), creature_at(view, target)
    if ours is None or theirs is None:
        raise ValueError(f"An attack needs a Creature on both {attacker} and {target}.")
    effects = ours["effects"] + view["effects"]
    best_of_two, twice = "best_of_two" in effects, "attack_twice" in effects
    chance = attack_odds(ours["attack"], best_of_two, twice, theirs["health"], theirs["shield"])[0]
    return round(chance, 12)


def if_it_lands(view: View, hit: Hit) -> Landing:
    """What a pending hit does to its target, whole, if nobody plays a Reaction."""
    target = creature_at(view, hit["target"])
    if target is None:
        raise ValueError(f"There is no Creature on {hit['target']} to hit.")
    return landing(target["health"], target["shield"], hit["damage"])
