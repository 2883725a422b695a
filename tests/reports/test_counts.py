"""A year for each state, counted by hand. Each comment says what its records add."""

from datetime import UTC, date, datetime

import pytest

from outfall import law
from outfall.ms4.permits.shipped import permits
from outfall.ms4.reports.shipped import outline
from outfall.web.activities.actions import set_opening
from outfall.web.activities.models import Activity, Opening
from outfall.web.assets.models import Pipe
from outfall.web.complaints.models import Complaint
from outfall.web.construction.models import Referral
from outfall.web.fieldwork.actions import strike_visit
from outfall.web.files.actions import store
from outfall.web.matters import journal, steps
from outfall.web.matters.actions import merge_cases
from outfall.web.permits.models import PlanLink
from outfall.web.reports.counts import COUNTS
from outfall.web.reports.discharges import discharges
from outfall.web.reports.drafts import Draft
from outfall.web.reviews.models import IssuedLetter
from outfall.web.reviews.plans import add_revision, start_project
from outfall.web.screening.figures import check_figures
from outfall.web.screening.models import Result, Sample
from outfall.web.towns.actions import add_town
from outfall.web.tracing.models import Search
from tests.matters.clerk import moment
from tests.reports.year import Year
from tests.screening.walk import SEWAGE

FOUND, FIXED = "violation_found", "corrected"
STILL_THERE, GONE = {"corrected": False}, {"corrected": True}


def cells(report, name):
    return [tuple(str(cell) for cell in row.cells) for row in report.figures[name].rows]


def trench(storage_cuft, land_use="commercial"):
    practice = {"id": "T1", "kind": "infiltration_trench", "impervious_sqft": 43560, "infiltration_in_hr": 0.17}
    project = {"impervious_proposed_sqft": 60000, "land_use": land_use}
    return {"project": project, "practices": [practice | {"storage_cuft": storage_cuft}]}


def permit_file(year, *recorded):
    clerk = year.case("2025-06-01", kind="permit")
    party = clerk.party()
    clerk.entries = [
        journal.append(year.actor, clerk.matter, "step", name, at=moment(at), name=name, party=party)
        for name, at in recorded
    ]
    return clerk


