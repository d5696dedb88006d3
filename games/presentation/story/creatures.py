"""What else happens to Creatures in play."""

from collection.cards.effects import SHAPES
from games.engine import events
from games.presentation.story.beats import CARRY, FADE, GROW, HIT, SHATTER, Beat, Flight, beat
from games.presentation.words import Words, listed

_EFFECTS = {
    "double": "{} has double Attack this turn.",
    "best_of_two": "{} will roll twice, and use the better roll.",
    "attack_any": "{} can attack past the Guard.",
    "attack_twice": "{} will attack twice.",
    "split_attack": "{} can share its hit between two Creatures.",
    "carry_over": "{} will pass any leftover damage on.",
    "extra_creature": "{} can play one more Creature.",
}


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _leaving(event: events.OnCreature, to: str) -> list[Flight]:
    return [(event["card"], event["spot"], to)]


def health(event: events.Health, words: Words) -> Beat:
    name, after, change = words.subject(event), event["after"], event["after"] - event["before"]
    say = f"{name} now has {after} Health." if change else f"{name} still has {after} Health."
    spot = event["spot"]
    if change < 0:
        return beat(say, HIT, at=spot, damage=-change, health=after, moods={spot[0]: "wince"})
    return beat(
        say,
        GROW,
        at=spot,
        pop=_signed(change),
        picture="heart",
        health=after,
        moods={spot[0]: "cheer"},
    )


def defeat(event: events.Defeat, words: Words) -> Beat:
    name, seat = words.card(event["card"]), event["seat"]
    if event["pile"]:
        say = f"{name} is defeated! It goes to {words.whose(seat)} Victory Pile."
    else:
        say = f"{name} is defeated by its own side, so nobody scores."
    to = f"pile-{seat}" if event["pile"] else "discard"
    return beat(say, SHATTER, fly=_leaving(event, to), moods={event["spot"][0]: "wince"})


def discard_creature(event: events.DiscardCreature, words: Words) -> Beat:
    return beat(f"{words.subject(event)} is discarded.", CARRY, fly=_leaving(event, "discard"))


def capture(event: events.Capture, words: Words) -> Beat:
    say = f"{words.does(event['seat'], 'capture')} {words.subject(event)}!"
    return beat(say, CARRY, fly=_leaving(event, f"hand-{event['seat']}"))


def detach(event: events.Detach, words: Words) -> Beat:
    to = f"hand-{event['seat']}" if event["to"] == "hand" else "discard"
    say = f"{words.subject(event)} loses its {words.card(event['upgrade'])}."
    return beat(say, CARRY, fly=[(event["upgrade"], f"on-{event['spot']}", to)])


def move(event: events.Move, words: Words) -> Beat:
    moves = event["moves"]
    if event["cause"] == "swap_fields":
        say = "The two Battlefields are traded!"
    elif event["cause"] in ("guard", "change_guard"):
        guard = next(moved for moved in moves if moved["to"][1] == "1")
        say = f"{words.card(guard['card'])} is now {words.whose(guard['to'][0])} Guard."
    else:
        say = f"{listed(words.card(moved['card']) for moved in moves)} trade places."
    fly: list[Flight] = [(moved["card"], moved["from"], moved["to"]) for moved in moves]
    return beat(say, CARRY, fly=fly)


def move_upgrades(event: events.MoveUpgrades, words: Words) -> Beat:
    moves = event["moves"]
    say = listed(
        f"{words.card(moved['upgrade'])} goes to {words.card(moved['card'])}" for moved in moves
    )
    fly: list[Flight] = [(moved["upgrade"], f"on-{moved['from']}", moved["to"]) for moved in moves]
    return beat(f"{say}.", CARRY, fly=fly)


def boost(event: events.Boost, words: Words) -> Beat:
    say = f"{words.subject(event)} has {event['attack']} Attack this turn."
    return beat(say, GROW, at=event["spot"], pop=_signed(event["amount"]), picture="sword")


def effect(event: events.Effect, words: Words) -> Beat:
    if event["spot"] and event["card"]:
        subject = words.subject(event)
    elif event["effect"] == "extra_creature":
        subject = words.who(event["seat"])
    else:
        subject = f"{words.whose(event['seat'])} attacker"
    say, sign = _EFFECTS[event["effect"]].format(subject), SHAPES[event["effect"]].sign
    at = event["spot"] or f"player-{event['seat']}"
    return beat(say, GROW, at=at, pop=sign.number, picture=sign.picture)


def power_used(event: events.PowerUsed, words: Words) -> Beat:
    say = f"{words.subject(event)} has its Power used up."
    return beat(say, FADE, at=event["spot"], pop="Zzz", picture="sleep")


def power_reset(event: events.PowerReset, words: Words) -> Beat:
    say = f"{words.subject(event)} gets its Power back."
    return beat(say, GROW, at=event["spot"], pop="Ready!", picture="star")
