"""A draft drainage model from a HydroCAD project. The format is only partly known, so what is not read is named."""

import re
from collections import Counter
from dataclasses import asdict, dataclass
from graphlib import CycleError, TopologicalSorter
from typing import Any

from outfall.hydrology import hydrocad_land, hydrocad_ponds
from outfall.hydrology.catchments import land_of
from outfall.hydrology.hydrocad_file import Gap, Note, Section, neat, read_sections
from outfall.hydrology.model import Catchment, Model, Pond, Reach
from outfall.hydrology.network import upstream_first
from outfall.hydrology.ratings import pond_rating
from outfall.hydrology.reading import MOST_NODES, UNFINISHED, read_model
from outfall.hydrology.storm_names import distribution_in, storm_key
from outfall.readers.errors import InputError, quoted
from outfall.readers.parts import build

Data = dict[str, Any]

MOST_BYTES = 2_000_000

_LISTS = {"subcat": "catchments", "reach": "reaches", "pond": "ponds"}
# These change only what HydroCAD shows, or how finely it steps. Path and Source may name a person and a license.
_DISPLAY = ("CalcUnits", "InputUnits", "ReportUnits", "LargeAreas", "Source", "Path", "View", "GridShow", "GridSnap")
_UNUSED = (*_DISPLAY, "MaxGraph", "SubIntervals", "InitialTW", "LoadingRain", "LoadingFactor")


@dataclass(frozen=True)
class Draft:
    model: Data
    """For ``read_model``, which refuses it while the model or any node is marked unfinished."""
    gaps: list[Gap]
    notes: list[Note]

    def plain(self) -> Data:
        gaps = [asdict(gap) | {"keys": list(gap.keys)} for gap in self.gaps]
        return {"complete": not gaps, "model": self.model, "gaps": gaps, "notes": [asdict(one) for one in self.notes]}


@dataclass
class _Node:
    id: str
    kind: str
    section: Section
    data: Data
    notes: list[str]

    @property
    def routes(self) -> list[Data]:
        """Each part of it that names a node downstream."""
        return [part for part in (self.data, *self.data.get("outlets", ())) if part.get("to")]


def read_hydrocad(data: bytes) -> Draft:
    """Raises :class:`InputError` only for a file of which nothing can be used."""
    if len(data) > MOST_BYTES:
        raise InputError(f"The file is larger than {MOST_BYTES // 1_000_000} MB.")
    header, *sections = read_sections(data)
    if (units := header.text("FileUnits")).lower() != "english":
        stated = f"Its figures are stored as {quoted(units)}" if units else "It does not say what units it is in"
        raise InputError(f"{stated}. Only a project stored in English units can be read.", field="FileUnits")
    events = [one for one in sections if one.name.lower() == "event"]
    notes: list[str] = []
    model = {"name": header.text("Name"), "method": "tr20_smoothed"} | _storms(header, events, notes) | _hours(header)
    settings = hydrocad_land.Settings(header.optional("MinTc", 1 / 60), header.optional("P2", 12))
    nodes = _nodes([one for one in sections if one.name.lower() == "node"], settings)
    model["two_year_rain_in"] = settings.model_rain_in
    _methods(header, nodes, notes)
    for node in nodes.values():
        node.data = _filled(node.data)
        _check(node, settings)
    gaps = [gap for section in (header, *events) for gap in section.gaps(None)]
    gaps += [gap for one in sections if one.name.lower() == "landuse" for gap in _strays(one)]
    gaps += [gap for node in nodes.values() for gap in node.section.gaps(node.id)]
    marked = {gap.node for gap in gaps}
    kept = _joined(nodes, marked)
    for kind, key in _LISTS.items():
        model[key] = [
            {"id": one.id, UNFINISHED: one.id in marked or None} | one.data for one in kept if one.kind == kind
        ]
    model = _filled(model)
    if not gaps:
        try:
            upstream_first(read_model(model))
        except InputError as error:
            gaps.append(Gap(None, (), header.line, str(error)))
    if {gap.node for gap in gaps} - {one.id for one in kept}:
        model = {UNFINISHED: True} | model
    listed = [Note(None, text) for text in notes]
    return Draft(model, gaps, listed + [Note(node.id, text) for node in nodes.values() for text in node.notes])


