"""Peaks at the design points. A catchment's peak is proportional to its area, which gives the expected verdicts."""

import pytest

from outfall.hydrology import read_model, route
from tests.hydrology.downloads import download
from tests.review.plans import FIELD, land, reviewed, working

RATES = ("peak_rate_2yr", "peak_rate_10yr", "flooding_100yr")


def statuses(review):
    return [review.finding(name).status for name in RATES]


def peak(catchment, **keys):
    model = {"distribution": "type_III", "storms": {"2": 3.2}, "catchments": [FIELD | catchment]} | keys
    return route(read_model(model)).nodes["DP1"]["2"].peak_cfs


def test_an_equal_peak_passes_however_the_land_is_divided():
    split = land({"area_acres": 0.1}, {"id": "B", "area_acres": 0.2}, {"id": "C", "area_acres": 0.7})
    assert statuses(reviewed(proposed=split)) == ["pass"] * 3


def test_the_limit_has_no_tolerance_and_the_figures_show_the_excess():
    review = reviewed(proposed=land({"area_acres": 1.0001}))
    assert statuses(review) == ["fail", "fail", "judgment"]
    _, proposed, _, _, existing, _ = review.finding("peak_rate_2yr").found.split()
    assert float(proposed) > float(existing)


def test_a_fall_at_one_point_does_not_excuse_a_rise_at_another():
    before = land({}, {"id": "B", "to": "DP2"})
    after = land({"area_acres": 0.2}, {"id": "B", "area_acres": 1.1, "to": "DP2"})
    finding = reviewed(existing=before, proposed=after).finding("peak_rate_2yr")
    assert finding.status == "fail" and "At DP2 the proposed" in working(finding) and "by 10.0%" in working(finding)


def test_flow_at_a_new_point_is_all_increase():
    review = reviewed(proposed=land({"area_acres": 0.9}, {"id": "B", "area_acres": 0.1, "to": "DP2"}))
    assert statuses(review)[0] == "fail"
    assert "Nothing drains to DP2 in the existing model" in working(review.finding("peak_rate_2yr"))
    assert {one.existing_cfs for one in review.peaks if one.point == "DP2"} == {None}


def test_a_point_that_no_longer_receives_flow_passes_and_the_lost_land_is_questioned():
    review = reviewed(existing=land({}, {"id": "B", "to": "DP2"}))
    assert statuses(review)[0] == "pass" and review.finding("drainage_areas").status == "judgment"
    assert "1.000 acres proposed, 2.000 existing" in working(review.finding("peak_rate_2yr"))


def test_a_point_is_known_under_another_spelling():
    review = reviewed(proposed=land({"to": "dp-1"}))
    assert statuses(review)[0] == "pass" and len(review.peaks) == 4


def test_flow_that_reaches_no_design_point_does_not_pass():
    finding = reviewed(proposed=land({"area_acres": 0.5}, {"id": "B", "area_acres": 0.5, "to": None})).finding(RATES[0])
    assert finding.status == "missing" and "where B drains" in working(finding)


def test_a_pond_that_overtops_leaves_a_lower_peak_to_judgment():
    pond = {"id": "P1", "rating": [[100, 0, 0], [101, 0.01, 0.001]], "to": "DP1"}
    review = reviewed(existing=land({"cn": 95}), proposed=land({"to": "P1"}, ponds=[pond]))
    assert statuses(review) == ["judgment"] * 3
    assert "pond P1 rises above the top of its storage, at 101" in working(review.finding("peak_rate_2yr"))


def test_a_span_that_ends_before_the_peak_cannot_hide_it():
    assert statuses(reviewed(span_h=[0, 2], proposed=land({"cn": 81})))[0] == "fail"


def test_a_verdict_that_turns_on_the_distribution_says_so():
    # Against Type III, the N10 curves raise the peak of a quick catchment and lower that of a slow one.
    acres = 0.97 * peak({"tc_min": 90}) / peak({"tc_min": 6})
    review = reviewed(existing=land({"tc_min": 90}), proposed=land({"tc_min": 6, "area_acres": acres}))
    finding = review.finding("peak_rate_2yr")
    assert (finding.status, finding.other_distributions) == ("pass", {"n10_C": "fail", "n10_D": "fail"})
    assert "With the N10 D distribution it would fail." in finding.why
    assert "Computed by smoothed TR-20 it would fail." in finding.why
    assert reviewed().finding("peak_rate_2yr").other_distributions == {}


@pytest.mark.parametrize("key", ["existing", "proposed", "rainfall", "distribution"])
def test_what_is_not_given_is_missing(key):
    review = reviewed(**{key: None})
    assert statuses(review) == ["missing"] * 3 and key in review.finding("peak_rate_2yr").why[0]


def test_a_storm_without_a_depth_is_missing():
    review = reviewed(rainfall={"depths_in": {"2-yr": 3.2}})
    assert statuses(review) == ["pass", "missing", "missing"]
    assert review.finding("rainfall_depths").status == "missing"


@pytest.mark.parametrize(("claimed", "status"), [({}, "pass"), ({2: 3.42}, "pass"), ({2: 3.1}, "fail")])
def test_the_applicant_must_use_at_least_noaa_plus(claimed, status):
    # The download's upper bound for the 2-year storm is 3.8 in, and 0.9 of that is 3.42.
    review = reviewed(rainfall={"atlas14_text": download()}, claimed={"rainfall_in": claimed})
    assert review.finding("rainfall_depths").status == status


def test_a_peak_that_rests_on_an_unverified_table_is_provisional():
    path = {"tc_min": None, "flow_path": [{"kind": "shallow", "length_ft": 900, "slope": 0.01, "surface": "unpaved"}]}
    assert reviewed(existing=land(path)).finding("peak_rate_2yr").provisional
    assert not reviewed().finding("peak_rate_2yr").provisional


def test_the_volume_that_leaves_is_set_out_for_judging_effects_downstream():
    # TR-55 table 2-1: 5 in of rain on CN 80 gives 2.89 in of runoff, and on CN 90 3.88.
    finding = reviewed(proposed=land({"cn": 90})).finding("downstream_effects")
    assert finding.status == "judgment"
    assert f"10-year: the peak rises at DP1, and {3.88 / 12:.3f} acre-ft leaves the site, against {2.89 / 12:.3f}" in (
        working(finding)
    )
