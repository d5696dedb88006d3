"""The API's schema as a page to browse."""

import re
from functools import cache
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html, format_html_join
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator
from markdown_it import MarkdownIt

Schema = dict[str, Any]

MARKDOWN = MarkdownIt("zero").enable("backticks")
# The schema lists an enum's values again in its description.
CHOICE_LINE = re.compile(r"^\* `.*$", re.MULTILINE)


class Field(NamedTuple):
    name: str
    kind: str
    about: str
    optional: bool


class Call(NamedTuple):
    method: str
    path: str
    about: str
    public: bool
    fields: list[Field]
    answers: dict[str, str]


@require_safe
def api_reference(request: HttpRequest) -> HttpResponse:
    return render(request, "api/reference.html", _outline())


@cache
def _outline() -> dict[str, Any]:
    schema = SchemaGenerator().get_schema(public=True)
    shapes = schema["components"]["schemas"]
    topics: dict[str, list[Call]] = {}
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            call = _call(method, path.removeprefix("/api/v1/"), operation, shapes)
            topics.setdefault(operation["tags"][0], []).append(call)
    described = {name: _fields(shape) for name, shape in shapes.items()}
    linked = set(re.findall(r"#shape-(\w+)", str([topics, described]))) | {"Error"}
    return {"topics": topics, "shapes": {name: described[name] for name in sorted(linked)}}


def _call(method: str, path: str, operation: Schema, shapes: Schema) -> Call:
    fields = [
        Field(f"?{it['name']}", _kind(it["schema"]), _about(it), not it.get("required"))
        for it in operation.get("parameters", [])
        if it["in"] == "query"
    ]
    if body := _content(operation.get("requestBody", {})):
        fields += _fields(shapes.get(_name(body), body))
    answers = {
        status: _kind(content) if (content := _content(answer)) else "no body"
        for status, answer in operation["responses"].items()
        if status != "4XX"
    }
    public = {} in operation.get("security", [{}])
    return Call(method.upper(), path, _about(operation), public, fields, answers)


def _fields(shape: Schema) -> list[Field]:
    if "oneOf" in shape:
        *words, whole = shape["oneOf"]
        return [*_fields(whole), *(Field("(or alone)", _kind(word), "", False) for word in words)]
    return [
        Field(name, _kind(field), _about(field), name not in shape.get("required", []))
        for name, field in shape.get("properties", {}).items()
    ]


def _kind(schema: Schema) -> str:
    """A value's type, as HTML."""
    kind: str
    if name := _name(schema):
        kind = format_html('<a href="#shape-{0}">{0}</a>', name)
    elif parts := schema.get("allOf") or schema.get("oneOf"):
        kind = format_html_join(" or ", "{}", ([_kind(part)] for part in parts))
    elif "enum" in schema:
        values = ([value] for value in schema["enum"] if value not in (None, ""))
        kind = format_html_join(" ", "<code>{}</code>", values)
    elif "items" in schema:
        kind = format_html("list of {}", _kind(schema["items"]))
    elif each := schema.get("additionalProperties"):
        kind = format_html("map to {}", _kind(each))
    else:
        word = schema.get("format") or schema.get("type", "anything")
        kind = format_html("{}", {"binary": "file", "double": "number"}.get(word, word))
    return format_html("{} or null", kind) if schema.get("nullable") else kind


def _name(schema: Schema) -> str:
    return str(schema.get("$ref", "")).rpartition("/")[2]


def _content(message: Schema) -> Schema:
    return next((content["schema"] for content in message.get("content", {}).values()), {})


def _about(described: Schema) -> str:
    return str(MARKDOWN.renderInline(CHOICE_LINE.sub("", described.get("description", ""))))