def test_massachusetts_from_july_to_june(other_town):
    year = Year(other_town)
    opening = {"discharges_found": 7, "discharges_removed": 5, "overflows_found": 0, "source": "Old reports"}
    set_opening(year.actor, version=1, permit_began_on=date(2018, 7, 1), began_on=date(2025, 1, 1), **opening)
    # Found in the opening total's time, so only its removal adds.
    year.case("2024-12-01", (FOUND, "2024-12-31"), (FIXED, "2025-07-01"))
    # Found the night before the year, which is July 1 in UTC. Never removed.
    year.case("2025-06-30", (FOUND, "2025-06-30 23:30"))
    # Found on the last night, and removed after the year. It had a notice.
    year.case("2026-06-30", (FOUND, "2026-06-30 23:30"), ("notice_issued", "2026-07-01"), (FIXED, "2026-07-02"))
    # Two complaints of one discharge, with one notice that both cases recorded.
    first, second = (
        year.case("2025-09-01", (FOUND, day), ("notice_issued", "2025-09-04"), source="complaint")
        for day in ("2025-09-02", "2025-09-03")
    )
    steps.correct_step(
        year.actor, first.matter, first.entries[0], steps.Draft(FOUND, date(2025, 9, 1)), reason="Wrong day"
    )
    first.record(FIXED, "2025-09-10")
    merge_cases(year.actor, second.matter, into=first.matter)
    # Neither is a discharge.
    struck = year.case("2025-10-01", (FOUND, "2025-10-01"))
    steps.strike_entry(year.actor, struck.matter, struck.entries[0], reason="Wrong case")
    year.case("2025-10-01", (FOUND, "2025-10-01"), closed=("2025-10-05", "no_violation"))

    # Two inspections, a notice, and an as-built that came twice. The case referred from it adds a notice.
    site = permit_file(
        year,
        *[("site_inspected", day) for day in ("2025-06-30", "2025-07-01", "2026-06-30")],
        *[("plan_approved", "2025-08-01"), ("permit_issued", "2026-07-15"), ("deficiencies_noticed", "2025-09-01")],
        *[("as_built_received", "2026-03-01"), ("as_built_received", "2026-04-01")],
    )
    referred = year.case("2025-10-01", (FOUND, "2025-10-01"), ("notice_issued", "2025-10-02"))
    Referral.objects.create(town=other_town, permit=site.matter, notice=site.entries[4].pk, case=referred.matter)
    # 3,630 cu ft is 1 inch on an acre, for which the curve gives 90%: of 1.78 lb an acre, 1.60 lb.
    plan = start_project(year.actor, "Warehouse", date(2025, 7, 1), trench(3630))
    add_revision(year.actor, plan.project, date(2025, 8, 2), trench(363))
    other = start_project(year.actor, "Shops", date(2026, 6, 1), {})
    for revision, at in ((plan, datetime(2025, 7, 9, tzinfo=UTC)), (other, datetime(2026, 7, 1, 3, tzinfo=UTC))):
        letter = {"version": 1, "file": store(year.actor, b"%PDF-", "letter.pdf"), "issued_at": at}
        IssuedLetter.objects.create(town=other_town, revision=revision, **letter)
    PlanLink.objects.create(town=other_town, matter=site.matter, project=plan.project)
    year.log("phosphorus", "2025-03-01", pounds=2.5)

    # One outfall twice, one in the rain and one not reached: 1, and the contractor's 10.
    outfalls = [year.asset("outfall", f"OF-{n}") for n in (1, 2, 3)]
    for at in ("2025-08-01 10:00", "2026-05-01 10:00"):
        year.visit("dry-weather", at, outfalls[0])
    year.visit("dry-weather", "2025-08-01 10:00", outfalls[1], rain="2")
    year.visit("dry-weather", "2025-08-01 10:00", outfalls[2], access="not_found")
    year.log("screening", "2026-04-01", screened=10)
    # One basin cleaned twice, with 1.5 yards corrected to 0.5, and one struck. The contractor adds 200 and 80 yards.
    basin, spare = year.asset("catch_basin", "CB-1"), year.asset("catch_basin", "CB-2")
    year.asset("catch_basin", "CB-3", retired=True)
    year.visit("catch-basin", "2025-07-01 00:10", basin, work="both", removed="1")
    wrong = year.visit("catch-basin", "2026-06-30 23:50", basin, work="cleaned", removed="1.5")
    mended = {"supersedes": wrong, "reason": "Misread"}
    year.visit("catch-basin", "2026-06-30 23:50", basin, mended, work="cleaned", removed="0.5")
    strike_visit(year.actor, year.visit("catch-basin", "2025-09-01 09:00", spare, work="both"), reason="Twice")
    year.log("basins", "2026-05-01", cleaned=200, cubic_yards=80)
    # It started in the year, and was recorded after.
    year.visit("sewer-overflow", "2026-07-02 09:00", "Mill Lane", started="2026-06-30 23:00", volume="300")
    year.visit("sewer-overflow", "2025-07-02 09:00", "Mill Lane", started="2025-06-30 23:00", volume="50")
    for day in ("2025-06-30", "2025-07-01", "2026-06-30", "2026-07-01"):
        year.log("education", day, audience="residents")
    Activity.objects.filter(pk=year.log("education", "2026-01-01", audience="schools").pk).update(
        removed_because="Twice"
    )
    Pipe.objects.create(town=other_town, name="P-1")

    assert year.values() == {
        **{"found": 2, "removed": 2, "outstanding": 2, "found_ever": 7 + 3, "removed_ever": 5 + 2},
        **{"overflows": 1, "overflow_gallons": 300, "overflows_ever": 2, "screened_dry": 11, "screened_ever": 11},
        **{"site_inspections": 2, "site_enforcement": 2, "plans": 2, "as_builts": 1},
        **{"basins_inspected": 1, "basins_cleaned": 201, "basin_yards": 81.5, "messages": 2},
        **{"outfalls_mapped": 3, "basins_mapped": 2, "pipes_mapped": 1, "phosphorus": 1.6, "phosphorus_ever": 4.1},
        **{"citizen_reports": 2, "enforcement": 1},
    }
    report = year.report()
    assert cells(report, "found") == [
        (first.matter.number, "2025-09-01", "1 Example Way", "2025-09-10"),
        ("2026-001", "2026-06-30", "1 Example Way", "None"),
    ]
    assert cells(report, "phosphorus")[0][3] == "1.000 acres × 1.78 lb an acre (unverified) × 90%"
    assert "No opening total" in report.figures["screened_ever"].caution
    earlier = year.report(2023).figures["found_ever"]
    assert (earlier.value, earlier.caution) == (None, "The opening total runs past June 30, 2024, so it is left out.")

    # A plan that cannot be worked out is shown, and adds nothing.
    unfinished = start_project(year.actor, "Flats", date(2026, 7, 1), trench(3630, None))
    late = permit_file(year, ("plan_approved", "2026-07-10"))
    PlanLink.objects.create(town=other_town, matter=late.matter, project=unfinished.project)
    figure = Draft(year.actor, 2026).figure("phosphorus", with_rows=True)
    assert (figure.value, figure.waiting) == (None, "Its records give no amount.")
    assert "land use" in figure.rows[0].cells[3]


