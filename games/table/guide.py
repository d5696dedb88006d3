"""The guided first game: a fixed deal, fixed dice, and one new idea a turn."""

from typing import NamedTuple

from collection.cards.cardmap import starter_set
from collection.cards.setfile import built_in_cards
from cubecreatures.accounts.models import User
from cubecreatures.tables.models import Bot
from cubecreatures.tables.seating import ME, SeatPlan
from games import services
from games.engine import View
from games.models import Game, Mode
from games.services.offers import STARTER_NAME

LEARNERS_HAND = "008 017 024 078 094 082 019"
TEACHERS_HAND = "022 001 020 047 019 045 040"
# In turn, from the learner on. Their Reaction comes just before it is needed.
DRAWS = "001 002 076 002 083 042 110 084 009 084 025 083"
DICE = "+1 -1 -2 +1 +1 miss +1 +2 +1 -1 2X"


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


def start_guided_game(user: User) -> Game:
    deal = {"top": f"{LEARNERS_HAND} {TEACHERS_HAND} {DRAWS}".split(), "dice": DICE.split()}
    seats = [SeatPlan(ME), SeatPlan(Bot.EASY)]
    cards = starter_set(built_in_cards())
    return services.start_game(user, cards, STARTER_NAME, Mode.STANDARD, seats, fixed_deal=deal)


def lesson_for(view: View) -> tuple[str, list[str]]:
    """What to say, if anything, and which moves to offer."""
    for lesson in LESSONS:
        moves = [move for move in view["moves"] if move.startswith(lesson.move)]
        if lesson.turn == view["turn_number"] and view["you"] == "A" and moves:
            return lesson.text, moves
    return "", view["moves"]
