"""The worked cases that each rulebook keeps, and the project's shared examples."""

from datetime import date
from pathlib import Path

import pytest

from outfall import law
from outfall.law.noncompliance import first_day, lapses
from outfall.law.rulebooks import SHIPPED
from outfall.readers.errors import InputError
from outfall.readers.yamlfile import read_yaml
from tests.law.soups import TOWNS, docket_of

SHARED = Path(__file__).parents[3] / "shared" / "examples" / "dockets.yaml"
OWN = [scenario for path in sorted(SHIPPED.glob("*/scenarios/*.yaml")) for scenario in read_yaml(path)]
EXPECTATIONS = {"clocks", "penalties", "costs", "credit", "defects", "warnings", "next", "noncompliance"}


def town_of(scenario):
    return (scenario.get("case") or scenario["discharge"])["town"]


def assert_shows(found, expected):
    for key, value in expected.items():
        if key == "reading":
            assert value in found["readings"]
        else:
            assert str(found[key]).lower() == str(value).lower(), found["why"]


def assert_holds(case, expect):
    docket = law.plain(docket_of(case, strict=True))
    assert set(expect) <= EXPECTATIONS
    for kind in ("clocks", "penalties"):
        for name, expected in expect.get(kind, {}).items():
            found = [one for one in docket[kind] if one["id"] == name]
            for pair in zip(found, expected if isinstance(expected, list) else [expected], strict=True):
                assert_shows(*pair)
    for kind in expect.keys() & {"defects", "warnings"}:
        assert {one["id"] for one in docket[kind]} == set(expect[kind])
    if expect.get("costs"):
        assert_shows(docket["costs"], expect["costs"])
    elif "costs" in expect:
        assert docket["costs"] is None
    if "credit" in expect:
        assert docket["credit"] == expect["credit"]
    if "next" in expect:
        assert docket["next"][: len(expect["next"])] == expect["next"]
    if "noncompliance" in expect:
        file, last = law.read_case(case), date.fromisoformat(str(expect["noncompliance"]["through"]))
        found = lapses(file.rulebook, file.case, file.as_of, first_day(file.rulebook.noncompliance, last), last)
        for lapse, expected in zip(found, expect["noncompliance"]["listed"], strict=True):
            assert_shows(vars(lapse), expected)


@pytest.mark.parametrize("scenario", OWN, ids=lambda one: f"{town_of(one)}: {one['name']}")
def test_a_scenario_holds(scenario):
    expect = scenario["expect"]
    if "discharge" in scenario:
        verdict = law.judge_discharge(*law.read_discharge(scenario["discharge"]))
        assert verdict.verdict == expect["verdict"]
        assert set(scenario["discharge"].get("readings", ())) <= set(verdict.readings)
    elif "unusable" in expect:
        with pytest.raises(InputError) as refusal:
            docket_of(scenario["case"], strict=True)
        assert refusal.value.field == expect["unusable"]
        assert "time_needed" in [warning.id for warning in docket_of(scenario["case"]).warnings]
    else:
        assert_holds(scenario["case"], expect)


def test_the_shared_examples_hold():
    if not SHARED.exists():
        pytest.skip("../shared/examples/dockets.yaml is not beside this checkout")
    examples = read_yaml(SHARED)
    assert examples
    for example in examples:
        print(example["name"])
        assert_holds(example["case"], example["expect"])


@pytest.mark.parametrize("town", TOWNS)
def test_every_rule_has_a_scenario(town):
    """A warning or a reading that towns share needs one in any of them."""
    book = law.load_rulebook(town)
    own = [one for one in OWN if town_of(one) == town]
    for kind in ("clocks", "penalties"):
        shown = {name for one in own for name, expected in one["expect"].get(kind, {}).items() if expected}
        assert shown == set(getattr(book, kind))
    broken = [law.read_case(one["case"]) for one in own if one["expect"].get("defects")]
    labels = {one.label for file in broken for one in law.compute_docket(book, file.case, file.as_of).defects}
    assert labels == {rule.label for rule in book.defects.values()}
    assert set(book.warnings) <= {name for one in OWN for name in one["expect"].get("warnings", ())}
    chosen = {pair for one in OWN for pair in (one.get("case") or one["discharge"]).get("readings", {}).items()}
    others = {(name, option) for name, rule in book.readings.items() for option in rule.options.keys() - {rule.default}}
    # This bears on plan review, and on no docket, verdict or list.
    elsewhere = {"road_maintenance"}
    assert {name for name, _ in others - chosen} <= elsewhere
