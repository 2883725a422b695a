"""The quick check. The catchments' figures are from filed reports; the text around them is made up."""

from itertools import groupby

import pytest
from pytest import approx

from outfall.readers.errors import InputError
from outfall.review.summary import quick_check
from tests.hydrology.test_published import shared

HEADER = """Example Commons  Type II 24-hr  2-Year Rainfall=2.80"
Prepared by Sample Engineering   Printed 3/9/2026
HydroCAD® 10.20-6a  s/n 00000  © 2024 HydroCAD Software Solutions LLC   Page 4
"""
LISTING = f"""{HEADER}Time span=0.00-72.00 hrs, dt=0.10 hrs, 721 points
Runoff by SCS TR-20 method, UH=SCS, Weighted-CN
Reach routing by Stor-Ind+Trans method  -  Pond routing by Stor-Ind method
Subcatchment 1S: North lot   Runoff Area=44,431 sf   25.00% Impervious   Runoff Depth=1.29"
   Flow Length=200'   Slope=0.0100 '/'   Tc=19.6 min   CN=83   Runoff=1.43 cfs  4,765 cf
Subcatchment 2S: To Pond   Runoff Area=7.500 ac   0.00% Impervious   Runoff Depth=1.29"
   Tc=14.4 min   UI Adjusted CN=83   Runoff=12.09 cfs  0.805 af
Reach 1R: Pipe   Avg. Flow Depth=0.35'   Max Vel=4.10 fps   Inflow=1.43 cfs  0.109 af
   12.0"  Round Pipe   n=0.013   L=50.0'   S=0.0100 '/'   Capacity=3.56 cfs   Outflow=1.41 cfs  0.109 af
Pond 1P: Basin   Peak Elev=101.20'  Storage=9,000 cf   Inflow=12.09 cfs  0.805 af
   Discarded=0.10 cfs  0.200 af   Primary=3.00 cfs  0.605 af   Outflow=3.10 cfs  0.805 af
Total Runoff Area = 8.520 ac   Runoff Volume = 0.914 af   Average Runoff Depth = 1.29"
97.01% Pervious = 8.265 ac     2.99% Impervious = 0.255 ac
"""
TABLE = "ID;Area (ac);CN;Tc (min);Rain (in);Peak (cfs)\nNorth lot;1.02;83;19.6;2.8;1.43\nB;7.5;83;14.4;2.8;9.09"


def statuses(text, **options):
    return [(one.id, one.status) for one in quick_check(text, **options).catchments]


def names_after_figures(text):
    for name in ("Subcatchment 1S: North lot", "Subcatchment 2S: To Pond"):
        line = next(line for line in text.splitlines() if line.startswith(name))
        text = text.replace(line, line.removeprefix(name) + name.replace(" ", "", 1))
    return text


@pytest.mark.parametrize(
    "copied",
    [
        str,
        names_after_figures,
        lambda text: " ".join(names_after_figures(text).split()),
        lambda text: text.replace("   ", "\r\n").replace("Runoff Area", "Runoff\nArea").replace(" cfs", "\ncfs"),
        lambda text: text.replace("   Tc=14.4", f"\f{HEADER}Tc=14.4"),
        lambda text: text.removeprefix(HEADER) + HEADER,
        lambda text: text.replace('"', "”").replace("'", "’").replace(" ", "\u00a0").replace("=", " = "),
    ],
)
def test_a_listing_however_it_was_copied(copied):
    check = quick_check(copied(LISTING))
    found = [(one.id, one.name, one.storm, one.status, len(one.figures)) for one in check.catchments]
    assert found == [("1S", "North lot", "2-Year", "agrees", 3), ("2S", "To Pond", "2-Year", "agrees", 3)]
    assert [(one.kind, one.id) for one in check.not_checkable] == [("reach", "1R"), ("pond", "1P")]
    assert (check.unread, check.notes) == ([], [])


