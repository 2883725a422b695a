"""The applicant's figures beside ours, the reviewer's judgments, and revisions."""

import pytest

from outfall.review import compare
from tests.review.plans import BASIN, FIELD, land, reviewed, working
from tests.review.test_rates import peak

ROOF = {"cn": 98, "tc_min": 6}


def claim(side="proposed", plan=None, rain=None, **figures):
    claimed = {side: {"A": figures}, "rainfall_in": rain}
    return reviewed(**{side: land(ROOF)} | (plan or {}), claimed=claimed).claims[-1]


def test_a_peak_agrees_is_explained_by_the_method_or_differs():
    plain, smoothed = peak(ROOF), peak(ROOF, method="tr20_smoothed")
    claimed = (plain, smoothed, 1.06 * smoothed, 0.98 * plain)
    found = [claim(peak_cfs={"2-yr": round(cfs, 2)}) for cfs in claimed]
    assert [one.verdict for one in found] == ["agrees", "method", "differs", "differs"]
    assert (found[0].ours, found[0].other_method) == (plain, smoothed)
    assert ["favors the applicant" in one.why for one in found[2:]] == [False, True]


@pytest.mark.parametrize(
    ("figures", "verdict"),
    [
        ({"cn": 98}, "agrees"),
        ({"cn": 97}, "differs"),
        ({"tc_min": 6}, "agrees"),
        ({"tc_min": 5}, "differs"),
        # TR-55 table 2-1: 5 in of rain on CN 98 gives 4.76 in, which over an acre is 0.397 acre-ft.
        ({"volume_acft": {10: 0.397}}, "agrees"),
        ({"volume_acft": {10: 0.39}}, "differs"),
        ({"peak_cfs": {50: 1}}, "unchecked"),
        ({"peak_elev_ft": {2: 101}}, "unchecked"),
    ],
)
def test_each_kind_of_figure_is_compared(figures, verdict):
    assert claim(**figures).verdict == verdict


def test_a_ponds_level_is_compared():
    # With no outflow, the roof's 0.397 acre-ft stands 3.97 ft deep at 0.1 acre-ft a foot.
    pond = {"id": "P1", "rating": [[100, 0, 0], [110, 0, 1]], "to": "DP1"}
    claimed = {"proposed": {"P1": {"peak_elev_ft": {10: 103.97, 100: 103.97}}}}
    found = reviewed(proposed=land(ROOF | {"to": "P1"}, ponds=[pond]), claimed=claimed).claims
    assert [one.verdict for one in found] == ["agrees", "differs"]


def test_a_volume_is_compared_over_the_hours_that_the_applicant_reported():
    assert claim(plan={"span_h": [5, 20]}, volume_acft={10: 0.397}).verdict == "differs"


def test_a_higher_existing_curve_number_favors_the_applicant():
    assert claim("existing", cn=99).why == "It is 1.0 above ours. That favors the applicant."


def test_a_difference_is_traced_to_the_applicants_rainfall():
    found = claim(rain={2: 2.6}, peak_cfs={2: round(peak(ROOF, storms={"2": 2.6}), 2)})
    assert found.verdict == "differs" and "follows from the applicant's rainfall" in found.why


def test_a_removal_from_an_older_table_is_flagged():
    # The MS4 permit's curve gives plain biofiltration 53% of phosphorus at one inch.
    garden = {"id": "G1", "kind": "biofiltration", "impervious_sqft": 10_000, "storage_cuft": 10_000 / 12}
    old, new = (reviewed(practices=[garden], claimed={"treatment": {"tp_pct": one}}).claims[0] for one in ("76%", 53))
    assert (old.why, new.verdict) == ("It is 23.0 points above ours. That favors the applicant.", "agrees")


def test_a_judgment_sets_the_status_and_leaves_the_computed_one_in_view():
    judgments = {"basement_setback": {"status": "Passes", "comment": "It is a slab."}, "nitrogen": "Ask about this."}
    found = reviewed(practices=[BASIN | {"basement_distance_ft": 5}], judgments=judgments)
    setback, nitrogen = found.finding("basement_setback"), found.finding("nitrogen")
    assert (setback.status, setback.computed, setback.comment) == ("pass", "fail", "It is a slab.")
    assert (nitrogen.status, nitrogen.comment) == (nitrogen.computed, "Ask about this.")


@pytest.mark.parametrize(("feet", "status"), [(18, "pass"), (5, "fail")])
def test_a_judgment_lapses_when_what_was_judged_changes(feet, status):
    judgments = {"basement_setback": {"status": "pass", "found": "B1: 18 ft"}}
    found = reviewed(practices=[BASIN | {"basement_distance_ft": feet}], judgments=judgments).finding(
        "basement_setback"
    )
    assert found.status == status and ("lapsed" in working(found)) is (status == "fail")


def test_revisions_are_compared_by_finding_and_by_input():
    first = reviewed(practices=[BASIN | {"basement_distance_ft": 5}], proposed=land({"cn": 85}))
    second = reviewed(
        practices=[BASIN | {"well_distance_ft": 90}], proposed=land({"cn": 85}), existing=land({"cn": 86})
    )
    comparison = compare(first, second)
    trends = {one.id: one.trend for one in comparison.findings}
    names = ("well_setback", "basement_setback", "peak_rate_2yr", "locus_map", "groundwater_separation")
    assert [trends.get(name) for name in names] == ["reopened", "resolved", "resolved", "open", None]
    assert {(one.field, one.before, one.after) for one in comparison.inputs} == {
        ("existing, catchments A, cn", "80", "86"),
        ("practices B1, basement_distance_ft", "5", "20"),
        ("practices B1, well_distance_ft", "400", "90"),
    }


def test_the_order_of_a_list_is_no_change():
    nodes = [FIELD, FIELD | {"id": "B"}]
    assert compare(*(reviewed(proposed={"catchments": one}) for one in (nodes, nodes[::-1]))).inputs == ()
