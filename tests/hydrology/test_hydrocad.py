"""A HydroCAD project as a draft model. The files here are made up; lengths in them are feet and times seconds."""

import pytest
from pytest import approx

from outfall.hydrology import read_model, route
from outfall.hydrology.hydrocad import read_hydrocad
from outfall.hydrology.hydrocad_text import model_file
from outfall.readers.errors import InputError
from outfall.readers.yamlfile import parse_yaml
from tests.hydrology.test_published import SHARED

PROJECT = """[HydroCAD];FileUnits=English;Name=Example Commons;Path=C:\\Users\\somebody;TimeSpan=0 172800;TimeInc=180
RunoffMethod=SCS TR-20;ReachMethod=Stor-Ind;PondMethod=Stor-Ind;UH=SCS;P2=0.3
[EVENT];RainEvent=2-Year;StormType=Type III 24-hr;StormDepth=0.266666666666667
[EVENT];RainEvent=100 yr;StormType=Type III 24-hr;StormDurat=86400;StormDepth=0.733333333333333
[NODE];Number=1S;Type=Subcat;Name=Roof;Outflow=1P;[AREA];Area=4124;CN=98;Desc=Roofs;[TC];Method=Direct;Tc=360
[NODE];Number=1P;Type=Pond;Outflow=1R;[STORAGE];[STAGE];Elev=100;Area=400;[STAGE];Elev=103;Area=1000
[DEVICE];Type=Culvert;Routing=Primary;Invert=99;Diam=1;Length=30;OutletInvert=98.5;n=0.013;Ke=0.5;CC=0.9
[DEVICE];Type=Orifice;Routing=Device 1;Invert=100;Diam=0.25;C=0.6
[DEVICE];Type=BCRWeir;Routing=Primary;Invert=102;Length=6;Breadth=2
[NODE];Number=1R;Type=Reach;Outflow=DP;Diam=1.25;Length=200;n=0.012;InletInvert=98;OutletInvert=95
[NODE];Number=DP;Type=Link
""".replace(";", "\n")
DIRECT = "Method=Direct;Tc=360"


def draft(*changes):
    text = PROJECT
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old.replace(";", "\n") in text
        text = text.replace(old.replace(";", "\n"), new.replace(";", "\n"))
    return read_hydrocad(text.encode())


def run(found):
    return route(read_model(parse_yaml(model_file(found))))


def test_every_figure_is_in_the_units_of_a_model():
    found = draft()
    assert not found.gaps
    assert found.model["storms"] == {"2": 3.2, "100": 8.8}
    assert (found.model["span_h"], found.model["report_step_h"]) == ([0, 48], 0.05)
    assert found.model["reaches"] == [
        {"id": "1R", "to": "DP", "length_ft": 200, "slope": 0.015, "n": 0.012, "diameter_in": 15}
    ]
    assert found.model["ponds"][0]["outlets"][1:] == [
        {"id": "2", "kind": "orifice", "invert_ft": 100, "diameter_in": 3, "c": 0.6, "feeds": "1"},
        {"id": "3", "kind": "broad_weir", "invert_ft": 102, "length_ft": 6, "breadth_ft": 2},
    ]
    assert "somebody" not in str(found.plain())


def test_the_printed_draft_runs_and_gives_a_filed_reports_figures():
    result = run(draft())
    assert result.nodes["1S"]["100"].peak_cfs == approx(0.80, abs=0.01)
    assert result.nodes["1S"]["100"].volume_acft == approx(0.0675, abs=0.0005)
    assert result.about["1P"]["storage_acft"] * 43560 == approx(3 * (400 + 1000) / 2)


