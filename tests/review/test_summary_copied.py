"""Text in the shapes that PDF readers give it. The figures are those of test_summary."""

import pytest

from outfall.cli.submitted_text import check_text
from outfall.readers.errors import InputError
from outfall.review.summary import quick_check
from tests.review.test_summary import HEADER, LISTING

STORM = "2-year storm, 2.80 in, Type II\n"
ROWS = "North lot 1.02 83 19.6 1.43\nDA 2 7.50 83 14.4 12.09\n"
BOTH = [("North lot", 1.02, 19.6, "agrees"), ("DA 2", 7.5, 14.4, "agrees")]
TOP = f"{HEADER}Time span=0.00-72.00 hrs, dt=0.10 hrs\n"
PARTS = {
    "A": "Subcatchment A: Lot",
    "a": "Runoff Area=1.020 ac",
    "1": "Tc=19.6 min CN=83 Runoff=1.43 cfs",
    "B": "Subcatchment B: Field",
    "b": "Runoff Area=7.500 ac",
    "2": "Tc=14.4 min CN=83 Runoff=12.09 cfs",
}


def read(text):
    check = quick_check(text)
    assert not check.unread
    return [(one.id, round(one.area_acres, 2), one.tc_min, one.status) for one in check.catchments]


def listing(order, top=TOP):
    return quick_check(top + "\n".join(PARTS[one] for one in order))


@pytest.mark.parametrize("order", ["ABa1b2", "a1Ab2B", "a1b2AB", "aA1bB2"])
def test_names_copied_apart_keep_to_their_figures(order):
    assert [(one.id, one.name, one.area_acres) for one in listing(order).catchments] == [
        ("A", "Lot", 1.02),
        ("B", "Field", 7.5),
    ]


@pytest.mark.parametrize(("order", "top"), [("ABa1", TOP), ("a1Ab2", TOP), ("a1Ab2B", HEADER)])
def test_a_name_is_not_guessed(order, top):
    check = listing(order, top)
    assert all(one.id.startswith("line") for one in check.catchments)
    assert "could not be matched" in check.notes[0]


def test_figures_of_two_catchments_are_not_mixed():
    assert all("out of order" in one.why[0] for one in listing("ABab12").catchments)


def test_a_volume_misread_by_a_scanner_is_listed():
    assert [
        one.text for one in quick_check(LISTING.replace("12.09 cfs  0.805 af", "12.09 cfs  0.805 of", 1)).unread
    ] == ["UI Adjusted 0.805 of"]


@pytest.mark.parametrize(
    "table",
    [
        "Drainage\nArea\nTotal\nArea\n(ac)\nCurve\nNumber\nTime of\nConcentration\n(min)\nPeak\nRunoff\n(cfs)\n" + ROWS,
        "            Area          Tc   Peak Flow\nWatershed           CN\n           (acres)      (min)    (cfs)\n"
        + ROWS,
        "ID\nArea (ac)\nCN\nTc\nQ (cfs)\nNorth lot\n1.02\n83\n19.6\n1.43\nDA 2\n7.50\n83\n14.4\n12.09\nTotal\n8.52",
        "ID Area (ac) CN Tc (min) Q (cfs)\n" + ROWS.replace("19.6", "19.6*").replace("14.4", "14.4¹"),
        "Item  North lot  DA 2  Change\nArea (ac) 1.02 7.50 6.48\n"
        "CN 83 83 0\nTc (min) 19.6 14.4 -5.2\nQ (cfs) 1.43 12.09 10.66",
    ],
)
def test_a_table_from_a_pdf(table):
    assert read(STORM + table) == BOTH


def test_a_description_is_not_part_of_the_name():
    table = "ID Description Area (sf) CN Tc (min) Q (cfs)\n2S Drive to basin 1 326,700 83 14.4 12.09"
    assert read(STORM + table) == [("2S", 7.5, 14.4, "agrees")]


@pytest.mark.parametrize(
    "table",
    [
        "Existing Proposed\nBasin\n"
        + "Area (ac) CN Tc (min) Q (cfs) " * 2
        + "\nA 1.02 83 19.6 1.43 7.50 83 14.4 12.09",
        "\tExisting\t\t\t\tProposed\nID"
        + "\tArea (ac)\tCN\tTc\tQ (cfs)" * 2
        + "\nA\t1.02\t83\t19.6\t1.43\t7.5\t83\t14.4\t12.09",
        "ID Area (ac) CN Tc (min) Q (cfs)\nExisting\nA 1.02 83 19.6 1.43\nProposed\nA 7.50 83 14.4 12.09",
    ],
)
def test_before_and_after_are_told_apart(table):
    check = quick_check(STORM + table)
    found = [(one.name, one.area_acres, one.status) for one in check.catchments]
    assert found == [("existing", 1.02, "agrees"), ("proposed", 7.5, "agrees")]
    assert "A, proposed" in check_text("", check)


@pytest.mark.parametrize(
    "rains",
    [
        "2-year 2.80 in, 10-year 4.20 in",
        "2-year 2.80 in\n10-year 4.20 in",
        "2- and 10-year storms: 2.80 in and 4.20 in",
    ],
)
def test_each_storm_has_its_own_rain(rains):
    for table in (
        "Peak Flow (cfs)\nBasin Area (ac) CN Tc (min)\n2-yr 10-yr\nA 1.02 83 19.6 1.43 2.75",
        "Basin\tArea (ac)\tCN\tTc\tPeak (cfs)\n\t\t\t\t2-yr\t10-yr\nA\t1.02\t83\t19.6\t1.43\t2.75",
    ):
        found = quick_check(f"Type II\n{rains}\n{table}").catchments
        assert [(one.storm, one.rain_in, one.figures["peak_cfs"].stated) for one in found] == [
            ("2-year", 2.8, 1.43),
            ("10-year", 4.2, 2.75),
        ]
    unnamed = quick_check(f"Type II\n{rains}\nID Area (ac) CN Tc (min) Q (cfs)\n{ROWS}").catchments
    assert {one.rain_in for one in unnamed} == {None}


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("ID Area (ac) Impervious (ac) CN Tc (min) Q (cfs)\nDA 2 7.50 83 14.4 12.09", "part of its name"),
        ("ID Area (ac) CN Tc (min) Q (cfs)\nA1 83 1.02 19.6 1.43", "out of place"),
        ("ID\nArea (ac)\nCN\nTc\nQ (cfs)\nA\n1.02\n83\nB\n7.50\n83\n19.6\n1.43\n14.4\n12.09", "uneven"),
        ("ID\nArea\n(ac)\nCN\nTc\nPeak Flow\n(hr)\n(cfs)\nA 1.02 83 0.75 0.81", "could not be matched"),
        ("Point Existing (cfs) Proposed (cfs)\nDP-1 1.43 1.20", "Peaks alone"),
    ],
)
def test_cells_that_may_have_moved_are_not_read(table, words):
    with pytest.raises(InputError, match=words):
        quick_check(STORM + table)


def test_commas_between_cells_and_between_thousands():
    text = f"{STORM}Name, Area (sf), CN, Tc (min), Peak (cfs)\nNorth lot, 44,431, 83, 19.6, 1.43"
    assert read(text) == BOTH[:1]
