"""All that a page is sent about a game: the board, what has happened, and what can be touched."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.http import HttpRequest
from django.template import RequestContext
from django.utils.html import escape
from django.utils.text import capfirst

from collection.cards.wording import card_text
from collection.catalogue.tags import card_tag
from games import engine, services
from games.models import Game, Mode
from games.presentation.board import board_html, facts_of, is_foil
from games.presentation.choices import Choices
from games.presentation.lessons import lesson_for
from games.presentation.steps import Step
from games.presentation.story import Beat, beats_of
from games.presentation.viewer import Viewer
from games.presentation.words import Words, counted, with_terms
from games.services.storing import state_of

Screen = dict[str, Any]
# A page that is further behind than this, as after a sleep, skips to the last of them.
MOST_FRAMES = 40


def live_screen(
    request: HttpRequest, game: Game, viewer: Viewer, since: int | None, was_bottom: str = ""
) -> Screen:
    """With `since`, the frames that lead from that version to this; without, the story so far."""
    state, words = state_of(game), Words(game, viewer)
    view = engine.view_of(state, viewer.seat)
    moments = services.moments_after(game, viewer.seat, since or 0)
    # The table turns round for the next player only once the last one's moves are shown.
    behind = Words(game, replace(viewer, bottom=was_bottom)) if game.seat(was_bottom) else words
    frames = [
        {
            "beats": beats_of(events, words),
            "html": board_html(request, then, behind)
            if since and 1 < left <= MOST_FRAMES
            else None,
            "skip": not since or left > MOST_FRAMES,
        }
        for left, (events, then) in zip(range(len(moments), 0, -1), moments, strict=True)
    ]
    seated = not viewer.has_only_a_link
    deciding = bool(view["moves"]) and game.waits_for(request.user)
    lesson, moves = lesson_for(view) if game.is_guided else ("", view["moves"])
    step = Choices(state, view, words, moves).first_step() if deciding else _waiting(view, words)
    if lesson and deciding:
        step["say"] = with_terms(lesson)
    own = game.seats_of(request.user) if seated and not game.is_over else []
    html = board_html(
        request,
        view,
        words,
        curtain=viewer.curtain,
        stood_in=own if all(seat.bot for seat in own) else [],
        result=game.is_over and _result(view, words),
        seated=seated,
    )
    hands = {letter: state.hands[letter] for letter in viewer.open_seats}
    return _screen(request, view, words, html, step, frames, hands) | {
        "version": game.version,
        "over": game.is_over,
        "canUndo": deciding and services.can_undo(game, request.user),
        "canHint": deciding and len(moves) == len(view["moves"]),
    }


def replay_screen(request: HttpRequest, game: Game, viewer: Viewer, index: int) -> Screen:
    """One step of the replay, counted from 0 without gaps. It never runs the engine."""
    words, moments = Words(game, viewer), services.replay_of(game, viewer.seat)
    index = max(0, min(index, len(moments) - 1))
    events, view = moments[index]
    beats = beats_of(events, words)
    step: Step = {
        "say": escape(
            " ".join(beat["say"] for beat in beats)
            if index
            else "The cards are dealt. Tap the play button to watch."
        )
    }
    screen = _screen(
        request, view, words, board_html(request, view, words), step, [{"beats": beats}], {}
    )
    return screen | {"index": index, "last": len(moments) - 1}


def _screen(
    request: HttpRequest,
    view: engine.View,
    words: Words,
    html: str,
    step: Step,
    frames: list[dict[str, Any]],
    open_hands: dict[str, list[str]],
) -> Screen:
    sheets = _sheets(view, words, open_hands)
    creatures = [c for player in view["players"] for c in player["field"] if c]
    shown = {
        *(card for sheet in sheets.values() for part in sheet for card in part["cards"]),
        *(c[slot] for c in creatures for slot in ("card", "weapon", "armor")),
        *(card for p in view["pending"] for card in (p.get("card"), *(p.get("cards") or ()))),
        *(card for f in frames if not f.get("skip") for card in _cards_in(f["beats"])),
    }
    return {
        "html": html,
        "bottom": words.viewer.bottom,
        "lifted": words.viewer.seat is not None,
        "step": step,
        "frames": frames,
        "sheets": sheets,
        "facts": {c["spot"]: facts_of(c, words) for c in creatures},
        "cards": {n: _card(request, words.game, n) for n in sorted(filter(None, shown))},
    }


def _cards_in(beats: list[Beat]) -> Iterator[str | None]:
    for beat in beats:
        yield beat.get("card")
        yield from (card for card, _, _ in beat.get("fly", ()))


def _card(request: HttpRequest, game: Game, number: str) -> dict[str, str]:
    card = game.catalogue[number]
    text = card_text(card) if game.mode != Mode.GRANDMA else ""
    return {
        "name": card.name,
        "html": card_tag(RequestContext(request), card, is_foil(game, number)),
        "about": with_terms(f"Power: {text}" if text and card.is_creature else text),
    }


def _sheets(
    view: engine.View, words: Words, open_hands: dict[str, list[str]]
) -> dict[str, list[dict[str, Any]]]:
    """What a tap on the discard pile or on a player's name spreads out."""
    sheets = {"discard": [{"title": "The discard pile", "cards": view["discard"][::-1]}]}
    for player in view["players"]:
        seat, pile = player["seat"], player["pile"]
        whose = capfirst(words.whose(seat))
        title = f"{whose} Victory Pile: {len(pile)} of {view['goal']}"
        parts = sheets[f"player-{seat}"] = [{"title": title, "cards": pile}]
        if hand := player["hand"] or open_hands.get(seat):
            parts.insert(0, {"title": f"{whose} hand: {counted(len(hand))}", "cards": hand})
    return sheets


def _waiting(view: engine.View, words: Words) -> Step:
    game, curtain = words.game, words.viewer.curtain
    if game.is_over:
        say = words.outcome(game.winner) if game.winner else "This game was ended."
    elif curtain:
        say = f"Pass the screen to {curtain.name}."
    elif seat := game.seat(view["decider"] or ""):
        say = f"{seat.name} is thinking…" if seat.bot else f"Waiting for {seat.name}…"
    else:
        say = "One moment…"
    why = "The game is over." if game.is_over else "It isn't your move right now."
    hand = view["players"][engine.SEATS.index(words.viewer.bottom)]["hand"] or ()
    return {"say": escape(say), "why": {f"card-{card}": why for card in hand}}


def _result(view: engine.View, words: Words) -> dict[str, Any]:
    game, you = words.game, words.viewer.you
    players = sorted(view["players"], key=lambda player: -len(player["pile"]))
    lost = bool(you and game.winners and game.side_of(you) != game.winner)
    return {
        "title": words.outcome(game.winner) if game.winner else "This game was ended",
        "lost": lost,
        "party": bool(game.winners) and not lost,
        "scores": [
            (game.seat(p["seat"]), capfirst(words.who(p["seat"])), len(p["pile"])) for p in players
        ],
    }
