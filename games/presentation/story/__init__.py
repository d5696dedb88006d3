"""The game's story: each event as a beat, which is a sentence and what to show with it."""

from collections.abc import Iterable
from typing import assert_never

from games.engine import Event, View
from games.presentation.story import attacks, creatures, hands, plays, turns
from games.presentation.story.beats import Beat
from games.presentation.words import Words

__all__ = ["Beat", "beats_of"]

BOTS_PACE = 0.7
UNHURRIED = {"roll", "reroll", "reaction", "cancel", "block", "deflect", "redirect", "shield"}


def beats_of(events: Iterable[Event], words: Words, after: View | None = None) -> list[Beat]:
    """The events must have been through the audience filter. A pass leaves no trace.

    With the view `after` them, a defeat that brings a side to match point says so.
    """
    beats, scoring = [], {}
    for event in events:
        if beat := _beat_of(event, words):
            beats.append(beat)
            if _is_routine_of_a_bot(event, words):
                beat["ms"] = round(beat["ms"] * BOTS_PACE)
            if event["type"] == "defeat" and event["pile"]:
                scoring[words.game.side_of(event["seat"])] = beat
    if after and not after["winner"]:
        scores = {player["side"]: len(player["pile"]) for player in after["players"]}
        for side, beat in scoring.items():
            if scores[side] == words.game.ruleset.goals[side] - 1:
                beat["then"] = turns.match_point(side, words)
    return beats


def _is_routine_of_a_bot(event: Event, words: Words) -> bool:
    """A sum needs its time, and a Reaction is news."""
    seat = str(event.get("seat") or event.get("spot", ""))[:1]
    return words.is_bot(seat) and event["type"] not in UNHURRIED


def _beat_of(event: Event, words: Words) -> Beat | None:
    """mypy fails here when an event lacks its words."""
    match event["type"]:
        case "turn":
            return turns.turn(event, words)
        case "shuffle":
            return turns.shuffle(event, words)
        case "fourth_spot":
            return turns.fourth_spot(event, words)
        case "end":
            return turns.end(event, words)
        case "undo":
            return turns.undo(event, words)
        case "win":
            return turns.win(event, words)
        case "draw":
            return hands.draw(event, words)
        case "keep":
            return hands.keep(event, words)
        case "redraw":
            return hands.redraw(event, words)
        case "recover":
            return hands.recover(event, words)
        case "resurrect":
            return hands.resurrect(event, words)
        case "discard_hand":
            return hands.discard_hand(event, words)
        case "steal":
            return hands.steal(event, words)
        case "swap_hands":
            return hands.swap_hands(event, words)
        case "creature":
            return plays.creature(event, words)
        case "turn_up":
            return plays.turn_up(event, words)
        case "attach":
            return plays.attach(event, words)
        case "action":
            return plays.action(event, words)
        case "reaction":
            return plays.reaction(event, words)
        case "power":
            return plays.power(event, words)
        case "cancel":
            return plays.cancel(event, words)
        case "copy":
            return plays.copy(event, words)
        case "attack":
            return attacks.attack(event, words)
        case "roll":
            return attacks.roll(event, words)
        case "reroll":
            return attacks.reroll(event, words)
        case "block":
            return attacks.block(event, words)
        case "deflect":
            return attacks.deflect(event, words)
        case "redirect":
            return attacks.redirect(event, words)
        case "deflection_lost":
            return attacks.deflection_lost(event, words)
        case "hit":
            return attacks.hit(event, words)
        case "shield":
            return attacks.shield(event, words)
        case "health":
            return creatures.health(event, words)
        case "defeat":
            return creatures.defeat(event, words)
        case "discard_creature":
            return creatures.discard_creature(event, words)
        case "capture":
            return creatures.capture(event, words)
        case "detach":
            return creatures.detach(event, words)
        case "move":
            return creatures.move(event, words)
        case "move_upgrades":
            return creatures.move_upgrades(event, words)
        case "boost":
            return creatures.boost(event, words)
        case "effect":
            return creatures.effect(event, words)
        case "power_used":
            return creatures.power_used(event, words)
        case "power_reset":
            return creatures.power_reset(event, words)
        case "pass":
            return None
        case _:
            assert_never(event)
