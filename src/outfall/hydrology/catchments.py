"""What a catchment's description comes to: its area, curve numbers and time of concentration."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import floor, sqrt

import numpy as np

from outfall.hydrology import tables, tr55
from outfall.hydrology.model import Catchment, Cover, Model, Segment
from outfall.hydrology.sections import full_depth_ft, wetted
from outfall.hydrology.tables import SQFT_PER_ACRE
from outfall.readers.errors import InputError

SHORTEST_TC_MIN, LONGEST_TC_MIN = 0.5, 2880
LOWEST_CN = 40
LONGEST_SHEET_FT = 300


@dataclass(frozen=True)
class Land:
    area_acres: float
    cn: float
    parts: tuple[tuple[float, float], ...]
    """The acres and curve number of each part whose runoff is worked out apart."""
    tc_min: float
    travel_min: tuple[float, ...]
    warnings: tuple[str, ...]


def land_of(catchment: Catchment, model: Model) -> Land:
    covers = [(acres_of(one), _cover_cn(one, number)) for number, one in enumerate(catchment.covers, 1)]
    covers = covers or [(acres_of(catchment), catchment.cn or 0)]
    area = sum(acres for acres, _ in covers)
    if (stated := acres_of(catchment)) and abs(stated - area) > 0.005 * area:
        raise InputError(f"Its area is {stated:g} acres, but its covers add up to {area:g}.")
    cn = sum(acres * cn for acres, cn in covers) / area
    apart = catchment.weighting == "q"
    if model.method == "tr20_smoothed" and catchment.covers and not apart:
        cn = floor(round(cn, 9) + 0.5)
    travel = tuple(_travel_min(one, number, model) for number, one in enumerate(catchment.flow_path, 1))
    tc_min = max(catchment.tc_min or sum(travel), catchment.least_tc_min)
    if not SHORTEST_TC_MIN <= tc_min <= LONGEST_TC_MIN:
        limits = f"It must be from {SHORTEST_TC_MIN} to {LONGEST_TC_MIN:,}"
        advice = ": set least_tc_min for a short flow path" if travel else ""
        raise InputError(f"Its time of concentration is {tc_min:.4g} minutes. {limits}{advice}.", field="tc_min")
    parts = tuple(covers) if apart else ((area, cn),)
    return Land(area, cn, parts, tc_min, travel, tuple(_beyond_limits(catchment, cn, tc_min)))


def acres_of(part: Catchment | Cover) -> float:
    return part.area_acres or (part.area_sqft or 0) / SQFT_PER_ACRE


def sheet_n(segment: Segment) -> float:
    return segment.n or float(tables.look_up("sheet_flow", segment.surface or "")["n"])


def shallow_kv_fps(segment: Segment) -> float:
    return segment.kv_fps or float(tables.look_up("shallow_flow", segment.surface or "")["kv_fps"])


def _cover_cn(cover: Cover, number: int) -> float:
    try:
        cn = cover.cn or tr55.curve_number(cover.cover or "", cover.soil or "")
    except InputError as error:
        raise InputError(error.message, field=f"covers {number}, cover") from None
    return tr55.composite_cn(cn, cover.impervious_pct, cover.unconnected_ratio)


def _travel_min(segment: Segment, number: int, model: Model) -> float:
    try:
        if segment.kind == "sheet":
            if (rain := model.two_year_rain_in or model.storms.get("2")) is None:
                raise InputError("Sheet flow needs the 2-year storm. Add it to storms, or give two_year_rain_in.")
            return 60 * tr55.sheet_flow_h(sheet_n(segment), segment.length_ft, segment.slope, rain)
        return segment.length_ft / _velocity_fps(segment) / 60
    except InputError as error:
        raise InputError(error.message, field=f"flow_path {number}") from None


def _velocity_fps(segment: Segment) -> float:
    if segment.kind == "shallow":
        return shallow_kv_fps(segment) * sqrt(segment.slope)
    if segment.area_sqft and segment.wetted_perimeter_ft:
        radius = segment.area_sqft / segment.wetted_perimeter_ft
    else:
        radius = float(wetted(segment, np.array([full_depth_ft(segment)]))[1][0])
    return tr55.manning_fps(segment.n or 1, radius, segment.slope)


def _beyond_limits(catchment: Catchment, cn: float, tc_min: float) -> Iterator[str]:
    if cn < LOWEST_CN:
        yield f"Its curve number of {cn:.3g} is under {LOWEST_CN}, below which TR-55 calls for another method."
    if (sheet := sum(one.length_ft for one in catchment.flow_path if one.kind == "sheet")) > LONGEST_SHEET_FT:
        yield f"Its {sheet:g} feet of sheet flow are more than the {LONGEST_SHEET_FT} that TR-55 allows."
    if not 60 * tr55.SHORTEST_GRAPHICAL_TC_H <= round(tc_min, 6) <= 60 * tr55.LONGEST_GRAPHICAL_TC_H:
        yield f"Its time of concentration of {tc_min:.3g} minutes is outside TR-55's range of 6 minutes to 10 hours."
