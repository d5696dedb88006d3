"""All that a page is sent about a game: the board, what has happened, and what can be touched."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NotRequired, TypedDict

from django.db.models import QuerySet
from django.http import HttpRequest
from django.template import RequestContext
from django.utils.html import escape
from django.utils.text import capfirst

from collection.cards.wording import card_text
from collection.catalogue.tags import card_tag
from cubecreatures.accounts.models import Profile
from cubecreatures.accounts.visitors import user_or_none
from cubecreatures.common.prepared import Prepared
from games import engine, services
from games.models import Game
from games.presentation.board import board_html, cards_named_in, creatures_in, facts_of, is_foil
from games.presentation.choices import Choices
from games.presentation.lessons import lesson_for
from games.presentation.result import result_of
from games.presentation.steps import Step
from games.presentation.story import Beat, beats_of
from games.presentation.story.seats import SeatChanges
from games.presentation.viewer import Viewer
from games.presentation.words import Words, counted, with_terms
from games.services.seeing import versions_of_step
from games.services.sequels import latest_sequel
from games.services.storing import state_of
from games.services.tips import tip_for

# A page that is further behind than this, as after a sleep, skips to the last of them.
MOST_FRAMES = 40
REMATCH = "A rematch has begun!"


class Frame(TypedDict):
    """A moment as a page plays it."""

    beats: list[Beat]
    html: NotRequired[str | None]
    """The board after its beats, unless that is the screen's own."""
    skip: NotRequired[bool]
    """Goes into the story without being shown."""


class Spread(TypedDict):
    title: str
    cards: list[str]


class CardFace(TypedDict):
    name: str
    html: str
    about: str


class Screen(TypedDict):
    html: str
    """The board."""
    bottom: str
    lifted: bool
    cannotRead: bool
    """Whether the person at the bottom needs the voice and the pointing hand."""
    step: Step
    frames: list[Frame]
    sheets: dict[str, list[Spread]]
    """By place."""
    facts: dict[str, str]
    """By spot."""
    cards: dict[str, CardFace]
    """By number, each card that the rest names, unless the request says that the page `has` it."""


class LiveScreen(Screen):
    version: int
    over: bool
    canUndo: bool
    canHint: bool
    pointAt: str | None
    """The move that the hand points the way to, for a learner."""


class ReplayScreen(Screen):
    index: int
    last: int


def live_screen(
    request: HttpRequest, game: Game, viewer: Viewer, since: int | None, was_bottom: str = ""
) -> LiveScreen:
    """With `since`, the frames that lead from that version to this; without, the story so far."""
    words, cannot_read = Words(game, viewer), _cannot_read(request, game, viewer)
    changes = SeatChanges(words)
    earliest = max(game.version - MOST_FRAMES, changes.latest - 1)
    shown_after = max(since, earliest) if since else game.version
    moments = services.moments_after(game, viewer.seat, shown_after, viewer.open_seats)
    ending = moments[-1].view if game.is_over and moments else None
    view = ending or services.view_for(game, viewer.seat, viewer.open_seats)
    assert view is not None
    # The table turns round for the next player only once the last one's moves are shown.
    behind = Words(game, replace(viewer, bottom=was_bottom)) if game.seat(was_bottom) else words
    frames: list[Frame] = [
        {
            "beats": beats_of(events, words, then),
            "html": board_html(request, then, behind) if number < len(moments) else None,
        }
        for number, (events, then) in enumerate(moments, 1)
    ]
    if changed := changes.between(shown_after, game.version):
        frames.insert(0, {"beats": changed})
    if shown_after != since:
        missed = partial(services.events_between, game, viewer.seat)
        frames.insert(0, {"beats": changes.among(missed, since or 0, shown_after), "skip": True})
    seated = not viewer.has_only_a_link
    deciding = bool(view["moves"]) and game.waits_for(request.user)
    lesson, moves = lesson_for(view) if game.is_guided else (tip_for(game, view), view["moves"])
    step = (
        Choices(state_of(game), view, words, moves, cannot_read).first_step()
        if deciding
        else _waiting(view, words)
    )
    if lesson and deciding:
        step["say"] = with_terms(lesson)
    rematch = REMATCH if seated and _has_rematch(game, len(moments), since) else ""
    if rematch:
        step["say"] = rematch
    own = game.seats_of(request.user) if seated and not game.is_over else []
    html = board_html(
        request,
        view,
        words,
        curtain=viewer.curtain,
        stood_in=own if all(seat.bot for seat in own) else [],
        result=game.is_over and result_of(view, words),
        rematch=rematch,
        seated=seated,
    )
    return {
        **_screen(request, view, words, html, step, frames, cannot_read),
        "version": game.version,
        "over": game.is_over,
        "canUndo": deciding and services.can_undo(game, request.user),
        "canHint": deciding and len(moves) == len(view["moves"]),
        "pointAt": _good_move(request, game, moves)
        if deciding and (cannot_read or game.is_guided)
        else None,
    }


