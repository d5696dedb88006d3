"""An attack, from the lunge to the last hit."""

from games.engine import events
from games.presentation.story.beats import Beat, beat
from games.presentation.words import Words, die_face, listed


def attack(event: events.Attack, words: Words) -> Beat:
    name, target = words.subject(event), words.creature(event["target"], event["target_card"])
    say = f"{name} attacks {target} again!" if event["second"] else f"{name} attacks {target}!"
    return beat(say, lunge=(event["spot"], event["target"]))


def roll(event: events.Roll, words: Words) -> Beat:
    face, faces = die_face(event["face"]), [*map(die_face, event["faces"])]
    if len(faces) > 1:
        rolled = f"The better roll is {face}."
    elif event["chosen_by"]:
        rolled = f"{words.does(event['chosen_by'], 'pick')} {face}."
    else:
        rolled = f"The die says {face}."
    result = f"{event['damage']} damage!" if event["damage"] else "No damage."
    return beat(f"{rolled} {result}", dice=faces, sum=_sum(event, words))


def _sum(event: events.Roll, words: Words) -> str:
    """Such as `6 + 5 sword, ×2 = 22`."""
    if event["face"] == "miss":
        return "Miss!"
    text = str(event["printed"])
    if weapon := event["weapon_card"]:
        text += f" + {event['weapon']} {words.card(weapon).split()[-1].lower()}"
    if boost := event["boost"]:
        text += f" {'+' if boost > 0 else '−'} {abs(boost)} Power"
    if event["double"]:
        text += ", doubled"
    return f"{text}, {die_face(event['face'])} = {event['damage']}"


def reroll(event: events.Reroll, words: Words) -> Beat:
    faces = [*map(die_face, event["faces"])]
    return beat(f"{words.does(event['seat'], 'roll')} {listed(faces)}.", dice=faces)


def block(event: events.Block, words: Words) -> Beat:
    return beat(f"{words.card(event['card'])} blocks the hit!", at=event["spot"], pop="Blocked!")


def deflect(event: events.Deflect, words: Words) -> Beat:
    say = f"{event['damage']} damage bounces back at {words.card(event['target_card'])}!"
    return beat(say, lunge=(event["spot"], event["target"]), at=event["spot"], pop="Boing!")


def redirect(event: events.Redirect, words: Words) -> Beat:
    say = f"{words.card(event['target_card'])} takes the hit for {words.card(event['card'])}."
    return beat(say, lunge=(event["target"], event["spot"]))


def deflection_lost(event: events.DeflectionLost, words: Words) -> Beat:
    return beat("The bounced damage has nobody left to hit.")


def hit(event: events.Hit, words: Words) -> Beat:
    name, damage, left = words.subject(event), event["damage"], event["after"]
    if left:
        say = f"{name} takes {damage} damage, and has {left} Health left."
    else:
        say = f"{name} takes {damage} damage."
    return beat(say, at=event["spot"], pop=f"−{damage}", hurts=True, health=left)


def shield(event: events.Shield, words: Words) -> Beat:
    spot = event["spot"]
    say = f"{words.card(event['card'])}'s Shield stops {event['damage']} damage, and breaks."
    return beat(say, at=spot, pop="Clang!", fly=[(event["shield"], f"on-{spot}", "discard")])
