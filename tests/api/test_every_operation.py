"""What must hold of every operation, tried on each that the OpenAPI document lists."""

import json
from contextlib import contextmanager
from copy import deepcopy

import jsonschema
import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from outfall.web.api import tokens
from outfall.web.api.models import Scope
from outfall.web.api.v1.routes import described
from outfall.web.towns.actions import add_town
from outfall.web.towns.models import LogEntry, Membership, Role
from tests.api.caller import Caller, requests
from tests.conftest import read_rulebook

ABOVE_THE_SCOPE = {
    "list_log": Role.ADMINISTRATOR,
    **dict.fromkeys(("close_case", "reopen_case", "open_permit", "add_plan"), Role.COORDINATOR),
}
BAD_VALUES = ["a\0b\ud800", "x" * 20_000, 10**30, -1e308, "0001-01-01", "9999-12-31 23:59", None, [{}]]


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def test_each_answers_as_described_and_a_write_sent_twice_is_logged_once_with_its_token(api, ids):
    for operation, method, path, body in requests(ids):
        with undone():
            before = LogEntry.objects.count()
            response = api.send(method, path, body, key="first")
            assert response.status_code in (200, 201), (path, response.text)
            assert response["Cache-Control"] == "private, no-store"
            if content := operation["responses"][str(response.status_code)]["content"].get("application/json"):
                schema = content["schema"] | {"components": described()["components"]}
                jsonschema.Draft202012Validator(schema).validate(response.json())
            logged = list(LogEntry.objects.order_by("number").values_list("who", flat=True)[before:])
            if operation["x-scope"] in ("read", "calculate"):
                assert not logged, path
                continue
            assert set(logged) == {f"Ada Alder (by token {api.token.pk}, “Sync”)"}, path
            assert api.ok(method, path, body, key="first") == response.json(), path
            assert LogEntry.objects.count() == before + len(logged), path


def test_each_refuses_no_token_a_revoked_one_and_a_wrong_scope(api, ids, administrator, actor_for):
    actor = actor_for(administrator)
    lacking = {scope: Caller(actor, set(Scope) - {scope}) for scope in Scope}
    reporter, revoked, nobody = Caller(actor, [Scope.OPEN311]), Caller(actor), Caller(actor)
    tokens.revoke_token(actor, revoked.token)
    nobody.secret = ""
    nobody.client.force_login(administrator, "django.contrib.auth.backends.ModelBackend")
    before = LogEntry.objects.count()
    for operation, *request in requests(ids):
        assert nobody.refused(*request) == revoked.refused(*request) == (401, "bad_token", None), request
        assert lacking[operation["x-scope"]].refused(*request) == (403, "forbidden", None), request
        assert reporter.refused(*request) == (403, "forbidden", None), request
    assert LogEntry.objects.count() == before


@pytest.mark.parametrize("role", [Role.READ_ONLY, Role.INSPECTOR])
def test_each_follows_the_role_that_the_owner_has_now(api, ids, administrator, role):
    Membership.objects.filter(user=administrator).update(role=role)
    for operation, method, path, body in requests(ids):
        name, writes = operation["operationId"], method != "GET" and "/calculations/" not in path
        needed = ABOVE_THE_SCOPE.get(name, Role.INSPECTOR if writes else Role.READ_ONLY)
        assert operation["x-role"] == needed.label.lower()
        if name == "record_step":
            body = body | {"event": "notice_issued", "values": {}}
            needed = Role.COORDINATOR
        with undone():
            status = api.send(method, path, body).status_code
        assert status in ((200, 201) if role >= needed else (403,)), (name, status)


def test_each_keeps_another_town_out(ids, make_user, actor_for, town, now):
    other = add_town(read_rulebook("chicopee-ma") | {"id": "twin-ma"}, now)[0]
    stranger, before = (
        Caller(actor_for(make_user(other, Role.ADMINISTRATOR))),
        LogEntry.objects.filter(town=town).count(),
    )
    pointing = {"open_case", "open_permit", "add_property", "record_inspection", "add_sample"}
    for operation, method, path, body in requests(ids):
        with undone():
            response = stranger.send(method, path, body)
            assert LogEntry.objects.filter(town=town).count() == before
        if any(one["in"] == "path" for one in operation["parameters"]):
            assert response.status_code == 404, path
        elif operation["operationId"] in pointing:
            assert "This town has none with the id" in response.json()["error"], path
        else:
            assert response.status_code in (200, 201), path
            assert not any(word in response.text for word in ("Olive", "Hidden Way", "OF-1", "Foam", "Ada")), path
            if path.split("/")[3] in (*ids, "permits", "due-dates", "screenings") and method == "GET":
                assert response.json()["count"] == 0, path


def test_each_list_takes_as_many_queries_for_three_rows_as_for_one(api, fill):
    ids = fill()
    lists = [path for one, _, path, _ in requests(ids) if one["operationId"].startswith("list_")]

    def queries(path):
        api.get(path)
        with CaptureQueriesContext(connection) as made:
            api.get(path)
        return len(made)

    few = {path: queries(path) for path in lists}
    for more in (fill(), fill()):
        api.post(f"/cases/{ids['cases']}/notes", {"files": [more["files"]]})
    assert {path: queries(path) for path in lists} == few
    assert max(count for path, count in few.items() if "duties" not in path) <= 10


def spoiled(body):
    """``body`` with each of its values in turn made bad."""
    for key, value in body.items() if isinstance(body, dict) else enumerate(body) if isinstance(body, list) else ():
        for bad in (*BAD_VALUES, *spoiled(value)):
            copy = deepcopy(body)
            copy[key] = bad
            yield copy


def test_no_bad_value_is_a_fault_of_the_server(api, ids):
    faults = []
    for operation, method, path, body in requests(ids):
        tries = [(path, one) for one in spoiled(body)]
        for name in (one["name"] for one in operation["parameters"] if one["in"] == "query"):
            if name not in ("limit", "after") or path.endswith(("/cases", "/due-dates")):
                tries += [(f"{path}?{name}={bad}", body) for bad in ("%00%ED%A0%80", "9" * 30, "9999-12-31")]
        for address, sent in tries:
            with undone():
                response = api.send(method, address, sent)
            if response.status_code not in (200, 201, 409, 422):
                faults.append(f"{response.status_code} {address} {json.dumps(sent)[:200]}")
    assert not faults, "\n".join(faults)
