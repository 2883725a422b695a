"""An integrator's work, and their mistakes."""

import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from outfall.web.files.models import StoredFile
from outfall.web.matters.models import Matter
from outfall.web.places.models import Person
from outfall.web.records.sealing import seal_file
from outfall.web.towns.models import Role
from tests.api.caller import Caller


@pytest.fixture
def bolton(make_town, make_user, actor_for, set_clock):
    return Caller(actor_for(make_user(make_town("bolton-ct"), Role.COORDINATOR)))


def test_a_notice_starts_its_appeal_period_and_a_correction_moves_it(bolton):
    path = f"/cases/{bolton.post('/cases', {'address': '1 Elm Way', 'summary': 'Oil'})['id']}"
    party = bolton.post(f"{path}/parties", {"new_person": {"name": "Pat Pine"}})["id"]
    step = {"version": bolton.get(path)["version"], "event": "violation_found", "at": "2026-05-11 08:00"}
    found = bolton.post(f"{path}/steps", step)
    assert found["happened_at"] == "2026-05-11T08:00:00-04:00"
    notice = {"event": "notice_issued", "at": "2026-05-11", "note": "First"}
    stale = bolton.send("POST", f"{path}/steps", step | notice)
    assert (stale.status_code, stale.json()["code"], stale.json()["version"]) == (409, "changed", found["version"])
    issued = bolton.post(f"{path}/steps", notice | {"version": found["version"]})

    def appeal():
        [own] = bolton.get(f"{path}/docket")["dockets"]
        return own["party"], next(clock["due"] for clock in own["docket"]["clocks"] if clock["id"] == "appeal")

    assert appeal() == (party, "2026-05-26")  # Fifteen days.
    mending = {"version": issued["version"], "at": "2026-05-12", "reason": "Misread"}
    mended = bolton.post(f"{path}/entries/{issued['id']}/correct", mending)
    assert (mended["origin"], mended["note"], appeal()) == (issued["id"], "First", (party, "2026-05-27"))
    entries = bolton.get(f"{path}/entries")["items"]
    assert [one["stands"] for one in entries if one["event"] == "notice_issued"] == [False, True]
    dues = bolton.get("/due-dates?since=2026-05-27&until=2026-05-27&side=respondent")["items"]
    assert [one["clock"] for one in dues] == ["appeal"]


def test_a_step_that_would_not_stand_needs_its_findings_seen_and_a_reason(api, ids):
    path = f"/cases/{ids['cases']}/steps"
    step = {"version": ids["version"], "at": "2026-05-05 10:00", "event": "show_cause_served"}
    step["values"] = {"method": "first_class_mail"}
    refusal = api.send("POST", path, step).json()
    assert refusal["code"] == "would_not_stand", refusal
    assert "The show-cause notice was not properly served" in [one["label"] for one in refusal["findings"]]
    step["acknowledged"] = [one["key"] for one in refusal["findings"]]
    assert api.refused("POST", path, step) == (409, "would_not_stand", "reason")
    assert api.post(path, step | {"reason": "It was sent so"})["reason"] == "It was sent so"


def test_a_payment_shows_in_the_ledger(api, ids):
    path = f"/cases/{ids['cases']}"
    for event, values in (
        ("notice_served", {"method": "hand"}),
        ("ticket_issued", {"amount": "$100", "offense_date": "2026-05-04"}),
        ("fine_paid", {"amount": 40}),
    ):
        step = {"version": api.get(path)["version"], "event": event, "at": "2026-05-05 10:00", "values": values}
        if findings := api.send("POST", f"{path}/steps", step).json().get("findings"):
            api.post(f"{path}/steps", step | {"acknowledged": [one["key"] for one in findings], "reason": "So"})
    ledger = api.get(f"{path}/ledger")
    assert [(one["party"], one["owed"]) for one in ledger["balances"]] == [(ids["party"], "60.00")]
    assert [(one["amount"], one["balance"]) for one in ledger["lines"]] == [("100.00", "100.00"), ("-40.00", "60.00")]