def _strays(land_uses: Section) -> list[Gap]:
    """Pollutant loads change no flow, but a section that follows them might."""
    land_uses.entries.clear()
    return list(land_uses.gaps(None))


def _storms(header: Section, events: list[Section], notes: list[str]) -> Data:
    header.ignore("RainEvent")
    read: list[tuple[Section, str, str | None, float | None]] = []
    for number, event in enumerate(events, 1):
        name, shape = event.text("RainEvent") or f"storm {number}", event.text("StormType")
        event.called = f"Storm {quoted(name)}"
        depth, hours = event.number("StormDepth", 12), event.optional("StormDurat", 1 / 3600)
        found = distribution_in(shape)
        if not found or found[1] != (0, len(shape)):
            event.fault(f"Outfall has no distribution {quoted(shape)}.", "StormType")
            read.append((event, name, None, depth))
        elif hours not in (None, 24):
            event.fault(f"It lasts {hours:g} hours. Outfall runs 24-hour storms, so it is left out.", "StormDurat")
        else:
            read.append((event, name, found[0], depth))
    counts = Counter(shape for _, _, shape, _ in read if shape)
    usual = max(counts, key=counts.__getitem__, default=None)
    if usual and not usual.startswith("type"):
        notes.append(f"The distribution is matched to {usual} by its name. The file does not hold its table.")
    storms: Data = {}
    for event, name, its_shape, depth in read:
        key = next((one for one in (storm_key(name), name) if one not in storms), f"{name} (line {event.line})")
        if its_shape == usual:
            storms[key] = depth
        elif its_shape:
            event.fault(f"It is {its_shape}, and a model has one distribution. Run it in a copy.", "StormType")
    if not events:
        header.fault("The project has no storm. Give distribution and storms.", "[EVENT]")
    return {"distribution": usual, "storms": storms}


def _hours(header: Section) -> Data:
    span = header.numbers("TimeSpan", 2) if header.has("TimeSpan") else None
    return {"span_h": [neat(one / 3600) for one in span or ()], "report_step_h": header.optional("TimeInc", 1 / 3600)}


def _methods(header: Section, nodes: dict[str, _Node], notes: list[str]) -> None:
    header.ignore(*_UNUSED)
    for key, ours in (("RunoffMethod", "SCS TR-20"), ("UH", "SCS")):
        if (theirs := header.text(key)).lower() != ours.lower():
            stated = f"The project has {key}={theirs[:40]}" if theirs else f"The file gives no {key}"
            header.fault(f"{stated}. Outfall computes only by {ours}.", key)
    for kind, key in (("pond", "PondMethod"), ("reach", "ReachMethod")):
        method, routed = header.text(key), [one for one in nodes.values() if one.kind == kind]
        if routed and method.lower() not in ("stor-ind", "stor-ind+trans", "dyn-stor-ind"):
            stated = f"The project has {key}={method[:40]}" if method else f"The file gives no {key}"
            header.fault(f"{stated}. Outfall routes only by storage indication.", key)
        elif routed and method.lower() == "stor-ind+trans":
            notes.append("HydroCAD also delays each reach's outflow by its travel time. Outfall does not.")
        for node in routed if kind == "pond" and method.lower() == "dyn-stor-ind" else ():
            below = [
                one["to"] for one in node.routes if one["to"] in nodes and nodes[one["to"]].kind in ("pond", "reach")
            ]
            if below:
                text = f"HydroCAD lets the water in {below[0]} hold it back. In Outfall it discharges freely"
                node.notes.append(f"{text}, so compare its inverts with the peak level there.")


