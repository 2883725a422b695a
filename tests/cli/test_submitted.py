# ruff: noqa: F811
import json

from tests.cli.command import run  # noqa: F401
from tests.hydrology.test_hydrocad import PROJECT
from tests.review.test_summary import LISTING, TABLE


def test_a_project_becomes_a_model_that_routes(run):
    code, model, errors = run("hydrocad", "site", site=PROJECT)
    assert (code, errors) == (0, "")
    assert list(json.loads(run("route", "model", "--json", model=model)[1])["nodes"]) == ["1S", "1P", "1R", "DP"]


def test_a_draft_with_a_gap_is_refused_by_name(run):
    code, model, errors = run("hydrocad", "site", site=PROJECT.replace("[STORAGE]", "[STORAGE]\nVoids=0.4\x1b[2J"))
    assert (code, errors) == (0, "site: This draft will not run yet. Left for you to enter: 1P.\n")
    assert "Storage 1: Outfall cannot read Voids=0.4\ufffd" in model
    code, _, errors = run("route", "model", model=model)
    assert code == 2
    assert "pond 1P" in errors
    assert json.loads(run("hydrocad", "--json", "site")[1])["gaps"][0]["keys"] == ["Voids"]


def test_quickcheck_says_what_differs_and_what_it_cannot_check(run):
    code, text, _ = run("quickcheck", "pasted", pasted=LISTING.replace("Runoff=12.09", "Runoff=9.09"))
    assert code == 0
    assert "Agree: 1. Differ: 1." in text
    assert "2S (2-Year): Its peak of 9.09 cfs is 2" in text
    assert "Reach 1R, pond 1P." in text


def test_quickcheck_answers_for_each_file(run):
    files = {"table": TABLE.replace("Rain (in)", "Notes"), "report": "%PDF-1.7"}
    code, text, _ = run("quickcheck", *files, "--json", "--distribution", "II", "--rain", "2.8", **files)
    first, second = map(json.loads, text.splitlines())
    assert code == 2
    assert [one["status"] for one in first["catchments"]] == ["agrees", "differs"]
    assert "copy its summary" in second["error"]
