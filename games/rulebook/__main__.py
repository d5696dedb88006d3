"""`python -m games.rulebook FILE` prints the first two answers to each line, with no Django."""

import fileinput

from collection.cards.setfile import built_in_cards
from games.rulebook.referee import ask

with fileinput.input(encoding="utf-8") as lines:
    for question in filter(None, map(str.strip, lines)):
        found = [f"{answer.id}: {answer.text}" for answer in ask(question, built_in_cards())[:2]]
        print(question, *found or ["Nothing fits."], sep="\n    ")
