"""A HydroCAD subcatchment as a catchment."""

from dataclasses import dataclass
from math import asinh, floor, hypot, sqrt
from typing import Any

from outfall.hydrology.catchments import land_of
from outfall.hydrology.hydrocad_file import Section, neat
from outfall.hydrology.model import Catchment, Model
from outfall.readers.errors import InputError, quoted
from outfall.readers.parts import build

Data = dict[str, Any]


@dataclass
class Settings:
    """What the project's header says of every subcatchment."""

    least_tc_min: float | None
    header_rain_in: float | None
    """The 2-year depth for sheet flow that states none of its own."""
    model_rain_in: float | None = None
    """The one 2-year depth that a model can hold. The first sheet flow sets it."""


def catchment(node: Section, settings: Settings, notes: list[str]) -> Data:
    if node.has("UH") and (shape := node.text("UH")).lower() != "scs":
        node.fault(f"Its unit hydrograph is {quoted(shape)}. Outfall has only the standard one, SCS.", "UH")
    covers = [cover for number, area in enumerate(node.parts("area"), 1) if (cover := _cover(area, number))]
    if not covers:
        node.fault("It has no area.", "[AREA]")
    data: Data = {"covers": covers}
    if len(covers) == 1 and (covers[0]["cn"] or 0) % 1:  # Among covers it would be rounded.
        data = {key: covers[0][key] for key in ("area_sqft", "cn")}
    return data | _time(node, covers, settings, notes) | {"least_tc_min": settings.least_tc_min or None}


def _cover(area: Section, number: int) -> Data | None:
    area.called = f"Area {number}"
    area.ignore("CNindex", "LandUse")
    cover = {"name": area.text("Desc"), "area_sqft": area.number("Area"), "cn": area.number("CN")}
    return None if cover["area_sqft"] == 0 else cover


def _time(node: Section, covers: list[Data], settings: Settings, notes: list[str]) -> Data:
    """A flow path where a model can hold every segment, and otherwise the sum of their times."""
    steps = []
    for number, part in enumerate(node.parts("tc"), 1):
        part.called = f"Flow segment {number}"
        steps.append(_segment(part, settings, notes))
    if not steps:
        node.fault("It has no time of concentration.", "[TC]")
        return {}
    rains = [step.pop("rain", None) for step in steps]
    settings.model_rain_in = settings.model_rain_in or next(filter(None, rains), None)
    path = [step for step in steps if step.get("kind") in ("sheet", "shallow", "channel")]
    if len(path) == len(steps) and set(rains) <= {None, settings.model_rain_in}:
        return {"flow_path": path}
    if any(part.faults for part in node.children) or node.faults:
        if len(steps) > 1:
            node.fault("Its time of concentration is not filled in. Give tc_min.")
        return {"tc_min": steps[0].get("minutes") if len(steps) == 1 else None}
    try:
        minutes = [_minutes(step, rain, covers) for step, rain in zip(steps, rains, strict=True)]
    except InputError as error:
        node.fault(f"Its time of concentration cannot be worked out. {error.message}", "[TC]")
        return {}
    if any(step["kind"] != "direct" for step in steps):
        working = " + ".join(f"{time:.1f} ({step['kind']})" for time, step in zip(minutes, steps, strict=True))
        notes.append(f"Its time of concentration is worked out here, in minutes: {working}.")
    return {"tc_min": round(sum(minutes), 3) or settings.least_tc_min or 0}


def _segment(part: Section, settings: Settings, notes: list[str]) -> Data:
    part.ignore("Desc")
    typed = part.text("Method")
    if (method := typed.lower()) == "direct":
        part.ignore("Length")  # With the time given, it changes only the velocity that is printed.
        return {"kind": "direct", "minutes": part.number("Tc", 1 / 60)}
    if method not in ("sheet", "shallow", "lag", "channel", "trap", "parabol", "pipe"):
        part.fault(f"Outfall cannot read Method={typed[:40]}.", "Method")
        return {}
    step: Data = {"kind": method, "length_ft": part.number("Length"), "slope": part.number("Slope")}
    if method == "sheet":
        part.ignore("Surface")
        rain = part.number("P2", 12) if part.has("P2") or not settings.header_rain_in else settings.header_rain_in
        if rain is not None and rain <= 0:
            part.fault("Its 2-year rain, P2, is not above zero.", "P2")
        return step | {"n": part.number("n"), "rain": rain}
    if method == "shallow":
        surface = part.text("Surface").lower()
        named = surface in ("paved", "unpaved") and not part.has("Kv")
        return step | ({"surface": surface} if named else {"kv_fps": part.number("Kv")})
    if method == "lag":
        return step
    if method != "channel":
        notes.append(f"{part.called}: confirm the size of its {'pipe' if method == 'pipe' else 'channel'}.")
    return step | {"kind": "channel", "n": part.number("n")} | _cross_section(part, method)


def _cross_section(part: Section, method: str) -> Data:
    if method == "channel":
        return {"area_sqft": part.number("Area"), "wetted_perimeter_ft": part.number("Perim")}
    if method == "pipe":
        return {"diameter_in": part.number("Diam", 12)}
    width, depth = part.number("Width"), part.number("Depth")
    sides = part.numbers("SideZ", 2) if method == "trap" else [0.0, 0.0]
    if width is None or depth is None or sides is None:
        return {}
    if method == "trap" and sides[0] == sides[1]:
        return {"bottom_width_ft": width, "side_slope": sides[0], "depth_ft": depth}
    if method == "trap":
        area, perimeter = depth * (width + depth * sum(sides) / 2), width + depth * sum(hypot(1, z) for z in sides)
    elif width > 0 and depth > 0:
        bank = 4 * depth / width
        area, perimeter = 2 / 3 * width * depth, width / 2 * (hypot(1, bank) + asinh(bank) / bank)
    else:
        return {}
    return {"area_sqft": neat(round(area, 4)), "wetted_perimeter_ft": neat(round(perimeter, 4))}


def _minutes(step: Data, rain_in: float | None, covers: list[Data]) -> float:
    if step["kind"] == "direct":
        if step["minutes"] < 0:
            raise InputError("A time is below zero.")
        return float(step["minutes"])
    if step["kind"] == "lag":
        if min(step["length_ft"], step["slope"]) <= 0 or not all(
            one["area_sqft"] > 0 and 1 <= one["cn"] <= 100 for one in covers
        ):
            raise InputError("The lag method needs a length, a slope and areas above zero, and a curve number.")
        cn = floor(sum(one["area_sqft"] * one["cn"] for one in covers) / sum(one["area_sqft"] for one in covers) + 0.5)
        # NRCS National Engineering Handbook, part 630, chapter 15: the watershed lag method, with slope in percent.
        return float(60 * step["length_ft"] ** 0.8 * (1000 / cn - 9) ** 0.7 / (1140 * sqrt(100 * step["slope"])))
    alone = build(Catchment, {"id": "a", "area_acres": 1, "cn": 98, "flow_path": [step], "least_tc_min": 1})
    model = Model(distribution="", storms={}, catchments=(alone,), two_year_rain_in=rain_in)
    return land_of(alone, model).travel_min[0]
