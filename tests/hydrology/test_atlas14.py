import re
from pathlib import Path

import pytest
from pytest import approx

from outfall.hydrology.atlas14 import read_download
from outfall.readers.errors import InputError
from tests.hydrology.downloads import CHANCES, DEPTHS, YEARS, download

SHARED = Path(__file__).parents[3] / "shared" / "hydrology" / "atlas14"
TEXT = download()


def each_line(change):
    return "\r\n".join(change(line) for line in TEXT.splitlines())


def quoted_cells(line):
    return ",".join(f'"{cell}"' for cell in line.split(","))


SAVED = {
    "latin-1": TEXT.encode("latin-1"),
    "marked utf-8": TEXT.encode("utf-8-sig"),
    "old mac": TEXT.replace("\n", "\r").encode("mac-roman"),
    "unicode text": TEXT.replace(",", "\t").encode("utf-16"),
    "padded": each_line(lambda line: line + ",,,"),
    "moved right": each_line(lambda line: "," + line),
    "semicolons": TEXT.replace(",", ";"),
    "decimal commas": TEXT.replace(",", ";").replace(".", ","),
    "quoted decimal commas": each_line(quoted_cells).replace(".", ","),
    "one cell a line": each_line(lambda line: f'"{line}";;'),
    "spaces": TEXT.replace(",", "  "),
    "no labels": TEXT.replace("by duration for ARI (years):", "").replace("-hr:", "-hr"),
    "named storms": TEXT.replace(YEARS, re.sub(r"\d+", r"\g<0>-yr", YEARS)),
    "thousands": TEXT.replace(",1000", ',"1,000"'),
    "line breaks for a browser": each_line(lambda line: line + "<br>"),
    "a note on top": "Rainfall for Example Plaza, 24 hours\n\n" + TEXT,
    "twice": TEXT + TEXT,
}


@pytest.mark.parametrize("how", SAVED)
def test_a_download_is_read_however_it_was_saved(how):
    found = read_download(SAVED[how])
    for bound, depths in DEPTHS.items():
        assert list(found.printed[bound].items()) == list(
            zip((1, 2, 5, 10, 25, 50, 100, 200, 500, 1000), depths, strict=True)
        )
    assert (found.latitude, found.longitude) == (42.15, -72.6)
    assert found.place.replace(",", "") == "Exampleton Massachusetts USA"


@pytest.mark.parametrize(
    ("unit", "scale"), [("millimeters", 25.4), ("inches/hour", 1 / 24), ("millimeters/hour", 25.4 / 24)]
)
def test_other_units_come_out_as_inches_in_a_day(unit, scale):
    assert read_download(download(unit=unit, scale=scale)).depth_in("upper", 10) == approx(6, abs=0.012)


def test_annual_maxima_have_no_one_year_storm_and_no_other_stands_in():
    found = read_download(download(annual=True))
    assert found.annual_maximum
    assert [found.depth_in("upper", years) for years in (2, 10, 100)] == [3.8, 6, 11]
    with pytest.raises(InputError, match="no 1-year storm"):
        found.depth_in("upper", 1)


def test_one_bound_alone_is_never_taken_for_another():
    assert read_download(download(["upper"])).depth_in("upper", 2) == 3.8
    with pytest.raises(InputError, match=r"only the lower bounds.*The upper bounds"):
        read_download(download(["lower"])).depth_in("upper", 2)


REFUSED = {
    "empty": b"",
    "a PDF": b"%PDF-1.7\n",
    "a workbook": b"PK\x03\x04\x14\x00",
    "not a text file": b"\x89PNG\r\n\x1a\n\0\0",
    'a web page, "503 Unavailable"': "<!DOCTYPE html><title>503 Unavailable</title>",
    'error reply.*"Error 9: busy"': "result = 'none';\nErrorMsg = 'Error 9: busy';",
    "copy of the table": "24-hr 3.10 (2.50-3.80) 4.90 (3.90-6.00)",
    "not a download": "name,depth\nA,3",
    "lines above the table are gone": TEXT[TEXT.index(YEARS) :],
    "has no 24-hour row": TEXT[: TEXT.index("24-hr")],
    "upper bounds .* has no 24-hour row": TEXT[: TEXT.index("24-hr:, 3.000")],
    "No heading": re.sub(".*UPPER.*", "", TEXT),
    "9 figures for 10": TEXT.replace("3.000,3.800", ",3.800"),
    '2-year, 24-hour figure is "#REF!"': TEXT.replace("3.800", "#REF!"),
    "5-year, 24-hour figure is below the 2-year": TEXT.replace("3.800", "38.00"),
    "upper bounds .* lie below its estimates": TEXT.replace("3.800", "3.050"),
    "into dates": download(annual=True).replace(
        CHANCES, "AEP:,2-Jan,5-Jan,10-Jan,25-Jan,Jan-50,1/100,1/200,1/500,1/1000"
    ),
    "second table": TEXT + download(scale=1.1),
    "disagree": TEXT.replace("(inches)", "(inches/hour)"),
    "far larger": TEXT * 1000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_gives_the_cause_and_the_download_to_choose(cause):
    with pytest.raises(InputError, match=f'{cause}.*"All"'):
        read_download(REFUSED[cause])


@pytest.mark.skipif(not SHARED.exists(), reason="../shared/hydrology is not beside this checkout")
class TestAsUsersSavedThem:
    @pytest.mark.parametrize(
        ("name", "inches", "latitude"),
        [
            ("all_depth_english_pds_ann_arbor_mi", (2.10, 3.26), 42.2919),
            ("mean_depth_english_pds_champaign_il", (2.57, 4.31), 40.0962),
            ("mean_depth_english_pds_pulaski_va", (1.96, 3.49), 37.0556),
            ("mean_depth_metric_pds_colorado", (47 / 25.4, 83 / 25.4), 39),
            ("mean_intensity_english_pds_colorado", (0.077 * 24, 0.136 * 24), 39),
            ("resaved_mean_depth_ann_arbor_mi", (2.09, 3.25), 42.2403),
            ("resaved_mean_intensity_west_lafayette_in", (0.098 * 24, 0.17 * 24), 40.4167),
        ],
    )
    def test_read(self, name, inches, latitude):
        found = read_download((SHARED / f"{name}.csv").read_bytes())
        assert (found.depth_in("mean", 1), found.depth_in("mean", 10)) == approx(inches)
        assert found.latitude == latitude

    @pytest.mark.parametrize(
        ("name", "cause"), [("edited_headerless_1", "are gone"), ("error_no_coverage", "not within a project area")]
    )
    def test_refused(self, name, cause):
        with pytest.raises(InputError, match=cause):
            read_download((SHARED / f"{name}.csv").read_bytes())