def _cannot_read(request: HttpRequest, game: Game, viewer: Viewer) -> bool:
    """On a shared device, it is whoever has the screen or is being passed it."""
    user, seat = user_or_none(request), game.seat(viewer.bottom)
    if viewer.has_only_a_link or not user or not seat:
        return False
    return any(person.pk == seat.profile_id for person in _who_cannot_read(user.pk))


@Prepared
def _who_cannot_read(household: int) -> QuerySet[Profile]:
    return Profile.objects.filter(owner=household, cannot_read=True)


def _good_move(request: HttpRequest, game: Game, offered: list[str]) -> str:
    """A lesson may not offer the best move."""
    best = services.hint(game, request.user).move
    return best if best in offered else offered[0]


def _has_rematch(game: Game, moments: int, since: int | None) -> bool:
    # A rematch raises the version with no move, so the move that ends a game needn't look for one.
    if not game.is_over or moments == game.version - (since or 0):
        return False
    sequel = latest_sequel(game)
    return sequel is not None and not sequel.is_over


def replay_screen(
    request: HttpRequest, game: Game, viewer: Viewer, index: int, with_story: bool
) -> ReplayScreen:
    """One step of the replay, counted from 0 without gaps. It never runs the engine.

    `with_story` adds all the steps before it, for a page that has jumped or gone back.
    """
    index, (events, view) = services.replay_step(game, viewer.seat, index, viewer.open_seats)
    if view["turn"] in viewer.open_seats:
        # As in play, a shared device shows the hand of whoever's turn it is.
        viewer = replace(viewer, bottom=view["turn"])
    words = Words(game, viewer)
    changes = SeatChanges(words)
    began, ended = versions_of_step(game, index)
    beats = changes.between(began, ended) + beats_of(events, words, view)
    step: Step = {
        "say": escape(
            " ".join(beat["say"] for beat in beats)
            if index
            else "The cards are dealt. Tap the play button to watch."
        )
    }
    html = board_html(request, view, words)
    frames: list[Frame] = [{"beats": beats}]
    if with_story:
        earlier = partial(services.log_of, game, viewer.seat)
        frames.insert(0, {"beats": changes.among(earlier, 0, began), "skip": True})
    screen = _screen(request, view, words, html, step, frames, _cannot_read(request, game, viewer))
    return {**screen, "index": index, "last": game.steps - 1}


def _screen(
    request: HttpRequest,
    view: engine.View,
    words: Words,
    html: str,
    step: Step,
    frames: list[Frame],
    cannot_read: bool,
) -> Screen:
    sheets, creatures = _sheets(view, words), creatures_in(view)
    shown = {
        *(card for sheet in sheets.values() for part in sheet for card in part["cards"]),
        *cards_named_in(html),
        *(card for frame in frames for card in cards_named_in(frame.get("html") or "")),
        *_cards_pending(view),
        *(card for f in frames if not f.get("skip") for card in _cards_in(f["beats"])),
    }
    shown -= {*(request.POST or request.GET).get("has", "").split()}
    return {
        "html": html,
        "bottom": words.viewer.bottom,
        "lifted": words.viewer.seat is not None,
        "cannotRead": cannot_read,
        "step": step,
        "frames": frames,
        "sheets": sheets,
        "facts": {spot: facts_of(creature, words) for spot, creature in creatures.items()},
        "cards": {n: _card(request, words.game, n) for n in sorted(filter(None, shown))},
    }


def _cards_pending(view: engine.View) -> Iterator[str]:
    for pending in view["pending"]:
        if pending["type"] == "keep":
            yield from pending["cards"] or ()
        elif pending["type"] == "declared" or pending["type"] == "resolving":
            yield pending["card"]


def _cards_in(beats: list[Beat]) -> Iterator[str | None]:
    for beat in beats:
        yield beat.get("card")
        yield from (card for card, _, _ in beat.get("fly", ()))


def _card(request: HttpRequest, game: Game, number: str) -> CardFace:
    card = game.catalogue[number]
    text = card_text(card)
    if card.is_creature:
        text = f"Power: {text}" if text else "It has no Power."
    return {
        "name": card.name,
        "html": card_tag(RequestContext(request), card, is_foil(game, number)),
        "about": with_terms(text) if game.ruleset.has_hands else "",
    }


def _sheets(view: engine.View, words: Words) -> dict[str, list[Spread]]:
    """What a tap on the discard pile or on a player's name spreads out."""
    ruleset = words.game.ruleset
    sheets = {"discard": [Spread(title="The discard pile", cards=view["discard"][::-1])]}
    for player in view["players"]:
        seat, pile = player["seat"], player["pile"]
        whose = capfirst(words.whose(seat))
        score = f"{len(pile)} of {ruleset.goals[player['side']]}"
        if len(ruleset.friends[seat]) > 1:
            title = f"{whose} team's Victory Pile: {score}"
        else:
            title = f"{whose} Victory Pile: {score}"
        parts = sheets[f"player-{seat}"] = [Spread(title=title, cards=pile)]
        if hand := player["hand"]:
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