def test_connecticut_by_the_calendar(town):
    year = Year(town)
    # The list of five years starts with 2021.
    for day in ("2020-12-31", "2021-01-01"):
        year.case(day, (FOUND, day), (FIXED, day))
        year.visit("sewer-overflow", f"{day} 12:00", "Pump station", started=day)
    # A complaint on file and its case are one report. With another case and another complaint, three.
    begun = year.case("2025-03-01", (FOUND, "2025-03-02"), (FIXED, "2025-03-09"), source="complaint")
    year.case("2025-12-31 23:00", source="complaint", place="14B Route 6", complainant={"name": "Gladys Quill"})
    for facts in (
        {"received_on": date(2025, 3, 1), "matter": begun.matter, "began_case": True, "address": "12 Elm Street"},
        {"received_on": date(2025, 4, 1), "address": "Behind the Voss house", "reporter": "Ivo Voss", "number": "7"},
        {"received_on": date(2025, 5, 1), "set_aside": True},
        {"received_on": date(2026, 1, 1)},
    ):
        Complaint.objects.create(town=town, **facts)
    # Kit and laboratory on one day are one dry sample. A laboratory's site with no screening has no known weather.
    outfall, clean = year.asset("outfall", "OF-1"), year.asset("outfall", "OF-2")
    year.asset("outfall", "OF-3")
    for asset, site in ((outfall, ""), (None, "Pond inlet")):
        sample = Sample.objects.create(town=town, asset=asset, site=site, taken_on=date(2025, 6, 2))
        Result.objects.create(town=town, sample=sample, parameter="e_coli", qualifier=">", value=2419.6, unit="MPN")
    year.visit("dry-weather", "2025-06-02 10:00", outfall, **SEWAGE)
    year.visit("dry-weather", "2025-06-02 11:00", clean)
    year.visit(
        "wet-weather",
        "2025-07-02 11:00",
        clean,
        access="reached",
        rain="1",
        rain_hours="h24",
        flow="heavy",
        samples="B-1",
    )
    for begun_on, ended_on in ((date(2024, 12, 1), date(2025, 1, 1)), (date(2025, 12, 31), date(2026, 1, 1))):
        Search.objects.create(town=town, start=outfall, started_on=begun_on, ended_on=ended_on)
    year.log("septic", "2025-04-01", place="3 Pond Road", fixed_on=date(2026, 2, 1))
    year.log("training", "2025-04-01", people=12, hours=1)
    year.log("sweeping", "2025-04-01", miles=20.25)
    # Two reports of one spill.
    spills = [year.case(day, kind="spill") for day in ("2025-12-31", "2026-01-01")]
    merge_cases(year.actor, spills[0].matter, into=spills[1].matter)

    assert year.values() == {
        **{"citizen_reports": 3, "found": 1, "removed": 1, "found_five_years": 2, "overflows_five_years": 1},
        **{"septic": 1, "ranked": 2, "ranked_problem": 1, "ranked_low": 1, "screened_dry": 2, "screened_wet": 1},
        **{"samples_dry": 1, "samples_wet": 1, "samples_other": 1, "searches": 1, "searches_ended": 1},
        **{"trainings": 1, "spills": 1, "swept": 20.25},
    }
    report = year.report()
    assert [row[2] for row in cells(report, "citizen_reports")] == ["Elm Street", "Withheld", "Route 6"]
    assert cells(report, "samples_dry")[0][2].endswith("Chlorine: 0.1 mg/L; E. coli: >2,419.6 MPN")
    assert report.figures["septic"].columns == ("What is wrong", "Date found", "Details")
    assert cells(report, "septic") == [("Done", "2025-04-01", "3 Pond Road")]
    assert "spills" not in year.values(2026)


