import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from outfall.web.reviews.workings import worked
from outfall.web.towns.models import Role
from tests.hydrology.downloads import download
from tests.reviews.entering import Controls, Entering, bakery

FORMS = ["facts", "storms", "practice?name=B1", "contents", "provisions", "velocities", "claimed"]
FORMS += ["claimed/existing", "claimed/proposed"]
OTHERS = ["practice", "remove_practice?name=B1", "no_practices"]


@pytest.fixture
def town(make_town):
    return make_town("chicopee-ma")


@pytest.fixture
def plan(staff_client, actor):
    return Entering(staff_client, actor, bakery())


@pytest.fixture
def blank(staff_client, actor):
    return Entering(staff_client, actor, {})


def test_a_form_saved_untouched_changes_nothing(plan):
    for route in FORMS:
        assert plan.save(route) == bakery(), route
    assert plan.revision.version == 1


def test_who_may_read_and_change(plan, reader, make_user, make_town, client_for):
    reading, stranger = client_for(reader), client_for(make_user(make_town("bolton-ct"), Role.ADMINISTRATOR))
    text = reading.get(plan.url("plan")).text
    assert "23,958" in text
    assert plan.url("facts") not in text
    for route in ["plan", *FORMS, *OTHERS]:
        assert stranger.get(plan.url(route)).status_code == 404
        assert stranger.get(plan.url(route).replace("chicopee-ma", "bolton-ct")).status_code == 404
        assert route == "plan" or reading.post(plan.url(route)).status_code == 403
    for route in ("practice?name=B9", "claimed/other", "claimed/existing?page=x"):
        assert plan.client.get(plan.url(route)).status_code == 404


@pytest.mark.parametrize("data", [{}, {"project": "x", "practices": [3, {"id": "B", "layers": 4}], "proposed": [1]}])
def test_an_unfinished_plan_says_what_it_lacks(staff_client, actor, data):
    plan = Entering(staff_client, actor, data)
    assert "Rainfall; Rainfall distribution" in staff_client.get(plan.url("plan")).text
    for route in {*FORMS, "practice"} - {"practice?name=B1"}:
        assert staff_client.get(plan.url(route)).status_code == 200


def test_facts_take_commas_and_units_and_leave_the_rest(plan):
    typed = {"project-disturbed_sqft": "65,000 sq ft", "project-impervious_by_soil_sqft-b": "26136.5"}
    expected = bakery()
    expected["project"] |= {"disturbed_sqft": 65000, "impervious_by_soil_sqft": {"b": 26136.5}}
    del expected["project"]["engineer"]
    assert plan.save("facts", typed | {"project-engineer": ""}) == expected


MISTAKES = [
    ("facts", {"project-disturbed_sqft": "2 acres"}, "project-disturbed_sqft"),
    ("facts", {"project-dwelling_units": "2.5"}, "project-dwelling_units"),
    ("storms", {"depth-10": "3"}, "depth-10"),
    ("storms", {"source": "download"}, "source"),
    ("storms", {"source": "download", "download": download(["mean"])}, "download"),
    ("storms", {"source": "download", "download": download(), "others": "3"}, "others"),
    ("storms", {"span-from": "20", "span-to": "5"}, "span-to"),
    ("practice", {"id": "B1"}, "id"),
    ("practice", {"id": "B2", "pervious-2-area_sqft": "50"}, "pervious-2-soil"),
    ("practice", {"id": "B2", "pretreatment-1-other": "Whirl"}, "pretreatment-1-tss_pct"),
    ("practice?name=B1", {"pretreatment-3-kind": "none"}, "pretreatment-3-kind"),
    ("practice?name=B1", {"layers-1-area_sqft": "9", "layers-1-depth_ft": "1"}, "storage_cuft"),
    ("claimed/existing", {"claimed-existing-E1-cn": "0"}, "claimed-existing-E1-cn"),
]


def test_a_mistake_is_shown_beside_its_field(plan):
    opened = {route: plan.open(route) for route in {route for route, _, _ in MISTAKES}}
    for route, typed, field in MISTAKES:
        response = plan.send(route, typed, opened[route])
        assert list(response.context["form"].errors) == [field]
        assert typed.items() <= Controls(response.text).values.items()
    assert plan.data == bakery()


def test_an_upload_is_carried_in_the_plan_and_outlasts_a_mistake(blank, town):
    def upload():
        return SimpleUploadedFile("rain.csv", download().encode("utf-16"))

    refused = blank.send("storms", {"upload": upload(), "span-to": "x"})
    assert "Exampleton" in Controls(refused.text).values["download"]
    data = blank.save("storms", {"upload": upload(), "others": "1"})
    # Nine tenths of the upper bounds 3.0, 3.8, 6.0, 7.9 and 11.0.
    assert worked(town, data).review.site.rain.depths_in == {"1": 2.7, "2": 3.42, "10": 5.4, "25": 7.11, "100": 9.9}
    assert blank.save("storms", {"distribution": "n10_D"}) == data | {"distribution": "n10_D"}
    pdf = blank.send("storms", {"upload": SimpleUploadedFile("rain.pdf", b"%PDF-1.7")})
    assert "PDF" in pdf.context["form"].errors["upload"][0]
    both = blank.send("storms", {"upload": upload(), "source": "typed", "depth-2": "3.1"})
    assert list(both.context["form"].errors) == ["source"]
    assert blank.save("storms", {"source": "typed", "depth-2": "3.1"})["rainfall"] == {"depths_in": {"2": 3.1}}


