from pathlib import Path

import pytest

from collection.cards.wording import WORDINGS
from games.engine.scenario import read_scenarios, run_scenario
from games.rulebook.book import answers, kinds_of
from games.rulebook.reading import WORDS

FILES = (Path(__file__).parents[2] / "scenarios").glob("*.txt")
SHARED = {s.title: s for file in FILES for s in read_scenarios(file.read_text(encoding="utf-8"))}
ANSWERS = answers().values()


@pytest.mark.parametrize("answer", [a for a in ANSWERS if a.scenario], ids=lambda a: a.id)
def test_the_engine_agrees(answer, catalogue):
    if "\n" in answer.scenario:
        [scenario] = read_scenarios(f"== {answer.id}\n{answer.scenario}")
    else:
        scenario = SHARED[answer.scenario]
    run_scenario(scenario, catalogue)


def test_every_effect_has_an_answer_with_a_scenario():
    covered = {kind for answer in ANSWERS if answer.scenario for kind in answer.about.split()}
    wild = tuple(kind[:-1] for kind in covered if kind.endswith("*"))
    assert [name for name in WORDINGS if name not in covered and not name.startswith(wild)] == []


def test_answers_name_only_real_effects_and_types(catalogue):
    kinds = {kind for card in catalogue.values() for kind in kinds_of(card)}
    named = {
        kind for answer in ANSWERS for kind in " ".join((answer.about, *answer.between)).split()
    }
    assert {kind for kind in named if not kind.endswith("*")} <= kinds
    assert set(WORDS["effects"]) <= set(WORDINGS)


def test_answers_are_short_and_well_formed():
    for answer in ANSWERS:
        assert answer.verdict in ("Yes", "No", ""), answer.id
        assert 0 < len(answer.sentence) <= 160, answer.id
        assert len(answer.between) in (0, 2), answer.id
        assert answer.phrasings, answer.id
