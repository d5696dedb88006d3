"""What a player is asked in the middle of a move: for a Reaction, or to finish an effect."""

from collections.abc import Mapping, Sequence

from django.utils.html import escape

from games.engine import (
    CreatureView,
    MoveInfo,
    PendingView,
    View,
    creature_at,
    deflection,
    if_it_lands,
    pending_view,
    rolled_damage,
)
from games.presentation.steps import Aim, Button, Step, aiming, place_of
from games.presentation.words import Words, counted, die_face


def first_step(
    view: View, words: Words, moves: Sequence[MoveInfo], cards: Mapping[str, Step]
) -> Step:
    """`cards` has the steps that follow a tap on each Reaction that fits."""
    seat, pending = view["you"] or "", view["pending"][-1]
    match pending["type"]:
        case "declared" | "roll" | "hit":
            step = _reaction(view, words.addressing(seat), pending, moves, cards)
        case _:
            step = _choice(view, words.addressing(seat), pending, moves)
    step["say"] = escape(words.to(seat, step["say"]))
    return step


def _choice(view: View, words: Words, pending: PendingView, moves: Sequence[MoveInfo]) -> Step:
    aims = [Aim(move["text"], move["targets"]) for move in moves]
    if pending["type"] == "rearrange":
        aims = [either for aim in aims for either in _creatures_first(aim)]
    step = aiming(aims, words, "", [pending["target"]] if pending["type"] == "split" else [])
    match pending["type"]:
        case "keep":
            say = "choose one card to keep."
        case "carry":
            say = f"{pending['damage']} damage is left over. Who gets it?"
        case "split":
            say = f"share the {pending['damage']} damage? Tap who gets some of it."
        case "rearrange":
            say = f"tap two Creatures to mix up. You have {counted(pending['swaps_left'], 'swap')}."
        case _:
            roll = view["pending"][-2]
            assert roll["type"] == "roll"
            say = f"pick the roll for the attack on {_name(view, words, roll['target'])}."
            points = _at(view, roll["attacker"])["attack"]
            for button in step["buttons"]:
                face = button["next"]["move"].split()[1]
                button["detail"] = f"{rolled_damage(points, face)} damage"
    step["say"] = say
    return step


def _creatures_first(aim: Aim) -> list[Aim]:
    """A swap is touched as its two Creatures, in either order, and then what they swap."""
    what, *pair = aim.targets
    return [Aim(aim.move, [*order, what]) for order in (pair, pair[::-1])]


def _at(view: View, spot: str) -> CreatureView:
    creature = creature_at(view, spot)
    assert creature is not None
    return creature


def _name(view: View, words: Words, spot: str) -> str:
    return words.creature(spot, _at(view, spot)["card"])


def _reaction(
    view: View,
    words: Words,
    pending: pending_view.Window,
    moves: Sequence[MoveInfo],
    cards: Mapping[str, Step],
) -> Step:
    step: Step = {"places": dict(cards), "buttons": []}
    if pending["type"] == "declared":
        targets, card = pending["described"], pending["card"]
        what = words.card(card) + "'s Power" * (pending["kind"] == "power")
        say = f"{words.does(pending['seat'], 'are')} about to use {what}{words.aimed_at(targets)}."
        step["lift"] = card
        step["marks"] = [place for target in targets if (place := place_of(target))]
    else:
        say = f"{pending['damage']} damage is about to hit {_name(view, words, pending['target'])}."
        if pending["type"] == "roll":
            say = f"the die says {die_face(pending['face'])}. {say}"
        step["marks"] = [pending["target"]]
    step["say"] = say
    for place, following in cards.items():
        card = place.removeprefix("card-")
        detail = _answered(words, pending, card)
        answer: Button = {"label": words.card(card), "card": card, "tone": "grape"}
        step["buttons"].append(answer | {"detail": detail, "next": following})
        following["note"] = escape(detail)
    if any(move["kind"] == "pass" for move in moves):
        allow: Button = {"label": "Let it happen", "icon": "x", "tone": "plain"}
        step["buttons"].append(
            allow | {"next": {"move": "pass"}, "detail": _unanswered(view, words, pending)}
        )
    return step


def _answered(words: Words, pending: pending_view.Window, number: str) -> str:
    card = words.game.catalogue[number]
    effect, amount = card.effects[0]
    if pending["type"] == "declared":
        return "Stop it from working."
    if pending["type"] == "roll":
        return f"Roll {amount} more times, and pick one."
    if effect == "block_attack":
        return "No damage at all."
    if effect == "redirect":
        return "Another Creature takes the hit."
    bounced, left = deflection(card, pending["damage"])
    bounce = f"Bounce {bounced} back at {words.card(pending['source_card'])}."
    return f"{bounce} {left} still hits." if left else bounce


def _unanswered(view: View, words: Words, pending: pending_view.Window) -> str:
    if pending["type"] == "declared":
        return "Keep your card for later."
    if pending["type"] == "roll":
        return "The roll stays as it is."
    name = words.card(_at(view, pending["target"])["card"])
    shielded, health = if_it_lands(view, pending)
    if shielded:
        return f"{name}'s Shield stops it, and breaks."
    return f"{name} has {health} Health left." if health else f"{name} is defeated."
