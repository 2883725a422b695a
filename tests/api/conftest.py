from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from outfall.web.complaints.models import Complaint
from outfall.web.letters.actions import save_draft
from outfall.web.matters.models import Party
from tests.api.caller import SMALL_PLAN, Caller


@pytest.fixture
def town(make_town, set_clock):
    """One with permits and plans."""
    return make_town("chicopee-ma")


@pytest.fixture
def api(administrator, actor_for):
    return Caller(actor_for(administrator))


@pytest.fixture
def fill(api, actor):
    """Adds one record of every kind, and gives their ids by the names of their lists."""

    def add():
        file = api.post("/files", SimpleUploadedFile("notes.txt", b"Oil"))["id"]
        person = api.post("/people", {"name": "Olive Owner"})["id"]
        place = api.post("/properties", {"address": f"{person} Hidden Way", "owner": person})["id"]
        opening = {"property": place, "summary": "Oil", "received": "2026-05-01", "assignee": actor.user.pk}
        case = api.post("/cases", opening | {"complainant": {"name": "Cora Caller"}})["id"]
        party = api.post(f"/cases/{case}/parties", {"person": person})["id"]
        note = api.post(f"/cases/{case}/notes", {"note": "Seen", "files": [file]})
        steps = f"/cases/{case}/steps"
        found = api.post(steps, {"version": note["version"], "event": "violation_found", "at": "2026-05-04 08:00"})
        issued = api.post(steps, {"version": found["version"], "event": "notice_issued", "at": "2026-05-04"})
        closed = api.post("/cases", opening)
        api.post(f"/cases/{closed['id']}/close", {"version": closed["version"], "outcome": "not_found"})
        api.post("/permits", {"property": place, "summary": "Shops", "person": person})
        outfall = api.post("/structures", {"kind": "outfall", "name": "OF-1"})["id"]
        visit = {"checklist": "dry-weather", "structure": outfall, "answers": {"access": "submerged"}, "photos": [file]}
        sample = {"structure": outfall, "taken_on": "2026-05-04", "results": {"e_coli": "<10"}}
        told = {"reporter": "Rita Resident", "phone": "555-0199", "received_on": date(2026, 5, 1)}
        party = Party.objects.get(pk=party)
        return {
            "files": file,
            "people": person,
            "properties": place,
            "property_version": api.get(f"/properties/{place}")["version"],
            "cases": case,
            "closed": closed["id"],
            "party": party.pk,
            "note": note["id"],
            "step": found["id"],
            "version": issued["version"],
            "structures": outfall,
            "inspections": api.post("/inspections", visit)["id"],
            "samples": api.post("/samples", sample)["id"],
            "plans": api.post("/plans", {"plan": SMALL_PLAN})["id"],
            "complaints": Complaint.objects.create(town=actor.town, number="C-1", summary="Foam", **told).pk,
            "letters": save_draft(actor, party.matter, party, next(iter(actor.town.rules.letters)), {}).pk,
        }

    return add


@pytest.fixture
def ids(fill):
    return fill()
