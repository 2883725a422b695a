# ruff: noqa: F811
import json
from pathlib import Path

from pytest import approx

from tests.cli.command import run  # noqa: F401

MANUAL = (Path(__file__).parents[2] / "docs/examples/model.yaml").read_text()
POND = """
distribution: type_III
storms: {2: 3.2}
catchments: [{id: A, area_acres: 10, cn: 80, tc_min: 12, to: P1}]
ponds: [{id: P1, rating: [[100.0, 0, 0], [101.0, 2.0, 0.30], [105.0, 49.7, 2.09]], to: DP1}]
"""


def test_json_gives_what_wintr20_does(run):
    code, out, _ = run("route", "a.yaml", "--json", **{"a.yaml": POND})
    nodes = json.loads(out)["nodes"]
    assert code == 0
    assert (nodes["A"]["2"]["peak_cfs"], nodes["A"]["2"]["volume_acft"]) == approx((12.86, 1.168), rel=0.005)
    assert (nodes["P1"]["2"]["peak_cfs"], nodes["P1"]["2"]["peak_elev_ft"]) == approx((4.69, 101.23), abs=0.01)


def test_the_manuals_model_shows_every_node_its_balance_and_what_is_unverified(run):
    code, out, _ = run("route", "a.yaml", **{"a.yaml": MANUAL})
    assert code == 0
    for words in ("Lawn to Swale", "Swale to Basin", "Basin to Brook", "Balance", "unverified", "Brater and King"):
        assert words in out


def test_a_bad_model_is_named_and_keeps_its_line(run):
    files = {"a.yaml": POND.replace("cn: 80", "cn: 0"), "b.yaml": POND}
    code, out, errors = run("route", "--json", *files, **files)
    assert code == 2
    assert "a.yaml: catchment A, cn:" in errors
    assert [next(iter(json.loads(line))) for line in out.splitlines()] == ["error", "method"]
