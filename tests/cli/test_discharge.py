# ruff: noqa: F811
import json

import pytest

from tests.cli.command import run  # noqa: F401

POOL = "town: chicopee-ma\nsource: swimming_pool\nchlorine_ppm: 0.4\n"


def test_json_gives_the_verdict_and_what_is_missing(run):
    code, out, _ = run("discharge", "a", "b", "--json", a=POOL, b=POOL + "tested: yes\nnuisance: no")
    assert code == 0
    assert [(one["verdict"], set(one["missing"]), one["cite"]) for one in map(json.loads, out.splitlines())] == [
        ("needs_facts", {"stood_days", "tested", "nuisance"}, "231-7D(12)"),
        ("exempt", set(), "231-7D(12)"),
    ]


def test_people_are_told_which_keys_to_add(run):
    out = run("discharge", "a", a=POOL)[1]
    assert out.startswith("a: More facts are needed (City of Chicopee, § 231-7D(12))")
    assert "Add these keys: tested, stood_days, nuisance." in out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (POOL.replace("swimming_pool", "swiming pool"), "source: "),
        (POOL.replace("0.4", "-1"), "chlorine_ppm: "),
        (POOL + "tested: perhaps", "tested: "),
        (POOL + "polutants: true", "polutants: This key is not known here. Did you mean pollutants?"),
        ("source: spring", "town: This is missing"),
    ],
)
def test_unusable_input_exits_2_naming_the_file_and_the_field(run, text, message):
    code, out, err = run("discharge", "flow", flow=text)
    assert (code, out) == (2, "")
    assert err.startswith(f"flow: {message}")
