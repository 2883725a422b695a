"""A HydroCAD draft taken into one side of a plan."""

from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from outfall.hydrology.hydrocad import Draft
from outfall.hydrology.model import Model
from outfall.hydrology.reading import UNFINISHED
from outfall.hydrology.storm_names import storm_name
from outfall.readers.text import identifier
from outfall.review.plan import SIDES
from outfall.review.rainfall import years_of
from outfall.review.report_words import given, plain_name
from outfall.review.wording import distribution_name, method_name
from outfall.web.reviews.drainage.faults import gap_text, gaps_of, in_words
from outfall.web.reviews.drainage.nodes import KINDS, NOTES, mapping, name_of, parts
from outfall.web.reviews.plans import Data

_SETTINGS = {
    "method": "method",
    "distribution": "rainfall distribution",
    "report_step_h": "time step",
    "span_h": "time span",
}
_UNITS = ("_ft", "_in", "_sqft", "_acres", "_min", "_deg", "_fps")
_DEFAULTS = {"method": "tr20", "report_step_h": Model.report_step_h}


@dataclass(frozen=True)
class Setting:
    """Something that both sides share, on which the file and the plan differ."""

    key: str
    label: str
    theirs: str
    ours: str
    """Empty where the plan has nothing to lose by taking the file's."""


def in_plain_words(draft: Draft) -> Draft:
    gaps = [replace(one, why=gap_text(one.why)) for one in draft.gaps]
    return replace(draft, gaps=gaps, notes=[replace(one, message=in_words(one.message)) for one in draft.notes])


def settings(draft: Draft, data: Data) -> list[Setting]:
    found = []
    in_use = _DEFAULTS if any(data.get(side) for side in SIDES) else {}
    for key, label in _SETTINGS.items():
        theirs, ours = _worded(key, draft.model.get(key)), _worded(key, data.get(key) or in_use.get(key))
        if theirs and identifier(theirs) != identifier(ours):
            found.append(Setting(key, label, theirs, ours))
    return found


def _worded(key: str, value: Any) -> str:
    if not value:
        return ""
    if key == "method":
        return method_name(value) if value in ("tr20", "tr20_smoothed") else str(value)
    if key == "distribution":
        return distribution_name(str(value))
    hours = value if isinstance(value, list) else [value]
    return " to ".join(f"{one:g}" if isinstance(one, float) else str(one) for one in hours) + " h"


def depths(draft: Draft) -> dict[str, float]:
    """The file's storms that are named by their return period."""
    storms = draft.model.get("storms", {})
    return {str(years_of(name)): inches for name, inches in storms.items() if years_of(name)}


def storm_rows(draft: Draft, ours: dict[str, float]) -> list[tuple[str, str, str, str]]:
    """Each storm, its depth in the file and in the plan, and how they compare."""
    theirs = {str(years_of(name) or name): inches for name, inches in draft.model.get("storms", {}).items()}
    rows = []
    for storm in sorted(theirs | ours, key=lambda name: years_of(name) or 10_000):
        filed, planned = theirs.get(storm), ours.get(storm)
        if filed is None or planned is None:
            remark = "Not in the file" if filed is None else "Not in the plan" * bool(ours)
        else:
            remark = "" if abs(filed - planned) <= 0.005 else "File is lower" if filed < planned else "File is higher"
        rows.append((storm_name(storm), given(filed), given(planned), remark))
    return rows


def node_rows(draft: Draft) -> list[dict[str, Any]]:
    return [
        {"kind": kind, "node": node, "read": _read(node)}
        for key, kind in KINDS.items()
        for node in draft.model.get(key, ())
    ]


def _read(node: Data) -> list[str]:
    """The figures to compare with the printed report."""
    lines = [_figures(node)]
    for key, called in (("covers", "Cover"), ("flow_path", "Flow"), ("storage", "Storage"), ("outlets", "Outlet")):
        lines += [f"{called} {at}: {_figures(part)}" for at, part in enumerate(node.get(key, ()), 1)]
    return [line for line in lines if line]


