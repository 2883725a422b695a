"""The Flows tab, the permit question, the quick check, the HydroCAD import and the demo's plans."""

from datetime import date
from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from outfall.readers.yamlfile import read_yaml
from outfall.web.demo import reviews as scenes
from outfall.web.demo.build import STORIES
from outfall.web.reviews.drainage.faults import gap_text
from outfall.web.reviews.models import IssuedLetter, Revision
from outfall.web.reviews.plans import change_plan, start_project
from outfall.web.reviews.workings import worked
from tests.hydrology.test_hydrocad import PROJECT

SCENES = read_yaml(STORIES / "2-mockbury" / "reviews.yaml")["scenes"]
PLAN = SCENES[0]["plan"]
WITH_GAP = PROJECT.replace("[STORAGE]", "[STORAGE]\nVoids=0.4")
# The peak of 1.43 cfs is the one in docs/reference/hydrocad.md.
TABLE = "Name\tArea (ac)\tCN\tTc (min)\tPeak (cfs)\nNorth\t1.02\t83\t19.6\t1.43\nSouth\t1.02\t83\t19.6\t0.90"


@pytest.fixture
def town(make_town):
    return make_town("chicopee-ma")


@pytest.fixture
def other_town(make_town):
    return make_town("bolton-ct")


@pytest.fixture
def start(actor):
    return lambda data: start_project(actor, "Market", date(2026, 3, 2), data)


def url(name, town, *args):
    return reverse(f"reviews:{name}", args=[town.slug, *args])


def upload(client, revision, text):
    address = url("hydrocad", revision.town, revision.pk, "proposed")
    page = client.post(address, {"file": SimpleUploadedFile("site.hcp", text.encode())})
    form = page.context["form"]
    return page, address, {field.name: field.value() for field in form if field.value()} | {"key": form.key}


def test_the_demos_second_revision_mends_the_first(actor, town):
    story = SimpleNamespace(actor=lambda *_: actor)
    for act in SCENES:
        getattr(scenes, act["do"].partition(".")[2])(story, None, act)
    first, second, *approved, begun = (worked(town, one.data).review for one in Revision.objects.order_by("pk"))
    assert {"peak_rate_2yr", "basement_setback"} <= {one.id for one in first.findings if one.status == "fail"}
    assert [one.node for one in first.claims if one.verdict == "differs"] == ["E2"]
    assert (second.counts["fail"], second.counts["missing"]) == (0, 0)
    assert {one.verdict for one in second.claims} == {"agrees", "method"}
    assert "made up" in second.finding("rainfall_depths").comment
    assert [one.counts["fail"] for one in approved] == [0, 0]
    assert begun.permit.required
    letter = IssuedLetter.objects.get()
    assert (letter.revision.number, letter.version) == (1, letter.revision.version)
    assert "does not meet" in letter.outcome


def test_flows_draws_each_storm_at_each_point_and_keeps_names_as_text(start, town, client_for, reader):
    odd = {"catchments": [PLAN["existing"]["catchments"][0] | {"name": "<b>x</b>"}, PLAN["existing"]["catchments"][1]]}
    page = client_for(reader).get(url("flows", town, start(PLAN | {"existing": odd}).pk)).text
    assert page.count("Flow over time.") == 2 * 4
    assert "The proposed model. " in page
    assert all(words in page for words in ("Reach. Drains to B1", "These depths are made up"))
    assert "<b>x" not in page
    assert "&lt;b&gt;x" in page
    assert all(title in page for title in ("Phosphorus removed", "Volume balance", "Reference tables"))


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ({}, "The plan does not give the existing drainage model"),
        ({key: PLAN[key] for key in ("existing", "rainfall", "distribution")}, "does not give the proposed"),
        ({"existing": {"catchments": 3}}, "cannot be computed yet"),
    ],
)
def test_flows_says_what_it_lacks(start, town, staff_client, data, said):
    assert said in staff_client.get(url("flows", town, start(data).pk)).text


@pytest.mark.parametrize(
    ("facts", "said"),
    [
        ({"disturbed_sqft": "43,560"}, "(§ 231-3B(3))</span>"),
        ({"common_net_impervious_sqft": "4000"}, "(§ 231-3B(2))</span>"),
        ({"disturbed_sqft": "43559"}, "It cannot be told yet"),
        ({"common_disturbed_sqft": "1"}, "Net new impervious area of the whole plan (sq ft)</a>"),
        (
            {"kind": "new", "land_use": "commercial", "disturbed_sqft": "0", "impervious_proposed_sqft": "3999"},
            "It reaches no threshold",
        ),
        ({"disturbed_sqft": "-5"}, "Area disturbed (sq ft): "),
        ({"dwelling_units": "many"}, "Dwelling units: "),
    ],
)
def test_the_permit_question(town, client_for, reader, facts, said):
    page = client_for(reader).get(url("permit", town), facts).text
    assert said in page
    assert "Start the review" not in page


def test_the_answer_starts_one_review_with_its_facts(town, staff_client):
    address = url("permit", town) + "?land_use=multifamily&dwelling_units=3&common_disturbed_sqft=50,000"
    early = staff_client.post(address, {"name": "Flats", "received_on": "2099-03-02", "key": "k"})
    assert "still to come" in early.context["start"].errors["received_on"][0]
    for _ in range(2):
        assert staff_client.post(address, {"name": "Flats", "received_on": "2026-03-02", "key": "k"}).status_code == 302
    project = worked(town, Revision.objects.get().data).review.site.plan.project
    assert (project.name, project.dwelling_units, project.common_plan.disturbed_sqft) == ("Flats", 3, 50_000)


