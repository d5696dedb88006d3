"""What the guided game says and offers: one new idea a turn, on the deal in services/guide.py."""

from typing import NamedTuple

from games.engine import View


class Lesson(NamedTuple):
    turn: int
    move: str
    """How the moves that it offers begin. A lesson is over once there are none."""
    text: str


# fmt: off
LESSONS = (
    Lesson(0, "play 008",
        "Hello! Your first Creature is your Guard. It stands in front. Tap the glowing card."),
    Lesson(0, "play 017", "Now one more Creature. It stays safe behind your Guard."),
    Lesson(1, "attack A1",
        "The black number is Attack, and the red ring is Health. Tap your Guard, and attack!"),
    Lesson(3, "play 024",
        "You won a card for your Victory Pile. Five win the game! Now play a new Creature."),
    Lesson(3, "attack", "Any of your Creatures can attack. The die adds some luck. Pick one!"),
    Lesson(5, "play 094 A1",
        "Your Guard is hurt. A blue Action card helps just once. Tap Big Heart to heal it."),
    Lesson(5, "attack", "Damage stays, so their Guard is still hurt. Finish it off!"),
    Lesson(7, "play 078 A1", "A green Upgrade stays on a Creature. Give your Guard the sword."),
    Lesson(7, "attack A1", "Look how big its Attack is now! Try it out."),
    Lesson(8, "play 110",
        "Look out, a big hit! A purple Reaction works in their turn. Tap it to block."),
    Lesson(9, "power A2", "A Creature's Power works once a game. Tap Cubeman, then tap Power."),
    Lesson(9, "attack A2", "Cubeman lies sideways, as its Power is used. Attack with it!"),
    Lesson(11, "guard", "One last trick: you can change your Guard. Tap a Creature at the back."),
    Lesson(11, "", "You know it all! Play what you like, then attack. The bulb gives a hint."),
)
# fmt: on


def lesson_for(view: View) -> tuple[str, list[str]]:
    """What to say, if anything, and which moves to offer."""
    for lesson in LESSONS:
        moves = [move for move in view["moves"] if move.startswith(lesson.move)]
        if lesson.turn == view["turn_number"] and view["you"] == "A" and moves:
            return lesson.text, moves
    return "", view["moves"]
