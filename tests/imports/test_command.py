import json
from pathlib import Path

import pytest

from outfall.cli import imports
from outfall.web.assets.models import Asset
from outfall.web.imports.kinds import KINDS
from tests.cli.command import run  # noqa: F401

FILE = {"a.csv": "Ref,Lat,Lon,Crew\n007,41.77,-72.44,A\n008,north,-72.44,B"}
REAL = Path(__file__).parents[3] / "shared" / "imports"


@pytest.fixture
def outfall(run, town, monkeypatch):  # noqa: F811
    monkeypatch.setattr("outfall.web.site.start", lambda: None)
    return lambda *arguments, **files: run(*arguments, "--town", town.slug, **files)


def test_an_import_is_previewed_made_listed_and_undone(outfall):
    code, out, _ = outfall("import", "outfalls", "a.csv", "--dry-run", "--map", "ID=ref", **FILE)
    assert code == 0 and "Outfalls: 1 created, 0 updated, 0 unchanged, 1 rejected." in out and "Row 3: Lat:" in out
    assert not Asset.objects.exists()
    said = json.loads(outfall("import", "outfalls", "a.csv", "--json", "--map", "id=REF")[1])
    assert [said[name] for name in ("created", "updated", "unchanged", "rejected")] == [1, 0, 0, 1]
    assert said["rejections"][0]["row"] == 3 and Asset.objects.get().name == "007"
    assert said["guesses"] == {
        **{"header_row": 1, "separator": "comma", "crs": "EPSG:4326", "kept": ["Crew"], "remembered": [], "codes": {}},
        "columns": {"id": "Ref", "lat": "Lat", "lon": "Lon"},
    }
    assert "a.csv" in outfall("imports", "list")[1]
    assert "Removed 1 outfall." in outfall("imports", "undo")[1] and not Asset.objects.exists()
    assert json.loads(outfall("imports", "list", "--json")[1])[0]["state"] == "undone"
    assert outfall("imports", "undo")[0] == 2
    assert tuple(KINDS) == imports.KINDS


@pytest.mark.parametrize(
    ("arguments", "file", "message"),
    [
        (["missing.csv"], "", "cannot be read"),
        (["a.csv"], "id,x,y\nA,1084600,841400", "--crs EPSG:2234"),
        (["a.csv"], "Fruit,Price\nPear,2", "--map id=COLUMN"),
        (["a.csv", "--map", "id"], "id\nA", "equals sign"),
        (["a.csv", "--crs", "EPSG:1"], "id,x,y\nA,1084600,841400", "not a known coordinate system"),
    ],
)
def test_what_cannot_be_used_stops_with_the_cause(outfall, arguments, file, message):
    code, out, errors = outfall("import", "outfalls", *arguments, "--json", **{"a.csv": file})
    assert (code, out) == (2, "") and message in errors


def test_a_town_that_is_not_set_up_is_named(outfall, run):  # noqa: F811
    assert "Did you mean bolton-ct?" in run("import", "outfalls", "a.csv", "--town", "bolton", **FILE)[2]


@pytest.mark.skipif(not REAL.exists(), reason="../shared/imports is not beside this checkout")
@pytest.mark.parametrize(
    ("kind", "name", "count"),
    [
        ("outfalls", "outfalls_ma_dep_cso.xlsx", 196),
        ("outfalls", "stations_me_dep.kml", 100),
        ("structures", "structures_vt_johnson_stateplane_m.zip", 29),
        ("structures", "catchbasins_ma_burlington.csv", 400),
        ("structures", "catchbasins_ma_melrose.csv", 400),
        ("parcels", "parcels_ma_somerville_l3_stateplane_m.zip", 400),
        ("parcels", "addresses_ma_chicopee_l3.csv", 500),
        ("parcels", "parcels_ct_westhartford.csv", 400),
        ("samples", "lab_nj_idexx_bacteria.xlsx", 400),
        ("complaints", "complaints_ct_newhaven_seeclickfix.xlsx", 122),
    ],
)
def test_real_files_come_in_whole_and_only_once(outfall, kind, name, count):
    for outcome in ("created", "unchanged"):
        options = ["--crs", "EPSG:26986"] if "chicopee" in name else []
        said = json.loads(outfall("import", kind, str(REAL / name), "--json", *options)[1])
        assert (said[outcome], said["rejected"], KINDS[kind].model.objects.count()) == (count, 0, count)


@pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))
def test_each_field_has_one_name_in_the_command_and_the_manual(kind):
    manual = (Path(__file__).parents[2] / "docs/reference/imports.md").read_text(encoding="utf-8")
    for field in kind.fields:
        assert kind.field(kind.key(field.name)) is field
        assert f"`{kind.key(field.name)}`" in manual
