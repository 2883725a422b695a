"""The worked cases that each rulebook keeps, and the project's shared examples."""

from pathlib import Path

import pytest

from outfall import law
from outfall.law.checking.scenarios import run_scenario
from outfall.law.rulebooks import SHIPPED
from outfall.readers.yamlfile import read_yaml
from tests.law.soups import TOWNS

SHARED = Path(__file__).parents[3] / "shared" / "examples" / "dockets.yaml"
OWN = [scenario for path in sorted(SHIPPED.glob("*/scenarios/*.yaml")) for scenario in read_yaml(path)]


def town_of(scenario):
    return (scenario.get("case") or scenario["discharge"])["town"]


@pytest.mark.parametrize("scenario", OWN, ids=lambda one: f"{town_of(one)}: {one['name']}")
def test_a_scenario_holds(scenario):
    assert run_scenario(scenario) == []


def test_the_shared_examples_hold():
    if not SHARED.exists():
        pytest.skip("../shared/examples/dockets.yaml is not beside this checkout")
    examples = read_yaml(SHARED)
    assert examples
    for example in examples:
        assert run_scenario({key: example[key] for key in ("case", "expect")}) == [], example["name"]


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
