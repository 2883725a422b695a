"""What a report's summary states, as it was printed."""

from dataclasses import dataclass, field

from outfall.readers.numbers import read_number

MOST_ROWS = 1000


@dataclass(frozen=True)
class Printed:
    """A figure, and how far the true one may lie to either side of it."""

    value: float
    rounding: float = 0

    @classmethod
    def read(cls, text: str, times: float = 1, *, least_places: int = 0) -> "Printed":
        """``least_places`` makes up for the trailing zeros that a spreadsheet drops."""
        number = read_number(text)
        places = max(-int(number.as_tuple().exponent), least_places)
        return cls(float(number) * times, 0.5 * 10.0**-places * times)

    def moved(self, direction: int) -> float:
        return self.value + direction * self.rounding


@dataclass
class Storm:
    name: str = ""
    distribution: str | None = None
    rain_in: Printed | None = None
    obstacle: str | None = None
    """Why Outfall cannot run it."""


@dataclass
class Row:
    """One catchment in one storm."""

    line: int
    id: str = ""
    name: str = ""
    storm: Storm = field(default_factory=Storm)
    listing: int = 0
    """Which run of HydroCAD printed it, counted from 1. It is 0 in a plain table, whose program is not known."""
    span_h: tuple[float, float] | None = None
    step_h: float | None = None
    area_acres: Printed | None = None
    covers: tuple[tuple[float, Printed], ...] = ()
    """The share of the area and the curve number of each part that is run apart."""
    tc_min: Printed | None = None
    peak_cfs: Printed | None = None
    volume_acft: Printed | None = None
    runoff_in: Printed | None = None
    cut_short: bool = False
    """Whether HydroCAD marks the depth as only that within the time span."""
    obstacle: str | None = None
    doubt: str | None = None
    """Why a difference would prove nothing."""


@dataclass(frozen=True)
class OtherNode:
    kind: str
    id: str
    name: str


@dataclass(frozen=True)
class Unread:
    line: int
    text: str
    why: str


@dataclass
class Summary:
    rows: list[Row] = field(default_factory=list)
    others: list[OtherNode] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
