"""The game's story: each event as a beat, which is a sentence and what to show with it.

A place is where something is on the page: a spot, `deck`, `discard`, `die`, `hand-A`, `pile-A`,
`player-A`, or `card-017` in the viewer's hand.
"""

from collections.abc import Iterable
from typing import TypedDict, Unpack

from django.utils.text import capfirst

from games.engine import Event
from games.presentation.words import Words, counted, die_face, listed

Flight = tuple[str | None, str, str]
"""A card (None is face down), from a place, to a place."""


class Show(TypedDict, total=False):
    fly: list[Flight]
    card: str
    """Held up for all to read."""
    dice: list[str]
    sum: str
    lunge: tuple[str, str]
    at: str
    pop: str
    """A word or number that pops up `at` a place."""
    hurts: bool
    health: int
    turn: bool
    quick: bool
    """Needs no time for reading."""


class Beat(Show):
    say: str


_EFFECTS = {
    "double": "{} has double Attack this turn",
    "best_of_two": "{} will roll twice, and use the better roll",
    "attack_any": "{} can attack past the Guard",
    "attack_twice": "{} will attack twice",
    "split_attack": "{} can share its hit between two Creatures",
    "carry_over": "{} will pass any leftover damage on",
    "extra_creature": "{} can play one more Creature",
}
_SHUFFLES = {
    "start": "The deck is shuffled.",
    "discard": "The discard pile is shuffled into a new deck.",
    "return": "The other cards are shuffled back into the deck.",
}
_ENDINGS = {
    "goal": "",
    "stalled": "Nobody has attacked for a while, so the biggest Victory Pile wins. ",
    "turn_limit": "Time is up, so the biggest Victory Pile wins. ",
}


def beats_of(events: Iterable[Event], words: Words) -> list[Beat]:
    """The events must have been through the audience filter."""
    tellings = (_cards, _declared, _attack, _creatures, _game)
    beats = (next(filter(None, (tell(e, words) for tell in tellings)), None) for e in events)
    return [beat for beat in beats if beat]


def _beat(say: str, **show: Unpack[Show]) -> Beat:
    return {"say": capfirst(say), **show}


def sum_of(roll: Event, words: Words) -> str:
    """Such as `6 + 5 sword, ×2 = 22`."""
    if roll["face"] == "miss":
        return "Miss!"
    text = str(roll["printed"])
    if roll["weapon"]:
        text += f" + {roll['weapon']} {words.card(roll['weapon_card']).split()[-1].lower()}"
    if boost := roll["boost"]:
        text += f" {'+' if boost > 0 else '−'} {abs(boost)} Power"
    if roll["double"]:
        text += ", doubled"
    return f"{text}, {die_face(roll['face'])} = {roll['damage']}"


def _from_hand(e: Event, w: Words, card: str) -> str:
    return f"card-{card}" if e["seat"] == w.viewer.seat else f"hand-{e['seat']}"


def _secret_cards(cards: list[str] | None, count: int, w: Words) -> tuple[str, list[str | None]]:
    """What to call them, and what to show. The story stays on a screen that is passed round."""
    named = cards and count <= 3 and not w.viewer.takes_turns_looking
    shown: list[str | None] = [*cards] if cards else [None] * count
    return listed(map(w.card, cards)) if cards and named else counted(count), shown[:7]


def _cards(e: Event, w: Words) -> Beat | None:
    """Cards on their way to and from hands."""
    seat = e.get("seat", "")
    hand, theirs = f"hand-{seat}", f"hand-{e.get('opponent')}"
    match e["type"]:
        case "draw":
            name, cards = _secret_cards(e.get("cards"), e["count"], w)
            say = f"{w.does(seat, 'draw')} {name}"
            say += ", looking for a Creature." if e["reason"] == "dig" else "."
            fly = [(card, "deck", hand) for card in cards]
            return _beat(say, fly=fly, quick=e["reason"] in ("turn", "deal"))
        case "keep":
            name, _ = _secret_cards([e["card"]] if "card" in e else None, 1, w)
            return _beat(f"{w.does(seat, 'keep')} {name}.")
        case "redraw":
            return _beat(f"{w.whose(seat)} hand has too few Creatures, so it goes back.")
        case "recover":
            say = f"{w.does(seat, 'take')} {w.card(e['card'])} from the discard pile."
            return _beat(say, fly=[(e["card"], "discard", hand)])
        case "resurrect":
            pile = f"pile-{e['pile']}"
            say = f"{w.does(seat, 'trade')} {w.card(e['given'])} for {w.card(e['taken'])}"
            fly = [(e["given"], hand, pile), (e["taken"], pile, hand)]
            return _beat(f"{say} in {w.whose(e['pile'])} Victory Pile.", fly=fly)
        case "discard_hand":
            say = f"{w.does(seat, 'discard')} {listed(map(w.card, e['cards'])) or 'nothing'}."
            return _beat(say, fly=[(card, hand, "discard") for card in e["cards"]])
        case "steal":
            name, cards = _secret_cards(e.get("cards"), e["count"], w)
            say = f"{w.does(seat, 'take')} {name if cards else 'nothing'}"
            fly = [(card, theirs, hand) for card in cards]
            return _beat(f"{say} from {w.who(e['opponent'])}.", fly=fly)
        case "swap_hands":
            say = f"{w.does(seat, 'trade')} hands with {w.who(e['opponent'])}."
            return _beat(say, fly=[(None, hand, theirs), (None, theirs, hand)])
    return None