def test_a_practice_is_added_once_with_its_lists(blank):
    typed = {"id": "T 1/a", "kind": "infiltration_trench", "pervious-2-area_sqft": "800", "pervious-2-soil": "c/d"}
    typed |= {"layers-1-area_sqft": "100", "layers-1-depth_ft": "3", "layers-1-voids": "0.4"}
    typed |= {
        "pretreatment-1-kind": "sediment_forebay",
        "pretreatment-2-other": "Whirl",
        "pretreatment-2-tss_pct": "50",
    }
    opened = blank.open("practice")
    assert [blank.send("practice", typed, opened).status_code for _ in range(2)] == [302, 302]
    assert blank.data["practices"] == [
        {
            "id": "T 1/a",
            "kind": "infiltration_trench",
            "pervious": [{"area_sqft": 800, "soil": "c/d"}],
            "layers": [{"area_sqft": 100, "depth_ft": 3, "voids": 0.4}],
            "pretreatment": ["sediment_forebay", {"kind": "Whirl", "tss_pct": 50}],
        }
    ]
    cleared = {"pretreatment-1-kind": "none", "pretreatment-2-other": "", "pretreatment-2-tss_pct": ""}
    assert blank.save("practice?name=T%201/a", cleared)["practices"][0]["pretreatment"] == []


def test_a_series_follows_a_new_name_and_a_removal(blank):
    blank.save("practice", {"id": "B"})
    blank.save("practice", {"id": "A", "to": "B"})
    assert "loop" in blank.send("practice?name=B", {"to": "A"}).context["form"].errors["to"][0]
    assert blank.save("practice?name=B", {"id": "C"})["practices"] == [{"id": "C"}, {"id": "A", "to": "C"}]
    assert blank.save("remove_practice?name=C")["practices"] == [{"id": "A"}]
    assert "Remove them first" in blank.send("no_practices").text
    assert blank.save("remove_practice?name=A") == {}
    assert blank.save("no_practices") == {"practices": []}


def test_the_checklist_reads_a_sheet_as_submitted_and_a_hedge_as_open(plan, town):
    typed = {"contents-utilities-text": "Sheet C-3", "contents-drawing_notes-text": "not yet received"}
    typed |= {"contents-cost_estimate-answer": "waived", "contents-locus_map-answer": "", "contents-locus_map-text": ""}
    review = worked(town, plan.save("contents", typed)).review
    found = [review.finding(name).status for name in ("utilities", "drawing_notes", "cost_estimate", "locus_map")]
    assert found == ["pass", "judgment", "not_applicable", "missing"]
    data = plan.save("provisions", {"provisions-public_safety-answer": "no"})
    assert worked(town, data).review.finding("public_safety").status == "fail"


def test_claimed_figures_and_velocities(plan):
    typed = {"claimed-proposed-B1-peak_elev_ft-100": "202.6", "claimed-proposed-Brook-peak_cfs-2": "0.5"}
    typed |= {"claimed-proposed-Lot-peak_cfs-2": "", "claimed-proposed-Lot-volume_acft-2": ""}
    claimed = plan.save("claimed/proposed", typed)["claimed"]
    assert claimed["proposed"] == {"B1": {"peak_elev_ft": {"100": 202.6}}, "Brook": {"peak_cfs": {"2": 0.5}}}
    assert claimed["existing"] == bakery()["claimed"]["existing"]
    assert plan.save("claimed", {"claimed-treatment-tp_pct": "76%"})["claimed"]["treatment"] == {"tp_pct": 76}
    assert plan.save("velocities", {"permissible_velocity_fps-R1": "5"})["permissible_velocity_fps"] == {"R1": 5}


def test_a_preview_shows_what_would_change_and_saves_nothing(plan):
    typed = {"basement_distance_ft": "19"}  # Chicopee asks 20.
    live = plan.send("practice?name=B1", typed, headers={"X-Preview": "yes"})
    whole = plan.send("practice?name=B1", typed | {"preview": ""})
    assert "<form" not in live.text
    for response in (live, whole):
        [shift] = response.context["preview"].shifts
        assert (shift.finding.id, shift.was.label, shift.now.label) == ("basement_setback", "Passes", "Fails")
    assert plan.data == bakery()


def test_a_conflict_keeps_what_was_typed(plan):
    opened = plan.open("facts")
    plan.save("velocities", {"permissible_velocity_fps-R1": "5"})
    response = plan.send("facts", {"project-address": "1 Sample Street"}, opened)
    assert "was changed after you opened" in response.text
    assert plan.send("facts", opened=Controls(response.text).values).status_code == 302
    assert plan.data["project"]["address"] == "1 Sample Street"
    assert plan.data["permissible_velocity_fps"] == {"R1": 5}