@pytest.mark.parametrize(
    ("old", "new", "node", "key"),
    [
        ("CN=98", "CN=98;Unconnected=True", "1S", "Unconnected"),
        ("CN=98", "CN=98;CN=61", "1S", "CN"),
        ("CN=98", "CN=high", "1S", "CN"),
        ("Area=4124", "Area=4,124", "1S", "Area"),
        ("Name=Roof", "UH=Delmarva", "1S", "UH"),
        ("Name=Roof", "Outflow=DP", "1S", "Outflow"),
        (DIRECT, "Method=Lake;Length=50", "1S", "Method"),
        (DIRECT, "Method=Shallow;Length=50;Slope=0.1;Surface=Lawn", "1S", "Kv"),
        ("Outflow=1P", "Outflow=9P", "1S", "Outflow"),
        ("Type=Pond", "Type=Pond;StartElev=101", "1P", "StartElev"),
        ("Type=Pond", "Type=Pond;Tailwater=100.5", "1P", "Tailwater"),
        ("[STORAGE]", "[STORAGE];Voids=0.4", "1P", "Voids"),
        ("[STORAGE]", "[CHAMBER];[STORAGE]", "1P", "[CHAMBER]"),
        ("Type=Orifice", "Type=Exfiltration", "1P", "Type"),
        ("Device 1", "Device 7", "1P", "Routing"),
        ("Ke=0.5;", "", "1P", "Ke"),
        ("Breadth=2", "Breadth=2;Stage=0.2 3.0;Stage=0.4 3.3", "1P", "Stage"),
        ("Diam=1.25", "TopWidth=8;Depth=1", "1R", "TopWidth"),
        ("Diam=1.25", "BotWidth=8;Depth=1", "1R", "SideZ"),
        ("Type=Link", "Type=Link;Flow=0 1 2", "DP", "Flow"),
        ("Type=Link", "Type=Pump", "DP", "Type"),
        ("UH=SCS", "UH=SCS;AMC=3", None, "AMC"),
        ("SCS TR-20", "SBUH", None, "RunoffMethod"),
        ("ReachMethod=Stor-Ind", "ReachMethod=Muskingum-Cunge", None, "ReachMethod"),
        ("StormDurat=86400", "StormDurat=21600", None, "StormDurat"),
        ("III 24-hr;StormDurat", "II 24-hr;StormDurat", None, "StormType"),
        ("Type III 24-hr", "Type II FL 24-hr", None, "StormType"),
    ],
)
def test_what_cannot_be_read_is_named_and_stops_the_draft(old, new, node, key):
    found = draft(old, new)
    assert {gap.node for gap in found.gaps} == {node}
    assert any(key in gap.keys for gap in found.gaps)
    assert key in model_file(found)
    for data in (found.model, parse_yaml(model_file(found))):
        with pytest.raises(InputError, match="draft with gaps"):
            read_model(data)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [("CN=98", "CN=0", "curve number"), ("Elev=103", "Elev=99", "does not rise"), ("Tc=360", "Tc=0", "above zero")],
)
def test_a_figure_that_cannot_be_run_is_a_gap(old, new, words):
    assert [words in gap.why for gap in draft(old, new).gaps] == [True]


def test_a_draft_runs_once_its_gap_is_filled():
    text = model_file(draft("Ke=0.5;", "")).replace("\n    unfinished: true", "")
    with pytest.raises(InputError, match="needs ke"):
        read_model(parse_yaml(text))
    assert read_model(parse_yaml(text.replace("cc:", "ke: 0.2, cc:"))).ponds[0].outlets[0].ke == 0.2


@pytest.mark.parametrize(
    ("segments", "minutes"),
    [
        # TR-55 example 3-1 has 0.30 + 0.24 + 0.99 hours.
        (
            "Method=Sheet;Length=100;Slope=0.01;n=0.24;[TC];Method=Shallow;Length=1400;Slope=0.01;Surface=Unpaved;"
            "[TC];Method=Channel;Length=7300;Slope=0.005;n=0.05;Area=27;Perim=28.2",
            1.53 * 60,
        ),
        (f"{DIRECT};[TC];Method=Shallow;Length=600;Slope=0.04;Kv=5", 6 + 600 / (5 * 0.2) / 60),
        # Sheet flow goes as the inverse root of the 2-year rain: 0.296 hours at 3.6 inches, and half that at 14.4.
        (";[TC];".join(f"Method=Sheet;Length=100;Slope=0.01;n=0.24;P2={feet}" for feet in (0.3, 1.2)), 0.296 * 90),
        ("Method=Lag;Length=1024;Slope=0.04", 60 * 256 * (1000 / 98 - 9) ** 0.7 / (1140 * 2)),
        ("Method=Pipe;Length=8916;Slope=0.01;n=0.01;Diam=4", 10),
        ("Method=Trap;Length=8916;Slope=0.01;n=0.01;Width=3;Depth=2;SideZ=0 0.75", 10),
        # Its arc is 4.591 feet long.
        ("Method=Parabol;Length=8916;Slope=0.01;n=0.01;Width=4;Depth=1", 10 / (8 / 3 / 4.591) ** (2 / 3)),
    ],
)
def test_time_of_concentration(segments, minutes):
    assert run(draft(DIRECT, segments)).about["1S"]["tc_min"] == approx(minutes, rel=0.004)


