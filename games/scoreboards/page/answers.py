"""The Reactions and choices that can be added to an attack once it has landed."""

from games.presentation.story import Beat
from games.presentation.story.sums import written
from games.scoreboards.models import Scoreboard
from games.scoreboards.page.tools import (
    Tool,
    dice_group,
    group_of,
    number_tool,
    step_tool,
)


def answers_to_attack(scoreboard: Scoreboard) -> list[Tool]:
    """The likeliest come first."""
    offered = scoreboard.cardboard.answers
    if not (scoreboard.ruleset.has_hands and offered):
        return []
    share = number_tool("", "How much damage?", Tool(step="split # #"))
    kinds = (
        ("carry", "Carry over", "onward", "Who takes the rest?", None),
        ("split", "Split", "fork", "Who shares the hit?", share),
        ("block", "Blocked", "stop", "Who blocks?", None),
        ("bounce", "Bounced", "bounce", "Who bounces it?", _bounce(scoreboard)),
        ("redirect", "Took the hit", "cube", "Who takes the hit?", None),
        ("land", "First bounce lands", "burst", "Who takes it?", None),
    )
    tools = [
        Tool(label=label, sign=sign, ask=ask, seat=spots[0][0], places=spots, hurries=True)
        | Tool(next=then or Tool(step=f"{verb} #"))
        for verb, label, sign, ask, then in kinds
        if (spots := [answer[1] for answer in offered if answer[0] == verb])
    ]
    reroll = Tool(label="Rolled again", sign="die", ask="What does the die say now?")
    return [*tools, reroll | Tool(groups=[dice_group("reroll")])]


def question_over_answers(beats: list[Beat]) -> str:
    """With the sum, since the answers leave a phone no room for the story."""
    sums = [lines for beat in beats if (lines := beat.get("sum"))]
    return f"{written(sums[-1])}. Any Reaction?" if sums else "Any Reaction?"


def _bounce(scoreboard: Scoreboard) -> Tool:
    effects = (effect for card in scoreboard.catalogue.values() for effect in card.effects)
    amounts = sorted({effect.amount for effect in effects if effect.name == "deflect"})
    tools = [step_tool("All of it", "bounce", "bounce #")]
    tools += [step_tool(f"Up to {n}", "bounce", f"bounce # {n}") for n in amounts]
    return Tool(ask="How much bounces back?", groups=group_of(tools))
