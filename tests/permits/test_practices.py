from datetime import date

import pytest
from django.utils import timezone

from outfall.readers.yamlfile import read_yaml
from outfall.web.assets.actions import add_asset
from outfall.web.assets.models import Asset, Parcel
from outfall.web.demo.build import STORIES, Story
from outfall.web.matters.models import Matter
from outfall.web.matters.parties import add_party
from outfall.web.matters.steps import Draft, check_steps, record_step
from outfall.web.permits.plans import attach_review
from outfall.web.places.actions import add_property
from outfall.web.reviews.plans import start_project
from outfall.web.towns.models import Role
from outfall.web.upkeep import listing
from outfall.web.upkeep.models import Practice
from tests.exports.walking import table
from tests.pages import hidden
from tests.permits.office import words

ADD = "permit/practices/add/"
TASK = {"work_0": "Mow the banks", "often_0": "Twice a year", "by_0": "The owner"}
BASIN = {"place": "7 Sample Street", "called": "Old basin", "type": "Detention basin"}
OWNER = {"name": "Olive Owner", "kind": "individual", "role": "owner"}


def permit(office, expires="4/30/2026"):
    add_property(office.actor, address="5 Sample Street", lon=-72.57, lat=42.18)
    return office.open("existing", at="1/5/2026", expires=expires, significant_user="false")


def sale(office, matter):
    buyer = add_party(office.actor, matter, person={"name": "Sample Buyer", "kind": "individual"}, role="owner")
    return Draft("owner_changed", office.actor.today, party=buyer)


def test_a_planned_practice_joins_the_map_and_follows_its_owner(office):
    matter = permit(office)
    plan = {"practices": [{"id": "B1", "kind": "infiltration_basin"}, {}]}
    attach_review(office.actor, matter, start_project(office.actor, "Depot", date(2026, 1, 2), plan).project)
    office.record(matter, "certification_required", first_due="6/1/2026")
    assert "Add B1 from the plan: infiltration basin" in office.read(matter=matter)
    url = office.url(f"{ADD}?planned=B1", matter)
    offered = office.client.get(url).context["form"].initial
    assert "Fill this in" in words(office.send(url, **offered, work_0="Mow the banks"))
    assert office.send(url, **offered, **TASK).status_code == 302
    asset = Asset.objects.get()
    assert (asset.kind, asset.type, asset.lon, asset.lat) == ("practice", "Infiltration basin", -72.57, 42.18)
    page = office.read(matter=matter)
    assert "Mow the banks · Twice a year · The owner" in page
    assert "from the plan:" not in page

    Parcel.objects.create(town=office.town, address_key=matter.place.key, owner="BUYER SAMPLE")
    assert "Sample Freight LLC Check the owner The assessor names BUYER SAMPLE" in office.read("permits/maintenance/")
    record_step(office.actor, matter, sale(office, matter))
    page = office.read(f"map/points/{asset.pk}/")
    assert "Present owner Sample Buyer Next certification" in page
    assert "1, 2026 Schedule Mow the banks" in page
    [row] = table(office.client.get(office.url("permits/maintenance/?format=csv")).content)
    assert (row["Owner"], row["Assessor names instead"]) == ("Sample Buyer", "")
    assert (row["Next certification"], row["Schedule"]) == ("2026-06-01", "Mow the banks (Twice a year; The owner)")


def test_an_imported_practice_is_picked_once_rescheduled_and_taken_off(office):
    matter = permit(office)
    asset = add_asset(office.actor, kind="practice", name="P-1", lon=-72.56, lat=42.19)
    url = office.url(ADD, matter)
    assert "Name the practice" in words(office.send(url))
    assert "already on record" in words(office.send(url, called="p-1"))
    assert "lack its minus sign" in words(office.send(url, called="P-2", lat="42.18", lon="72.57"))
    assert office.send(url, asset=asset.pk).status_code == 302
    assert "already under permit file 2026-001" in words(office.send(url, asset=asset.pk))
    assert list(Asset.objects.values_list("lon", "lat")) == [(-72.56, 42.19)]

    own = office.url(f"permits/maintenance/{Practice.objects.get().pk}/")
    stale = hidden(office.client.get(f"{own}schedule/"))
    assert office.send(f"{own}schedule/", **TASK).status_code == 302
    assert "changed after you opened" in words(office.client.post(f"{own}schedule/", stale | TASK | {"by_0": "Us"}))
    assert Practice.objects.get().schedule == [{"work": "Mow the banks", "often": "Twice a year", "by": "The owner"}]
    assert office.send(f"{own}remove/").status_code == 302
    assert (Practice.objects.count(), Asset.objects.count()) == (0, 1)
    assert "Mow the banks (Twice a year; The owner)" in office.read(matter=matter)


def test_an_existing_basin_needs_no_application(office, make_user, client_for):
    assert "No practices yet" in office.read("permits/maintenance/")
    url = office.url("permits/maintenance/existing/")
    assert "This day has passed" in words(office.send(url, **BASIN, **OWNER, first_due="5/1/2026"))
    typed = hidden(office.client.get(url)) | BASIN | OWNER | {"first_due": "9/1/2026"}
    assert [office.client.post(url, typed).status_code for _ in range(2)] == [302, 302]
    matter = Matter.objects.get()
    assert office.stage(matter) == "Existing system, no permit on file"
    page = office.read(matter=matter)
    assert all(text in page for text in ("Not on the map yet", "Write a notice to repair", "Record a new owner"))
    office.record(matter, "maintenance_notice_served", method="hand")
    # The thirtieth day, June 19, is a holiday and a Friday.
    [row] = listing.rows_of(office.actor, listing.practices(office.actor))
    assert (row.owner, row.certification.day, row.repair.day) == ("Olive Owner", date(2026, 9, 1), date(2026, 6, 22))

    reader = client_for(make_user(office.town, Role.READ_ONLY))
    assert "Old basin" in words(reader.get(office.url("permits/maintenance/")))
    own = office.url(f"permits/maintenance/{row.practice.pk}/")
    for closed in (url, office.url(ADD, matter), f"{own}schedule/", f"{own}remove/"):
        assert reader.get(closed).status_code == 403


@pytest.mark.parametrize(("expires", "warned"), [("5/20/2026", True), ("5/19/2026", False)])
def test_a_new_owner_of_a_live_permit_draws_a_warning(office, expires, warned):
    matter = permit(office, expires)
    draft = sale(office, matter)
    findings = check_steps(office.actor, office.permit(matter).dossier, [draft])
    assert ("new_owner_without_transfer" in {one.id for one in findings}) is warned


def test_the_demo_has_an_overdue_certification_and_a_running_repair(office):
    script, own = (read_yaml(STORIES / "2-mockbury" / name) for name in ("town.yaml", "upkeep.yaml"))
    own["properties"] = [place | {"lon": -72.57, "lat": 42.18} for place in own["properties"]]
    plans = [one for one in read_yaml(STORIES / "2-mockbury" / "reviews.yaml")["scenes"] if "submit" in one["do"]]
    story = Story(script | own | {"scenes": plans}, timezone.now(), office.user)
    story.play()
    actor = story.actor("coordinator", "0 12:00")
    basin, garden, old = listing.rows_of(actor, listing.practices(actor))
    assert basin.matter == garden.matter
    assert basin.practice.asset.lon > garden.practice.asset.lon
    assert (actor.today - basin.certification.day).days > 30
    assert [due.label for due in basin.matter.dues.all() if due.status == "overdue"] == [basin.certification.label]
    assert old.repair.status == "open"
