"""The guided first game: a fixed deal and fixed dice, which its lessons count on."""

from collection.cards.cardmap import starter_set
from collection.cards.setfile import built_in_cards
from cubecreatures.accounts.models import User
from cubecreatures.tables.models import Bot
from cubecreatures.tables.seating import ME, SeatPlan
from games.models import Game, Mode
from games.services.offers import STARTER_NAME
from games.services.starting import start_game

LEARNERS_HAND = "008 017 024 078 094 082 019"
TEACHERS_HAND = "022 001 020 047 019 045 040"
# In turn, from the learner on. Their Reaction comes just before it is needed.
DRAWS = "001 002 076 002 083 042 110 084 009 084 025 083"
DICE = "+1 -1 -2 +1 +1 miss +1 +2 +1 -1 2X"


def start_guided_game(user: User) -> Game:
    deal = {"top": f"{LEARNERS_HAND} {TEACHERS_HAND} {DRAWS}".split(), "dice": DICE.split()}
    seats = [SeatPlan(ME), SeatPlan(Bot.EASY)]
    cards = starter_set(built_in_cards())
    return start_game(user, cards, STARTER_NAME, Mode.STANDARD, seats, fixed_deal=deal)
