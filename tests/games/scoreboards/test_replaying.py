"""Engine games, told to a scoreboard as their players would tell them."""

import json
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from collection.cards.setfile import built_in_cards
from games import engine

TABLES = [("standard", 2), ("standard", 5), ("friendly", 3), ("team", 4), ("grandma", 3)]
NO_LUCK = engine.ScriptedLuck()


class Teller:
    """Says what was played and rolled. It never says what an attack or a simple Power did."""

    def __init__(self, ruleset, catalogue):
        self.cardboard = engine.Cardboard.begin(ruleset, catalogue)
        self.catalogue = catalogue
        self.marks, self.said = [], []

    def say(self, *words):
        self.said.append(words)
        after, _ = self.cardboard.after(" ".join(map(str, words)), NO_LUCK)
        saved = json.loads(json.dumps(after.saved))
        self.cardboard = engine.Cardboard.from_json(saved, self.catalogue)

    def hear(self, events):
        """A turn's events, which are heard whole since a Reaction may cancel what came before."""
        while events:
            event, *events = events
            if event["type"] == "power":
                events = self.hear_power(event, events)
            elif event["type"] in ("hit", "shield") and event["cause"] == "effect":
                spots = [event["spot"]]
                # One card's hits land together, even if the first of them wins.
                while events and events[0]["type"] in ("hit", "shield", "defeat"):
                    other, *events = events
                    spots += [other["spot"]] * (other["type"] != "defeat")
                self.say("damage", ",".join(spots), event["damage"], event["seat"])
            else:
                self.hear_one(event)

    def hear_power(self, power, events):
        ends = ("action", "attack", "creature", "attach", "end", "win", "draw", "shuffle")
        count = next(
            (n for n, e in enumerate(events) if e["type"] in ends or e.get("cause") == "guard"),
            len(events),
        )
        cancels = [e for e in events[:count] if e["type"] == "cancel" and e["kind"] == "power"]
        aim = "".join(target["value"] for target in power["targets"])
        if cancels or aim not in self.cardboard.power_aims(power["spot"]):
            self.say("used", power["spot"])
            return events
        self.say("power", power["spot"], aim)
        return events[count:]

    def hear_one(self, event):
        spot, view = event.get("spot"), self.cardboard.view
        match event:
            case {"type": "creature" | "turn_up"}:
                self.say("place", spot, event["card"])
            case {"type": "attach"}:
                self.say("attach", spot, event["upgrade"])
            case {"type": "detach"}:
                self.say("detach", spot, event["slot"], event["seat"])
            case {"type": "health", "cause": "heal"}:
                self.say("heal", spot)
            case {"type": "health", "cause": "add" | "move" | "swap"}:
                self.say("dial", spot, event["after"])
            case {"type": "boost"}:
                self.say("boost", spot, event["amount"])
            case {"type": "effect", "effect": "attack_twice", "spot": ""}:
                self.marks = ["attack_twice"]
            case {"type": "effect", "effect": effect} if spot and effect != "attack_any":
                self.say("mark", spot, effect)
            case {"type": "attack", "second": False} if self.marks:
                self.say("mark", spot, self.marks.pop())
            case {"type": "roll", "chosen_by": None}:
                self.say("attack", spot, event["target"], event["face"])
            case {"type": "roll"}:
                self.say("reroll", event["face"])
            case {"type": "block"}:
                self.say("block", spot)
            case {"type": "deflect"}:
                self.say("bounce", spot, event["damage"] if event["left"] else "")
            case {"type": "redirect"}:
                self.say("redirect", event["target"])
            case {"type": "hit" | "shield", "cause": "split"}:
                self.say("split", spot, event["damage"])
            case {"cause": "deflected"} if ("land", spot) in self.cardboard.answers:
                self.say("land", spot)
            case {"cause": "carry_over"} if ("carry", spot) in self.cardboard.answers:
                self.say("carry", spot)
            case {"type": "discard_creature" | "capture"} if not view["winner"]:
                self.say("discard", spot)
            case {"type": "move", "cause": "guard" | "change_guard", "moves": moves}:
                self.say("guard", next(m["from"] for m in moves if m["to"][1] == "1"))
            case {"type": "move", "cause": "swap_creatures" | "rearrange", "moves": [moved, *_]}:
                self.say("swap", moved["from"], moved["to"])
            case {"type": "action" | "copy"}:
                self.aimed_at = event.get("targets")
            case {"type": "move", "cause": "swap_fields"}:
                self.say("swap", event["seat"], self.aimed_at[0]["value"])
            case {"type": "move_upgrades", "moves": [moved, *_]}:
                self.say("swap", moved["from"], moved["to"], event["slot"])
            case {"type": "power_used" | "power_reset"}:
                self.say("used" if event["type"] == "power_used" else "ready", spot)
            case {"type": "fourth_spot"}:
                self.say("fourth", event["seat"])
            case {"type": "end"}:
                self.marks = []
                self.say("turn", engine.ruleset_of(view).next[event["seat"]])
            case {"type": "win", "reason": "stalled" | "turn_limit"}:
                self.say("win", event["winner"])


def standing(view):
    """Less the marks, since the engine keeps an Action's on the player and not on a Creature."""
    sides = [
        ([one and one | {"effects": []} for one in player["field"]], len(player["pile"]))
        for player in view["players"]
    ]
    return sides, view["winner"] or view["turn"]


def deck_of(catalogue, chance):
    """Any cards at all, with Reactions enough to be answered in their turn."""
    playable = [card for card in catalogue.values() if card.playable]
    creatures = [card.number for card in playable if card.is_creature]
    others = [card.number for card in playable if not card.is_creature]
    others += [card.number for card in playable if card.type == "Reaction"] * 2
    cards = chance.choices(creatures, k=35) + chance.choices(others, k=35)
    return {number: cards.count(number) for number in cards}


@pytest.mark.parametrize(("mode", "players"), TABLES)
@settings(max_examples=8, phases=[Phase.generate], report_multiple_bugs=False)
@given(seed=st.integers(0, 10**9))
def test_every_dial_and_score_agrees_with_the_engine_after_each_turn(mode, players, seed):
    chance, catalogue = Random(seed), built_in_cards()
    deck = deck_of(catalogue, chance)
    game = engine.new_game(catalogue, deck, mode, players, False, engine.SeededLuck(seed))
    teller, events = Teller(game.rules, catalogue), list(game.events)
    while not game.winner:
        turn = game.turn_number
        while game.turn_number == turn and not game.winner:
            moves = engine.legal_moves(game)
            # Most turns play some cards before their attack.
            move = max(chance.choices(moves, k=2), key=lambda move: move[0] != "attack")
            events += engine.play(game, game.decider, engine.move_text(move))
        teller.hear(events)
        assert standing(teller.cardboard.view) == standing(engine.view_of(game, None)), teller.said
        events, teller.said = [], []
