"""Each suggestion is put back into the plan's data and reviewed afresh, as the applicant's next revision would be."""

import copy
import json
from datetime import date
from io import BytesIO

import pytest
from pypdf import PdfReader

from outfall.law import load_rulebook
from outfall.review import read_plan, review
from outfall.review.remedies import for_letter, trials, unmatched, what_would_pass
from outfall.review.remedies.search import first_passing, volumes_cuft
from outfall.review.report import letter_pdf

PEAK = "peak_rate_2yr"


def lot(name="S1", to="P1", acres=2):
    return {"id": name, "area_acres": acres, "cn": 95, "tc_min": 6, "to": to}


def rated(name="P1", to="DP1", times=1):
    rows = [[100, 0, 0], [101, 1, 0.1], [102, 2, 0.22], [103, 8, 0.36]]
    return {"id": name, "to": to, "rating": [[feet, cfs, held * times] for feet, cfs, held in rows]}


def basin(name="P1", to="DP1", inches=8, sqft=3000, spillway=True):
    outlets = [{"kind": "orifice", "invert_ft": 100, "diameter_in": inches}]
    outlets += [{"kind": "broad_weir", "invert_ft": 103, "length_ft": 10, "c": 2.7, "emergency": True}] * spillway
    return {"id": name, "to": to, "storage": [{"stage_area": [[100, sqft], [104, 1.6 * sqft]]}], "outlets": outlets}


def plan(catchments, ponds=(), cn=70, storms=None, **keys):
    return {
        "distribution": "type_III",
        "rainfall": {"depths_in": storms or {"2": 3.4}},
        "existing": {"catchments": [{"id": "E1", "area_acres": 2, "cn": cn, "tc_min": 25, "to": "DP1"}]},
        "proposed": {"catchments": catchments, "ponds": list(ponds)},
        **keys,
    }


def reviewed(data):
    return review(load_rulebook("chicopee-ma"), read_plan(data))


def revised(data, remedy):
    data = copy.deepcopy(data)
    for key, parts in json.loads(json.dumps(remedy.change)).items():
        holder = data if key == "practices" else data["proposed"]
        holder[key] = list({one["id"]: one for one in (*holder.get(key, ()), *parts)}.values())
    return data


def remedies(data, finding=PEAK):
    found = reviewed(data)
    assert found.finding(finding).status == "fail"
    own = {one.id: one for one in what_would_pass(found) if one.finding == finding}
    for one in own.values():
        assert not one.passes or reviewed(revised(data, one)).finding(finding).status == "pass"
    return own


def fails(data, finding=PEAK):
    return reviewed(data).finding(finding).status == "fail"


def test_a_passing_plan_gets_no_suggestion():
    assert what_would_pass(reviewed(plan([lot()], [rated(times=5)]))) == []


def test_a_rated_pond_gets_the_least_round_storage():
    found = remedies(plan([lot()], [rated()]))
    assert list(found) == ["DP1/storage/P1", "DP1/outlet/P1/outflow"]
    cuft = round(found["DP1/storage/P1"].change["ponds"][0]["rating"][-1][2] * 43_560)
    assert cuft % 500 == 0
    assert f"from 15,682 to {cuft:,} cu ft" in found["DP1/storage/P1"].text
    assert fails(plan([lot()], [rated(times=(cuft - 500) / 43_560 / 0.36)]))


def test_an_orifice_is_narrowed_no_more_than_it_must_be():
    inches = remedies(plan([lot()], [basin()]))["DP1/outlet/P1/1"].change["ponds"][0]["outlets"][0]["diameter_in"]
    assert inches < 8
    assert fails(plan([lot()], [basin(inches=inches + 0.5)]))


def test_an_orifice_is_widened_where_that_keeps_water_off_the_spillway():
    found = remedies(plan([lot()], [basin(inches=2, sqft=2500)]))
    assert found["DP1/outlet/P1/1"].change["ponds"][0]["outlets"][0]["diameter_in"] > 2


def test_where_no_outlet_will_do_a_narrower_one_saves_storage():
    found = remedies(plan([lot()], [basin(sqft=2000)], cn=60))
    alone, both = (found[f"DP1/{one}/P1"].change["ponds"][0] for one in ("storage", "both"))
    assert 2000 < both["storage"][0]["stage_area"][0][1] < alone["storage"][0]["stage_area"][0][1]


def test_chambers_are_added_whole():
    stone = {"stage_area": [[100, 3000], [104, 3000]], "voids": 0.4}
    chambers = {"stage_volume": [[100.5, 0], [103, 50]], "count": 80, "embedded": True}
    remedy = remedies(plan([lot()], [basin() | {"storage": [stone, chambers]}]))["DP1/storage/P1"]
    count = remedy.change["ponds"][0]["storage"][1]["count"]
    assert isinstance(count, int)
    assert f"{count} units in place of 80" in remedy.text


