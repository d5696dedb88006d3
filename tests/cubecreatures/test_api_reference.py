import re

import pytest


@pytest.fixture
def page(pages):
    return pages().get("/api/").text


def test_every_call_of_the_schema_is_on_the_page(page, api):
    paths = api().get("/api/v1/schema/", HTTP_ACCEPT="application/json").json()["paths"]
    calls = {(method.upper(), path[8:]) for path in paths for method in paths[path]}
    assert set(re.findall(r"<summary><span>(\w+) <code>(.*?)<", page)) == calls


def test_every_link_on_the_page_leads_to_its_shape(page):
    links = set(re.findall(r'href="#(shape-\w+)"', page))
    assert "shape-Game" in links
    assert links == set(re.findall(r'id="(shape-\w+)"', page))


def test_a_call_names_its_fields_and_their_choices(page):
    call = page.split("POST <code>games/</code>")[1].split("</details>")[0]
    assert "<dt><code>mode</code></dt><dd><code>standard</code>" in call
    assert "It needs no token" not in call
