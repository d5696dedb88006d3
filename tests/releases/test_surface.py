"""Every route, field, command, flag and exported name of each release is still there."""

import copy
import json

import pytest

from tests.releases import surface
from tests.releases.visiting import RECORDED

each_release = pytest.mark.parametrize("release", RECORDED, ids=lambda folder: folder.name)
LOWER_BOUNDS = ("minimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def whole(value, schema, within=()):
    """With each reference replaced by what it refers to."""
    if isinstance(value, list):
        return [whole(item, schema, within) for item in value]
    if not isinstance(value, dict):
        return value
    if name := value.get("$ref", "").rpartition("/")[2]:
        found = {} if name in within else schema["components"]["schemas"][name]
        return whole(found, schema, (*within, name))
    parts = {key: whole(part, schema, within) for key, part in value.items()}
    return parts.pop("allOf")[0] | parts if len(parts.get("allOf", ())) == 1 else parts


def shape_breaks(old, new, sent, where):
    """What is `sent` may only become looser, and what is answered may only grow."""
    if "oneOf" in old or "oneOf" in new:
        for choice in old.get("oneOf", [old]):
            if all([*shape_breaks(choice, c, sent, where)] for c in new.get("oneOf", [new])):
                yield f"{where} lost one of its forms"
        return
    if old.get("type") and old["type"] != new.get("type"):
        yield f"{where} changed type"
    if "enum" in new and (sent or "enum" in old) and not {*old.get("enum", "?")} <= {*new["enum"]}:
        yield f"{where} lost a value"
    looser, stricter = (new, old) if sent else (old, new)
    if stricter.get("nullable") and not looser.get("nullable"):
        yield f"{where} changed whether it may be null"
    for name in {*looser.get("required", ())} - {*stricter.get("required", ())}:
        yield f"{where}.{name} changed whether it is required"
    for bound in {*LOWER_BOUNDS, *UPPER_BOUNDS} & new.keys() if sent else ():
        sign = 1 if bound in LOWER_BOUNDS else -1
        if bound not in old or sign * new[bound] > sign * old[bound]:
            yield f"{where} has a tighter {bound}"
    for name, field in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from shape_breaks(field, new["properties"][name], sent, f"{where}.{name}")
        else:
            yield f"{where}.{name} is gone"
    for inner in ("items", "additionalProperties"):
        if old.get(inner):
            yield from shape_breaks(old[inner], new.get(inner) or {}, sent, f"{where}[]")


def shapes(schema):
    """{where: (shape, is it sent)} for all that goes in and out."""
    found = {}
    for path, calls in whole(schema["paths"], schema).items():
        for method, call in calls.items():
            where, given = f"{method} {path}", call.get("parameters", ())
            found[f"{where} parameters"] = (
                {
                    "properties": {each["name"]: each["schema"] for each in given},
                    "required": [each["name"] for each in given if each.get("required")],
                },
                True,
            )
            for kind, body in call.get("requestBody", {}).get("content", {}).items():
                found[f"{where} {kind}"] = body["schema"], True
            for status, answer in call["responses"].items():
                for kind, body in answer.get("content", {"": {"schema": {}}}).items():
                    found[f"{where} {status} {kind}"] = body["schema"], False
    return found


def breaks(old, new):
    now = shapes(new)
    return [
        fault
        for where, (shape, sent) in shapes(old).items()
        for fault in (
            shape_breaks(shape, now[where][0], sent, where)
            if where in now
            else [f"{where} is gone"]
        )
    ]


@each_release
def test_every_route_and_field_is_still_there(release, api):
    now = api().get("/api/v1/schema/", HTTP_ACCEPT="application/json").json()
    assert breaks(json.loads((release / "schema.json").read_text()), now) == []


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda paths, _: paths.pop("/api/v1/packs/"), "is gone"),
        (lambda _, shapes: shapes["Game"]["properties"].pop("winner"), "winner is gone"),
        (lambda _, shapes: shapes["Game"]["properties"]["id"].update(type="string"), "type"),
        (lambda _, shapes: shapes["MoveRequest"]["required"].append("why"), "required"),
    ],
)
def test_a_break_would_be_noticed(change, words):
    old = json.loads((RECORDED[0] / "schema.json").read_text())
    new = copy.deepcopy(old)
    change(new["paths"], new["components"]["schemas"])
    assert words in breaks(old, new)[0]


@each_release
def test_every_command_takes_its_flags_and_needs_no_new_one(release):
    now = surface.commands()
    for command, flags in json.loads((release / "surface.json").read_text())["commands"].items():
        assert flags.keys() <= now[command].keys(), command
        for flag, about in now[command].items():
            before = flags.get(flag, {"required": False, "choices": []})
            assert about["required"] <= before["required"], (command, flag)
            assert not about["choices"] or {*before["choices"]} <= {*about["choices"]}


@each_release
def test_every_exported_name_is_called_as_it_was(release):
    now = surface.exports()
    for name, before in json.loads((release / "surface.json").read_text())["exports"].items():
        assert [*dict(now[name])][: len(before)] == [*dict(before)], name
        assert all(dict(before).get(given) for given, needed in now[name] if needed), name
