"""A drainage model from a file's data, with each fault reported under the name of its node."""

from typing import Any

from outfall.hydrology.model import Model
from outfall.readers.errors import InputError, quoted
from outfall.readers.parts import build
from outfall.readers.text import identifier

MOST_NODES = 5000
MOST_STORMS = 20
UNFINISHED = "unfinished"
"""The key that marks a draft, or a node of one, as having something left to enter."""

SET_WORDS = ("method", "kind", "weighting", "soil", "shape", "through")
_REMARKS = ("note", "notes", "comment", "remarks", "description")
_NODES = {"catchments": "catchment", "reaches": "reach", "ponds": "pond"}


def read_model(data: Any) -> Model:
    """The model that ``data``, as a YAML or JSON file holds it, describes. Raises :class:`InputError`."""
    if not isinstance(data, dict):
        raise InputError("This must be keys with their values, such as distribution:, storms: and catchments:.")
    data = _plain(data)
    _refuse_unfinished(data)
    try:
        model = build(Model, data)
    except InputError as error:
        raise InputError(error.message, field=_named(data, error.field)) from None
    if len(model.catchments) + len(model.reaches) + len(model.ponds) > MOST_NODES or len(model.storms) > MOST_STORMS:
        raise InputError(f"A model may have up to {MOST_NODES:,} nodes and {MOST_STORMS} storms.")
    return model


def _refuse_unfinished(data: dict[str, Any]) -> None:
    left = ["the top of the model"] * (UNFINISHED in data)
    for section, kind in _NODES.items():
        nodes = data[section] if isinstance(data.get(section), list) else []
        left += [f"{kind} {node.get('id')}" for node in nodes if isinstance(node, dict) and UNFINISHED in node]
    if left:
        advice = f"Enter what is left, then delete the key {UNFINISHED} from {', '.join(left)}."
        raise InputError(f"This is a draft with gaps. {advice}")


def _plain(value: Any, under: str = "") -> Any:
    """Keys and set words in their plain spelling. The names of nodes and storms stay as they were typed."""
    if isinstance(value, (list, tuple)):
        return [_plain(item) for item in value]
    if not isinstance(value, dict):
        return identifier(value) if under in SET_WORDS and isinstance(value, str) else value
    if under == "storms":
        return value
    plain: dict[str, Any] = {}
    for typed, item in value.items():
        if (key := identifier(str(typed))) in plain:
            raise InputError(f"The key {quoted(typed)} is given twice.")
        plain[key] = _plain(item, key)
    return {key: item for key, item in plain.items() if key not in _REMARKS}


def _named(data: dict[str, Any], path: str | None) -> str | None:
    """``pond P1, outlets 2, invert_ft`` for ``ponds.1.outlets.2.invert_ft``."""
    section, _, rest = (path or "").partition(".")
    number, _, rest = rest.partition(".")
    if section not in _NODES or not number.isdigit():
        return path and path.replace(".", " ", 1)
    node = data[section][int(number) - 1]
    name = node.get("id") if isinstance(node, dict) and isinstance(node.get("id"), str | int) else f"number {number}"
    steps = "".join(f" {step}" if step.isdigit() else f", {step}" for step in rest.split(".") if step)
    return f"{_NODES[section]} {name}{steps}"