def test_the_quick_check(town, client_for, reader):
    client, typed = client_for(reader), {"text": TABLE, "distribution": "type_II", "rain": "2.80"}
    page = client.post(url("quick", town), typed).text
    assert all(words in page for words in ("Differs: 1", "Agrees: 1", "Its peak of 0.90 cfs"))
    assert "Not checked: 2" in client.post(url("quick", town), typed | {"rain": ""}).text
    for field, wrong in (("rain", "lots"), ("rain", "2,8"), ("text", "Dear reviewer")):
        refused = client.post(url("quick", town), typed | {field: wrong})
        assert list(refused.context["form"].errors) == [field]
        assert wrong in refused.text


def test_an_import_is_saved_once_and_only_when_confirmed(start, town, staff_client):
    revision = start({"rainfall": PLAN["rainfall"]})
    page, address, confirmed = upload(staff_client, revision, PROJECT)
    assert ("2-year", "3.2", "3.4", "File is lower") in page.context["storms"]
    assert "somebody" not in page.text
    assert Revision.objects.get().version == 1
    assert [staff_client.post(address, confirmed).status_code for _ in range(2)] == [302, 302]
    saved = Revision.objects.get()
    assert (saved.version, saved.data["method"], saved.data["distribution"]) == (2, "tr20_smoothed", "type_III")
    assert saved.data["claimed"] == {"rainfall_in": {"2": 3.2, "100": 8.8}}
    assert set(worked(town, saved.data).review.proposed.nodes) == {"1S", "1P", "1R", "DP"}
    kept = staff_client.get(url("model", town, revision.pk, "proposed")).context["notes"]
    assert kept and all(one.message in line for one, line in zip(page.context["draft"].notes, kept, strict=True))


def test_an_imports_gap_is_in_the_forms_words():
    assert gap_text("outlets 2, invert_ft: This key is missing.") == "Outlet 2, invert: This is missing."
    assert gap_text("It is not filled in. Give tc_min.") == "It is not filled in. Give Tc."


def test_an_import_keeps_the_plans_own_settings_and_its_gaps(start, town, staff_client):
    revision = start(PLAN | {"distribution": "n10_C"})
    page, address, confirmed = upload(staff_client, revision, WITH_GAP)
    assert all(words in page.text for words in ("This replaces the proposed", "The plan has N10 C", "Voids=0.4"))
    flows = staff_client.post(address, confirmed, follow=True).text
    assert "Voids=0.4" in flows
    data = Revision.objects.get().data
    assert (data["method"], data["distribution"], data["existing"]) == ("tr20", "n10_C", PLAN["existing"])
    assert data["claimed"]["existing"] == PLAN["claimed"]["existing"]
    assert worked(town, data).review is None


def test_an_import_offers_to_remove_figures_for_nodes_that_are_gone(start, town, staff_client):
    page, address, confirmed = upload(staff_client, start(PLAN), PROJECT.replace("100 yr", "50 yr"))
    assert "Remove the figures entered for S1, R1" in page.text
    staff_client.post(address, confirmed)
    review = worked(town, Revision.objects.get().data).review
    assert {one.node for one in review.claims if one.node} == {"E1", "E2"}


def test_an_import_refuses_a_bad_file_a_damaged_draft_and_a_changed_plan(start, actor, staff_client):
    revision = start({})
    assert list(upload(staff_client, revision, "Dear reviewer")[0].context["form"].errors) == ["file"]
    _, address, confirmed = upload(staff_client, revision, PROJECT)
    damaged = confirmed | {"draft": confirmed["draft"][:-9]}
    assert "Choose the file again" in staff_client.post(address, damaged, follow=True).text
    change_plan(actor, revision, 1, "Named it.", {"project": {"name": "Other"}})
    assert "was changed after you opened" in staff_client.post(address, confirmed).text
    assert "proposed" not in Revision.objects.get().data


def test_who_may_see_and_change(start, town, other_town, client_for, reader, outsider, staff_client):
    pk, stranger, reading = start({}).pk, client_for(outsider), client_for(reader)
    for name, *args in (("flows", pk), ("hydrocad", pk, "existing"), ("permit",), ("quick",)):
        assert [stranger.get(url(name, one, *args)).status_code for one in (town, other_town)] == [404, 404]
    assert reading.get(url("hydrocad", town, pk, "existing")).status_code == 403
    assert reading.post(url("permit", town) + "?kind=new", {"name": "X"}).status_code == 403
    assert staff_client.get(url("hydrocad", town, pk, "middle")).status_code == 404


def test_the_permit_question_speaks_of_no_plan(staff_client, town):
    why = " ".join(staff_client.get(url("permit", town), {"dwelling_units": "4"}).context["why"])
    assert "The area disturbed is not given" in why and "plan does not" not in why


def test_flows_names_a_design_point_that_one_side_lacks(start, town, staff_client):
    lone = {"catchments": [{"id": "E1", "area_acres": 1, "cn": 70, "tc_min": 10, "to": "Brook"}]}
    page = staff_client.get(url("flows", town, start(PLAN | {"existing": lone, "claimed": {}}).pk)).text
    assert "The existing model has no design point Street" in page