def _declared(e: Event, w: Words) -> Beat | None:
    """Cards and Powers as they are played."""
    seat, spot, card = e.get("seat", ""), e.get("spot", ""), e.get("card", "")
    mine = seat == w.viewer.seat
    match e["type"]:
        case "creature":
            say = f"{w.does(seat, 'play')} {w.card(card)}{' as Guard' * (spot[1] == '1')}."
            return _beat(say, fly=[(card, _from_hand(e, w, card), spot)], quick=mine)
        case "turn_up":
            say = f"{w.does(seat, 'turn')} up {w.card(card)}."
            return _beat(say, fly=[(card, "deck", spot)])
        case "attach":
            upgrade = e["upgrade"]
            origin = "discard" if e["origin"] == "discard" else _from_hand(e, w, upgrade)
            owner = w.card(card) if spot[0] == seat else w.creature(spot, card)
            say = f"{w.does(seat, 'give')} {w.card(upgrade)} to {owner}."
            return _beat(say, fly=[(upgrade, origin, spot)], quick=mine)
        case "action" | "reaction":
            verb = "play" if e["type"] == "action" else "answer"
            say = f"{w.does(seat, verb)} {'with ' * (verb == 'answer')}{w.card(card)}"
            return _beat(f"{say}{w.aimed_at(e['targets'])}.", card=card, quick=mine)
        case "power":
            say = f"{w.creature(spot, card)} uses its Power{w.aimed_at(e['targets'])}."
            return _beat(say, card=card, at=spot, quick=mine)
        case "cancel":
            what = w.card(card) + "'s Power" * (e["kind"] == "power")
            return _beat(f"{w.card(e['by_card'])} stops {what}!", at="die", pop="Stopped!")
        case "copy":
            say = f"{w.card(card)} copies {w.card(e['model_card'])}'s Power."
            return _beat(say, card=e["model_card"], at=spot)
    return None


def _attack(e: Event, w: Words) -> Beat | None:
    spot, card, damage = e.get("spot", ""), e.get("card", ""), e.get("damage")
    match e["type"]:
        case "attack":
            say = f"{w.creature(spot, card)} attacks {w.creature(e['target'], e['target_card'])}"
            return _beat(f"{say}{' again' * e['second']}!", lunge=(spot, e["target"]))
        case "roll":
            face, faces, total = die_face(e["face"]), e["faces"], sum_of(e, w)
            how = f"{w.does(e['chosen_by'], 'pick')}" if e["chosen_by"] else "the die says"
            how = "the better roll is" if len(faces) > 1 else how
            result = f"{damage} damage!" if damage else "No damage."
            return _beat(f"{how} {face}. {result}", dice=[*map(die_face, faces)], sum=total)
        case "reroll":
            faces = [*map(die_face, e["faces"])]
            return _beat(f"{w.does(e['seat'], 'roll')} {listed(faces)}.", dice=faces)
        case "block":
            return _beat(f"{w.card(card)} blocks the hit!", at=spot, pop="Blocked!")
        case "deflect":
            say = f"{damage} damage bounces back at {w.card(e['target_card'])}!"
            return _beat(say, lunge=(spot, e["target"]), at=spot, pop="Boing!")
        case "redirect":
            say = f"{w.card(e['target_card'])} takes the hit for {w.card(card)}."
            return _beat(say, lunge=(e["target"], spot))
        case "deflection_lost":
            return _beat("The bounced damage has nobody left to hit.")
        case "hit":
            say = f"{w.creature(spot, card)} takes {damage} damage"
            say += f", and has {e['after']} Health left." if e["after"] else "."
            return _beat(say, at=spot, pop=f"−{damage}", hurts=True, health=e["after"])
        case "shield":
            say = f"{w.card(card)}'s Shield stops {damage} damage, and breaks."
            return _beat(say, at=spot, pop="Clang!", fly=[(e["shield"], f"on-{spot}", "discard")])
    return None


