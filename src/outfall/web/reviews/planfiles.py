"""A plan file, taken in and given out. No file that a plan names is ever opened."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

import yaml

from outfall import law
from outfall.hydrology import read_model
from outfall.hydrology.reading import SET_WORDS, UNFINISHED
from outfall.hydrology.tables import distribution_named
from outfall.readers.errors import InputError, quoted, within
from outfall.readers.text import decode, identifier
from outfall.readers.yamlfile import parse_yaml
from outfall.review.plan import SHARED, SIDES, Judgment, read_plan
from outfall.review.rainfall import years_of
from outfall.review.spelling import plain_word, respelled
from outfall.web.reviews.drainage.nodes import KINDS
from outfall.web.reviews.plans import Data
from outfall.web.reviews.workings import readings_of, worked
from outfall.web.towns.models import Town, rules_by_hash


def read_upload(content: bytes) -> Data:
    """The file's data in plain spellings, which is all that the forms know."""
    if content.startswith((b"%PDF", b"PK\x03\x04")):
        raise InputError(
            "This is a PDF or an office document, not a plan file. Start without it and enter its figures."
        )
    typed = parse_yaml(decode(content))
    if not isinstance(typed, dict) or not typed:
        raise InputError("This is not a plan file. Choose one in YAML or JSON, such as Outfall downloads.")
    data = {key: value for key, value in respelled(typed).items() if value is not None}
    for side in SIDES:
        if isinstance(data.get(side), dict):
            with within(side):
                data[side] = _lifted(_plain_model(data[side]), data)
    if isinstance(data.get("distribution"), str):
        with suppress(InputError):  # check_upload names the fault.
            data["distribution"] = distribution_named(data["distribution"])
    if isinstance(data.get("rainfall"), str):
        data["rainfall"] = {"atlas14": data["rainfall"]}
    if isinstance(rain := data.get("rainfall"), dict) and isinstance(depths := rain.get("depths_in"), dict):
        by_years = {str(years_of(storm) or storm): inches for storm, inches in depths.items()}
        rain["depths_in"] = by_years if len(by_years) == len(depths) else depths
    if isinstance(said := data.get("judgments"), dict):
        data["judgments"] = {
            key: Judgment.expand(one) if isinstance(one, str) else one for key, one in said.items() if one
        }
    return data


def rainfall_wanted(data: Data) -> str:
    """The name of a rainfall file that the plan names and does not hold."""
    rain = data.get("rainfall")
    if not isinstance(rain, dict) or rain.get("atlas14_text") or not isinstance(rain.get("atlas14"), str):
        return ""
    return str(rain["atlas14"]).replace("\\", "/").rpartition("/")[2]


def check_upload(town: Town, data: Data) -> None:
    """Refuses what no form could mend, such as an unknown key. A drainage model may be unfinished."""
    fault = worked(town, data).fault
    if fault is None:
        return
    drafts = [side for side in SIDES if _is_draft(data.get(side))]
    if not drafts:
        raise fault
    # The velocities name reaches of a model that cannot be read yet, so only their form is checked.
    read_plan({"permissible_velocity_fps": data.get("permissible_velocity_fps")})
    rest = {key: value for key, value in data.items() if key not in (*drafts, "permissible_velocity_fps")}
    if fault := worked(town, rest).fault:
        raise fault


def set_aside(town: Town, data: Data) -> list[str]:
    """Takes out the file's own town and readings, and says where they were not this town's."""
    named, readings, rules = data.pop("town", None), data.pop("readings", None), town.rules
    notes = []
    if named and identifier(str(named)) not in map(identifier, (rules.id, rulebook_name(town))):
        notes.append(f"The file was written for {quoted(named)}. It is reviewed under this town's standards.")
    if isinstance(readings, dict) and any(
        name in rules.readings and rules.chosen(name, town.readings) != option for name, option in readings.items()
    ):
        notes.append("The file reads the ordinance otherwise than the town does. The town's own readings are used.")
    return notes


def plan_file(town: Town, data: Data) -> str:
    """YAML that ``outfall review`` runs alone. It is all ASCII, since the reader evens out curly quotes and spaces."""
    own = {key: value for key, value in data.items() if key not in ("town", "readings")}
    readings = readings_of(town)
    whole = {"town": rulebook_name(town)} | ({"readings": readings} if readings else {}) | own
    return yaml.dump(_as_text(whole), Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=120)


def rulebook_name(town: Town) -> str:
    """Its own, unless it is a shipped rulebook under another name, as a demo town's is."""
    return _shipped_as(town.rules.id, town.rulebook_id)


@lru_cache(maxsize=64)
def _shipped_as(name: str, sha256: str) -> str:
    if name in (shipped := law.shipped_rulebooks()):
        return name
    rules = rules_by_hash(sha256)
    for one in shipped:
        book = law.load_rulebook(one)
        if repr((book.review, book.standards)) == repr((rules.review, rules.standards)):
            return one
    return name


class _Dumper(yaml.SafeDumper):
    """The reader takes every value for text, so only what it would take for nothing needs quotes."""

    yaml_implicit_resolvers = {
        first: [one for one in resolvers if one[0].endswith(":null")]
        for first, resolvers in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_text(item) for item in value]
    return None if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _plain_model(value: Any, under: str = "") -> Any:
    if isinstance(value, list):
        return [_plain_model(item) for item in value]
    if not isinstance(value, dict):
        return identifier(value) if under in SET_WORDS and isinstance(value, str) else value
    plain: Data = {}
    for typed, item in value.items():
        if (key := identifier(typed)) in plain:
            raise InputError(f"The key {quoted(typed)} is given twice.")
        plain[key] = _plain_model(item, key)
    return plain


def _lifted(model: Data, data: Data) -> Data:
    """Moves up into ``data`` the keys that both sides share. One that disagrees stays, for the review to refuse."""
    for key in SHARED:
        if model.get(key) is not None:
            data.setdefault(key, plain_word(str(model[key])) if key == "method" else model[key])
            if plain_word(str(model[key])) == plain_word(str(data[key])):
                del model[key]
    return model


def _is_draft(model: Any) -> bool:
    """Whether its gaps are of the kinds that the pages leave: marked as unfinished, or no catchment yet."""
    if not isinstance(model, dict) or not all(isinstance(model.get(key, []), list) for key in KINDS):
        return False
    nodes = [node for key in KINDS for node in model.get(key, [])]
    if not all(isinstance(node, dict) and isinstance(node.get("id"), str) for node in nodes):
        return False
    if any(UNFINISHED in one for one in (model, *nodes)):
        return True
    if not model.get("catchments"):
        return set(model) <= set(KINDS)
    try:
        read_model(model | {"distribution": "", "storms": {"2": "1"}})
    except InputError:
        return False
    return not set(model) & {*SHARED, "storms"}
