"""A docket: everything that follows from a case at one moment."""

from dataclasses import dataclass, field, fields, is_dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from outfall.law.schema.parts import Status
from outfall.law.schema.procedure import Party
from outfall.law.values import Moment

WAITING = ("open", "overdue", "stayed")
_RARE = {"rare": True}
"""Marks a field that JSON has only where it is not empty, since few rulebooks give rise to it."""


@dataclass(frozen=True)
class Clock:
    id: str
    label: str
    party: Party
    kind: str
    due: Moment | None
    opens: Moment | None
    status: Status
    cite: str
    why: tuple[str, ...]
    readings: tuple[str, ...]
    started_by: str | None
    """The ``id`` of the event that started it."""
    met_by: str | None

    @property
    def awaited(self) -> bool:
        """Keeping a record for years is nothing to wait for, and must not make a stalled case look busy."""
        return self.status in WAITING and self.kind not in ("retention", "term")


@dataclass(frozen=True)
class Defect:
    id: str
    label: str
    cite: str
    why: tuple[str, ...]
    readings: tuple[str, ...]
    remedy: str
    stands_from: Moment | None
    """The first moment at which the step could stand, where time is what it lacks."""
    event: str | None


@dataclass(frozen=True)
class Caution:
    id: str
    label: str
    kind: str
    cite: str
    why: tuple[str, ...]
    event: str | None


@dataclass(frozen=True)
class Penalty:
    id: str
    label: str
    offenses: int
    min: Decimal
    max: Decimal
    """Infinite, and null in JSON, where the ordinance states no maximum."""
    running: bool
    cite: str
    why: tuple[str, ...]
    readings: tuple[str, ...]
    excluded: str = field(default="", metadata=_RARE)
    """Why it comes to nothing although there are offenses: another penalty shuts it out."""
    uncovered: bool = field(default=False, metadata=_RARE)
    """Whether none of its tiers covers the case."""


@dataclass(frozen=True)
class Fines:
    """What was imposed and paid, as against the exposure that a :class:`Penalty` shows."""

    imposed: Decimal
    paid: Decimal
    owed: Decimal
    credit: Decimal
    why: tuple[str, ...]
    late_fees: Decimal = field(default=Decimal(0), metadata=_RARE)
    """The part of ``owed`` that is late fees."""
    discount: Decimal = field(default=Decimal(0), metadata=_RARE)
    interest: Decimal = field(default=Decimal(0), metadata=_RARE)
    """The part of ``owed`` that is interest."""


@dataclass(frozen=True)
class Costs:
    principal: Decimal
    interest: Decimal
    lien: bool
    credit: Decimal
    cite: str
    why: tuple[str, ...]
    readings: tuple[str, ...]
    decided: tuple[tuple[str, Decimal], ...]
    """The ``id`` of each event whose costs a decision changed, and the new amount."""
    late_fees: Decimal = field(default=Decimal(0), metadata=_RARE)

    @property
    def balance(self) -> Decimal:
        return self.principal + self.interest + self.late_fees


@dataclass(frozen=True)
class Track:
    """A proceeding that has been opened, such as an appeal."""

    id: str
    label: str
    group: str
    cite: str
    ended: bool
    last_step: str
    last_day: date
    clocks: tuple[int, ...]
    """The places in the docket's clocks of those that its steps start or meet."""


@dataclass(frozen=True)
class Docket:
    town: str
    as_of: Moment
    clocks: tuple[Clock, ...]
    defects: tuple[Defect, ...]
    warnings: tuple[Caution, ...]
    penalties: tuple[Penalty, ...]
    fines: Fines | None
    costs: Costs | None
    credit: Decimal
    corrected: Moment | None
    """When the violation ended, unless it has been found again since."""
    confirmed: bool
    """Whether an inspection confirmed that."""
    annulled: tuple[str, ...]
    """The ``id`` of each event that fell with a withdrawal or reversal."""
    proven_offenses: tuple[date, ...]
    next: tuple[str, ...]
    history: tuple[str, ...]
    changes_at: datetime | None
    """The next moment at which time alone changes a status."""
    tracks: tuple[Track, ...] = ()


def plain(value: Any) -> Any:
    """A result as JSON's own types. Money is text, so that no cent is lost to a float."""
    if is_dataclass(value):
        shown = (one.name for one in fields(value) if "rare" not in one.metadata or getattr(value, one.name))
        return {name: plain(getattr(value, name)) for name in shown}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Decimal):
        return f"{value:.2f}" if value.is_finite() else None
    return value
