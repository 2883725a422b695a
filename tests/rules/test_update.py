"""Adopting the rulebook of a later release."""

from copy import deepcopy

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from outfall.law.checking import bundles, copies
from outfall.web.matters.models import Due
from outfall.web.rules import updates
from outfall.web.towns.actions import add_town
from tests.conftest import read_rulebook
from tests.matters.clerk import Clerk, moment
from tests.pages import hidden

PAGE, UPDATE = "/t/bolton-ct/ordinance/", "/t/bolton-ct/ordinance/update/"


@pytest.fixture
def town(db, now, set_clock):
    """Set up under a rulebook that gave 14 days to appeal, and had a step that the shipped one lacks."""
    old = deepcopy(read_rulebook("bolton-ct"))
    old["clocks"]["appeal"]["due"] = {"count": "14 days"}
    old["events"]["sign_posted"] = {"label": "Sign posted", "action": "Post a sign", "topic": "Notice"}
    old["procedure"].append("sign_posted")
    set_clock("2026-05-05 12:00")
    return add_town(old, now)[0]


@pytest.fixture
def served(actor):
    clerk = Clerk(actor, now="2026-05-05 12:00")
    clerk.party()
    clerk.served()
    return clerk


def test_it_shows_what_would_change_and_then_moves_the_deadline(served, client_for, administrator):
    client = client_for(administrator)
    assert "See what it would change" in client.get(PAGE).text
    preview = client.get(UPDATE)
    assert "Due Mon, May 18, 2026" in preview.text and "Due Tue, May 19, 2026" in preview.text
    assert "Deadlines changed</dt><dd>Appeal the notice" in preview.text and "<dd>Sign posted" in preview.text
    assert "<del>14</del> days after" in preview.text and "<ins>15</ins> days after" in preview.text
    for _ in range(2):
        assert "now works under the updated rulebook" in client.post(UPDATE, hidden(preview), follow=True).text
    client.get("/t/bolton-ct/")
    assert Due.objects.get(label="Appeal the notice").day == moment("2026-05-19")
    assert "updated rulebook" not in client.get(PAGE).text


def test_it_is_refused_when_a_step_on_record_would_be_lost(served, client_for, administrator, town):
    served.record("sign_posted", "2026-05-04")
    before = town.rulebook_id
    assert "no place for &quot;Sign posted" in client_for(administrator).post(UPDATE, {"seen": ""}, follow=True).text
    town.refresh_from_db()
    assert town.rulebook_id == before


def test_it_takes_the_towns_administrator(staff_client, client_for, outsider):
    assert staff_client.post(UPDATE, {"seen": ""}).status_code == 403
    assert client_for(outsider).get(UPDATE).status_code == client_for(outsider).get(PAGE).status_code == 404


def test_a_town_that_loaded_its_own_is_told_only_of_a_later_one(
    client_for, administrator, settings, tmp_path, monkeypatch
):
    settings.MEDIA_ROOT = tmp_path
    client = client_for(administrator)
    files = copies.files_from(read_rulebook("bolton-ct")) | {"zz.yaml": "clocks: {appeal: {label: Our appeal}}"}
    upload = SimpleUploadedFile("a.zip", bundles.zipped(files, "a"))
    preview = client.post("/t/bolton-ct/settings/rulebook/", {"rulebook": upload}, follow=True)
    after = client.post(preview.request["PATH_INFO"], hidden(preview), follow=True).text
    assert "Our appeal" in after and "updated rulebook" not in after
    assert "its edits would be lost" in client.get(UPDATE).text
    monkeypatch.setattr(updates, "_shipped", lambda name: ("a later release's", read_rulebook(name)))
    assert "updated rulebook" in client.get(PAGE).text
