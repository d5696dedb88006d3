"""The whole answer to a scoreboard's page."""

from typing import Any, TypedDict, cast

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.templatetags.static import static

from collection.cards.card import Card
from collection.catalogue.pictures import picture_url
from cubecreatures.tables.models import Status
from games.engine import PlayerView
from games.models import Game
from games.presentation.board import piece_of
from games.presentation.story import Beat, beats_of
from games.presentation.viewer import Viewer
from games.presentation.words import Words
from games.scoreboards.models import Scoreboard, StepRow
from games.scoreboards.page.answers import answers_to_attack, question_over_answers
from games.scoreboards.page.taps import Taps
from games.scoreboards.page.tools import Tool
from games.scoreboards.services import UNDO, standing_steps


class Screen(TypedDict):
    version: int
    html: str
    over: bool
    say: str
    """What happened last."""
    beats: list[Beat]
    """The same, to be shown, if the page is just one step behind."""
    taps: dict[str, Tool]
    answers: list[Tool]
    overAnswers: str
    """The attack's sum, and the question that they answer."""
    refill: str
    """A place to tap unasked: where a defeated Creature is replaced at once."""
    canUndo: bool
    cannotRead: bool


def screen_of(
    request: HttpRequest, scoreboard: Scoreboard, since: int | None, seated: bool
) -> Screen:
    # The story asks a game only for its seats, sides, ruleset and cards.
    words = Words(cast(Game, scoreboard), Viewer())
    taps, view = Taps(scoreboard, words), scoreboard.cardboard.view
    last = scoreboard.rows.defer("before").last()
    say, beats = _told(last, scoreboard, words) if last else ("", [])
    is_open = seated and scoreboard.status != Status.ABANDONED
    answers = answers_to_attack(scoreboard) if is_open else []
    context = {
        "table": scoreboard,
        "sides": [_side(player, taps, words) for player in view["players"]],
        "outcome": view["winner"] and words.outcome(view["winner"]),
        "seated": seated,
    }
    empty = [spot for spot in taps.spots if spot not in taps.creatures]
    refills = last and last.step.startswith("attack") and not scoreboard.ruleset.has_hands
    defeated = [event["spot"] for event in last.events if event["type"] == "defeat"] if last else []
    return {
        "version": scoreboard.version,
        "html": render_to_string("scoreboards/board.html", context, request),
        "over": scoreboard.is_over,
        "say": say,
        "beats": beats if last and since == last.version - 1 else [],
        "taps": taps.by_place() if is_open and not scoreboard.is_over else {},
        "answers": answers,
        "overAnswers": question_over_answers(beats) if answers else "",
        "refill": next((spot for spot in defeated if refills and spot in empty), ""),
        "canUndo": is_open and standing_steps(scoreboard).exists(),
        "cannotRead": seated and scoreboard.seats.filter(profile__cannot_read=True).exists(),
    }


def _told(row: StepRow, scoreboard: Scoreboard, words: Words) -> tuple[str, list[Beat]]:
    view = scoreboard.cardboard.view
    told = beats_of(row.events, words, view)
    beats = [each for beat in told for each in (beat, beat.get("then")) if each]
    if row.step == UNDO:
        return f"Undone: {beats[0]['say']}" if beats else "Undone.", []
    if not beats:
        return "The score is changed by hand.", []
    return " ".join(beat["say"] for beat in beats), beats


def _side(player: PlayerView, taps: Taps, words: Words) -> dict[str, Any]:
    """What games/pieces/ draws, for each spot and for the Victory Pile."""
    scoreboard, ruleset, letter = taps.scoreboard, taps.ruleset, player["seat"]
    goal, spots = ruleset.goals[player["side"]], taps.spots_of(player)
    pile = [_picture(scoreboard.catalogue[number]) for number in player["pile"][:goal]]
    has_turn = taps.turn == letter and not scoreboard.is_over
    has_creature = any(spot in taps.creatures for spot in spots)
    return {
        "letter": letter,
        "side": player["side"],
        "seat": scoreboard.seat(letter),
        "has_turn": has_turn,
        "has_won": player["side"] == scoreboard.winner,
        "needs_creature": not has_creature and not scoreboard.is_over,
        "score": len(player["pile"]),
        "goal": goal,
        "at_match_point": len(pile) == goal - 1 and not scoreboard.is_over,
        "slots": pile + [""] * (goal - len(pile)),
        "spots": [_spot(spot, taps, words) for spot in spots],
    }


def _spot(spot: str, taps: Taps, words: Words) -> dict[str, Any]:
    shown = {"at": spot, "is_guard": spot[1] == "1" and taps.ruleset.has_hands}
    if creature := taps.creatures.get(spot):
        piece = piece_of(creature, words)
        return shown | piece | {"is_bare": not piece["card"].set}
    return shown


def _picture(card: Card) -> str:
    return picture_url(card) if card.set else static("signs/cube.svg")
