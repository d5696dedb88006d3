"""What a win must also have in it to earn a star, judged from the game's events."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.bots.rivals import Rival
from games.engine import Event, Ruleset

WIN = "win"


class Wording(NamedTuple):
    icon: str
    many: str
    one: str = ""


WORDINGS = {
    WIN: Wording("trophy", "Win the game."),
    "give_away": Wording("shield", "Keep their Victory Pile to {} or fewer."),
    "big_hit": Wording("sword", "Hit for {} or more with one attack."),
    "defeats": Wording("swords", "Defeat {} Creatures yourself."),
    "creatures": Wording("box", "Play {} Creatures."),
    "actions": Wording("zap", "Play {} Actions.", "Play an Action."),
    "upgrades": Wording("circle-arrow-up", "Play {} Upgrades."),
    "reactions": Wording("hand", "Play {} Reactions."),
    "powers": Wording("sparkles", "Use {} Powers."),
    "guards": Wording("arrow-left-right", "Change your Guard {} times.", "Change your Guard."),
    "shields": Wording("shield", "Stop {} hits with Shields."),
    "steals": Wording("hand", "Steal {} times.", "Steal a card."),
}


class Feat(NamedTuple):
    name: str
    amount: int

    @property
    def icon(self) -> str:
        return WORDINGS[self.name].icon

    @property
    def text(self) -> str:
        wording = WORDINGS[self.name]
        return (self.amount == 1 and wording.one) or wording.many.format(self.amount)


def feats_of(rival: Rival) -> list[Feat]:
    return [Feat(WIN, 1), *(Feat(*feat) for feat in rival.feats.items())]


def feats_done(rival: Rival, events: Iterable[Event], their_pile: int) -> list[str]:
    """In a game that the player won. `their_pile` is the biggest of the other sides'."""
    seat, rules = rival.your_seat, rival.ruleset()
    done = Counter({WIN: 1})
    for event in events:
        done.update(_deeds(event, seat, rules))
        if event["type"] == "hit" and (event["seat"], event["cause"]) == (seat, "attack"):
            done["big_hit"] = max(done["big_hit"], event["damage"])
    return [
        name
        for name, amount in feats_of(rival)
        if (their_pile <= amount if name == "give_away" else done[name] >= amount)
    ]


def _deeds(event: Event, seat: str, rules: Ruleset) -> Iterator[str]:
    if event["type"] == "shield" and event["spot"][0] == seat:
        yield "shields"
    if event.get("seat") != seat:
        return
    match event["type"]:
        case "creature" | "action" | "reaction" | "power":
            yield f"{event['type']}s"
        case "attach" if event["origin"] == "hand":
            yield "upgrades"
        case "move" if event["cause"] in ("guard", "change_guard"):
            yield "guards"
        case "defeat" if event["pile"] == rules.side[seat]:
            yield "defeats"
        case "steal" if event["count"]:
            yield "steals"
        case "detach" if event["to"] == "hand":
            yield "steals"
        case "capture":
            yield "steals"