def test_a_change_leaves_the_other_keys_alone(api, ids):
    path = f"/cases/{ids['cases']}"
    before = api.get(path)
    after = api.ok("PATCH", path, {"version": ids["version"], "complainant": {"phone": "555-0100"}, "assignee": None})
    assert after["complainant"] == {"name": "Cora Caller", "phone": "555-0100", "email": ""}
    assert {key for key in after if after[key] != before[key]} == {"complainant", "assignee", "version"}
    assert api.refused("PATCH", path, {"version": ids["version"], "summary": "Late"}) == (409, "changed", "version")
    moved = api.ok("PATCH", f"/structures/{ids['structures']}", {"version": 1, "lon": -72.5, "lat": 42})
    assert (moved["kind"], moved["name"], moved["lat"]) == ("outfall", "OF-1", 42)


def test_filters_narrow_each_list(api, ids):
    expected = {
        "/cases": 3,
        "/cases?show=closed": 1,
        "/cases?kind=permit": 1,
        f"/cases?person={ids['people']}&until=2026-05-01": 1,
        "/cases?q=shops": 1,
        "/permits?show=applying": 1,
        "/permits?show=ended": 0,
        "/people?q=olive": 1,
        "/structures?kind=manhole": 0,
        "/inspections?checklist=dry-weather": 1,
        "/samples?since=2026-05-05": 0,
        "/complaints?show=waiting": 1,
        "/complaints?show=cases": 0,
        "/letters?state=issued": 0,
        "/plans?archived=false": 1,
    }
    assert {path: api.get(path)["count"] for path in expected} == expected
    assert api.get("/samples")["items"][0]["results"][0].items() >= {"qualifier": "<", "value": 10}.items()


def test_pages_miss_nothing_when_rows_come_and_go(api):
    made = [api.post("/people", {"name": f"Person {name}"})["id"] for name in "EDCBA"]
    page = api.get("/people?limit=2&q=person")
    seen = [one["id"] for one in page["items"]]
    api.ok("PATCH", f"/people/{made[0]}", {"version": 1, "name": "Someone else"})
    made.append(api.post("/people", {"name": "A person"})["id"])
    while page["next"]:
        page = api.get(page["next"])
        seen += [one["id"] for one in page["items"]]
    assert seen == made


def test_a_key_serves_one_request_of_one_token(api, administrator, actor_for):
    assert api.refused("POST", "/people", {"name": ""}, key="1") == (422, "invalid", "name")
    api.post("/people", {"name": "Pat"}, key="1")
    assert api.refused("POST", "/people", {"name": "Sam"}, key="1") == (409, "key_reused", "Idempotency-Key")
    assert api.refused("POST", "/properties", {"address": "1 Elm Way"}, key="1")[1] == "key_reused"
    Caller(actor_for(administrator)).post("/people", {"name": "Sam"}, key="1")
    assert [one.name for one in Person.objects.all()] == ["Pat", "Sam"]


def test_the_same_write_sent_twice_at_once_is_done_once(at_once, api):
    def send():
        return api.post("/cases", {"address": "1 Elm Way", "summary": "Oil"}, key="k")["id"]

    assert at_once(send, send) == [Matter.objects.get().pk] * 2


def test_complainants_show_only_where_the_pages_show_them(api, ids, reader, actor_for):
    low, path = Caller(actor_for(reader)), f"/complaints/{ids['complaints']}"
    assert api.get(path)["complainant"]["name"] == "Rita Resident"
    assert low.get(path)["complainant"] is None
    assert api.get(f"/cases/{ids['cases']}")["complainant"]["name"] == "Cora Caller"
    assert low.get(f"/cases/{ids['cases']}")["complainant"] is None
    assert low.get("/complaints?q=Rita")["count"] == 0
    for listed in ("/cases", "/complaints", "/log?limit=200", f"/cases/{ids['cases']}/entries"):
        assert not any(name in json.dumps(api.get(listed)) for name in ("Cora", "Rita", "555-0199")), listed