def _creatures(e: Event, w: Words) -> Beat | None:
    """What else happens to Creatures in play."""
    seat, spot, card = e.get("seat", ""), e.get("spot", ""), e.get("card", "")
    name = w.creature(spot, card) if spot and card else ""
    match e["type"]:
        case "health":
            change = e["after"] - e["before"]
            say = f"{name} {'now' if change else 'still'} has {e['after']} Health."
            pop = f"{change:+}".replace("-", "−")
            return _beat(say, at=spot, pop=pop, hurts=change < 0, health=e["after"])
        case "defeat" if e["pile"]:
            say = f"{w.card(card)} is defeated! It goes to {w.whose(seat)} Victory Pile."
            return _beat(say, fly=[(card, spot, f"pile-{seat}")])
        case "defeat":
            say = f"{w.card(card)} is defeated by its own side, so nobody scores."
            return _beat(say, fly=[(card, spot, "discard")])
        case "discard_creature":
            return _beat(f"{name} is discarded.", fly=[(card, spot, "discard")])
        case "capture":
            return _beat(f"{w.does(seat, 'capture')} {name}!", fly=[(card, spot, f"hand-{seat}")])
        case "detach":
            to = f"hand-{seat}" if e["to"] == "hand" else "discard"
            say = f"{name} loses its {w.card(e['upgrade'])}."
            return _beat(say, fly=[(e["upgrade"], f"on-{spot}", to)])
        case "move":
            fly = [(move["card"], move["from"], move["to"]) for move in e["moves"]]
            return _beat(_moved(e, w), fly=fly, quick=seat == w.viewer.seat)
        case "move_upgrades":
            moves = e["moves"]
            say = listed(f"{w.card(m['upgrade'])} goes to {w.card(m['card'])}" for m in moves)
            return _beat(f"{say}.", fly=[(m["upgrade"], f"on-{m['from']}", m["to"]) for m in moves])
        case "boost":
            pop = f"{e['amount']:+} Attack".replace("-", "−")
            return _beat(f"{name} has {e['attack']} Attack this turn.", at=spot, pop=pop)
        case "effect":
            subject = (
                w.who(seat) if e["effect"] == "extra_creature" else f"{w.whose(seat)} attacker"
            )
            return _beat(_EFFECTS[e["effect"]].format(name or subject) + ".", at=spot)
        case "power_used":
            return _beat(f"{name} has its Power used up.", at=spot, pop="Zzz")
        case "power_reset":
            return _beat(f"{name} gets its Power back.", at=spot, pop="Ready!")
    return None


def _moved(e: Event, w: Words) -> str:
    moves = e["moves"]
    if e["cause"] == "swap_fields":
        return "The two Battlefields are traded!"
    if e["cause"] in ("guard", "change_guard"):
        guard = next(move for move in moves if move["to"][1] == "1")
        return f"{w.card(guard['card'])} is now {w.whose(guard['to'][0])} Guard."
    return f"{listed(w.card(move['card']) for move in moves)} trade places."


def _game(e: Event, w: Words) -> Beat | None:
    seat = e.get("seat", "")
    match e["type"]:
        case "turn":
            return _beat(f"{w.whose(seat)} turn.", turn=True, at=f"player-{seat}", quick=True)
        case "shuffle":
            return _beat(_SHUFFLES[e["reason"]], at="deck")
        case "fourth_spot":
            return _beat(f"{w.whose(seat)} Battlefield gets a fourth spot.", at=f"player-{seat}")
        case "end":
            return _beat(f"There is no attack to make, so {w.whose(seat)} turn ends.")
        case "undo":
            return _beat(f"{w.does(seat, 'take')} a move back.", quick=True)
        case "win":
            return _beat(_ENDINGS[e["reason"]] + w.outcome(e["winner"]), turn=True)
    return None
