from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from games import engine

TYPES = {get_args(get_type_hints(kind)["type"])[0] for kind in get_args(engine.Event)}


def test_every_type_of_event_is_in_the_union():
    classes = [kind for kind in vars(engine.events).values() if isinstance(kind, type)]
    tagged = {kind for kind in classes if "type" in get_type_hints(kind)} - {engine.TargetInfo}
    assert tagged == set(get_args(engine.Event))
    assert len(TYPES) == len(tagged)


def test_only_luck_and_new_cards_block_undo():
    assert {name for name in TYPES if engine.blocks_undo([{"type": name}])} == {
        "roll", "reroll", "shuffle", "draw", "turn_up", "steal", "discard_hand", "swap_hands",
    }  # fmt: skip


def test_an_unknown_event_is_not_passed_over():
    with pytest.raises(AssertionError, match="peek"):
        engine.blocks_undo([{"type": "peek"}])


def test_the_manual_lists_every_event():
    manual = (Path(__file__).parents[3] / "docs" / "engine.md").read_text(encoding="utf-8")
    assert not {name for name in TYPES if f"`{name}`" not in manual}
