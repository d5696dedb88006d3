"""What else happens to Creatures in play."""

from games.engine import events
from games.presentation.story.beats import Beat, Flight, beat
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
    return beat(say, at=event["spot"], pop=_signed(change), hurts=change < 0, health=after)


def defeat(event: events.Defeat, words: Words) -> Beat:
    name, seat = words.card(event["card"]), event["seat"]
    if event["pile"]:
        say = f"{name} is defeated! It goes to {words.whose(seat)} Victory Pile."
        return beat(say, fly=_leaving(event, f"pile-{seat}"))
    say = f"{name} is defeated by its own side, so nobody scores."
    return beat(say, fly=_leaving(event, "discard"))


def discard_creature(event: events.DiscardCreature, words: Words) -> Beat:
    return beat(f"{words.subject(event)} is discarded.", fly=_leaving(event, "discard"))


def capture(event: events.Capture, words: Words) -> Beat:
    say = f"{words.does(event['seat'], 'capture')} {words.subject(event)}!"
    return beat(say, fly=_leaving(event, f"hand-{event['seat']}"))


def detach(event: events.Detach, words: Words) -> Beat:
    to = f"hand-{event['seat']}" if event["to"] == "hand" else "discard"
    say = f"{words.subject(event)} loses its {words.card(event['upgrade'])}."
    return beat(say, fly=[(event["upgrade"], f"on-{event['spot']}", to)])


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
    return beat(say, fly=fly, quick=event["seat"] == words.viewer.seat)


def move_upgrades(event: events.MoveUpgrades, words: Words) -> Beat:
    moves = event["moves"]
    say = listed(
        f"{words.card(moved['upgrade'])} goes to {words.card(moved['card'])}" for moved in moves
    )
    fly: list[Flight] = [(moved["upgrade"], f"on-{moved['from']}", moved["to"]) for moved in moves]
    return beat(f"{say}.", fly=fly)


def boost(event: events.Boost, words: Words) -> Beat:
    say = f"{words.subject(event)} has {event['attack']} Attack this turn."
    return beat(say, at=event["spot"], pop=f"{_signed(event['amount'])} Attack")


def effect(event: events.Effect, words: Words) -> Beat:
    if event["spot"] and event["card"]:
        subject = words.subject(event)
    elif event["effect"] == "extra_creature":
        subject = words.who(event["seat"])
    else:
        subject = f"{words.whose(event['seat'])} attacker"
    return beat(_EFFECTS[event["effect"]].format(subject), at=event["spot"])


def power_used(event: events.PowerUsed, words: Words) -> Beat:
    return beat(f"{words.subject(event)} has its Power used up.", at=event["spot"], pop="Zzz")


def power_reset(event: events.PowerReset, words: Words) -> Beat:
    return beat(f"{words.subject(event)} gets its Power back.", at=event["spot"], pop="Ready!")
