"""Schemathesis makes up requests from the OpenAPI document, and checks each answer against it."""

import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections
from hypothesis import Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
EXAMPLES = 6


def test_made_up_requests_get_answers_that_the_document_describes(api, ids, request):
    for signal in (request_started, request_finished):  # As Django's own client does, to keep the test's transaction.
        signal.disconnect(close_old_connections)
        request.addfinalizer(lambda signal=signal: signal.connect(close_old_connections))
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", WSGIHandler())
    statuses, tried = set(), set()
    for found in schema.get_all_operations():
        operation = found.ok()
        modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

        @seed(2026)
        @settings(max_examples=EXAMPLES, phases=[Phase.generate])
        @given(st.one_of(modes))
        def send(case):
            # A made-up id would hardly ever get past the search for its record.
            if isinstance((case.path_parameters or {}).get("id"), int):
                case.path_parameters["id"] = ids[case.path.split("/")[3]]
            if "entry" in (case.path_parameters or {}):
                case.path_parameters["entry"] = ids["step"]
            response = case.call_and_validate(headers={"Authorization": f"Bearer {api.secret}"}, checks=CHECKS)
            statuses.add(response.status_code)
            tried.add(case.operation.label)

        send()
    assert len(tried) == len(list(schema.get_all_operations())) > 50
    assert {200, 201, 422} <= statuses
