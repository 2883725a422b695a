"""A program with a token, and one good request for every operation."""

import json
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from outfall.readers.yamlfile import read_yaml
from outfall.web.api import tokens
from outfall.web.api.models import Scope

PLAN_FILE = Path(__file__).parents[2] / "docs/examples/plan.yaml"
SMALL_PLAN = {"project": {"name": "Mill Lane Shops", "kind": "new", "disturbed_sqft": 50000}}


class Caller:
    def __init__(self, actor, scopes=None, **facts):
        scopes = scopes or [scope for scope in Scope if tokens.may_hold(actor.role, scope)]
        self.secret, self.client = tokens.new_secret(), Client(enforce_csrf_checks=True)
        self.token = tokens.make_token(actor, self.secret, name="Sync", scopes=scopes, **facts)

    def send(self, method, path, body=None, key=None):
        headers = {"Authorization": f"Bearer {self.secret}"} if self.secret else {}
        headers |= {"Idempotency-Key": key} if key else {}
        path = path if path.startswith("/api/") else f"/api/v1{path}"
        if isinstance(body, SimpleUploadedFile):
            body.seek(0)
            return self.client.post(path, {"file": body}, headers=headers)
        text = body if isinstance(body, str | bytes) else "" if body is None else json.dumps(body)
        return self.client.generic(method, path, text, "application/json", headers=headers)

    def ok(self, method, path, body=None, key=None):
        response = self.send(method, path, body, key)
        assert response.status_code in (200, 201), response.text
        return response.json()

    def get(self, path):
        return self.ok("GET", path)

    def post(self, path, body, key=None):
        return self.ok("POST", path, body, key)

    def refused(self, method, path, body=None, key=None):
        """The status, code and field."""
        response = self.send(method, path, body, key)
        return response.status_code, response.json().get("code"), response.json().get("field")


def operations():
    from outfall.web.api.v1.routes import described

    paths = described()["paths"].items()
    return [(method.upper(), path, one) for path, methods in paths for method, one in methods.items()]


def plan():
    return read_yaml(PLAN_FILE)


def requests(ids):
    """For each operation its description, method, path and body. Each works on the records as ``ids`` left them."""
    version = {"version": ids["version"]}
    bodies = {
        "open_case": {
            "address": "2 Mill Lane",
            "summary": "Suds",
            "received": "2026-05-01 09:00",
            "complainant": {"name": "Nan Neighbor"},
            "files": [ids["files"]],
        },
        "change_case": version | {"summary": "Paint", "follow_up_on": "2026-06-01", "property": ids["properties"]},
        "add_party": {"new_person": {"name": "Tess Tenant"}, "role": "tenant", "violations": 2},
        "close_case": version | {"outcome": "other", "note": "Sold"},
        "reopen_case": {"reason": "It is back"},
        "open_permit": {"address": "3 Mill Lane", "summary": "Shops", "person": ids["people"]},
        "record_step": version | {"event": "notice_served", "at": "2026-05-05 10:00", "values": {"method": "hand"}},
        "add_note": {"note": "Called the owner", "at": "2026-05-06"},
        "correct_step": version | {"at": "2026-05-03 08:00", "reason": "A day off"},
        "strike_entry": version | {"reason": "Wrong case"},
        "add_person": {"name": "Pat Pine", "email": "pat@example.org"},
        "change_person": {"version": 1, "phone": "555-0100"},
        "add_property": {"address": "4 Mill Lane", "owner": ids["people"], "lon": -72.6, "lat": 42.1},
        "change_property": {"version": ids["property_version"], "parcel": "12-3"},
        "add_structure": {"kind": "manhole", "name": "MH-1", "diameter_in": 24},
        "change_structure": {"version": 1, "lon": -72.5, "lat": 42.2},
        "record_inspection": {
            "checklist": "wet-weather",
            "structure": ids["structures"],
            "at": "2026-05-01 09:00",
            "answers": {"access": "submerged"},
        },
        "add_sample": {"structure": ids["structures"], "taken_on": "2026-05-01", "results": {"e_coli": 500}},
        "take_up_complaint": {"case": ids["cases"]},
        "upload_file": SimpleUploadedFile("lab.txt", b"Results"),
        "add_plan": {"plan": SMALL_PLAN, "received_on": "2026-05-01"},
        "calculate_docket": {"violations": 2, "events": [{"event": "notice_issued", "at": "2026-05-04"}]},
        "calculate_discharge": {"source": "other"},
        "calculate_review": SMALL_PLAN,
    }
    special = {"reopen_case": {"id": ids["closed"]}, "strike_entry": {"entry": ids["note"]}}
    for method, path, operation in operations():
        name = operation["operationId"]
        named = {"id": ids.get(path.split("/")[3]), "entry": ids["step"]} | special.get(name, {})
        yield operation, method, path.format(**named), None if method == "GET" else bodies[name]
