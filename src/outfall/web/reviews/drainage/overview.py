"""One side's model, as its page lists it."""

from typing import Any

from outfall.hydrology import Result
from outfall.readers.errors import InputError
from outfall.web.reviews.drainage import nodes
from outfall.web.reviews.drainage.faults import sentence
from outfall.web.reviews.drainage.figures import HEADINGS, Figures, figures_of, setting_of
from outfall.web.reviews.drainage.nodes import KINDS, UNFINISHED, Data
from outfall.web.reviews.workings import worked
from outfall.web.towns.models import Town


def overview(town: Town, data: Data, side: str) -> dict[str, Any]:
    model = nodes.mapping(data.get(side))
    everything = nodes.all_nodes(model)
    if not everything:
        return {}
    # A fault on the other side, or among the practices, need not hide this side's flows.
    own = ("rainfall", "method", "distribution", "report_step_h", side)
    done = worked(town, {key: value for key, value in data.items() if key in own})
    result: Result | None = getattr(done.review, side, None)
    method, rain = setting_of(town, data, side)
    sections = [
        {
            "kind": kind,
            "noun": noun,
            "headings": HEADINGS[kind],
            "rows": [_row(kind, node, method, rain, result) for node in nodes.parts(model, kind)],
        }
        for kind, noun in KINDS.items()
    ]
    points = [
        {
            "name": name,
            "sources": [nodes.name_of(node) for node in everything if name in nodes.targets(node)],
            "peaks": _peaks(result, name),
        }
        for name in nodes.design_points(model)
    ]
    unfinished = [nodes.name_of(node) for node in everything if UNFINISHED in node]
    draft = unfinished or UNFINISHED in model
    return {
        "sections": sections,
        "points": points,
        "storms": list(result.storms) if result else [],
        "acres": sum(row["acres"] for row in sections[0]["rows"]),  # type: ignore[index]
        "unfinished": unfinished,
        "unfinished_settings": UNFINISHED in model,
        "fault": "" if draft or not done.fault else _fault(done.fault, model, side),
        "lacks_rain": done.review and not result,
    }


def _fault(error: InputError, model: Data, side: str) -> str:
    if not nodes.parts(model, "catchments"):
        return "Add a catchment."
    return sentence(InputError(error.message, field=(error.field or "").removeprefix(side).removeprefix(", ")))


def _row(kind: str, node: Data, method: str, rain: float | None, result: Result | None) -> dict[str, Any]:
    try:
        figures, fault = figures_of(kind, node, method, rain), ""
    except InputError as error:
        figures, fault = Figures(("",) * len(HEADINGS[kind])), sentence(error)
    name = nodes.name_of(node)
    flows = result.nodes.get(name, {}) if result else {}
    return {
        "name": name,
        "description": node.get("name") or "",
        "to": nodes.targets(node),
        "cells": list(zip(HEADINGS[kind], figures.cells, strict=True)),
        "acres": figures.acres,
        "fault": fault,
        "warnings": [
            *figures.warnings,
            *(f"It overtops in the {storm}-year storm." for storm, flow in flows.items() if flow.overtopped),
        ],
        "unfinished": UNFINISHED in node,
        "peaks": _peaks(result, name),
    }


def _peaks(result: Result | None, name: str) -> list[tuple[str, str]]:
    """What leaves over the surface, without what soaks in."""
    flows = result.nodes.get(name, {}) if result else {}
    return [
        (storm, f"{flow.peak_cfs if flow.surface_peak_cfs is None else flow.surface_peak_cfs:,.2f}")
        for storm, flow in flows.items()
    ]
