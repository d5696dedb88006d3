import subprocess
import sys
from pathlib import Path

import pytest

from games.rulebook.book import answers
from games.rulebook.referee import about, ask

PRACTICE = Path(__file__).parent / "practice.txt"


def ids(found):
    return [answer.id for answer in found]


def test_each_answers_own_question_finds_it(catalogue):
    lost = [a.id for a in answers().values() if a not in ask(a.question, catalogue)[:2]]
    assert lost == []


def test_nine_in_ten_practice_questions_are_answered_in_the_first_two(catalogue):
    lines = PRACTICE.read_text(encoding="utf-8").splitlines()
    cases = [line.split(" -> ") for line in lines if not line.startswith("#")]
    phrasings = {text.lower() for answer in answers().values() for text in answer.phrasings}
    assert not phrasings & {question.lower() for question, _ in cases}
    missed = [q for q, right in cases if not {*right.split()} & {*ids(ask(q, catalogue)[:2])}]
    assert len(missed) <= len(cases) / 10, missed


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("do they hit back?", "hit-back"),
        ("can you nope a nope?", "nope-a-nope"),
        ("we ran out of cards", "deck-out"),
        ("WAT DUS A SHEELD DO", "shield"),
        ("what does spike trapp do", "card-085"),
        ("LE005", "card-LE005"),
        ("what does card 76 do", "card-076"),
        ("is 100 cards ok for a deck", "deck-size"),
        ("can legend miror bounce turkey of death", "direct-damage"),
    ],
)
def test_a_childs_words_find_the_answer(question, first, catalogue):
    assert ask(question, catalogue)[0].id == first


@pytest.mark.parametrize(
    "question",
    [
        "what's for dinner",
        "can I have a cookie",
        "who is the president",
        "zzqx",
        "???",
        "can I",
        "🎲",
    ],
)
def test_nothing_fits_what_is_not_about_the_game(question, catalogue):
    assert ask(question, catalogue) == []


@pytest.mark.parametrize(
    ("numbers", "first"),
    [
        ("076 051", "shield-direct"),
        ("091 051", "direct-damage"),
        ("091 003", "hit-reactions-only"),
        ("091 017", "bounce-size"),
        ("086 086", "nope-a-nope"),
        ("085 076", "shield-discard"),
        ("017 078", "double"),
        ("097", "card-097"),
    ],
)
def test_picked_cards_lead_with_what_applies(numbers, first, catalogue):
    cards = [catalogue[number] for number in numbers.split()]
    assert about(cards)[0].id == about(cards[::-1])[0].id == first


def test_the_command_prints_two_answers_without_django():
    program = (
        "import runpy, sys; runpy.run_module('games.rulebook'); assert 'django' not in sys.modules"
    )
    done = subprocess.run(
        [sys.executable, "-c", program],
        input="we ran out of cards\nzzqx\n",
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
        check=True,
    )
    firsts = [line.strip().partition(":")[0] for line in done.stdout.splitlines()]
    assert firsts == ["we ran out of cards", "deck-out", "empty-hand", "zzqx", "Nothing fits."]