def _nodes(sections: list[Section], settings: hydrocad_land.Settings) -> dict[str, _Node]:
    if len(sections) > MOST_NODES:
        raise InputError(f"A model may have up to {MOST_NODES:,} nodes.")
    found: dict[str, tuple[str, Section]] = {}
    for section in sections:
        if (kind := section.text("Type").lower()) == "text":
            continue
        if not (name := section.text("Number")) or name in found:
            section.fault(f"Another node is numbered {quoted(name)}." if name else "It has no Number.", "Number")
            name = f"{name or 'node'} (line {section.line})"
        found[name] = (kind, section)
    if not found:
        raise InputError("The project has no nodes.")
    spellings = {name.casefold(): name for name in found}
    nodes = {}
    for name, (kind, section) in found.items():
        outflows = [to if to in found else spellings.get(to.casefold(), to) for to in section.texts("Outflow")]
        for to in outflows:
            if to and to not in found:
                section.fault(f"It drains to {quoted(to)}, which is not in the file.", "Outflow")
        nodes[name] = _node(name, kind, section, outflows, settings)
    try:
        TopologicalSorter({name: [part["to"] for part in node.routes] for name, node in nodes.items()}).prepare()
    except CycleError as error:
        raise InputError(f"These drain in a loop: {' to '.join(reversed(error.args[1]))}.", field="Outflow") from None
    return nodes


def _node(name: str, kind: str, section: Section, outflows: list[str], settings: hydrocad_land.Settings) -> _Node:
    section.ignore("XYPos", "Note", "LargeAreas")
    data: Data = {"id": name, "name": section.text("Name"), "to": "".join(outflows[:1])}
    notes: list[str] = []
    if any(outflows[3 if kind == "pond" else 1 :]):
        section.fault(f"Outfall cannot tell how its flow divides among {', '.join(filter(None, outflows))}.", "Outflow")
    if kind == "reach" and not section.entries and not section.children:
        notes.append("This reach is not described, and is read as a junction.")
        kind = "link"
    if kind == "subcat":
        data |= hydrocad_land.catchment(section, settings, notes)
    elif kind == "reach":
        data |= hydrocad_ponds.reach(section, notes)
    elif kind == "pond":
        data |= hydrocad_ponds.pond(section, name, outflows, notes)
    elif kind != "link":
        section.fault(f"Outfall cannot read a node of Type={kind[:40]}.", "Type")
    return _Node(name, kind, section, data, notes)


def _check(node: _Node, settings: hydrocad_land.Settings) -> None:
    """A figure that was read but cannot be run, such as a curve number of 0, is a gap too."""
    if any(node.section.gaps(node.id)):
        return
    try:
        if node.kind == "subcat":
            model = Model(distribution="", storms={}, catchments=(), two_year_rain_in=settings.model_rain_in)
            land_of(build(Catchment, node.data), model)
        elif node.kind == "pond":
            pond_rating(build(Pond, node.data))
        elif node.kind == "reach":
            build(Reach, node.data)
    except InputError as error:
        where = re.sub(r"\.(\d+)", r" \1", error.field or "").replace(".", ", ")
        node.section.fault(f"{where}: {error.message}" if where else error.message)


def _joined(nodes: dict[str, _Node], marked: set[str | None]) -> list[_Node]:
    """The nodes that a model holds. It has no junctions, so flow passes through each link to what lies below."""
    wet: set[str] = set()
    waiting = [name for name, node in nodes.items() if node.kind == "subcat" or name in marked]
    while waiting:
        if (name := waiting.pop()) in nodes and name not in wet:
            wet.add(name)
            waiting += [part["to"] for part in nodes[name].routes]
    through = {name: node.data["to"] for name, node in nodes.items() if node.kind not in _LISTS and "to" in node.data}
    for name, node in nodes.items():
        if name not in wet:
            node.notes[:] = ["Nothing drains to it, so it is left out."]
        elif name in through:
            node.notes.append(f"It only passes flow on, so what drains to it is sent to {through[name]}.")
    kept = [node for name, node in nodes.items() if name in wet and node.kind in _LISTS]
    for part in (part for node in kept for part in node.routes):
        while part["to"] in through:
            part["to"] = through[part["to"]]
    return kept


def _filled(value: Any) -> Any:
    """Without the keys that have no value."""
    if isinstance(value, dict):
        return {key: _filled(item) for key, item in value.items() if item not in (None, "", [], {})}
    return [_filled(item) for item in value] if isinstance(value, list) else value
