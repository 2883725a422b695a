from pathlib import Path

import pytest
from pytest import approx

from outfall.law import load_rulebook
from outfall.law.schema.standards import RainfallRule
from outfall.readers.errors import InputError
from outfall.readers.parts import build
from outfall.review import read_plan, review
from outfall.review.rainfall import Rainfall, design_rain, with_download
from tests.hydrology.downloads import download

SHARED = Path(__file__).parents[3] / "shared" / "hydrology" / "atlas14"
PLUS = {"2": 3.42, "10": 5.4, "25": 7.11, "100": 9.9}


def rain(folder=None, rule=None, **keys):
    rule = rule or load_rulebook("chicopee-ma").review.rainfall
    return design_rain(with_download(build(Rainfall, keys), folder), rule)


def test_noaa_plus_is_nine_tenths_of_the_upper_bound():
    found = rain(atlas14_text=download())
    assert found.depths_in == PLUS
    assert "2-year: 0.9 × 3.8 in = 3.420 in." in found.why
    assert found.location == "Exampleton, Massachusetts, USA (42.1500° N, 72.6000° W)"
    assert found.doubts == found.lacking == []


def test_the_finding_itself_names_the_place():
    plan = read_plan({"rainfall": {"atlas14_text": download()}})
    assert (
        "for Exampleton, Massachusetts" in review(load_rulebook("chicopee-ma"), plan).finding("rainfall_depths").found
    )


def test_another_town_may_take_the_plain_estimates_for_other_storms():
    rule = RainfallRule(label="Atlas 14", cite="1", bound="mean", storms=(1, 50))
    assert rain(rule=rule, atlas14_text=download(["mean"])).depths_in == {"1": 2.5, "50": 6.9}


def test_the_one_year_storm_is_not_the_ten_year():
    assert rain(atlas14_text=download(), other_storms=[1]).depths_in == {"1": 2.7} | PLUS
    assert rain(depths_in={"1": 2.7, "100": 9.9}).lacking == [2, 10, 25]


def test_the_working_shows_a_change_of_units():
    found = rain(atlas14_text=download(unit="millimeters/hour", scale=25.4 / 24))
    assert found.depths_in == approx(PLUS, abs=0.001)
    assert "10-year: 0.9 × 6.35 mm/hr × 24 hr ÷ 25.4 mm/in = 5.400 in." in found.why


@pytest.mark.parametrize(
    ("keys", "doubt"),
    [
        ({"point": ("43.15", "-72.61")}, "about 69 miles from the town"),  # One degree of latitude.
        ({"point": ("None", "None")}, "no latitude and longitude"),
        ({"annual": True}, "annual maxima"),
    ],
)
def test_a_doubtful_download_is_used_and_questioned(keys, doubt):
    found = rain(atlas14_text=download(**keys))
    assert found.depths_in == PLUS
    assert [doubt in one for one in found.doubts] == [True]


def test_typed_depths_are_used_as_they_stand():
    found = rain(depths_in={"10-yr": "5", "2 Year": "3.2", "25.0": "6", "100": "8"})
    assert list(found.depths_in.items()) == [("2", 3.2), ("10", 5), ("25", 6), ("100", 8)]
    assert "no download" in found.doubts[0]


def test_a_file_is_sought_from_the_folder_of_the_plan(tmp_path):
    (tmp_path / "noaa").mkdir()
    (tmp_path / "noaa" / "site.csv").write_bytes(download().encode("cp1252"))
    assert rain(tmp_path, atlas14="noaa\\site.csv").depths_in == PLUS


def test_a_plan_that_came_alone_opens_no_file(tmp_path):
    (path := tmp_path / "site.csv").write_text(download(scale=2), "utf-8")
    with pytest.raises(InputError, match="did not come with it"):
        rain(atlas14=str(path))
    assert rain(tmp_path, atlas14=str(path), atlas14_text=download()).depths_in == PLUS


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"atlas14": "gone.csv"}, "rainfall, atlas14 gone.csv: There is no such file"),
        ({"atlas14": "."}, "a folder"),
        ({"atlas14": "a" * 5000}, "cannot be read"),
        ({"atlas14_text": download(["mean"])}, 'only the estimates. The upper bounds .*"All"'),
        ({"atlas14_text": download(scale=25.4)}, "units were changed"),
        ({"atlas14_text": download(), "other_storms": [3]}, "no 3-year storm"),
        ({"atlas14": "site.csv", "depths_in": {"2": 3}}, "not both"),
        ({"depths_in": {"big": 3}}, '"big" is not a return period'),
        ({"depths_in": {"2": 3, "2-yr": 3}}, "given twice"),
        ({"depths_in": {"2": 5, "10": 3}}, "10-year storm of 3 in is less than the 2-year"),
    ],
)
def test_unusable_rainfall_is_refused_with_the_cause(tmp_path, keys, cause):
    with pytest.raises(InputError, match=cause):
        rain(tmp_path, **keys)


@pytest.mark.skipif(not SHARED.exists(), reason="../shared/hydrology is not beside this checkout")
def test_of_the_real_downloads_only_the_one_with_bounds_gives_noaa_plus():
    with_bounds, *others = sorted(path.name for path in SHARED.iterdir())
    found = rain(SHARED, atlas14=with_bounds)
    assert found.depths_in == {"2": 2.367, "10": 3.294, "25": 4.14, "100": 5.544}
    assert "Ann Arbor, Michigan" in found.doubts[0]
    for name in others:
        with pytest.raises(InputError, match='"All"'):
            rain(SHARED, atlas14=name)
