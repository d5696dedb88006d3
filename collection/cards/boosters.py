"""Simulated booster packs. The publisher gives no pack size or odds, so these are assumptions."""

from dataclasses import dataclass
from random import Random

from collection.cards.card import BOOSTER_RARITIES, FOIL, MAIN_SET, Card, Catalogue, Rarity
from collection.cards.cardmap import key_of, plainest_key

LONGEST_ODDS = 1000


@dataclass(frozen=True, slots=True)
class Odds:
    commons: int = 6
    uncommons: int = 3
    rares: int = 1
    ultra_rare_one_in: int = 6
    """Each Rare is an Ultra-Rare instead, one time in this many."""
    foils: int = 1

    @property
    def size(self) -> int:
        return self.commons + self.uncommons + self.rares


def odds_problem(odds: Odds, catalogue: Catalogue) -> str:
    """Why no pack can have these odds, or nothing."""
    sheets = sheets_of(catalogue)
    most_rares = min(len(sheets[Rarity.RARE]), len(sheets[Rarity.ULTRA_RARE]))
    if odds.rares < 1:
        return "Every pack has at least one Rare or Ultra-Rare."
    for count, most, name in (
        (odds.commons, len(sheets[Rarity.COMMON]), "Commons"),
        (odds.uncommons, len(sheets[Rarity.UNCOMMON]), "Uncommons"),
        (odds.rares, most_rares, "Rares"),
    ):
        if not 0 <= count <= most:
            return f"A pack never has a card twice, so it has room for {most} {name} at most."
    if not 1 <= odds.ultra_rare_one_in <= LONGEST_ODDS:
        return f"An Ultra-Rare can come from one time in 1 to one time in {LONGEST_ODDS:,}."
    if not 0 <= odds.foils <= odds.size:
        return f"A pack of {odds.size} cards can have 0 to {odds.size} foils."
    return ""


def open_pack(catalogue: Catalogue, odds: Odds, luck: Random) -> dict[str, int]:
    """A card map, from the Commons to the rarest. A rarity that is short gives what it has."""
    ultra_rares = sum(luck.randrange(odds.ultra_rare_one_in) == 0 for _ in range(odds.rares))
    counts = (odds.commons, odds.uncommons, odds.rares - ultra_rares, ultra_rares)
    cards = [
        card
        for sheet, count in zip(sheets_of(catalogue).values(), counts, strict=True)
        for card in luck.sample(sheet, min(count, len(sheet)))
    ]
    shiny = [card.number for card in cards if FOIL in card.finishes]
    foils = luck.sample(shiny, min(odds.foils, len(shiny)))
    return {
        key_of(card.number, True) if card.number in foils else plainest_key(card): 1
        for card in cards
    }


def sheets_of(catalogue: Catalogue) -> dict[Rarity, list[Card]]:
    sheets: dict[Rarity, list[Card]] = {rarity: [] for rarity in BOOSTER_RARITIES}
    for card in catalogue.values():
        if card.set == MAIN_SET and card.rarity in sheets and card.playable:
            sheets[card.rarity].append(card)
    return sheets
