"""Cards and Powers as they are played."""

from games.engine import events
from games.presentation.story.beats import ANSWER, HOLD_UP, PLAY, STOP, Beat, beat
from games.presentation.words import Words


def _in_hand(event: events.ByPlayer, card: str, words: Words) -> str:
    return f"card-{card}" if event["seat"] == words.viewer.seat else f"hand-{event['seat']}"


def creature(event: events.Creature, words: Words) -> Beat:
    spot, card = event["spot"], event["card"]
    plays, name = words.does(event["seat"], "play"), words.card(card)
    return beat(
        f"{plays} {name} as Guard." if spot[1] == "1" else f"{plays} {name}.",
        PLAY,
        fly=[(card, _in_hand(event, card, words), spot)],
    )


def turn_up(event: events.TurnUp, words: Words) -> Beat:
    say = f"{words.does(event['seat'], 'turn')} up {words.card(event['card'])}."
    return beat(say, PLAY, fly=[(event["card"], "deck", event["spot"])])


def attach(event: events.Attach, words: Words) -> Beat:
    seat, spot, card, upgrade = event["seat"], event["spot"], event["card"], event["upgrade"]
    origin = "discard" if event["origin"] == "discard" else _in_hand(event, upgrade, words)
    owner = words.card(card) if spot[0] == seat else words.creature(spot, card)
    say = f"{words.does(seat, 'give')} {words.card(upgrade)} to {owner}."
    return beat(say, PLAY, fly=[(upgrade, origin, f"on-{spot}")], moods={spot[0]: "cheer"})


def action(event: events.Action, words: Words) -> Beat:
    card, aim = event["card"], words.aimed_at(event["targets"])
    say = f"{words.does(event['seat'], 'play')} {words.card(card)}{aim}."
    return beat(say, HOLD_UP, card=card, origin=_in_hand(event, card, words))


def reaction(event: events.Reaction, words: Words) -> Beat:
    card, aim = event["card"], words.aimed_at(event["targets"])
    say = f"{words.does(event['seat'], 'answer')} with {words.card(card)}{aim}."
    return beat(say, ANSWER, card=card, origin=_in_hand(event, card, words))


def power(event: events.Power, words: Words) -> Beat:
    say = f"{words.subject(event)} uses its Power{words.aimed_at(event['targets'])}."
    return beat(say, HOLD_UP, card=event["card"], at=event["spot"])


def cancel(event: events.Cancel, words: Words) -> Beat:
    by, name = words.card(event["by_card"]), words.card(event["card"])
    say = f"{by} stops {name}'s Power!" if event["kind"] == "power" else f"{by} stops {name}!"
    return beat(say, STOP, at="die", pop="Stopped!", picture="stop", moods={event["seat"]: "wince"})


def copy(event: events.Copy, words: Words) -> Beat:
    say = f"{words.card(event['card'])} copies {words.card(event['model_card'])}'s Power."
    return beat(say, HOLD_UP, card=event["model_card"], at=event["spot"])
