import pytest

from collection.binders import changes, services
from collection.binders.filling import found_by_packs
from collection.binders.progress import main_set_of
from collection.binders.undoing import undo

MAIN = {f"{number:03}": 1 for number in range(1, 111)}


def test_the_headline_is_the_main_set_everywhere(pages, parent, binder):
    changes.adjust(binder, {**dict(list(MAIN.items())[6:]), "LE001 foil": 1})
    binder.set_shared(True)
    paths = ("", "full-set/", "checklist/", f"shared/{binder.share_token}/")
    for path in ("/", *(f"/collection/{path}" for path in paths)):
        assert "104 of 110" in pages(parent).get(path).text, path
    assert "6 to go: about 23 more packs, or trade for" in pages(parent).get("/collection/").text
    assert "our assumption" in pages(parent).get("/collection/full-set/").text


def test_the_api_forecasts_the_binder_that_is_asked_for(api, parent, outsider, binder, sisters):
    changes.adjust(sisters, {**MAIN, "001": 0, "002": 0, "002 foil": 1})
    path = "/api/v1/collection/forecast/"
    assert api(parent).get(path).json()["missing"] == 110
    assert api(parent).get(path, {"binder": sisters.pk}).json() == {
        **{"missing": 1, "cards": {"001": 1}, "not_in_packs": 0},
        **{"median_packs": 8, "packs_90": 24, "chance_of_new": pytest.approx(6 / 65)},
    }
    assert api(outsider).get(path, {"binder": sisters.pk}).status_code == 404


def test_a_full_set_needs_no_packs(api, pages, parent, binder):
    changes.adjust(binder, MAIN)
    assert not any(api(parent).get("/api/v1/collection/forecast/").json().values())
    assert "You have the full set!" in pages(parent).get("/collection/full-set/").text


def test_the_chart_follows_packs_through_corrections_and_undoing(binder, catalogue):
    changes.adjust(binder, {"001": 1, "LE001 foil": 1})
    services.log_pack(binder, {"001 foil": 1, "002": 1})
    changes.correct_pack(services.log_pack(binder, {"003": 1}), {"003": 1, "004": 2})
    services.log_pack(binder, {"005": 1})
    undo(binder.entries.first())
    assert found_by_packs(binder, main_set_of({}, catalogue)) == [(0, 1), (1, 2), (2, 4)]
