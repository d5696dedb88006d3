"""Whole drafts in which cards are mistyped, and put right at any moment. The cardboard is
followed apart from the site, card by card."""

from collections import Counter
from dataclasses import dataclass
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from collection.binders.models import Pack as LoggedPack
from collection.binders.services import first_binder
from collection.cards.deckrules import judge_deck
from collection.cards.setfile import built_in_cards
from cubecreatures.tables.seating import SeatPlan
from drafts.models import Draft
from drafts.rules import Half
from drafts.services import corrections, lobby, packs, picks
from drafts.services.corrections import Correction, Place

# So few that most cards have twins.
KEYS = {Half.CREATURE: ["001", "001 foil", "002", "020"], Half.OTHER: ["080", "091", "092 foil"]}
HALF = {key: half for half, keys in KEYS.items() for key in keys}
NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli"]


@dataclass(eq=False)
class Cardboard:
    key: str
    owner: str
    seat: int
    typed: str
    named: str
    pack: int | None = None
    pick: int | None = None

    @property
    def is_wrong(self):
        return (self.key, self.owner) != (self.typed, self.named)


class Evening:
    def __init__(self, host, sources, luck):
        self.host, self.luck, self.sources, self.cards = host, luck, sources, []
        plans = [SeatPlan("me", name) for name in NAMES[: len(sources)]]
        self.pk = lobby.create_draft(host, plans, lobby.Settings(30, sources=sources)).pk
        real = [seat for seat, source in enumerate(sources) if source == "real"]
        for number, seat in enumerate(real * 2):
            # The first seat is short of Creatures, so that it has to borrow.
            size = 2 if seat == 0 and len(real) > 1 else 22
            halves = [Half.CREATURE] * size + [Half.OTHER] * 22
            self.open_pack(seat, [self.type_in(seat, half, list(HALF)) for half in halves], number)
        self.draft = lobby.start(self.pk, host)

    def type_in(self, seat, half, could_be):
        typed, named, luck = self.luck.choice(KEYS[half]), NAMES[seat], self.luck
        key = luck.choice(could_be) if luck.random() < 0.1 else typed
        owner = luck.choice(["Gran", "Ana"]) if luck.random() < 0.06 else named
        self.cards.append(Cardboard(key, owner, seat, typed, named))
        return self.cards[-1]

    def open_pack(self, seat, cards, number):
        typed, binder = Counter(card.typed for card in cards), first_binder(self.host).pk
        draft = packs.add_pack(self.pk, self.host, "ABCDE"[seat], typed, str(number), binder)
        for card in cards:
            card.pack = draft.opened[-1].pk

    def in_pool(self, copy):
        pool = (card for card in self.cards if card.pick is None)
        return next((card for card in pool if (card.typed, card.seat, card.named) == copy), None)

    def pick(self):
        position, chosen = self.draft.position, []
        for half in Half:
            if self.sources[position.turn] == "table":
                chosen.append((self.type_in(position.turn, half, KEYS[half]).typed, position.turn))
            else:
                chosen.append(self.luck.choice(position.choices(half))[:2])
        keys, seats = [key for key, _ in chosen], ["ABCDE"[seat] for _, seat in chosen]
        self.draft = picks.pick(self.pk, self.host, self.draft.version, *keys, *seats)
        for copy in self.draft.log[-1].pair:
            self.in_pool(copy).pick = self.draft.log[-1].pk

    def take_back(self):
        last = self.draft.log[-1].pk
        self.draft = picks.take_back(self.pk, self.host, last)
        self.cards = [card for card in self.cards if card.pack or card.pick != last]
        for card in self.cards:
            card.pick = None if card.pick == last else card.pick

    def correct(self, card):
        place = Place(card.typed, card.pick, card.pack, card.named)
        correction, stand_in = Correction(card.key, card.owner), None
        twin = (
            card.pick and card.key == card.typed and self.in_pool((card.key, card.seat, card.owner))
        )
        if card.pick and HALF[card.key] != HALF[card.typed]:
            copy = corrections.find_card(self.draft, self.host, place).stand_ins[0]
            correction = Correction(card.key, card.owner, copy.key, "ABCDE"[copy.seat])
            stand_in = self.in_pool(copy)
        self.draft = corrections.correct_card(self.pk, self.host, place, correction)
        if other := stand_in or twin:
            other.pick, card.pick = card.pick, None
        if not twin:
            card.typed, card.named = card.key, card.owner

    def check(self):
        self.draft = Draft.objects.get(pk=self.pk)
        position, pairs = self.draft.position, len(self.draft.log)
        verdict = judge_deck(position.centre, built_in_cards())
        assert (verdict.creatures, verdict.others) == (pairs, pairs)
        pools = Counter((c.typed, c.seat, c.named) for c in self.cards if c.pick is None)
        assert Counter(copy for pool in position.pools for copy in pool) == pools
        if self.draft.status == "finished":
            assert verdict.legal
            assert self.draft.decks.get().cards == position.centre


def run(host, sources, seed):
    luck = Random(seed)
    evening = Evening(host, sources, luck)
    while (wrong := [c for c in evening.cards if c.is_wrong]) or not evening.draft.is_over:
        chance = luck.random()
        if chance < 0.06 and evening.draft.log:
            evening.take_back()
        elif wrong and (chance < 0.3 or evening.draft.is_over):
            evening.correct(luck.choice(wrong))
        elif not evening.draft.is_over:
            evening.pick()
        evening.check()
    home = {}
    for card in filter(lambda card: card.pick, evening.cards):
        home.setdefault(card.owner, Counter())[card.key] += 1
    assert evening.draft.position.sort_back() == home
    for pack in evening.draft.opened:
        held = Counter(card.key for card in evening.cards if card.pack == pack.pk)
        assert LoggedPack.objects.get(pk=pack.logged_pack).cards == pack.cards == held


@pytest.mark.parametrize("evenings", [3, pytest.param(40, marks=pytest.mark.slow)])
def test_the_deck_is_always_legal_and_every_card_goes_home(parent, evenings):
    @settings(max_examples=evenings, suppress_health_check=list(HealthCheck))
    @given(st.lists(st.sampled_from(["real", "table"]), min_size=2, max_size=5), st.integers())
    def every_evening(sources, seed):
        run(parent, sources, seed)

    every_evening()
