"""The guided first game: a fixed deal and fixed dice, which its lessons count on."""

from collection.cards.cardmap import starter_set
from collection.cards.setfile import built_in_cards
from cubecreatures.accounts.models import User
from cubecreatures.tables.models import Bot
from cubecreatures.tables.seating import ME, SeatPlan
from games.engine import Deal, Setup, ruleset_for
from games.models import Game, Mode, Purpose
from games.services.offers import STARTER_NAME
from games.services.starting import start_from

LEARNERS_HAND = "008 017 024 078 094 082 019"
TEACHERS_HAND = "022 001 020 047 019 045 040"
# In turn, from the learner on. Their Reaction comes just before it is needed.
DRAWS = "001 002 076 002 083 042 110 084 009 084 025 083"
DICE = "+1 -1 -2 +1 +1 miss +1 +2 +1 -1 2X"


def start_guided_game(user: User) -> Game:
    top = f"{LEARNERS_HAND} {TEACHERS_HAND} {DRAWS}".split()
    deal = Deal(starter_set(built_in_cards()), tuple(top), tuple(DICE.split()))
    seats = [SeatPlan(ME), SeatPlan(Bot.EASY)]
    setup = Setup(ruleset_for(Mode.STANDARD, len(seats)), deal)
    return start_from(setup, user, seats, STARTER_NAME, purpose=Purpose.GUIDED)
