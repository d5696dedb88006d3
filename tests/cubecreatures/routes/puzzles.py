from games.bots.puzzles import shipped
from games.puzzles.services import start
from tests.support.who import ANYONE, PARENT, PLAYERS, SIGNED_IN

WHO_MAY = {
    ANYONE: "puzzles:home puzzles:start api:puzzles",
    SIGNED_IN: "api:puzzle_attempts",
    PLAYERS: "puzzles:after_game",
    PARENT: """puzzles:table puzzles:move puzzles:again puzzles:hint api:profile_puzzles
        api:attempt api:attempt_moves api:attempt_again api:attempt_hint""",
}


def stock(world, name):
    world.attempt = start(world.parent.profile, next(iter(shipped())))


def arguments(route, world):
    if route == "api:profile_puzzles":
        return {"id": world.child.pk}
    if route.startswith(("puzzles:", "api:puzzle", "api:attempt")):
        table = world.game if route == "puzzles:after_game" else world.attempt
        return {"pk": table.pk, "id": table.pk, "key": world.attempt.puzzle.id}
    return None
