"""Entering, previewing and withdrawing made-up amendments in the browser."""

from copy import deepcopy
from datetime import date
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from outfall.web.matters.models import Due, Entry
from outfall.web.reviews.models import Project, Revision
from outfall.web.rules import updates
from outfall.web.rules.amendments import adopt_amendments
from outfall.web.towns.actions import store_rulebook
from outfall.web.towns.models import LogEntry, Role
from tests.conftest import read_rulebook
from tests.pages import hidden

PAGE = "/t/bolton-ct/ordinance/"
FORM, FILE, WITHDRAW = (f"{PAGE}{one}" for one in ("amend/", "amend/file/", "withdraw/"))
LONGER = {"figure": "clocks.appeal.due.count", "value": "30", "effective": "2026-03-10", "cite": "Ordinance 9"}
TEXT = """amendments:
  nine:
    label: No more time to appeal “late”
    cite: Ordinance 9
    effective: March 1, 2026
    changes:
      clocks:
        appeal: {due: {count: 10 days}}
"""


@pytest.fixture
def admin(client_for, administrator, set_clock):
    set_clock("2026-03-04 10:00")
    return client_for(administrator)


def appeal_due(client):
    client.get("/t/bolton-ct/")
    return Due.objects.get(clock="appeal").day


def test_a_coming_amendment_is_previewed_adopted_takes_effect_on_its_day_and_is_withdrawn(
    admin, mailed, set_clock, town
):
    mailed()
    assert "Appeal the notice (§ 15(b)): 15 days" in admin.get(FORM).text
    assert "No open case would change" in admin.post(FORM, LONGER).text
    preview = admin.post(FORM, LONGER | {"pending": "on"})
    assert "Due Tue, Mar 17, 2026" in preview.text and "Due Wed, Apr 1, 2026" in preview.text
    assert "would still say 15 days: The time to appeal ran out" in preview.text
    for _ in range(2):
        page = admin.post(FORM, hidden(preview), follow=True).text
        assert page.count("The period: 30 days, in place of 15 days.") == 1 and "Coming" in page
    assert "updated rulebook" not in page and "30 days" in admin.get(f"{PAGE}amendments.yaml").text
    assert appeal_due(admin) == date(2026, 3, 17)
    set_clock("2026-03-10 00:01")
    assert appeal_due(admin) == date(2026, 4, 1)

    preview = admin.get(WITHDRAW, {"name": "ordinance_9_1"})
    assert "It would change 1 of 1 open case" in preview.text
    assert "None is on record" in admin.post(WITHDRAW, hidden(preview), follow=True).text
    assert appeal_due(admin) == date(2026, 3, 17)
    assert LogEntry.objects.filter(summary__contains="the amendment Ordinance 9").count() == 2
    before = town.rulebook_id
    town.refresh_from_db()
    assert town.rulebook_id == before


def test_a_file_is_adopted_only_as_it_was_shown(admin, mailed):
    mailed()
    preview = admin.post(FILE, {"file": SimpleUploadedFile("nine.yaml", TEXT.replace("\n", "\r\n").encode("utf-16"))})
    assert "Due Thu, Mar 12, 2026" in preview.text
    mailed(place="2 Mill Lane")
    again = admin.post(FILE, hidden(preview))
    assert "changed while you were reading" in again.text and "2 of 2 open cases" in again.text
    assert "appeal “late”" in admin.post(FILE, hidden(again), follow=True).text
    assert "already has an amendment named" in admin.post(FILE, {"text": TEXT}).text


def test_a_slip_is_named_and_what_was_typed_is_kept(admin):
    for typed, cause in [
        ({"value": "soon"}, "Write a period"),
        ({"value": "15 Days"}, "It is 15 days already."),
        ({"effective": "1990-01-01"}, "after the ordinance took effect"),
    ]:
        page = admin.post(FORM, LONGER | typed).text
        assert cause in page and 'value="Ordinance 9"' in page
    for text, cause in [
        (TEXT.replace("count", "cuont"), "amendments.nine.changes.clocks.appeal.due"),
        (TEXT.replace("10 days", "15 days"), "It changes nothing"),
        (TEXT.replace("  nine:", "nine: ["), "line "),
        (TEXT.replace("Ordinance 9", '"Ordinance\\0"'), "hidden character"),
        (TEXT.replace("amendments:", "clocks:"), "must begin with amendments"),
    ]:
        page = admin.post(FILE, {"file": SimpleUploadedFile("nine.yaml", text.encode())}).text
        assert cause in page and "March 1, 2026" in page


def test_it_outlives_an_update_of_the_rulebook(administrator, town, actor_for):
    old = deepcopy(read_rulebook("bolton-ct"))
    old["clocks"]["appeal"]["label"] = "Object"
    town.rulebook = store_rulebook(old)
    town.save()
    actor = actor_for(administrator, town)
    changes = {"clocks": {"appeal": {"due": {"count": "30 days"}}}}
    adopt_amendments(actor, {"nine": {"label": "Longer", "cite": "9", "effective": "2026-03-01", "changes": changes}})
    updates.adopt_update(actor)
    town.refresh_from_db()
    appeal = town.rules.clocks["appeal"]
    assert (appeal.label, str(appeal.due.count), updates.has_update(town)) == ("Appeal the notice", "30 days", False)


def test_a_cases_discharge_is_judged_by_its_own_day(admin, mailed, administrator, town, actor_for):
    earlier, later = mailed(date(2026, 2, 27)), mailed(date(2026, 3, 2), "2 Mill Lane")
    repeal = {"label": "No springs", "cite": "9", "effective": "2026-03-01"}
    adopt_amendments(
        actor_for(administrator, town), {"nine": repeal | {"changes": {"discharges": {"repeal": "spring"}}}}
    )
    answers = {name: "false" for name, fact in town.rules.discharges.facts.items() if fact.type == "flag"}
    query = urlencode(answers | {"source": "spring", "pollutants": "true"})
    for matter in (earlier, later):
        admin.post(f"{matter.get_absolute_url()}allowed/?{query}")
    kept = Entry.objects.filter(kind=Entry.Kind.VERDICT)
    assert [kept.get(matter=one).values["verdict"] for one in (earlier, later)] == ["exempt", "prohibited"]


def test_a_plan_keeps_the_standards_of_its_first_submission(admin, make_user, other_town, client_for):
    client = client_for(make_user(other_town, Role.ADMINISTRATOR))
    project = Project.objects.create(town=other_town, name="Pretend Plaza")
    for number, received in enumerate([date(2026, 2, 2), date(2026, 3, 3)], 1):
        revision = Revision.objects.create(town=other_town, project=project, number=number, received_on=received)
    text = TEXT.split("      clocks:")[0] + "      standards: {downstream_effects: null}\n"
    address, label = FILE.replace("bolton-ct", "chicopee-ma"), "Flooding and erosion downstream"
    assert "Pretend Plaza, revision 2" in client.post(address, {"text": text + "    pending: yes"}).text
    preview = client.post(address, {"text": text})
    assert "Pretend Plaza" not in preview.text
    assert "Adopted 1 amendment" in client.post(address, hidden(preview), follow=True).text
    assert label in client.get(revision.get_absolute_url()).text
    project.revisions.update(received_on=date(2026, 3, 1))
    assert label not in client.get(revision.get_absolute_url()).text


def test_it_takes_the_towns_administrator(staff_client, client_for, outsider):
    for page in (FORM, FILE, WITHDRAW):
        assert staff_client.post(page, LONGER | {"seen": ""}).status_code == 403
    assert client_for(outsider).get(f"{PAGE}amendments.yaml").status_code == 404
