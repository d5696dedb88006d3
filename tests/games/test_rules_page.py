import re

import pytest
from django.template import Context, Template
from django.utils.html import escape

from collection.cards import publisher
from collection.cards.wording import WORDINGS
from games.rulebook.book import answers
from games.rulebook.glossary import MEANINGS


@pytest.fixture
def page_text(pages):
    return pages().get("/games/rules/").text


def test_every_effect_is_shown_on_a_card_with_our_ruling(page_text, catalogue):
    listed = page_text.partition('id="what-cards-can-do"')[2]
    cards = [catalogue[number] for number in re.findall(r'data-number="(\w+)"', listed)]
    assert {effect.name for card in cards for effect in card.effects} == set(WORDINGS)
    assert all(escape(wording.ruling) in listed for wording in WORDINGS.values())


def test_every_word_of_the_glossary_is_explained(page_text):
    assert [word for word, meaning in MEANINGS.items() if escape(meaning) not in page_text] == []


def test_the_publishers_rules_are_linked(page_text):
    assert f'href="{publisher.RULES_URL}"' in page_text


def test_a_term_used_twice_opens_its_own_meaning_each_time():
    html = Template('{% term "Guard" %}{% term "guards" %}').render(Context())
    ids = re.findall(r' id="(.*?)"', html)
    assert len(set(ids)) == 2
    assert re.findall(r'class="term" popovertarget="(.*?)"', html) == ids


def test_links_to_its_sections_still_work(page_text):
    anchors = """the-cards getting-ready your-turn attacking winning weapons-armor-and-shields
        reactions ways-to-play decks-and-drafts what-cards-can-do"""
    assert [anchor for anchor in anchors.split() if f'id="{anchor}"' not in page_text] == []


def test_every_answer_is_on_the_page(page_text):
    text = re.sub(
        r'<button[^>]*class="term"[^>]*>(.*?)</button>.*?</button></span>', r"\1", page_text
    )
    assert [id for id, answer in answers().items() if escape(answer.sentence) not in text] == []


def test_the_box_answers_and_keeps_a_question_as_text(pages):
    page = pages().get("/games/rules/", {"q": '"><b>do they hit back'}).text
    assert "<summary>Do they hit back?</summary>" in page
    assert '"><b>do' not in page


def test_the_box_says_when_nothing_fits(pages):
    found = pages().get("/games/rules/?q=pizza", headers={"HX-Target": "referee-found"}).text
    assert "Nothing fits" in found and "<html" not in found


def test_two_cards_with_no_rule_between_them_say_so(pages):
    assert "no special rule" in pages().get("/games/rules/?by=cards&card=094&card=078").text


def test_anyone_may_ask_through_the_api(pages):
    def first(query):
        return pages().get(f"/api/v1/rules/?{query}").json()["results"][:1]

    assert first("q=do+they+hit+back") == [
        {
            "id": "hit-back",
            "question": "Do they hit back?",
            "answer": "No. The Creature that is attacked never hits back.",
            "ours": False,
        }
    ]
    assert first("q=how+many+cards+can+I+hold")[0]["ours"] is True
    assert first("card=076&card=051")[0]["id"] == "shield-direct"
    assert first("q=pizza") == first("q=") == first("") == []


@pytest.mark.parametrize("query", ["q=" + "a" * 301, "card=999", "card=001&card=002&card=003"])
def test_a_bad_question_is_refused(query, pages):
    for address in ("/api/v1/rules/?", "/games/rules/?by=cards&"):
        assert pages().get(address + query).status_code == 400