def test_the_projects_least_time_applies():
    assert run(draft("UH=SCS", "UH=SCS;MinTc=300", "Tc=360", "Tc=0")).about["1S"]["tc_min"] == 5


def test_flow_passes_through_links_and_undescribed_reaches():
    more = "Type=Link;Outflow=2r;[NODE];Number=2R;Type=Reach;Outflow=END;[NODE];Number=END;Type=Reach"
    found = draft("Type=Link", more + ";[NODE];Number=T;Type=Text;Font=Big")
    assert list(run(found).nodes) == ["1S", "1P", "1R", "END"]


def test_secondary_flow_goes_its_own_way():
    weir = ("Routing=Primary;Invert=102", "Routing=Secondary;Invert=102")
    assert draft(*weir).model["ponds"][0]["outlets"][2]["to"] == "1P secondary"
    assert draft(*weir, "Outflow=1R", "Outflow=1R;Outflow=DP").model["ponds"][0]["outlets"][2]["to"] == "DP"


def test_a_dry_pond_is_left_out_and_named():
    found = draft("Outflow=1P", "Outflow=1R")
    assert list(run(found).nodes) == ["1S", "1R", "DP"]
    assert "# 1P: Nothing drains to it" in model_file(found)


def test_tailwater_from_the_node_below_is_noted():
    notes = draft("PondMethod=Stor-Ind", "PondMethod=Dyn-Stor-Ind").notes
    assert [note.node for note in notes if "water in 1R" in note.message] == ["1P"]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [("Stage=0.2 2.54;Stage=0.4 2.61", {"breadth_ft": 2}), ("Stage=0.2 2.8;Stage=1 2.8", {"c": 2.8})],
)
def test_a_broad_weirs_coefficients(rows, expected):
    weir = draft("Breadth=2", f"Breadth=2;{rows}").model["ponds"][0]["outlets"][2]
    assert {key: weir[key] for key in weir.keys() & {"c", "breadth_ft"}} == expected


def test_storms_keep_apart():
    found = draft("100 yr", "2-yr 2070", "Type III 24-hr", "NRCC 24-hr D")
    assert (found.model["distribution"], list(found.model["storms"])) == ("nrcc_D", ["2", "2-yr 2070"])


@pytest.mark.parametrize("name", ['"A", b: {c} # d', "null", "Étang “nord”", "- x", "a\\b"])
def test_names_stay_text(name):
    assert read_model(parse_yaml(model_file(draft("Name=Roof", f"Name={name}")))).catchments[0].name == name


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_however_it_was_saved(encoding):
    text = PROJECT.replace("\n", "\r\n").replace("Roofs", "Café")
    assert read_hydrocad(text.encode(encoding)) == draft("Roofs", "Café")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[HydroCAD]", "[Other]", "not a HydroCAD project"),
        ("FileUnits=English", "FileUnits=Metric", "English units"),
        ("Type=Link", "Type=Link;Outflow=1P", "loop"),
    ],
)
def test_refusals(old, new, words):
    with pytest.raises(InputError, match=words):
        draft(old, new)


def test_a_file_cut_short_has_a_gap():
    lines = PROJECT.splitlines()
    for end in range(lines.index("[NODE]") + 1, len(lines)):
        assert read_hydrocad("\n".join(lines[:end]).encode()).gaps or lines[end - 1] == "Type=Reach"


def test_real_projects():
    if not SHARED.exists():
        pytest.skip("../shared/hydrology is not beside this checkout")
    small, linked = (
        read_hydrocad((SHARED / f"hcp/v10-{name}.hcp").read_bytes()) for name in ("minimal", "subcat-link")
    )
    assert run(small).storms == {"test": 1}
    # One acre at CN 98 under 2.97 inches: (2.97 - 0.0408)² / (2.97 + 0.1633) = 2.738 inches.
    assert run(linked).nodes["DP-01"]["2"].volume_acft == approx(2.738 / 12, rel=0.002)
