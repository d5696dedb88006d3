"""Schemathesis, seeded and given real ids, against the API's own description."""

import re

import pytest
import schemathesis
from django.core.management import call_command
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, transaction
from django.urls import resolve
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from cubecreatures.accounts.services import replace_token
from tests.support.world import address_of, make_world

EXAMPLES = 10
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture
def schema(db, tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", file=tmp_path / "api.yaml")
    # As Django's own test client does, so that the test's transaction outlives a request.
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield schemathesis.openapi.from_wsgi("/api/v1/schema/", get_wsgi_application())
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


@pytest.mark.slow
def test_no_request_gets_a_500_or_an_answer_that_breaks_the_schema(schema, parent, friend):
    world = make_world(parent, friend)
    # Calling the application directly, Schemathesis asks for gzip but can't unpack it.
    headers = {"Authorization": f"Token {replace_token(parent)}", "Accept-Encoding": "identity"}
    accepted = set()

    def try_out(operation, mode):
        route = resolve(re.sub(r"\{\w+\}", "1", operation.path))
        real = resolve(address_of(route.view_name, route.kwargs, world)).kwargs
        ids = dict(zip(re.findall(r"\{(\w+)\}", operation.path), real.values(), strict=True))

        @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=HealthCheck)
        @given(operation.as_strategy(generation_mode=mode, path_parameters=ids))
        def call(case):
            with transaction.atomic():
                answer = case.call(headers=headers)
                transaction.set_rollback(True)
            case.validate_response(answer, checks=CHECKS)
            if answer.status_code < 300:
                accepted.add(operation.label)

        call()

    operations = [found.ok() for found in schema.get_all_operations()]
    for operation in operations:
        try_out(operation, GenerationMode.POSITIVE)
        if operation.body or operation.query:
            try_out(operation, GenerationMode.NEGATIVE)
    # Refusals alone would prove little of the schema.
    assert len(accepted) > len(operations) / 2
