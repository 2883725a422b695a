"""Changes to one side of a plan's data. The data may be unfinished or ill-formed, so nothing here trusts its shape."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

Data = dict[str, Any]
KINDS = {"catchments": "catchment", "reaches": "reach", "ponds": "pond"}
UNFINISHED = "unfinished"
NOTES = "notes"
"""A key that the engine passes over as a remark."""
_SHARED = ("method", "distribution", "span_h", "report_step_h")
"""As in ``review.plan``, which loads numpy. Every command loads this module, with the models."""


def mapping(value: Any) -> Data:
    return value if isinstance(value, dict) else {}


def parts(holder: Any, key: str) -> list[Data]:
    listed = mapping(holder).get(key)
    return [mapping(one) for one in listed] if isinstance(listed, list) else []


def name_of(node: Data) -> str:
    return "" if node.get("id") is None else str(node["id"])


def all_nodes(model: Any) -> list[Data]:
    return [node for kind in KINDS for node in parts(model, kind)]


def notes_of(model: Any) -> list[str]:
    notes = mapping(model).get(NOTES)
    return [line for line in notes.splitlines() if line.strip()] if isinstance(notes, str) else []


def targets(node: Data) -> list[str]:
    return list(dict.fromkeys(str(one["to"]) for one in _routes(node)))


def design_points(model: Any) -> list[str]:
    nodes = all_nodes(model)
    names = {name_of(node) for node in nodes}
    named = [*_listed_points(model), *(to for node in nodes for to in targets(node))]
    return [name for name in dict.fromkeys(named) if name not in names]


def put(data: Data, side: str, kind: str, index: int | None, node: Data) -> None:
    """Adds the node, or replaces the one at ``index``."""
    model = data[side] = mapping(data.get(side))
    listed = model[kind] = parts(model, kind)
    old = {} if index is None else listed[index]
    if index is None:
        listed.append(node)
    else:
        listed[index] = node
    # What drains to a name that two nodes shared stays with the one that keeps it.
    if name_of(old) and name_of(old) not in map(name_of, all_nodes(model)):
        rename(data, side, name_of(old), name_of(node))
        if (side, kind) == ("proposed", "ponds"):
            _rename_practice(data, name_of(old), name_of(node))
    _relist_points(model, gained=targets(node), lost=targets(old))


def remove(data: Data, side: str, kind: str, index: int) -> None:
    """What drained to the node drains on to where it did, lest its name pass for a design point."""
    model = data[side]
    node = model[kind].pop(index)
    name, onward = name_of(mapping(node)), mapping(node).get("to")
    if onward and name not in map(name_of, all_nodes(model)):
        _redirect(model, name, str(onward))
    _relist_points(model, gained=[], lost=targets(mapping(node)))
    if not all_nodes(model):
        # An empty model would keep the rest of the plan from being reviewed.
        data.update({key: model[key] for key in _SHARED if key in model and data.get(key) is None})
        del data[side]


def rename(data: Data, side: str, old: str, new: str) -> None:
    """Points everything that names a node or a design point at its new name."""
    model = data[side]
    _redirect(model, old, new)
    if listed := _listed_points(model):
        model["design_points"] = list(dict.fromkeys(new if name == old else name for name in listed))
    keyed = [mapping(mapping(data.get("claimed")).get(side))]
    if side == "proposed":
        keyed.append(mapping(data.get("permissible_velocity_fps")))
    for figures in keyed:
        if old in figures and new not in figures:
            figures[new] = figures.pop(old)


def copy_existing(data: Data) -> None:
    data["proposed"] = mapping(data.get("proposed")) | {
        key: deepcopy(one) for key, one in data["existing"].items() if key != NOTES
    }


def _rename_practice(data: Data, old: str, new: str) -> None:
    """A practice is tied to the pond that models it by having its name."""
    practices = parts(data, "practices")
    if new not in map(name_of, practices):
        for practice in practices:
            practice.update({key: new for key in ("id", "to") if str(practice.get(key, "")) == old})


def _routes(node: Data) -> Iterator[Data]:
    return (one for one in (node, *parts(node, "outlets")) if one.get("to") not in (None, ""))


def _redirect(model: Data, old: str, new: str) -> None:
    for node in all_nodes(model):
        for route in _routes(node):
            if str(route["to"]) == old:
                route["to"] = new


def _listed_points(model: Any) -> list[str]:
    listed = mapping(model).get("design_points")
    return [str(name) for name in listed] if isinstance(listed, list) else []


def _relist_points(model: Data, gained: list[str], lost: list[str]) -> None:
    """A model that lists its design points refuses any other, and any that nothing drains to."""
    if listed := _listed_points(model):
        nodes = all_nodes(model)
        gone = {name_of(node) for node in nodes} | (set(lost) - {to for node in nodes for to in targets(node)})
        model["design_points"] = [name for name in dict.fromkeys([*listed, *gained]) if name not in gone]
