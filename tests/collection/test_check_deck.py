import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent / "lists/samples"
MANAGE = Path(__file__).parents[2] / "manage.py"


@pytest.fixture
def check_deck(tmp_path):
    def run(*arguments, stdin=b""):
        done = subprocess.run(
            [sys.executable, MANAGE, "check_deck", *arguments],
            input=stdin,
            capture_output=True,
            env=os.environ | {"CUBECREATURES_DATA": str(tmp_path)},
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


def test_the_starter_set_is_legal_with_no_database(check_deck, tmp_path):
    status, out, _ = check_deck(SAMPLES / "starter.txt", "--json")
    cards = json.loads((SAMPLES / "expected.json").read_text())["starter.txt"]["cards"]
    verdict = {"total": 60, "creatures": 30, "legal": True, "problems": [], "unread": []}
    assert (status, json.loads(out)) == (0, {"cards": cards, **verdict})
    assert not list(tmp_path.rglob("*.sqlite*"))


def test_a_short_deck_on_standard_input_exits_1_with_the_cure(check_deck):
    status, out, _ = check_deck("-", stdin=(SAMPLES / "workbook.xlsx").read_bytes())
    assert status == 1
    assert "Add 27 Creatures and 26 other cards" in out


def test_an_unread_line_exits_2_with_a_suggestion(check_deck):
    status, out, _ = check_deck("-", stdin=(SAMPLES / "starter.txt").read_bytes() + b"Rolly")
    assert status == 2
    assert "Line 42: Rolly" in out
    assert "Perhaps: 020 Roly" in out


def test_a_missing_file_exits_2_and_still_answers_in_json(check_deck):
    status, out, error = check_deck("nowhere.txt", "--json")
    assert (status, json.loads(out)["legal"]) == (2, False)
    assert "Can't open nowhere.txt" in error


def test_a_question_exits_2_and_its_cards_wait_for_the_answer(check_deck):
    text = (SAMPLES / "starter.txt").read_bytes() + b"Maybe:\nRoly\nGary"
    status, out, _ = check_deck("-", "--json", stdin=text)
    [asked] = json.loads(out)["unread"]
    assert (status, json.loads(out)["total"]) == (2, 60)
    assert check_deck("-", "--answer", f"{asked['question']}=ignore", stdin=text)[0] == 0
