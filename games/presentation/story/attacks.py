"""An attack, from the lunge to the last hit."""

from games.engine import events
from games.presentation.story.beats import BOUNCE, FADE, GUARD, HIT, LUNGE, ROLL, STOP, Beat, beat
from games.presentation.story.sums import sum_of, written
from games.presentation.words import Words, die_face, listed

# A person's sum is theirs to follow, so it is worked more slowly than a bot's.
MS_PER_LINE, MS_PER_BOTS_LINE = 1100, 380


def attack(event: events.Attack, words: Words) -> Beat:
    name, target = words.subject(event), words.creature(event["target"], event["target_card"])
    say = f"{name} attacks {target} again!" if event["second"] else f"{name} attacks {target}!"
    return beat(say, LUNGE, lunge=(event["spot"], event["target"]))


def roll(event: events.Roll, words: Words) -> Beat:
    face, faces = die_face(event["face"]), [*map(die_face, event["faces"])]
    if len(faces) > 1:
        rolled = f"The better roll is {face}."
    elif event["chosen_by"]:
        rolled = f"{words.does(event['chosen_by'], 'pick')} {face}."
    else:
        rolled = f"The die says {face}."
    lines, seat = sum_of(event), event["spot"][0]
    working = f" {written(lines)}." if lines else ""
    result = f"{event['damage']} damage!" if event["damage"] else "No damage."
    return beat(
        f"{rolled}{working} {result}",
        ROLL,
        max(len(lines), 1) * (MS_PER_BOTS_LINE if words.is_bot(seat) else MS_PER_LINE),
        dice=faces,
        face=face,
        sum=lines,
        moods={} if event["damage"] else {seat: "wince"},
    )


def reroll(event: events.Reroll, words: Words) -> Beat:
    faces = [*map(die_face, event["faces"])]
    return beat(f"{words.does(event['seat'], 'roll')} {listed(faces)}.", ROLL, dice=faces)


def block(event: events.Block, words: Words) -> Beat:
    say, spot = f"{words.card(event['card'])} blocks the hit!", event["spot"]
    return beat(say, STOP, at=spot, pop="Blocked!", picture="stop")


def deflect(event: events.Deflect, words: Words) -> Beat:
    say = f"{event['damage']} damage bounces back at {words.card(event['target_card'])}!"
    spot = event["spot"]
    return beat(say, BOUNCE, lunge=(spot, event["target"]), at=spot, pop="Boing!", picture="bounce")


def redirect(event: events.Redirect, words: Words) -> Beat:
    say = f"{words.card(event['target_card'])} takes the hit for {words.card(event['card'])}."
    return beat(say, BOUNCE, lunge=(event["target"], event["spot"]))


def deflection_lost(event: events.DeflectionLost, words: Words) -> Beat:
    return beat("The bounced damage has nobody left to hit.", FADE, at="die", picture="bounce")


def hit(event: events.Hit, words: Words) -> Beat:
    name, damage, left = words.subject(event), event["damage"], event["after"]
    if left:
        say = f"{name} takes {damage} damage, and has {left} Health left."
    else:
        say = f"{name} takes {damage} damage."
    spot = event["spot"]
    told = beat(say, HIT, at=spot, damage=damage, health=left, moods={spot[0]: "wince"})
    if event["cause"] == "attack":
        told["lunge"] = (event["source"], spot)
    return told


def shield(event: events.Shield, words: Words) -> Beat:
    spot = event["spot"]
    return beat(
        f"{words.card(event['card'])}'s Shield stops {event['damage']} damage, and breaks.",
        GUARD,
        at=spot,
        pop="Clang!",
        picture="shield",
        fly=[(event["shield"], f"on-{spot}", "discard")],
    )
