"""The table's screen, as a puzzle shows it: the roll is known, and every hand is face up."""

from dataclasses import replace

from django.http import HttpRequest
from django.utils.html import escape

from games.bots.puzzles import YOU
from games.presentation.screen import LiveScreen, live_screen
from games.presentation.steps import Step
from games.presentation.story.beats import GOOD_GAME, beat
from games.presentation.viewer import viewer_of
from games.presentation.words import die_face
from games.puzzles.models import Attempt
from games.puzzles.services import has_just_missed


def puzzle_screen(request: HttpRequest, attempt: Attempt, since: int | None) -> LiveScreen:
    viewer = replace(viewer_of(attempt, request.user), open_seats=tuple(attempt.ruleset.seats))
    screen = live_screen(request, attempt, viewer, since, YOU)
    screen["canUndo"] = attempt.steps > 1 and not attempt.is_over
    screen["pointAt"] = None
    screen["sheets"]["their-hands"] = [
        hand
        for seat in attempt.ruleset.opponents[YOU]
        for hand in screen["sheets"][f"player-{seat}"][:-1]
    ]
    rolls = ", then ".join(map(die_face, attempt.puzzle.dice))
    known = escape(f"The die will roll {rolls}." if rolls else "The die will miss.")
    _replace_odds(screen["step"], known)
    if attempt.steps == 1:
        screen["step"]["say"] = f"Win this turn! {known}"
    elif not attempt.is_over:
        screen["step"]["say"] = f"Win this turn! {screen['step']['say']}"
    if since and since < attempt.version and has_just_missed(attempt):
        screen["frames"][-1]["beats"] = [beat("Not quite. Try again!", GOOD_GAME)]
        screen["step"]["say"] = f"Not quite. {screen['step']['say']}"
    return screen


def _replace_odds(step: Step, known: str) -> None:
    """A chance means nothing when the roll is known."""
    places = step.get("places", {})
    if "die" in places:
        step["badge"], step["note"] = "", known
    for following in places.values():
        _replace_odds(following, known)
