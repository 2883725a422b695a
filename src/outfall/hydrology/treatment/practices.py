"""A treatment practice as a validated type. ``docs/reference/treatment.md`` describes it for people."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from outfall.hydrology.model import Amount, Name, Percent, Positive, Share
from outfall.hydrology.treatment.tables import Tables, shipped_rows
from outfall.readers.errors import InputError, quoted, suggestion
from outfall.readers.parts import ONE_OR_MORE, Must, Part
from outfall.readers.text import identifier

KINDS = {row["kind"]: row for row in shipped_rows("kinds")}
LAND_USES = {
    "commercial": "commercial_industrial",
    "industrial": "commercial_industrial",
    "multifamily": "high_density_multifamily_residential",
    "residential": "medium_density_residential",
    "highway": "highway",
}
"""A plan's land uses, and what the table of loads calls each."""
MOST_PRACTICES = 300
MOST_IN_SERIES = 12

Sqft = Annotated[Amount, Must(lambda value: not 0 < value < 1, "This is under one square foot. Was it meant as acres?")]
Soil = Literal["a", "b", "c", "c/d", "d"]


class Pervious(Part):
    """Lawn or woods that drain to a practice."""

    area_sqft: Amount
    soil: Soil


class Layer(Part):
    """A body of ponded water, soil or stone."""

    name: str = ""
    area_sqft: Positive
    depth_ft: Positive
    voids: Share = 1


class Device(Part):
    """What the water passes through first. Bare text is its kind."""

    kind: Name
    tss_pct: Percent | None = None
    """For a device that the state's table lacks, the credit that the reviewer allows."""

    @classmethod
    def expand(cls, text: str) -> dict[str, Any]:
        return {"kind": text}

    def problem(self) -> str | None:
        known = [*Tables.shipped().names("state_tss_credits"), "none"]
        if self.tss_pct is None and identifier(self.kind) not in known:
            offer = suggestion(identifier(self.kind), known)
            return f"{quoted(self.kind)} has no credit in the state's table. {offer} Or give its kind and tss_pct."
        return None


class Practice(Part):
    id: Name
    name: str = ""
    kind: Name | None = None
    to: Name | None = None
    """The practice that takes what leaves this one."""
    impervious_sqft: Sqft | None = None
    """What drains straight to it, and not through another practice."""
    land_use: Literal["commercial", "industrial", "multifamily", "residential", "highway"] | None = None
    pervious: Annotated[tuple[Pervious, ...], ONE_OR_MORE] = ()
    storage_cuft: Amount | None = None
    layers: Annotated[tuple[Layer, ...], ONE_OR_MORE] = ()
    infiltration_in_hr: Amount | None = None
    texture: Name | None = None
    bottom_area_sqft: Positive | None = None
    filter_course_in: Amount | None = None
    receiving_sqft: Positive | None = None
    soil: Soil | None = None
    """Of the land that receives disconnected runoff."""
    pretreatment: Annotated[tuple[Device, ...], ONE_OR_MORE] | None = None
    """An empty list says that there is none, and no list says nothing."""
    roof_only: bool = False
    serves_parking: bool | None = None
    basement_distance_ft: Amount | None = None
    well_distance_ft: Amount | None = None
    groundwater_separation_ft: float | None = None

    def problem(self) -> str | None:
        if self.kind and identifier(self.kind) not in KINDS:
            return f"{quoted(self.kind)} is not a kind of practice. {suggestion(identifier(self.kind), KINDS)}"
        textures = Tables.shipped().names("rawls_rates")
        if self.texture and identifier(self.texture) not in textures:
            return f"{quoted(self.texture)} is not a soil texture. {suggestion(identifier(self.texture), textures)}"
        if self.layers and self.storage_cuft is not None:
            return "Give storage_cuft or layers, not both."
        return None

    def fact(self, column: str) -> str:
        """What ``kinds.csv`` says of its kind."""
        return KINDS[identifier(self.kind)][column] if self.kind else ""

    @property
    def label(self) -> str:
        """Its kind in plain words."""
        return self.fact("label") or "practice"

    @property
    def curve(self) -> str:
        return self.fact("curve")

    @property
    def infiltrates(self) -> bool:
        """Whether it is built to, whatever its soil allows."""
        return self.curve.startswith("infiltration_")

    @property
    def reuses(self) -> bool:
        return self.fact("kind") == "reuse"

    @property
    def volume_cuft(self) -> float | None:
        """Its storage, as given or as its layers add up."""
        return sum(one.area_sqft * one.depth_ft * one.voids for one in self.layers) or self.storage_cuft


def paths(practices: Sequence[Practice]) -> dict[str, tuple[Practice, ...]]:
    """For each practice, itself and then those that its water goes on through."""
    if len(practices) > MOST_PRACTICES:
        raise InputError(f"A plan may have up to {MOST_PRACTICES} practices.", field="practices")
    by_id: dict[str, Practice] = {}
    for one in practices:
        if one.id in by_id:
            raise InputError("Another practice has the same name.", field=f"practice {one.id}, id")
        by_id[one.id] = one
    found = {}
    for one in practices:
        path = {one.id: (last := one)}
        while last.to is not None:
            field = f"practice {last.id}, to"
            if last.to in path:
                raise InputError(f"The water goes round in a loop: {' to '.join([*path, last.to])}.", field=field)
            if last.to not in by_id:
                advice = "Name the next practice in the series, or leave this out where there is none."
                raise InputError(f"No practice is named {quoted(last.to)}. {advice}", field=field)
            if len(path) == MOST_IN_SERIES:
                raise InputError(f"A series may have up to {MOST_IN_SERIES} practices.", field=field)
            last = path[last.to] = by_id[last.to]
        found[one.id] = tuple(path.values())
    return found
