"""Finding puzzles: in bots' games, and in the turns of a game that someone lost."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from collection.cards.card import Catalogue
from collection.cards.deckrules import MIN_PAIRS
from games.bots import easy
from games.bots.puzzles import IDEAS, LEVELS, THEM, YOU, Puzzle
from games.bots.solver import MOST_STEPS, Line, Solver, TooBig
from games.engine import (
    FACES,
    STANDARD,
    Game,
    ScriptedLuck,
    SeededLuck,
    View,
    apply,
    legal_moves,
    move_text,
    new_game,
    play,
)
from games.engine.position import lines_of, read_position, write_field
from games.engine.ruleset import SEATS
from games.engine.sample import seen_game
from games.engine.specs import Specs, specs_of
from games.engine.windows import PASS

FEWEST_STEPS = 2
LUCKY = {
    "draw", "draw_keep", "redraw_hands", "discard_random", "steal_random", "steal_non_creature",
    "reroll",
}  # fmt: skip
"""Effects that come to a hidden card or roll."""
NEEDS_NO_READING = ("creature", "upgrade")
MAIN_PHASE_CARDS = ("creature", "upgrade", "action")
MOST_IN_HAND = 5
POSITIONS_FOR_MINING = 4000

_IDEA_EFFECTS = {
    "spread": {"split_attack", "carry_over"},
    "twice": {"attack_twice", "best_of_two"},
    "swap": {"swap_creatures", "swap_fields", "swap_health", "swap_stats", "swap_hands"},
    "borrow": {
        "recover_action", "recover_any", "salvage_upgrade", "copy_power", "reset_power",
        "resurrect", "steal_upgrade",
    },
    "armor": {"discard_armor"},
    "guard": {
        "attack_any", "change_guard", "discard_guard", "discard_creature", "capture_creature",
        "rearrange",
    },
    "damage": {
        "damage_guard", "damage_any", "damage_opponent", "damage_both_guards", "damage_both_fields",
    },
    "boost": {"boost", "boost_per_upgrade", "double"},
    "weapon": {"weapon"},
}  # fmt: skip


def mine(
    catalogue: Catalogue,
    seed: int | str,
    steps: int | None = None,
    reactions: bool = False,
    wordless: bool = False,
) -> Iterator[Puzzle]:
    """Different puzzles without end, the same for the same arguments.

    With `reactions` the other side's are face up, and make the solution longer. `wordless` leaves
    only Creatures and Upgrades to play, so it has no puzzle of over three steps.
    """
    chance, seen = Random(seed), set()
    for game, deck in _turns(catalogue, chance):
        _tidy(game, chance, reactions, wordless)
        if reactions and not game.hands[THEM]:
            continue
        most = steps or (3 if wordless else chance.choice((2, 3, 3, 4)))
        puzzle = _tightened(game, deck, chance, steps or FEWEST_STEPS, most)
        if puzzle and puzzle.id not in seen and reactions == (puzzle.idea == "reaction"):
            seen.add(puzzle.id)
            yield puzzle


def _turns(catalogue: Catalogue, chance: Random) -> Iterator[tuple[Game, list[str]]]:
    """The start of each turn of easy bots' games, as A's, with the Creatures still in the deck."""
    halves = [
        [n for n, card in catalogue.items() if card.playable and card.is_creature == creatures]
        for creatures in (True, False)
    ]
    while True:
        deck = {number: 1 for half in halves for number in chance.sample(half, MIN_PAIRS)}
        game, turn = new_game(catalogue, deck, STANDARD, 2, False, SeededLuck(chance)).clone(), 2
        while not game.winner:
            if game.turn_number > turn and game.field(YOU) and game.field(THEM):
                spare = [card for card in game.deck if card in game.kinds["creature"]]
                yield _from_seat(game, game.turn), spare
            turn = max(turn, game.turn_number)
            moves = legal_moves(game)
            apply(game, easy.think(game.clone(), chance) if moves[1:] else moves[0])


def _from_seat(game: Game, seat: str) -> Game:
    """A copy, with the table turned so that this seat is A."""
    turned, rules = game.clone(), game.rules
    first = SEATS.index(seat)
    letter = dict(zip([*rules.seats[first:], *rules.seats[:first]], rules.seats, strict=True))
    for spot, creature in [(spot, turned.lift(spot)) for spot in game.board]:
        turned.place(letter[spot[0]] + spot[1:], creature)
    turned.hands = {letter[old]: hand for old, hand in turned.hands.items()}
    turned.sizes = {letter[old]: size for old, size in turned.sizes.items()}
    turned.piles = {rules.side[letter[old]]: pile for old, pile in turned.piles.items()}
    turned.turn = turned.decider = YOU
    return turned


def _set_luck_aside(game: Game) -> None:
    """A keeps no Action or Power that needs luck, and opponents keep only their Reactions."""
    specs, hands = game.specs, {seat: sorted(hand) for seat, hand in game.hands.items()}
    game.hands = {seat: [] for seat in hands}
    game.hands[YOU] = [
        card for card in hands[YOU] if specs[card].kind != "action" or not _is_lucky(specs, card)
    ]
    for seat in game.rules.opponents[YOU]:
        game.hands[seat] = [card for card in hands[seat] if specs[card].windows]
    for creature in game.board.values():
        creature.power_used |= _is_lucky(specs, creature.card)


def _is_lucky(specs: Specs, card: str) -> bool:
    return specs[card].effect.name in LUCKY


def _tidy(game: Game, chance: Random, reactions: bool, wordless: bool) -> None:
    """Fewer cards to look at."""
    _set_luck_aside(game)
    specs = game.specs
    ours, theirs = ([c for c in game.hands[s] if not _is_lucky(specs, c)] for s in (YOU, THEM))
    ours = [card for card in ours if reactions or not specs[card].windows]
    game.discard = [card for card in game.discard if not _is_lucky(specs, card)][-4:]
    if wordless:
        ours, game.discard = [c for c in ours if specs[c].kind in NEEDS_NO_READING], []
        for spot in game.field(YOU):
            game.board[spot].power_used = True
    kept = chance.sample(ours, min(len(ours), 2 if wordless else MOST_IN_HAND))
    game.hands = {YOU: sorted(kept), THEM: theirs[:2] if reactions else []}


def _tightened(
    game: Game, spare: list[str], chance: Random, fewest: int, most: int
) -> Puzzle | None:
    """Brings A to one Creature from its goal. While the win is too quick, what it defeats gets
    back some lost Health, or else A needs one more."""
    pile, goal = game.piles[YOU], game.rules.goals[YOU]
    pile[:] = (pile + spare)[: goal - 1]
    game.dice = tuple(chance.choices([face for face in FACES if face != "miss"], k=2))
    if most == MOST_STEPS:
        # These are rare, so the search takes short cuts. The proof at the end takes none.
        if len({game.specs[card].kind for card in game.hands[YOU]}) < len(MAIN_PHASE_CARDS):
            return None
        game.used = ("guard",)
    best = None
    try:
        while line := Solver(game, POSITIONS_FOR_MINING).solve(most):
            end = _played(game, line)
            steps = sum(seat == YOU for seat, _ in line)
            if steps >= fewest and (rolled := len(game.dice) - len(end.dice)):
                best = game.clone()
                best.dice = game.dice[:rolled]
            if steps == most:
                break
            defeated = end.piles[YOU][len(pile) :]
            hurt = [
                creature
                for creature in map(game.board.__getitem__, game.field(THEM))
                if creature.card in defeated and creature.health < game.max_health(creature)
            ]
            if hurt:
                hurt[0].health += 1
            elif pile:
                pile.pop()
                if most == MOST_STEPS and not Solver(game, POSITIONS_FOR_MINING).can_win():
                    break
            else:
                break
        puzzle = _proven(_written(best), game.specs, strict=True) if best else None
    except TooBig:
        return None
    return puzzle if puzzle and puzzle.steps >= fewest else None


def _played(game: Game, line: Line) -> Game:
    end = game.clone()
    for _, move in line:
        apply(end, move)
    return end


def _written(game: Game) -> str:
    rules = game.rules
    lines = [] if rules.mode == STANDARD else [f"mode {rules.mode}"]
    for seat in rules.seats:
        field = write_field(seat, game.sizes[seat], game.board)
        lines.append(f"{seat} field {field}")
        zones = {"hand": game.hands[seat], "pile": game.piles.get(seat)}
        lines += [f"{seat} {name} {' '.join(cards)}" for name, cards in zones.items() if cards]
    ends = {"discard": game.discard, "dice": game.dice}
    return "\n".join(lines + [f"{name} {' '.join(words)}" for name, words in ends.items() if words])


def _proven(position: str, specs: Specs, strict: bool) -> Puzzle | None:
    """Solved afresh from its text. If `strict`, no line as short may come to anything hidden."""
    game = read_position(lines_of(position), specs, ScriptedLuck())
    solver = Solver(game)
    line = solver.solve()
    if not line or (strict and (solver.met_luck or _played(game, line).dice)):
        return None
    steps = solver.steps_in(line)
    unopposed = game.clone()
    for seat in game.rules.opponents[YOU]:
        unopposed.hands[seat] = []
    quickest = Solver(unopposed).solve(steps - 1)
    if strict and (steps < FEWEST_STEPS or (quickest and len(quickest) < FEWEST_STEPS)):
        return None
    idea = "reaction" if quickest else _idea(game, line)
    specs_in_hand = [specs[card] for card in game.hands[YOU]]
    is_wordless = (
        all(spec.kind in NEEDS_NO_READING for spec in specs_in_hand)
        and all(game.board[spot].power_used for spot in game.field(YOU))
        and idea in ("weapon", "creature")
        and not any(move[0] == "power" for _, move in line)
    )
    level = max(LEVELS[0], min(LEVELS[-1], steps - is_wordless + bool(quickest)))
    solution = tuple(
        f"{seat} {move_text(move)}" for seat, move in line if move != PASS or seat == YOU
    )
    return Puzzle(position, solution, idea, level)


def _idea(game: Game, line: Line) -> str:
    game, ideas, effects = game.clone(), {"creature"}, set()
    for seat, move in line:
        for event in play(game, seat, move_text(move)):
            if event["type"] == "action" or event["type"] == "power":
                effects.add(event["effect"])
            elif event["type"] == "attach":
                effects.add(event["slot"])
            elif event["type"] == "shield":
                ideas.add("armor")
    ideas |= {idea for idea, its in _IDEA_EFFECTS.items() if its & effects}
    return next(idea for idea in IDEAS if idea in ideas)


class Turn(NamedTuple):
    """One that a person played: how it began, and the rolls that came."""

    view: View
    hands: dict[str, list[str]]
    dice: list[str]


def missed_win(turns: Iterable[Turn], catalogue: Catalogue) -> Puzzle | None:
    """The first of these turns that could have won, even if an attack alone would have."""
    specs = specs_of(catalogue)
    for turn in turns:
        seen = seen_game(turn.view, specs)
        seen.hands, seen.dice = turn.hands, tuple(turn.dice)
        game, own = _from_seat(seen, seen.turn), seen.rules
        _set_luck_aside(game)
        first = own.seats.index(seen.turn)
        goals = [
            f"\n{side} goal {own.goals[own.side[own.seats[(first + n) % own.players]]]}"
            for n, side in enumerate(own.goals)
        ]
        try:
            if puzzle := _proven(_written(game) + "".join(goals), specs, strict=False):
                return puzzle
        except TooBig:
            continue
    return None
