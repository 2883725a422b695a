"""The JSON Schema, held against an independent validator and files read as an editor reads them."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from outfall.law.checking.editors import schema_text
from outfall.law.rulebooks import SHIPPED

SCHEMA = json.loads(schema_text())
VALIDATOR = Draft7Validator(SCHEMA)


class Editor(yaml.CSafeLoader):
    """YAML 1.2, in which dates, "on" and "no" are text."""

    yaml_implicit_resolvers = {
        first: [one for one in resolvers if not one[0].endswith((":bool", ":timestamp"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


Editor.add_implicit_resolver("tag:yaml.org,2002:bool", re.compile("^(true|false)$"), "tf")


def test_it_takes_every_shipped_file():
    Draft7Validator.check_schema(SCHEMA)
    paths = [*SHIPPED.glob("*/*.yaml"), *SHIPPED.glob("examples/*/*.yaml")]
    assert len(paths) > 100
    assert [str(path) for path in paths if not VALIDATOR.is_valid(yaml.load(path.read_bytes(), Editor))] == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("clocks:", "clock:"),
        ("met_by", "met_bye"),
        ("town", "city"),
        ("3 days", "3 dais"),
        ("count:", "cuont:"),
        ("common/money", "common/monies"),
        ("survives: true", "survives: perhaps"),
        ("max: 5", "max: lots"),
        ("type: date", "type: day"),
        ("{not: {happened: a}}", "{not: {happened: {where: {}}}}"),
    ],
)
def test_it_refuses_a_slip(right, wrong):
    text = """
        include: common/money
        clocks: {a: {party: town, due: {count: 3 days}, met_by: b, survives: true}, gone: null}
        penalties: {fine: {tiers: [{max: 5}]}}
        events: {a: {after: b, offer: {not: {happened: a}}, fields: {d: {type: date}, c: {choices: methods}}}}
    """
    assert VALIDATOR.is_valid(yaml.load(text, Editor))
    assert not VALIDATOR.is_valid(yaml.load(text.replace(right, wrong), Editor))


def test_a_key_has_its_description():
    assert (
        "outlives the withdrawal"
        in SCHEMA["definitions"]["procedure.ClockRule"]["properties"]["survives"]["description"]
    )
