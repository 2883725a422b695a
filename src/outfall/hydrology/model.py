"""A drainage model as validated types. ``docs/reference/hydrology.md`` describes it for people."""

from itertools import pairwise
from typing import Annotated, Literal

from outfall.readers.parts import Must, Part

Name = Annotated[str, Must(str.strip, "This cannot be empty.")]
Positive = Annotated[float, Must(lambda value: value >= 1e-6, "This must be above zero.")]
Amount = Annotated[float, Must(lambda value: value >= 0, "This cannot be below zero.")]
Elevation = Annotated[float, Must(lambda value: abs(value) < 30_000, "This is no elevation on earth. Give feet.")]
Count = Annotated[int, Must(lambda value: value >= 1, "This must be at least 1.")]
Share = Annotated[float, Must(lambda value: 0 <= value <= 1, "This must be from 0 to 1, such as 0.4 for 40%.")]
Percent = Annotated[float, Must(lambda value: 0 <= value <= 100, "This must be from 0 to 100.")]
Slope = Annotated[float, Must(lambda value: 1e-6 <= value <= 1, "Give feet per foot, above 0 and up to 1: 2% is 0.02.")]
Roughness = Annotated[float, Must(lambda value: 0.001 <= value <= 1, "Manning's n must be from 0.001 to 1.")]
CurveNumber = Annotated[float, Must(lambda value: 1 <= value <= 100, "A curve number must be from 1 to 100.")]
Rain = Annotated[float, Must(lambda value: 0 < value <= 60, "Give inches in 24 hours, above 0 and up to 60.")]
Table = tuple[tuple[float, ...], ...]


def one_of(part: Part, *names: str) -> str | None:
    given = len([name for name in names if getattr(part, name) not in (None, ())])
    return None if given == 1 else f"Give {'only ' if given else ''}one of {', '.join(names[:-1])} and {names[-1]}."


def table_fault(name: str, table: Table, columns: dict[str, bool]) -> str | None:
    """``columns`` says of each after the elevation whether it must never fall."""
    if table and (len(table) < 2 or any(len(row) != len(columns) + 1 for row in table)):
        return f"Its {name} needs at least two rows, each of elevation, {' and '.join(columns)}."
    for number, (low, high) in enumerate(pairwise(table), 2):
        if high[0] <= low[0]:
            return f"In row {number} of its {name} the elevation does not rise: {low[0]:g}, then {high[0]:g}."
        for place, (column, rises) in enumerate(columns.items(), 1):
            if min(low[place], high[place]) < 0:
                return f"In its {name} the {column} is below zero."
            if rises and high[place] < low[place]:
                return f"In row {number} of its {name} the {column} falls from {low[place]:g} to {high[place]:g}."
    return (
        f"Its {name} is over 1,000 feet deep. Check the elevations."
        if table and table[-1][0] - table[0][0] > 1000
        else None
    )


class Cover(Part):
    name: str = ""
    area_acres: Positive | None = None
    area_sqft: Positive | None = None
    cn: CurveNumber | None = None
    cover: str | None = None
    soil: Literal["a", "b", "c", "d"] | None = None
    impervious_pct: Percent = 0
    unconnected_ratio: Share = 0

    def problem(self) -> str | None:
        unpaired = "Give cover and soil together." if (self.cover is None) != (self.soil is None) else None
        return one_of(self, "area_acres", "area_sqft") or one_of(self, "cn", "cover") or unpaired


class Section(Part):
    """A round pipe, or a trapezoid, of which a V-ditch and a rectangle are cases."""

    diameter_in: Positive | None = None
    bottom_width_ft: Amount = 0
    side_slope: Amount = 0
    """Feet across for each foot up."""
    depth_ft: Annotated[Positive, Must(lambda value: value <= 1000, "This is too deep. Give feet.")] | None = None

    def shape_fault(self) -> str | None:
        flat = self.depth_ft and not (self.bottom_width_ft or self.side_slope)
        return "Give bottom_width_ft, side_slope or both." if flat else None


class Segment(Section):
    """A stretch of the longest flow path. A channel is taken to flow full."""

    kind: Literal["sheet", "shallow", "channel"]
    length_ft: Positive
    slope: Slope
    surface: str | None = None
    n: Roughness | None = None
    kv_fps: Positive | None = None
    area_sqft: Positive | None = None
    wetted_perimeter_ft: Positive | None = None

    def problem(self) -> str | None:
        if self.kind != "channel":
            return one_of(self, "surface", "n" if self.kind == "sheet" else "kv_fps")
        if self.n is None or (self.area_sqft is None) != (self.wetted_perimeter_ft is None):
            return "A channel needs n, and with area_sqft its wetted_perimeter_ft."
        return one_of(self, "diameter_in", "depth_ft", "area_sqft") or self.shape_fault()


class Node(Part):
    id: Name
    name: str = ""
    to: Name | None = None


class Catchment(Node):
    area_acres: Positive | None = None
    area_sqft: Positive | None = None
    cn: CurveNumber | None = None
    covers: tuple[Cover, ...] = ()
    weighting: Literal["cn", "q"] = "cn"
    tc_min: Positive | None = None
    flow_path: tuple[Segment, ...] = ()
    least_tc_min: Amount = 0
    pond_swamp_pct: Percent = 0

    def problem(self) -> str | None:
        area = None if self.covers else one_of(self, "area_acres", "area_sqft")
        return one_of(self, "cn", "covers") or area or one_of(self, "tc_min", "flow_path")


class Reach(Node, Section):
    length_ft: Positive
    slope: Slope
    n: Roughness

    def problem(self) -> str | None:
        return one_of(self, "diameter_in", "depth_ft") or self.shape_fault()


