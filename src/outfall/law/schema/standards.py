"""What a plan for a development must meet. ``outfall.review`` holds the checks that the standards name."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from outfall.law.schema.basics import NOT_EMPTY, Many, Text
from outfall.law.schema.parts import Part
from outfall.readers.errors import InputError
from outfall.readers.parts import Use

ProjectKind = Literal["new", "redevelopment", "roadway_maintenance"]
LandUse = Literal["commercial", "industrial", "multifamily", "residential", "highway"]
Topic = Literal["rates", "treatment", "siting", "design", "contents"]


class Figure(Part):
    """A bare number is short for one that was read in the section cited."""

    value: float
    status: Literal["checked", "second-hand", "unverified"] = "checked"
    source: str = ""

    @classmethod
    def expand(cls, text: str) -> dict[str, Any]:
        return {"value": text}

    @property
    def unverified(self) -> bool:
        return self.status == "unverified"

    @property
    def caveat(self) -> str:
        """What follows the figure in a sentence, such as `` (State Handbook; unverified)``."""
        notes = "; ".join(filter(None, (self.source, "" if self.status == "checked" else self.status)))
        return f" ({notes})" if notes else ""


class Scope(Part):
    """The projects that match every key given."""

    kind: Many[ProjectKind] = ()
    land_use: Many[LandUse] = ()
    has: Literal["infiltration", "ponds", "facilities", "hazardous_chemicals"] | None = None


class Note(Scope):
    text: Text


class Exemption(Scope):
    """The projects that are exempt under one option of a reading."""

    reading: Text
    option: Text
    cite: str = ""
    """The section that an exempt project's finding cites, if not the standard's own."""
    text: str = ""

    def uses(self, book: Any) -> Iterator[Use]:
        yield "reading", [self.reading], book.readings
        yield "option", [self.option], book.readings[self.reading].options


class Standard(Part):
    label: Text
    cite: Text
    text: Text
    """What it requires, in a sentence."""
    topic: Topic
    check: Text
    state: bool = False
    """Whether it is the state's, brought in by the section cited."""
    applies: Scope = Scope()
    exempt: Exemption | None = None
    figures: dict[str, Figure] = {}
    options: dict[str, Many[str]] = {}
    """Words that its check needs, as ``figures`` holds the numbers."""
    notes: Many[Note] = ()
    """Added to the working for the projects that each matches."""

    @property
    def computes(self) -> bool:
        """Whether its check works anything out, or only sets down what the plan says for a person to weigh."""
        return self.check not in ("statement", "judgment", "facilities", "submitted", "submitted_if_any")

    def figure(self, name: str) -> Figure:
        if name not in self.figures:
            raise InputError(f'The rulebook\'s standard "{self.label}" needs the figure {name}.', field="town")
        return self.figures[name]


class Threshold(Part):
    cite: Text
    measure: Literal["dwelling_units", "net_impervious_sqft", "disturbed_sqft"]
    at_least: float
    land_use: Many[LandUse] = ()
    common_plan: bool = False
    """Whether the total of a larger common plan of development counts too."""


class PermitRule(Part):
    cite: Text
    thresholds: Annotated[tuple[Threshold, ...], NOT_EMPTY]
    discretion: Text | None = None
    """Who may require a permit of a project under every threshold, in a sentence."""


class Vicinity(Part):
    latitude: float
    longitude: float
    within_miles: float


class RainfallRule(Part):
    label: Text
    cite: Text
    bound: Literal["upper", "mean"]
    factor: float = 1
    storms: Annotated[tuple[int, ...], NOT_EMPTY]
    """The return periods that a plan must be computed for, in years."""
    distributions: Many[str] = ()
    """Those that could be argued for here. A review says when another would change a verdict."""
    near: Vicinity | None = None
    """A circle that holds the town. A download for a point outside it is questioned."""


class ReviewRule(Part):
    permit: PermitRule
    rainfall: RainfallRule
    waiver_cite: Text | None = None
    """The section under which an item of a plan's contents may be waived."""
