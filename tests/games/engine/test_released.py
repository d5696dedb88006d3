"""What the first release's engine answered, it still answers."""

import json
from pathlib import Path

from games import engine
from tests.games.engine.released_calls import digests

AT_REST = {"weapon": None, "armor": None, "power_used": False, "boost": 0, "effects": []}
FORMAT_1 = {
    "format": 1, "mode": "standard", "first_game": False, "deck": ["084"], "discard": [],
    "hands": {"A": [], "B": ["110"]}, "piles": {"A": ["001", "001", "002", "002"], "B": []},
    "board": {
        "A1": {"card": "017", "health": 10, **AT_REST},
        "B1": {"card": "001", "health": 8, **AT_REST},
    },
    "sizes": {"A": 3, "B": 3},
    "stack": [
        {"type": "attack", "attacker": "A1", "target": "B1", "again": False},
        {"type": "hit", "source": "A1", "source_card": "017", "target": "B1", "damage": 8,
         "deflected": False},
    ],
    "turn": "A", "turn_number": 1, "quiet_turns": 0, "passed": 0, "decider": "B", "winner": None,
    "dice": [], "used": [], "effects": [],
}  # fmt: skip


def test_its_calls_give_the_same_json():
    assert digests() == json.loads(Path(__file__).with_name("released_calls.json").read_text())


def test_its_snapshot_is_upgraded_and_plays_on(catalogue):
    game = engine.from_json(FORMAT_1, catalogue, engine.ScriptedLuck())
    assert engine.to_json(game) == FORMAT_1 | {"format": 2, "goals": {"A": 5, "B": 5}}
    engine.play(game, "B", "pass")
    assert game.winner == "A"


def test_its_team_brawl_is_still_played_to_seven(catalogue, starter):
    saved = engine.to_json(
        engine.new_game(catalogue, starter, "team", 4, False, engine.SeededLuck(1))
    )
    del saved["goals"]
    game = engine.from_json(saved | {"format": 1}, catalogue, engine.ScriptedLuck())
    assert game.rules.goals == {"A": 7, "B": 7}