class Storage(Part):
    """One body of a pond's storage."""

    name: str = ""
    stage_area: Table = ()
    """Elevation in feet, and area in square feet."""
    stage_volume: Table = ()
    """Elevation, and cubic feet, as a chamber's maker lists them."""
    diameter_in: Positive | None = None
    length_ft: Positive | None = None
    invert_ft: Elevation | None = None
    shape: Literal["prismatic", "conic"] = "prismatic"
    count: Count = 1
    voids: Share = 1
    embedded: bool = False
    """Whether it lies within the nearest body above it in the list that is not, as chambers do in stone."""

    def problem(self) -> str | None:
        if self.diameter_in and (self.length_ft is None or self.invert_ft is None):
            return "A pipe needs length_ft and invert_ft."
        return (
            one_of(self, "stage_area", "stage_volume", "diameter_in")
            or table_fault("stage_area", self.stage_area, {"area": False})
            or table_fault("stage_volume", self.stage_volume, {"volume": True})
        )


OutletKind = Literal["orifice", "grate", "sharp_weir", "broad_weir", "v_notch", "culvert", "exfiltration"]
_OPENING = ("diameter_in", "width_in", "height_in", "c", "count")
_KEYS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "orifice": (("invert_ft",), _OPENING),
    "grate": (("invert_ft",), (*_OPENING, "perimeter_ft")),
    "sharp_weir": (("invert_ft", "length_ft"), ("c", "contractions", "count")),
    "broad_weir": (("invert_ft", "length_ft"), ("breadth_ft", "c", "count")),
    "v_notch": (("invert_ft", "angle_deg"), ("c", "count")),
    "culvert": (
        ("invert_ft", "diameter_in", "length_ft", "outlet_invert_ft", "n", "ke"),
        ("cc", "tailwater_ft", "count"),
    ),
    "exfiltration": (("rate_in_hr",), ("invert_ft", "groundwater_ft", "through")),
}
"""For each kind, the keys that it needs and those that it may have."""


class Outlet(Part):
    kind: OutletKind
    id: Name | None = None
    feeds: Name | None = None
    """Another outlet that it discharges through."""
    to: Name | None = None
    """Where it discharges, if not where the pond does."""
    emergency: bool = False
    invert_ft: Elevation = 0
    count: Count = 1
    c: Positive | None = None
    diameter_in: Amount = 0
    width_in: Amount = 0
    height_in: Amount = 0
    perimeter_ft: Positive | None = None
    length_ft: Positive = 1
    breadth_ft: Positive | None = None
    contractions: Literal["0", "1", "2"] = "0"
    angle_deg: Annotated[float, Must(lambda value: 0 < value < 180, "This must be between 0 and 180.")] = 90
    outlet_invert_ft: Elevation = 0
    n: Roughness = 1
    ke: Amount = 0
    cc: Annotated[Share, Must(bool, "This must be above zero.")] = 0.9
    tailwater_ft: Elevation | None = None
    rate_in_hr: Amount = 0
    groundwater_ft: Elevation | None = None
    through: Literal["wetted", "bottom"] = "wetted"

    def problem(self) -> str | None:
        needed, allowed = _KEYS[self.kind]
        routes = () if self.kind == "exfiltration" else ("feeds", "to", "emergency")
        if lacking := [key for key in needed if key not in vars(self)]:
            return f"This {self.kind} needs {', '.join(lacking)}."
        if strange := [key for key in vars(self) if key not in ("kind", "id", *needed, *allowed, *routes)]:
            return f"This {self.kind} has no use for {', '.join(strange)}."
        sides = bool(self.width_in) + bool(self.height_in)
        if "diameter_in" in (*needed, *allowed) and sides != (0 if self.diameter_in else 2):
            return f"Give diameter_in above zero{'' if self.kind == 'culvert' else ', or both width_in and height_in'}."
        if self.kind == "broad_weir":
            return one_of(self, "breadth_ft", "c") or self._route_fault()
        return self._route_fault()

    def _route_fault(self) -> str | None:
        return "Give feeds or to, not both." if self.feeds and self.to else None


class Pond(Node):
    rating: Table = ()
    """Elevation in feet, outflow in cfs and storage in acre-feet."""
    storage: tuple[Storage, ...] = ()
    outlets: tuple[Outlet, ...] = ()
    start_elev_ft: Elevation | None = None

    def problem(self) -> str | None:
        if self.rating and self.outlets:
            return "A rating already gives the outflow. Leave out the outlets, or give storage in its place."
        if self.storage and self.storage[0].embedded:
            return "Its first storage is embedded. List what it lies in before it."
        columns = {"outflow": True, "storage": True}
        return one_of(self, "rating", "storage") or table_fault("rating", self.rating, columns)


class Model(Part):
    name: str = ""
    method: Literal["tr20", "tr20_smoothed"] = "tr20"
    distribution: str
    storms: Annotated[dict[Name, Rain], Must(bool, "Give at least one storm, like {2: 3.2}.")]
    catchments: Annotated[tuple[Catchment, ...], Must(bool, "Give at least one catchment.")]
    reaches: tuple[Reach, ...] = ()
    ponds: tuple[Pond, ...] = ()
    design_points: tuple[Name, ...] = ()
    """Where these are listed, any other name that is only pointed at is refused."""
    two_year_rain_in: Rain | None = None
    span_h: tuple[Amount, ...] = ()
    report_step_h: Annotated[float, Must(lambda value: 0.001 <= value <= 1, "Give hours, from 0.001 to 1.")] = 0.05

    def problem(self) -> str | None:
        span = self.span_h
        if span and not (len(span) == 2 and span[0] + self.report_step_h <= span[1] <= 10_000):
            return "Give span_h as two hours, the start and a later end, like [0, 48]."
        return None