@pytest.mark.parametrize(
    ("old", "new", "keys"),
    [
        ("Runoff=12.09", "Runoff=11.09", ["peak_cfs"]),
        ("Tc=14.4", "Tc=10.0", ["peak_cfs"]),
        ("12.09 cfs  0.805", "12.09 cfs  0.785", ["volume_acft"]),
        ("Adjusted CN=83", "Adjusted CN=85", ["peak_cfs", "volume_acft", "runoff_in"]),
    ],
)
def test_an_altered_figure_differs(old, new, keys):
    first, second = quick_check(LISTING.replace(old, new)).catchments
    assert (first.status, second.status) == ("agrees", "differs")
    assert [key for key, figure in second.figures.items() if not figure.agrees] == keys


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("CN=83", "CN=WQ", "each cover apart"),
        ("CN=83", "CN=8O", "No curve number"),
        ("CN=83", "CN=0", "from 1 to 100"),
        ("Tc=19.6", "Tc=0.0", "half a minute"),
        ("SCS TR-20", "SBUH", "SBUH"),
        ("UH=SCS", "UH=Delmarva", "unit hydrograph"),
        ("Type II 24-hr", "MSE 24-hr 3", "distribution"),
        ("24-hr  2-Year", "24-hr 6.00 hrs 2-Year", "6.00 hrs"),
        ('2.80"', '2.80", AMC=3', "AMC=3"),
        (HEADER, "", "No rain depth or distribution"),
    ],
)
def test_what_cannot_be_computed_is_not_passed(old, new, words):
    first = quick_check(LISTING.replace(old, new)).catchments[0]
    assert first.status == "not_checked"
    assert words in first.why[0]


def test_a_garbled_figure_is_listed_with_its_line():
    assert [(one.line, one.text) for one in quick_check(LISTING.replace("19.6", "l9.6")).unread] == [(8, "Tc=l9.6 min")]


def test_a_catchment_lost_in_copying_shows_in_the_total():
    lines = LISTING.splitlines()
    assert "totals 8.520 acres" in quick_check("\n".join(lines[:6] + lines[8:])).notes[0]


def test_a_storm_does_not_pass_to_the_next_listing():
    found = [status for _, status in statuses(LISTING + LISTING.removeprefix(HEADER))]
    assert found == ["agrees", "agrees", "not_checked", "not_checked"]


def test_headings_copied_after_their_pages_keep_to_them():
    page = LISTING.removeprefix(HEADER) + HEADER
    found = quick_check(page + page.replace("2.80", "4.20")).catchments
    assert [one.rain_in for one in found] == [2.8, 2.8, 4.2, 4.2]


def test_a_short_span_is_noted():
    assert "5 to 20 hours leaves out" in quick_check(LISTING.replace("0.00-72.00", "5.00-20.00")).notes[0]


def test_pervious_and_impervious_run_apart():
    # In 2.8 inches CN 98 gives 2.569 inches and CN 61 gives 0.292, so a quarter paved gives 0.861.
    first = quick_check(LISTING.replace("min   CN=83", "min   CN=61/98")).catchments[0]
    assert first.figures["runoff_in"].tr20 == approx(0.861, abs=0.003)


@pytest.mark.parametrize(("peak", "status"), [(0.70, "agrees"), (0.80, "agrees"), (0.60, "differs"), (1.1, "differs")])
def test_a_table_may_come_from_either_method(peak, status):
    (roof,) = quick_check(f"Type III\nName,Area (sf),CN,Tc,Rain,Peak\nRoof,4124,98,6,8.8,{peak}").catchments
    assert roof.status == status
    assert (roof.figures["peak_cfs"].tr20, roof.figures["peak_cfs"].tr20_smoothed) == approx((0.70, 0.80), abs=0.01)


