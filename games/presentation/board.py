"""A view, laid out for the board's template."""

from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.text import capfirst

from collection.cards.card import CardType
from collection.cards.cardmap import key_of
from collection.catalogue.pictures import picture_url
from games.engine import SEATS, CreatureView, Deal, PlayerView, View
from games.models import Game
from games.presentation.words import Words, listed

HAND_ORDER = (CardType.CREATURE, CardType.UPGRADE, CardType.ACTION, CardType.REACTION)


def is_foil(game: Game, number: str) -> bool:
    """The engine doesn't tell copies apart, so a card shimmers if all of its copies do."""
    start = game.setup.start
    return isinstance(start, Deal) and key_of(number, foil=False) not in start.deck


def creatures_in(view: View) -> dict[str, CreatureView]:
    """By spot."""
    fields = (player["field"] for player in view["players"])
    return {creature["spot"]: creature for field in fields for creature in field if creature}


def board_html(request: HttpRequest, view: View, words: Words, **more: Any) -> str:
    game, players = words.game, view["players"]
    first = SEATS.index(_nearest_seat(words))
    mine, *others = (_side(player, view, words) for player in players[first:] + players[:first])
    hand = [game.catalogue[number] for number in players[first]["hand"] or ()]
    hand.sort(key=lambda card: HAND_ORDER.index(card.type))
    discard = view["discard"]
    context = {
        "game": game,
        "view": view,
        "mine": mine,
        "others": others,
        "spotlit": min(others, key=lambda side: (not side["has_turn"], side["is_friend"])),
        "hand": [(card, is_foil(game, card.number)) for card in hand],
        "backs": range(min(players[first]["hand_size"] - len(hand), 7)),
        "top_discard": game.catalogue[discard[-1]] if discard else None,
    }
    # Another kind of table may extend the board with a template of its own.
    templates = [f"games/playing/boards/{game.kind}.html", "games/playing/board.html"]
    return render_to_string(templates, context | more, request)


def _nearest_seat(words: Words) -> str:
    """With no hands to show, a shared device needn't turn round for each player."""
    viewer = words.viewer
    if words.game.ruleset.has_hands:
        return viewer.bottom
    return min(viewer.open_seats, default=viewer.bottom)


def _side(player: PlayerView, view: View, words: Words) -> dict[str, Any]:
    game, letter = words.game, player["seat"]
    ruleset, goal = game.ruleset, game.ruleset.goals[player["side"]]
    field = player["field"] if ruleset.has_hands else player["field"][: ruleset.spots]
    pile = [picture_url(game.catalogue[number]) for number in player["pile"][:goal]]
    return {
        "letter": letter,
        "seat": game.seat(letter),
        "name": capfirst(words.who(letter)),
        "has_turn": view["turn"] == letter and view["turn_number"] > 0 and not view["winner"],
        "team": player["side"] if len(ruleset.friends[letter]) > 1 else "",
        "is_friend": player["side"] == game.side_of(words.viewer.bottom),
        "hand_size": player["hand_size"],
        "shows_hand": ruleset.has_hands
        and letter != words.viewer.bottom
        and player["hand"] is not None,
        "score": len(player["pile"]),
        "goal": goal,
        "at_match_point": len(pile) == goal - 1 and not view["winner"],
        "slots": pile + [""] * (goal - len(pile)),
        "spots": [
            {"at": f"{letter}{n}", "is_guard": n == 1 and ruleset.has_hands}
            | (piece_of(creature, words) if creature else {})
            | {"foil": creature and is_foil(game, creature["card"])}
            for n, creature in enumerate(field, 1)
        ],
    }


def piece_of(creature: CreatureView, words: Words) -> dict[str, Any]:
    """What pieces/creature.html draws."""
    game = words.game
    card = game.catalogue[creature["card"]]
    name = capfirst(words.creature(creature["spot"], card.number))
    return {
        "card": card,
        "creature": creature,
        "label": f"{name}. {facts_of(creature, words)}",
        "dial": min(100, round(100 * creature["health"] / creature["max_health"])),
        "is_stronger": creature["attack"] > (card.attack or 0),
        "upgrades": [
            (slot, game.catalogue[number]) for slot, number in upgrades_of(creature).items()
        ],
    }


def upgrades_of(creature: CreatureView) -> dict[str, str]:
    """Its Upgrades' cards, by slot."""
    slots = {"weapon": creature["weapon"], "armor": creature["armor"]}
    return {slot: number for slot, number in slots.items() if number}


def facts_of(creature: CreatureView, words: Words) -> str:
    facts = f"Attack {creature['attack']}, Health {creature['health']} of {creature['max_health']}."
    if upgrades := [words.card(number) for number in upgrades_of(creature).values()]:
        facts += f" Has {listed(upgrades)}."
    return f"{facts} Power used." if creature["power_used"] else facts