def _figures(part: Data) -> str:
    words = []
    for key, value in part.items():
        if key in ("id", UNFINISHED) or (key == "name" and "id" in part):
            continue
        if key == "stage_area":
            words += [" at ".join(f"{given(one)} {unit}" for one, unit in _stage(row)) for row in value]
        elif key in ("kind", "name", "shape", "surface"):
            words.append(value if key == "name" else plain_name(value).lower())
        elif key in ("to", "feeds"):
            words.append(f"drains to {value}" if key == "to" else f"through outlet {value}")
        elif isinstance(value, int | float):
            name, _, unit = key.rpartition("_") if key.endswith(_UNITS) else (key, "", "")
            name = {"cn": "CN", "tc": "Tc", "least_tc": "least Tc"}.get(name, name.replace("_", " "))
            words.append(f"{name} {given(value)} {unit.replace('sqft', 'sq ft')}".strip())
    return ", ".join(words)


def _stage(row: list[float]) -> list[tuple[float, str]]:
    return list(zip(row, ("ft", "sq ft"), strict=False))[::-1]


def taken(draft: Draft, data: Data, side: str, keys: list[str], *, claim_rain: bool) -> Data:
    """The plan with the draft as its ``side``, and with the file's settings for ``keys``.

    The cause of each gap becomes the value of its ``unfinished`` mark, so that it stays with the plan.
    The draft's notes stay too, as remarks on the model.
    """
    model = {key: value for key, value in draft.model.items() if key not in (*_SETTINGS, "storms", UNFINISHED)}
    left: dict[str | None, list[str]] = {}
    for gap in draft.gaps:
        left.setdefault(gap.node, []).append(gap.why)
    for key in KINDS.keys() & model.keys():
        model[key] = [
            node | {UNFINISHED: "\n".join(left.pop(node["id"]))} if node["id"] in left else node for node in model[key]
        ]
    if left:
        model[UNFINISHED] = "\n".join(f"{name}: {why}" if name else why for name in left for why in left[name])
    if draft.notes:
        model[NOTES] = "\n".join(f"{one.node}: {one.message}" if one.node else one.message for one in draft.notes)
    changed = data | {key: draft.model[key] for key in keys} | {side: model}
    if claim_rain:
        changed["claimed"] = mapping(data.get("claimed")) | {"rainfall_in": depths(draft)}
    return changed


def strays(draft: Draft, data: Data, side: str) -> list[str]:
    """The nodes that the plan has figures for and the draft lacks. Left in, they would stop the review."""
    nodes = [node for key in KINDS for node in draft.model.get(key, ())]
    known = {node["id"] for node in nodes}
    known |= {part.get("to") for node in nodes for part in (node, *node.get("outlets", ()))}
    return list(dict.fromkeys(name for figures in _by_node(data, side) for name in figures if name not in known))


def without(data: Data, side: str, names: list[str]) -> Data:
    data = deepcopy(data)
    for figures, name in product(_by_node(data, side), names):
        figures.pop(name, None)
    return data


def _by_node(data: Data, side: str) -> list[Data]:
    claimed = data["claimed"].get(side) if isinstance(data.get("claimed"), dict) else None
    velocities = data.get("permissible_velocity_fps") if side == "proposed" else None
    return [one for one in (claimed, velocities) if isinstance(one, dict)]


def gaps_left(data: Data) -> list[tuple[str, str, str]]:
    """The side, the node if any, and the cause of each mark that still stands."""
    found = []
    for side in SIDES:
        model = mapping(data.get(side))
        named = [(f"{kind} {name_of(node)}", node) for key, kind in KINDS.items() for node in parts(model, key)]
        for name, part in [("", model), *named]:
            if UNFINISHED in part:
                found.append((str(side), name, "\n".join(gaps_of(part)) or "It is marked as unfinished."))
    return found
