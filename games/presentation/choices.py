"""The deciding player's legal moves, as things to touch."""

from collections.abc import Sequence

from django.utils.html import escape
from django.utils.text import capfirst

from games import engine
from games.engine import MoveInfo, View
from games.presentation import questions
from games.presentation.board import creatures_in
from games.presentation.steps import Aim, Button, Step, aiming, place_of
from games.presentation.words import Words, listed, with_terms
from games.services.moves import is_forced

_CARDS_TO_PLAY = {
    "creature": "play a Creature",
    "upgrade": "play an Upgrade",
    "action": "play an Action",
}
_OTHER_MOVES = {"power": "use a Power", "guard": "change your Guard"}


class Choices:
    def __init__(
        self,
        state: engine.Game,
        view: View,
        words: Words,
        moves: Sequence[str],
        cannot_read: bool = False,
    ) -> None:
        self.state, self.view, self.words = state, view, words
        self.cannot_read, self.has_hands = cannot_read, words.game.ruleset.has_hands
        self.seat = view["you"] or ""
        self.player = view["players"][engine.SEATS.index(self.seat)]
        self.creatures = creatures_in(view)
        self.moves = [engine.describe_move(state, tuple(text.split())) for text in moves]
        self.kinds = {move["kind"] for move in self.moves}

    def first_step(self) -> Step:
        if is_forced(self.view["moves"]):
            return {"move": self.moves[0]["text"]}
        by_source: dict[str, list[MoveInfo]] = {}
        for move in self.moves:
            if source := move["source"]:
                place = place_of(source) or f"card-{source['value']}"
                by_source.setdefault(place, []).append(move)
        places = {
            place: self._card(moves) if place.startswith("card") else self._creature(place, moves)
            for place, moves in by_source.items()
        }
        step: Step
        if self.view["pending"] and self.view["pending"][-1]["type"] != "setup":
            step = questions.first_step(self.view, self.words, self.moves, places)
        elif len(places) == 1 and self.kinds == {"attack"} and not self.player["hand"]:
            (step,) = places.values()
        else:
            step = {"say": with_terms(self._what_to_do()), "places": places}
            if "end" in self.kinds:
                step["buttons"] = [{"label": "End turn", "icon": "check", "next": {"move": "end"}}]
        step["why"] = self._why_not_table() | self._why_not_cards(places) | step.get("why", {})
        return step

    def _what_to_do(self) -> str:
        if self.view["pending"] and not self.player["field"][0]:
            text = "tap a glowing Creature to be your Guard."
        elif self.view["pending"]:
            text = "tap one more Creature, to stand behind your Guard."
        elif self.kinds == {"creature"}:
            text = "your Battlefield is empty. Tap a Creature to play."
        elif "end" in self.kinds:
            text = "there is no attack to make. Play a card, or end your turn."
        elif self.kinds & {"creature", "upgrade", "action"}:
            text = "play a glowing card, or tap your Creature to attack."
        else:
            text = "tap one of your Creatures to attack."
        return self.words.to(self.seat, text)

    def _aim(self, moves: Sequence[MoveInfo], card: str, marks: list[str]) -> Step:
        return aiming([Aim(m["text"], m["targets"]) for m in moves], self.words, card, marks)

    def _card(self, moves: Sequence[MoveInfo]) -> Step:
        move = moves[0]
        card = move["text"].split()[1]
        step = self._aim(moves, card, [])
        if "move" not in step:
            return step
        places = [place for target in move["targets"] if (place := place_of(target))]
        if move["kind"] == "creature":
            places = [f"{self.seat}{self.player['field'].index(None) + 1}"]
        return {
            "say": escape(f"Play {self.words.card(card)}{self.words.aimed_at(move['targets'])}?"),
            "lift": card,
            "places": dict.fromkeys(places, step),
            "buttons": [{"label": "Play it", "icon": "play", "next": step}],
        }

    def _creature(self, spot: str, moves: Sequence[MoveInfo]) -> Step:
        card = self._card_at(spot)
        attacks = {m["targets"][0]["value"]: m["text"] for m in moves if m["kind"] == "attack"}
        places = {target: self._attack(spot, target, move) for target, move in attacks.items()}
        if len(moves) == len(places) == 1:
            return places.popitem()[1] | {"badge": ""}
        if not self.has_hands:
            ask = self.words.to(self.seat, "tap a glowing Creature to attack it.")
            return {"say": escape(ask), "marks": [spot], "places": places}
        buttons: list[Button] = []
        if powers := [move for move in moves if move["kind"] == "power"]:
            aimed = self._aim(powers, card, [spot])
            buttons.append({"label": "Power", "icon": "sparkles", "tone": "grape", "next": aimed})
        if any(move["kind"] == "guard" for move in moves):
            guard: Step = {"move": f"guard {spot}"}
            buttons.append({"label": "Be Guard", "icon": "shield", "tone": "sky", "next": guard})
        say = "Tap a glowing Creature to attack it." if attacks else "Tap a glowing button."
        step: Step = {"say": say, "lift": card, "marks": [spot], "places": places}
        step["buttons"] = buttons
        if attacks:
            step["why"] = self._why_not_attack(spot, list(attacks))
        if not powers and self.words.game.catalogue[card].effects:
            step["note"] = self._why_not("power", spot)
        return step

    def _attack(self, spot: str, target: str, move: str) -> Step:
        name = self.words.card(self._card_at(target))
        chance = f"{engine.defeat_chance(self.view, spot, target):.0%}"
        roll: Step = {"move": move}
        step: Step = {
            "badge": "" if self.cannot_read else chance,
            "marks": [spot, target],
            "places": {"die": roll},
        }
        if not self.has_hands:
            return step | {
                "say": escape(self.words.to(self.seat, f"tap the die to attack {name}!"))
            }
        return step | {
            "say": escape(self.words.to(self.seat, f"attack {name}? This ends your turn.")),
            "note": self._attack_note(target, chance),
            "buttons": [{"label": "Roll the die!", "icon": "dices", "next": roll}],
        }

    def _attack_note(self, target: str, chance: str) -> str:
        if chance == "0%":
            shielded = self.creatures[target]["shield"]
            note = "A hit only breaks its Shield." if shielded else "A hit can't defeat it yet."
        elif self.cannot_read:
            note = "A good roll defeats it."
        else:
            note = f"{chance} chance to defeat it."
        cards = [text for kind, text in _CARDS_TO_PLAY.items() if kind in self.kinds]
        left = ["play a card"] if len(cards) > 1 else cards
        left += [text for kind, text in _OTHER_MOVES.items() if kind in self.kinds]
        if left:
            note += f" You could still {listed(left, 'or')} first."
        return note

    def _card_at(self, spot: str) -> str:
        return self.creatures[spot]["card"]

    def _why_not(self, *move: str) -> str:
        reason = engine.why_not(self.state, self.seat, move)
        # A move that is legal, yet not offered, is being kept back by the guide.
        held_back = any(text.startswith(" ".join(move)) for text in self.view["moves"])
        return with_terms("We will try that soon." if held_back or not reason else capfirst(reason))

    def _why_not_table(self) -> dict[str, str]:
        why = {"deck": "Cards are drawn for you. You don't need to tap the deck."}
        why["die"] = "The die is only rolled in an attack."
        if "attack" in self.kinds:
            theirs = (spot for spot in self.creatures if spot[0] != self.seat)
            why |= dict.fromkeys(
                ["die", *theirs], "To attack, first tap one of your own Creatures."
            )
        return why

    def _why_not_cards(self, glowing: dict[str, Step]) -> dict[str, str]:
        tries = {f"card-{card}": ("play", card) for card in self.player["hand"] or ()}
        tries |= {spot: ("power", spot) for spot in self.creatures if spot[0] == self.seat}
        return {at: self._why_not(*move) for at, move in tries.items() if at not in glowing}

    def _why_not_attack(self, spot: str, targets: list[str]) -> dict[str, str]:
        others = (other for other in self.creatures if other[0] != self.seat)
        return {o: self._why_not("attack", spot, o) for o in others if o not in targets}
