import re

import pytest
from django.template import Context, Template
from django.utils.html import escape

from collection.cards import publisher
from collection.cards.wording import WORDINGS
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
