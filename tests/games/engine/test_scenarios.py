from pathlib import Path

import pytest

from collection.cards.setfile import built_in_cards
from games.engine.scenario import read_scenarios, run_scenario

FILES = sorted((Path(__file__).parents[2] / "scenarios").glob("*.txt"))
SCENARIOS = [s for file in FILES for s in read_scenarios(file.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.title)
def test_scenario(scenario):
    run_scenario(scenario, built_in_cards())


def test_no_scenario_goes_missing():
    assert len(SCENARIOS) >= 165