def test_a_point_with_no_pond_gets_a_basin():
    (remedy,) = remedies(plan([lot(to="DP1")])).values()
    assert remedy.text.startswith("Send S1 through a new basin")
    assert remedy.change["catchments"][0]["to"] == remedy.change["ponds"][0]["id"]


def test_where_nothing_runs_off_today_the_basin_holds_the_whole_storm():
    # S = 1000 / 95 - 10 = 0.526, so Q = (3.4 - 0.105)² / (3.4 + 0.421) = 2.841 in, or 20,625 cu ft from 2 acres.
    (remedy,) = remedies(plan([lot(to="DP1")], cn=30)).values()
    assert "21,000 cu ft" in remedy.text
    assert "no low outlet" in remedy.text


def test_a_new_point_of_discharge_gets_a_basin_under_the_smoothed_method_too():
    found = remedies(plan([lot()], [basin(to="DP2", inches=6)], method="tr20_smoothed"))
    assert found["DP2/basin"].passes


def test_undetained_flow_over_the_limit_is_said_plainly():
    found = remedies(plan([lot(acres=1), lot("S2", "DP1", 1)], [basin(inches=3)]))
    assert [(name, one.passes) for name, one in found.items()] == [("DP1/undetained", False), ("DP1/basin", True)]
    assert "Runoff from S2 passes through no pond" in found["DP1/undetained"].text
    assert found["DP1/basin"].text.startswith("Send S2 through")


def test_ponds_that_each_exceed_the_limit_are_changed_together():
    found = remedies(plan([lot(), lot("S2", "P2")], [basin(), rated("P2")]))
    assert list(found) == ["DP1/storage", "DP1/both"]
    assert all(len(one.change["ponds"]) == 2 for one in found.values())


def test_either_of_two_ponds_in_series_may_be_enlarged():
    found = remedies(plan([lot()], [rated(to="P2", times=0.8), rated("P2", times=0.1)]))
    assert {"DP1/storage/P1", "DP1/storage/P2"} <= set(found)


def test_harm_in_another_storm_is_told():
    data = plan([lot()], [basin(sqft=2800, spillway=False)], storms={"2": 3.4, "10": 5.8})
    remedy = remedies(data)["DP1/outlet/P1/1"]
    before, after = (reviewed(one).proposed.nodes["P1"]["10"] for one in (data, revised(data, remedy)))
    assert (before.overtopped, after.overtopped) == (False, True)
    assert "It would make pond P1 overtop in the 10-year storm." in remedy.cautions


def test_a_storm_that_would_come_to_fail_is_told():
    data = plan([lot()], [basin(sqft=2600)], storms={"2": 3.4, "10": 5})
    remedy = remedies(data)["DP1/outlet/P1/1"]
    assert [fails(one, "peak_rate_10yr") for one in (data, revised(data, remedy))] == [False, True]
    assert "It would raise the 10-year peak at DP1 above the existing one" in remedy.cautions[0]


def test_a_search_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr(trials, "MOST_NODE_RUNS", 4)
    assert list(remedies(plan([lot()], [rated()]))) == ["DP1/unfinished"]


@pytest.mark.parametrize(
    ("word", "count", "stale"),
    [({}, 0, 0), ({"in_letter": "DP1/storage/P1"}, 1, 0), ({"in_letter": "all"}, 2, 0), ({"in_letter": ["P9"]}, 0, 1)],
)
def test_only_what_the_reviewer_names_is_for_the_letter(word, count, stale):
    found = reviewed(plan([lot()], [rated()], judgments={PEAK: word}))
    assert len(for_letter(found, found.finding(PEAK))) == count
    assert len(unmatched(found, what_would_pass(found))) == stale


def test_a_narrow_window_is_found_before_a_later_one():
    assert first_passing(range(200), lambda size: min(abs(size - 38) - 1, 150 - size)) == 37


def test_volumes_are_round_and_above_the_present_one():
    assert volumes_cuft(1452.3, 1475) == [1460, 1470, 1480]
    assert volumes_cuft(19_900, 20_400) == [20_000, 20_500]


@pytest.mark.parametrize("word", [{}, {"in_letter": "DP1/storage/P1"}])
def test_the_letter_holds_a_suggestion_only_when_asked(word):
    pdf = letter_pdf(reviewed(plan([lot()], [rated()], judgments={PEAK: word})), date(2026, 3, 2))
    text = " ".join(" ".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages).split())
    assert ("Enlarge pond P1" in text) == bool(word)
    assert "present outflow" not in text
