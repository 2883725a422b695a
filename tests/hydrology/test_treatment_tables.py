import csv
from pathlib import Path

import pytest

from outfall.hydrology.treatment import Tables
from outfall.hydrology.treatment.sheets import LAYOUTS
from outfall.readers.errors import InputError

SHARED = Path(__file__).parents[3] / "shared" / "treatment"
SHIPPED = Tables.shipped()
HEAD = "bmp,infiltration_rate_in_hr,pollutant,depth_in,reduction_pct\n"
OWN = HEAD + "wet_pond,,TSS,0.5,60.5\nwet_pond,,TSS,2,90\n"


def pond(tables, pollutant="tss"):
    return tables.curve("performance_curves", "wet_pond", "", pollutant)


@pytest.mark.skipif(not SHARED.exists(), reason="The reference tables are not here.")
def test_every_curve_has_the_figures_and_status_of_the_reference():
    rows = list(csv.DictReader((SHARED / "performance_curves.csv").read_text().splitlines()))
    for row in (one for one in rows if one["pollutant"] != "runoff_volume"):
        rate = row["infiltration_rate_in_hr"]
        curve = SHIPPED.curve("performance_curves", row["bmp"], rate and float(rate), row["pollutant"].lower())
        assert (curve.at(float(row["depth_in"])), curve.status) == (float(row["reduction_pct"]), row["status"])


@pytest.mark.parametrize("table", LAYOUTS)
def test_a_table_written_out_reads_back_the_same(table):
    assert SHIPPED.replaced(SHIPPED.text(table)) == SHIPPED


@pytest.mark.parametrize(
    "saved",
    [
        OWN,
        OWN.replace("\n", "\r\n").encode("utf-8-sig"),
        OWN.replace("\n", "\r"),
        OWN.replace(",", "\t").encode("utf-16"),
        "sep=;\n" + OWN.replace(",", ";").replace(".", ","),
        f"Town of Example\u2019s curves,,\n\n{OWN},,,,\nSource: the permit\n".encode("cp1252"),
        "Reduction (%), Depth (in), BMP, Pollutant, Infiltration rate (in/hr)\n"
        "90%,2,Wet Pond,tss\n60.5%,.5,WET POND,TSS\n",
    ],
)
def test_a_table_is_read_however_it_was_saved(saved):
    tables = SHIPPED.replaced(saved)
    assert [one[:2] for one in pond(tables).points] == [(0.5, 60.5), (2, 90)]
    assert pond(tables).unverified and pond(tables, "tp") == pond(SHIPPED, "tp")


def test_a_town_marks_figures_verified_and_they_stay_so():
    tables = SHIPPED.replaced(OWN, verified="=Permit, table 3-99")
    kept = SHIPPED.replaced(text := tables.text("performance_curves"))
    assert pond(kept).source[2:] == ("=Permit, table 3-99", "verified")
    assert '" =Permit' in text and pond(SHIPPED).unverified


def test_a_changed_figure_loses_its_status():
    edited = SHIPPED.text("performance_curves").replace("wet_pond,,TP,1,53,", "wet_pond,,TP,1,55,")
    assert pond(SHIPPED.replaced(edited), "tp").unverified


def test_a_changed_figure_is_no_longer_verified():
    tables = SHIPPED.replaced(OWN, verified="The permit")
    assert pond(tables.replaced(tables.text("performance_curves").replace(",60.5,", ",61,"))).unverified


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "No row holds"),
        (b"PK\x03\x04", "workbook"),
        (HEAD, "no rows"),
        (OWN.replace("depth_in", "depth_cm"), "no column headed depth_in"),
        (OWN.replace("90", "190"), "line 3, reduction_pct.*too large"),
        (OWN.replace("90", "9"), "falls from 60.5 at 0.5 to 9 at 2"),
        (OWN.replace("90", ""), "needs a value"),
        (OWN.replace("60.5", "60,5"), "more cells"),
        (OWN.replace("60.5", "0.6").replace("90", "0.9"), "fractions"),
        (OWN.replace("wet_pond", "wet_pnod"), "Did you mean wet_pond"),
        (OWN.replace("wet_pond", "infiltration_basin"), "Give a rate"),
        (OWN.replace("wet_pond,", "infiltration_basin,0.1"), "needs a curve for TP"),
        (OWN + "wet_pond,,TSS,2,91\n", "line 4.*another figure"),
        (HEAD + "wet_pond,,TSS,2,91\n", "one row"),
    ],
)
def test_a_fault_is_named(data, message):
    with pytest.raises(InputError, match=message):
        SHIPPED.replaced(data)