@pytest.mark.parametrize(
    "table",
    [
        *(TABLE.replace(";", separator) for separator in (";", "\t", ",", " | ", "    ", " ")),
        "Drainage Area\tArea\tCurve Number\tTime of Concentration\tRainfall\tPeak Flow\n\tsq ft\t\thr\tin\tcfs\n"
        "North lot\t44,431\t83\t0.327\t2.8\t1.43\nB\t326,700\t83\t0.24\t2.8\t9.09\nTotal\t371,131\t\t\t\t10.52",
        "2-year storm, 2.80 in\nID Area CN Tc Peak\n(ac) (min) (cfs)\nNorth lot 1.02 83 19.6 1.43\nB 7.5 83 14.4 9.09",
        'ID\t"Area\n(ac)"\tCN\tTc\tRain\t"Peak\n(cfs)"\n"North\nlot"\t1.02E+00\t83\t19.6\t2.8\t1.43\n'
        "B\t7.5\t83\t14.4\t2.8\t9.09",
        "id,area_acres,impervious area (ac),cn,tc_min,rain_in,peak_cfs\n"
        "North lot,1.02,0.2,83,19.6,2.8,1.43\nB,7.5,3,83,14.4,2.8,9.09",
    ],
)
def test_a_table_however_it_is_laid_out(table):
    check = quick_check(table, distribution="Type II")
    assert [(one.id, one.status) for one in check.catchments] == [("North lot", "agrees"), ("B", "differs")]
    assert not check.unread


def test_a_table_with_a_column_for_each_storm():
    table = "Type III\nID\tArea (sf)\tCN\tTc\t2-yr peak (3.2 in)\tQ100 (cfs)\tQ10 (cfs)\n"
    table += "Roof\t4124\t98\t6\t0.29\t0.80\t0.43"
    found = [(one.storm, one.rain_in, one.status) for one in quick_check(table, rain_in={"100": 8.8}).catchments]
    assert found == [("2-year", 3.2, "agrees"), ("100-year", 8.8, "agrees"), ("10-year", None, "not_checked")]


def test_rows_that_cannot_be_read_are_listed():
    check = quick_check(f"{TABLE}\nC;1,5;83;6;2.8;1\nD;1;83\nE;1;83;6;2.8;-1\nF;1;1;83;6;2.8;1", distribution="type_II")
    assert [one.line for one in check.unread] == [4, 5, 6, 7]


def test_no_distribution_is_assumed():
    assert {status for _, status in statuses(TABLE)} == {"not_checked"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "No catchments"),
        (TABLE.replace("Area (ac)", "Area"), "gives no unit"),
        (TABLE.replace("(ac)", "(ha)"), "not in acres"),
        (TABLE.replace("Rain (in)", "Proposed CN"), "could be the curve number"),
    ],
)
def test_refusals(text, words):
    with pytest.raises(InputError, match=words):
        quick_check(text)


def published(peak_times):
    """The cases that one curve number describes, as a listing and as a table."""
    listing, table = [], ["ID,Distribution,Rain,Area (ac),CN,Tc,Peak"]
    keys = ("distribution", "rain_in", "span_start_h", "span_end_h", "dt_h")
    for (shape, rain, start, end, step), cases in groupby(
        shared("published_runoff_cases.csv"), lambda c: [c[k] for k in keys]
    ):
        listing += [f'{shape} 24-hr Rainfall={float(rain):.2f}"', f"Time span={start}-{end} hrs, dt={step} hrs"]
        for case in cases:
            parts = [[float(one) for one in part.split(":")] for part in case["parts_acres_cn"].split(";")]
            if case["weighting"] == "Q" and len(parts) > 1:
                continue
            cn = int(sum(acres * cn for acres, cn in parts) / sum(acres for acres, _ in parts) + 0.5)
            area, tc, peak = float(case["area_ac"]), float(case["tc_min"]), float(case["peak_cfs"]) * peak_times
            listing.append(f"Subcatchment {case['id']}: Runoff Area={area:.3f} ac Tc={tc:.1f} min CN={cn}")
            listing.append(f"Runoff={peak:.2f} cfs {case['volume_af']} af")
            table.append(f"{case['id']},{shape},{rain},{area},{cn},{tc},{peak:.2f}")
    return "\n".join(listing), "\n".join(table)


def test_filed_reports_agree():
    for text in published(1):
        assert [status for _, status in statuses(text)] == ["agrees"] * 63


def test_filed_peaks_cut_by_a_tenth_differ():
    large = [one for one in quick_check(published(0.9)[0]).catchments if one.figures["peak_cfs"].stated > 1]
    assert {one.status for one in large} == {"differs"}
