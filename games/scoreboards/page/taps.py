"""What a tap on a spot, a dial or a player leads to."""

from collections.abc import Iterator

from django.utils.text import capfirst

from collection.cards.effects import card_signs
from collection.cards.wording import card_text
from games.engine import CreatureView, PlayerView, landing
from games.presentation.board import creatures_in, upgrades_of
from games.presentation.words import Words
from games.scoreboards.models import Scoreboard
from games.scoreboards.page.tools import (
    Group,
    Tool,
    aim_tool,
    dice_group,
    group_of,
    number_tool,
    step_tool,
)

QUICK_AMOUNTS = range(1, 7)


class Taps:
    def __init__(self, scoreboard: Scoreboard, words: Words) -> None:
        self.scoreboard, self.words = scoreboard, words
        self.cardboard, self.ruleset = scoreboard.cardboard, scoreboard.ruleset
        self.view = self.cardboard.view
        self.turn, self.creatures = self.view["turn"], creatures_in(self.view)
        self.spots = [spot for player in self.view["players"] for spot in self.spots_of(player)]

    def spots_of(self, player: PlayerView) -> list[str]:
        usual = len(player["field"]) if self.ruleset.has_hands else self.ruleset.spots
        field = enumerate(player["field"], 1)
        return [f"{player['seat']}{n}" for n, creature in field if creature or n <= usual]

    def by_place(self) -> dict[str, Tool]:
        """A place is a spot, `dial-A1` or `player-A`."""
        taps = {f"player-{one['seat']}": self._player(one) for one in self.view["players"]}
        for spot in self.spots:
            if creature := self.creatures.get(spot):
                taps[f"dial-{spot}"] = sheet = self._sheet(creature)
                taps[spot] = self._touch(creature) or sheet
            else:
                taps[spot] = self._place(spot)
        return {
            place: Tool(seat=place.rpartition("-")[2][0]) | tool for place, tool in taps.items()
        }

    def _touch(self, creature: CreatureView) -> Tool | None:
        """A tap on a card begins an attack, if it can mean one."""
        spot = creature["spot"]
        if spot[0] == self.turn:
            more = Tool(label="More", sign="cube") | self._sheet(creature)
            attack = self._attack(spot)
            return attack | Tool(others=[more]) if attack["places"] else None
        attacker = f"{self.turn}1"
        if not self.ruleset.has_hands and attacker in self.creatures:
            return self._die(attacker, spot)
        return None

    def _attack(self, spot: str) -> Tool:
        opponents = self.ruleset.opponents[spot[0]]
        return Tool(
            label="Attack",
            sign="sword",
            ask="Who gets attacked?",
            shows=spot,
            places=[target for target in self.creatures if target[0] in opponents],
            next=self._die(spot, "#"),
        )

    def _die(self, attacker: str, target: str) -> Tool:
        step = f"attack {attacker} {target}"
        return Tool(
            ask="What did the die say?",
            seat=attacker[0],
            shows=f"{attacker} {target}",
            groups=[dice_group(step), *group_of([step_tool("Roll for me", "die", step)])],
        )

    def _place(self, spot: str) -> Tool:
        attack = number_tool("", "How much Attack?", Tool(step=f"bare {spot} # #"))
        attack["others"] = [step_tool("Skip", "onward", f"bare {spot} #")]
        return Tool(
            ask="Which Creature?",
            cards="Creature",
            next=Tool(step=f"place {spot} #"),
            others=[number_tool("Just a dial", "How much Health?", attack) | Tool(sign="heart")],
        )

    def _sheet(self, creature: CreatureView) -> Tool:
        spot, health = creature["spot"], creature["health"]
        less = Tool(step=f"dial {spot} {health - 1}", stays=True)
        dial = [
            Tool(label="−1") | (less if health > 1 else self._who(spot, f"dial {spot} 0")),
            number_tool("Set", "How much Health?", Tool(step=f"dial {spot} #")),
            Tool(label="+1", step=f"dial {spot} {health + 1}", stays=True),
        ]
        damage = [Tool(label=str(n)) | self._damage(creature, n) for n in QUICK_AMOUNTS]
        damage.append(number_tool("…", "How much damage?", self._who(spot, f"damage {spot} #")))
        boosts = [Tool(label=f"+{n}", step=f"boost {spot} {n}") for n in QUICK_AMOUNTS]
        boosts.append(number_tool("…", "How much more Attack?", Tool(step=f"boost {spot} #")))
        return Tool(
            ask=capfirst(self.words.subject(creature)),
            shows=spot,
            groups=[
                Group(look="dial", title="Health", tools=dial),
                Group(look="numbers", title="Damage", tools=damage),
                Group(look="numbers", title="Boost", tools=boosts),
                *group_of(self._changes(creature)),
            ],
        )

    def _damage(self, creature: CreatureView, amount: int) -> Tool:
        """It is put down to whoever's turn it is, unless that would cost somebody a point."""
        spot, step = creature["spot"], f"damage {creature['spot']} {amount}"
        defeats = not landing(creature["health"], creature["shield"], amount).health
        if defeats and spot[0] in self.ruleset.friends[self.turn]:
            return self._who(spot, step)
        return Tool(step=f"{step} {self.turn}")

    def _who(self, spot: str, step: str) -> Tool:
        seats = (*self.ruleset.opponents[spot[0]], spot[0])
        faces = (self._face(seat) | Tool(step=f"{step} {seat}") for seat in seats)
        return Tool(ask="Who did it?", groups=group_of(faces))

    def _face(self, letter: str) -> Tool:
        seat = self.scoreboard.seat(letter)
        assert seat
        return Tool(label=seat.name, face=seat.face_url)

    def _changes(self, creature: CreatureView) -> Iterator[Tool]:
        spot = creature["spot"]
        yield step_tool("Heal", "mend", f"heal {spot}")
        if self.ruleset.has_hands:
            attach = Tool(step=f"attach {spot} #")
            yield Tool(
                label="Upgrade", sign="upgrade", ask="Which Upgrade?", cards="Upgrade", next=attach
            )
            yield from self._power(creature)
        if spot[1] != "1":
            yield step_tool("Guard", "tower", f"guard {spot}")
        if (attack := self._attack(spot))["places"]:
            yield attack
        others = [other for other in self.spots if other != spot]
        yield aim_tool("Swap", "swap", "Where does it go?", others, f"swap {spot} #")
        yield step_tool("Discard", "bin", f"discard {spot}")
        yield Tool(label="Wrong card", sign="card") | self._place(spot)
        if self.ruleset.has_hands:
            yield step_tool("Attacks twice", "both", f"mark {spot} attack_twice")
        for slot, number in upgrades_of(creature).items():
            name, takers = self.words.card(number), [one for one in self.creatures if one != spot]
            yield step_tool(f"Lose {name}", "bin", f"detach {spot} {slot}")
            if takers:
                yield aim_tool(
                    f"Move {name}", "tornado", "Who gets it?", takers, f"swap {spot} # {slot}"
                )

    def _power(self, creature: CreatureView) -> Iterator[Tool]:
        spot, card = creature["spot"], self.scoreboard.catalogue[creature["card"]]
        aims, by_hand = (
            self.cardboard.power_aims(spot),
            step_tool("Power used", "sleep", f"used {spot}"),
        )
        if creature["power_used"]:
            yield step_tool("Power back", "star", f"ready {spot}")
            return
        if aims == [""]:
            yield step_tool("Use Power", card_signs(card)[0].picture, f"power {spot}")
        elif aims:
            places = [aim if aim in self.creatures else f"player-{aim}" for aim in aims]
            yield aim_tool(
                "Use Power", card_signs(card)[0].picture, card_text(card), places, f"power {spot} #"
            )
        if card.effects or not card.set:
            yield by_hand

    def _player(self, player: PlayerView) -> Tool:
        seat, score = player["seat"], len(player["pile"])
        tools = [
            step_tool("My turn", "die", f"turn {seat}"),
            step_tool("One more point", "trophy", f"score {seat} {score + 1}"),
        ]
        if score:
            tools.append(step_tool("One point less", "back", f"score {seat} {score - 1}"))
        if self.ruleset.has_hands and len(player["field"]) < 4:
            tools.append(step_tool("Fourth spot", "spot", f"fourth {seat}"))
        if theirs := ",".join(spot for spot in self.creatures if spot[0] == seat):
            to_all = number_tool(
                "Damage to all", "How much damage?", Tool(step=f"damage {theirs} #")
            )
            tools.append(to_all | Tool(sign="burst"))
        others = [f"player-{other}" for other in self.ruleset.seats if other != seat]
        tools += [
            aim_tool("Swap Battlefields", "swap", "With whom?", others, f"swap {seat} #"),
            Tool(label="Turn my panel", sign="tornado", spins=seat),
        ]
        return Tool(ask=self.words.names[seat], groups=group_of(tools))