def test_new_york_from_the_third_of_january(make_town):
    year = Year(make_town("north-salem-ny"))
    location, garage = year.asset("outfall", "ML-1"), year.asset("facility", "Highway garage")
    for at in ("2025-01-02 23:59", "2025-01-03 00:01"):
        year.visit("dry-weather", at, location)
        year.visit("facility", at, garage)
    year.visit("dry-weather", "2026-01-02 23:59", location, flow="trickle", smell=["sewage"], ammonia="3")
    year.visit("dry-weather", "2026-01-03 00:01", location)
    Search.objects.create(town=year.town, start=location, started_on=date(2026, 1, 2))
    # One is eliminated on the last day. The other's correction was refuted, and it ended only in the next year.
    year.case("2025-01-02", (FOUND, "2025-01-02"), ("notice_issued", "2025-01-03"), (FIXED, "2026-01-02"))
    refuted = [(FIXED, "2025-05-02"), ("reinspected", "2025-05-03", STILL_THERE), ("reinspected", "2026-01-03", GONE)]
    year.case("2025-05-01", (FOUND, "2025-05-01"), *refuted)

    assert year.values() == {
        **{"outfalls_mapped": 1, "screenings": 2, "screened_dry": 1, "samples": 1, "flagged": 1, "searches": 1},
        **{"found": 1, "removed": 1, "outstanding": 1, "enforcement": 1, "facilities": 1, "facility_visits": 1},
    }
    assert (year.report().label, year.report().period) == ("2025", "January 3, 2025 through January 2, 2026")


def test_a_town_in_another_state_has_the_general_report(make_town, town, now):
    book = law.read_rulebook("bolton-ct")
    elsewhere = Year(add_town(book | {"id": "elsewhere", "town": book["town"] | {"state": "VT"}}, now)[0])
    elsewhere.case("2025-01-01", (FOUND, "2025-01-01"))
    Year(town).case("2025-02-01", (FOUND, "2025-02-01"))
    report = elsewhere.report()
    assert (report.title, report.period) == ("Stormwater annual report", "January 1, 2025 through December 31, 2025")
    assert {one.status for one in report.sections} == {"unverified"}
    assert elsewhere.values() == {"found": 1, "outstanding": 1, "found_ever": 1}
    assert report.caution == "Check the reporting year against your permit."
    check_figures(elsewhere.actor, {"year_starts": "October 1"}, version=1)
    assert (elsewhere.report().period, elsewhere.report().caution) == ("October 1, 2025 through September 30, 2026", "")


def test_when_a_discharge_is_found_and_removed(town):
    year, notice, told = Year(town), ("notice_issued", "2025-01-02"), ("compliance_reported", "2025-01-05")
    stories = [
        ([notice, told], None, [(2, None)]),
        ([notice, told, ("reinspected", "2025-01-09", GONE)], None, [(2, 5)]),
        ([(FOUND, "2025-01-01"), (FIXED, "2025-01-03"), (FOUND, "2025-01-08")], None, [(1, 3), (8, None)]),
        ([(FOUND, "2025-01-01"), (FOUND, "2025-01-04"), (FIXED, "2025-01-06")], None, [(1, 6)]),
        ([(FOUND, "2025-01-01")], ("2025-01-20", "not_found"), [(1, None)]),
        ([(FOUND, "2025-01-01")], ("2025-01-20", "withdrawn"), []),
        ([], ("2025-01-20", "corrected"), [(1, 20)]),
    ]
    cases = [(year.case("2025-01-01", *done, closed=closed).matter.pk, days) for done, closed, days in stories]
    found = discharges(year.actor)
    for key, days in cases:
        assert [(one.found_on.day, one.removed_on and one.removed_on.day) for one in found if one[0] == key] == days


def test_more_records_take_no_more_queries(other_town, django_assert_max_num_queries):
    year = Year(other_town)
    for n in range(12):
        year.case("2025-08-01", (FOUND, "2025-08-01"), source="complaint")
        year.visit("sewer-overflow", "2025-08-01 10:00", "Mill Lane", started="2025-08-01")
        year.visit("dry-weather", "2025-08-01 10:00", year.asset("outfall", f"OF-{n}"))
    year.report()
    with django_assert_max_num_queries(65):
        year.report()


@pytest.mark.parametrize("name", permits())
def test_each_question_names_what_exists(name):
    for question in outline(name).questions.values():
        assert question.count in ("", *COUNTS)
        assert question.logged in ("", *Activity.Kind.values)
        assert hasattr(Activity, question.adds or "pk")
        assert hasattr(Opening, question.opening or "pk")