def test_a_file_comes_back_byte_for_byte_until_it_is_sealed(api, ids, administrator, actor_for):
    path = f"/files/{ids['files']}"
    assert b"".join(api.send("GET", f"{path}/content").streaming_content) == b"Oil"
    seal_file(actor_for(administrator), StoredFile.objects.get(pk=ids["files"]), reason="Private")
    assert api.refused("GET", f"{path}/content") == (410, "sealed", None)
    assert (api.get(path)["name"], api.get(path)["sealed"]) == ("Sealed file", True)
    assert "notes.txt" not in json.dumps(api.get("/log?limit=200"))


def test_each_mistake_is_named_in_one_shape(api, ids):
    steps, step = f"/cases/{ids['cases']}/steps", {"version": ids["version"], "at": "2026-05-05 10:00"}
    served, sample = step | {"event": "notice_served"}, {"structure": ids["structures"], "taken_on": "2026-05-05"}
    visit = {"checklist": "dry-weather", "structure": ids["structures"]}
    for method, path, body, status, field, cause in [
        ("GET", "/case", None, 404, None, "no operation"),
        ("GET", "/cases/999999", None, 404, None, "no such record"),
        ("GET", f"/cases/{10**30}", None, 422, "id", "less than"),
        ("DELETE", "/cases", None, 405, None, "GET, POST"),
        ("GET", "/cases?knid=spill", None, 422, "knid", "Did you mean kind?"),
        ("GET", "/cases?since=soon", None, 422, "since", "not a date"),
        ("GET", "/cases?limit=201", None, 422, "limit", "200"),
        ("POST", "/people", None, 422, None, "no body"),
        ("POST", "/people", "{name: 1}", 400, None, "line 1 column 2"),
        ("POST", "/people", "[" * 100_000, 400, None, "more than 40 deep"),
        ("POST", "/people", "9" * 5000, 400, None, "too long a number"),
        ("POST", "/people", " " * 2_000_001, 413, None, "2,000,000"),
        ("POST", "/people", '{"name": "A", "name": "B"}', 422, "name", "twice"),
        ("POST", "/people", {"name": "A", "mail": "B"}, 422, "mail", "not known"),
        ("POST", "/people", {"name": "A\0"}, 422, "name", "hidden character"),
        ("POST", "/people", {"name": "A", "email": "B"}, 422, "email", "valid"),
        ("POST", "/properties", '{"address": "A", "lon": NaN, "lat": 1}', 422, "lon", "finite"),
        ("POST", "/properties", {"address": "A", "lon": 1}, 422, "lat", "needs a latitude"),
        ("POST", "/cases", {"summary": "Oil"}, 422, "address", "either"),
        (
            "POST",
            "/cases",
            {"address": "A", "summary": "B", "complainant": {"email": "C"}},
            422,
            "complainant.email",
            "valid",
        ),
        ("POST", steps, step | {"event": "notice_serve"}, 422, "event", "Did you mean notice_served?"),
        ("POST", steps, served, 422, "values.method", "missing"),
        ("POST", steps, served | {"values": {"metod": "hand"}}, 422, "values.metod", "Did you mean method?"),
        ("POST", "/samples", sample | {"results": {"e_coli": "lots"}}, 422, "results.e_coli", "lots"),
        ("POST", "/inspections", visit | {"answers": {}}, 422, "answers.access", "Choose"),
        ("POST", "/files", SimpleUploadedFile("a.txt", b""), 422, "file", "empty"),
        ("POST", "/files", {}, 422, "file", "missing"),
        ("POST", "/plans", {"plan": {"projcet": {}}}, 422, "plan", "project"),
    ]:
        response = api.send(method, path, body)
        assert (response.status_code, response.json()["field"]) == (status, field), response.text
        assert response.json().keys() == {"code", "error", "field"}
        assert cause in response.json()["error"]


def test_the_reference_needs_no_token_and_nothing_from_elsewhere(client, db):
    page = client.get("/api/v1/")
    assert "POST /api/v1/cases/{id}/steps" in page.text
    assert set(re.findall(r'href="#(.+?)"', page.text)) <= set(re.findall(r'id="(.+?)"', page.text))
    assert "unsafe" not in page["Content-Security-Policy"]
    assert not any(mark in page.text for mark in ('="http', '="//', "<style", "<script>", " style="))
    assert client.get("/api/v1/openapi.json").json()["openapi"].startswith("3.1")
