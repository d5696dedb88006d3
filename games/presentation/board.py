"""A view, laid out for the board's template."""

import re
from collections.abc import Hashable
from functools import cache, lru_cache
from html import escape
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.template.loader import render_to_string, select_template
from django.utils.safestring import mark_safe
from django.utils.text import capfirst

from collection.cards.card import CardType, Catalogue
from collection.cards.cardmap import key_of
from collection.cardsets.services import cards_in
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


class Piece(NamedTuple):
    """As much of a Creature as is drawn."""

    card: str
    attack: int
    health: int
    max_health: int
    power_used: bool
    upgrades: tuple[tuple[str, str], ...]


class Side(NamedTuple):
    """All that side.html draws."""

    letter: str
    name: str
    face_url: str
    bot: str
    has_turn: bool
    is_friend: bool
    is_teammate: bool
    is_spotlit: bool
    has_hands: bool
    hand_size: int
    shows_hand: bool
    score: int
    goal: int
    at_match_point: bool
    spots: int


class Pile(NamedTuple):
    letter: str
    slots: tuple[str, ...]


def board_html(request: HttpRequest, view: View, words: Words, **more: Any) -> str:
    """Its cards are only named. A move changes little of it, so its parts are kept, each under
    all that it shows. A part leaves a comment where one that changes more often goes."""
    game, players = words.game, view["players"]
    first = SEATS.index(_nearest_seat(words))
    mine, *others = players[first:] + players[:first]
    spotlit = min(others, key=lambda it: (not _has_turn(it, view), _is_friend(it, words)))
    hand = sorted(mine["hand"] or (), key=lambda card: HAND_ORDER.index(game.catalogue[card].type))
    discard = view["discard"]
    context = {
        "game": game,
        "view": view,
        "mine": _side_html(mine, view, words, is_spotlit=False),
        "others": [_side_html(it, view, words, is_spotlit=it is spotlit) for it in others],
        "deck": _part("playing/deck", count=view["deck_size"]),
        "discard": _part("playing/discard", count=len(discard), top="".join(discard[-1:])),
        "hand": mark_safe("".join(_part("playing/in_hand", number=number) for number in hand)),
        "backs": range(min(mine["hand_size"] - len(hand), 7)),
    }
    # Only a cover has a form, which needs the request.
    is_covered = more.get("stood_in") or more.get("result")
    return str(_board(game.kind).render(context | more, request if is_covered else None))


def cards_named_in(html: str) -> list[str]:
    return re.findall(r'<i data-card="(\w+)">', html)


@cache
def _board(kind: str) -> Any:
    """Another kind of table may extend the board with a template of its own."""
    return select_template([f"games/playing/boards/{kind}.html", "games/playing/board.html"])


@lru_cache(maxsize=4096)
def _part(template: str, **shown: Hashable) -> str:
    return render_to_string(f"games/{template}.html", shown)


@lru_cache(maxsize=4096)
def _piece_html(card_set: str, piece: Piece, is_guard: bool) -> str:
    spot = _drawn(piece, cards_in(card_set)) | {"is_guard": is_guard}
    return render_to_string("games/pieces/creature.html", {"spot": spot, "by_number": True})


@lru_cache(maxsize=1024)
def _picture(card_set: str, number: str) -> str:
    return picture_url(cards_in(card_set)[number])


def _nearest_seat(words: Words) -> str:
    """With no hands to show, a shared device needn't turn round for each player."""
    viewer = words.viewer
    if words.game.ruleset.has_hands:
        return viewer.bottom
    return min(viewer.open_seats, default=viewer.bottom)


def _has_turn(player: PlayerView, view: View) -> bool:
    return view["turn"] == player["seat"] and view["turn_number"] > 0 and not view["winner"]


def _is_friend(player: PlayerView, words: Words) -> bool:
    return player["side"] == words.game.side_of(words.viewer.bottom)


def _side_html(player: PlayerView, view: View, words: Words, is_spotlit: bool) -> str:
    game, letter, is_friend = words.game, player["seat"], _is_friend(player, words)
    ruleset, goal, seat = game.ruleset, game.ruleset.goals[player["side"]], words.seats[letter]
    field = player["field"] if ruleset.has_hands else player["field"][: ruleset.spots]
    pile = tuple(_picture(game.card_set_id, number) for number in player["pile"][:goal])
    side = Side(
        letter=letter,
        name=capfirst(words.who(letter)),
        face_url=seat.face_url,
        bot=seat.bot,
        has_turn=_has_turn(player, view),
        is_friend=is_friend,
        is_teammate=is_friend and len(ruleset.friends[letter]) > 1,
        is_spotlit=is_spotlit,
        has_hands=ruleset.has_hands,
        hand_size=player["hand_size"],
        shows_hand=ruleset.has_hands
        and letter != words.viewer.bottom
        and player["hand"] is not None,
        score=len(player["pile"]),
        goal=goal,
        at_match_point=len(pile) == goal - 1 and not view["winner"],
        spots=len(field),
    )
    slots = _part("pieces/victory_pile", side=Pile(letter, pile + ("",) * (goal - len(pile))))
    spots = "".join(_spot_html(f"{letter}{n}", it, words) for n, it in enumerate(field, 1))
    html = _part("playing/side", side=side)
    return mark_safe(html.replace("<!--pile-->", slots).replace("<!--spots-->", spots))


def _spot_html(at: str, creature: CreatureView | None, words: Words) -> str:
    is_guard = at[1] == "1" and words.game.ruleset.has_hands
    html = _part("playing/spot", at=at, is_guard=is_guard, is_vacant=not creature)
    if not creature:
        return html
    piece = _piece_html(words.game.card_set_id, _piece(creature), is_guard)
    return html.replace("<!--piece-->", piece).replace(
        "<!--label-->", escape(_label(creature, words))
    )


def piece_of(creature: CreatureView, words: Words) -> dict[str, Any]:
    """What pieces/creature.html draws, and its label."""
    return _drawn(_piece(creature), words.game.catalogue) | {"label": _label(creature, words)}


def _label(creature: CreatureView, words: Words) -> str:
    name = capfirst(words.creature(creature["spot"], creature["card"]))
    return f"{name}. {facts_of(creature, words)}"


def _piece(creature: CreatureView) -> Piece:
    return Piece(
        creature["card"],
        creature["attack"],
        creature["health"],
        creature["max_health"],
        creature["power_used"],
        tuple(upgrades_of(creature).items()),
    )


def _drawn(piece: Piece, catalogue: Catalogue) -> dict[str, Any]:
    card = catalogue[piece.card]
    return {
        "card": card,
        "creature": piece._asdict(),
        "dial": min(100, round(100 * piece.health / piece.max_health)),
        "is_stronger": piece.attack > (card.attack or 0),
        "upgrades": [(slot, catalogue[number]) for slot, number in piece.upgrades],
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
