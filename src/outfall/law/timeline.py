"""Events put in order, and the points in time that rules compare them with."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import partial
from itertools import groupby, takewhile

from outfall.law.calendar import DAY
from outfall.law.case import Event
from outfall.law.schema.procedure import EventRule
from outfall.law.schema.rulebook import Rulebook
from outfall.law.values import Moment, day_of, text_of
from outfall.readers.errors import InputError, quoted

TICK = timedelta(microseconds=1)


def start_of(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day, time.min, zone).astimezone(UTC)


def end_of(moment: Moment, zone: tzinfo) -> datetime:
    """The instant itself, or the midnight that ends a bare date. In UTC, where hours are elapsed hours."""
    return moment.astimezone(UTC) if isinstance(moment, datetime) else start_of(moment + DAY, zone)


@dataclass(eq=False)
class Step:
    """An event in its place among the others."""

    event: Event
    rule: EventRule
    earliest: datetime
    latest: datetime
    """The two differ for a bare date: it may lie anywhere between its timed neighbors."""
    index: int = 0
    parent: Step | None = None
    answered: Step | None = None
    presumed: bool = False
    """Not on file, but implied by a step that follows it."""
    defects: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The rules that it breaks, each with the readings that this rests on."""
    void: bool = False
    """Defective, or following a step that is."""
    late: bool = False
    """A right used late, and not accepted."""
    annulled_by: Step | None = None
    name: str = field(init=False)
    described: str = field(default="", init=False)

    def __post_init__(self) -> None:
        self.name = self.event.name

    @property
    def day(self) -> date:
        return day_of(self.event.at)

    @property
    def bare(self) -> bool:
        return not isinstance(self.event.at, datetime)

    def lineage(self) -> Iterator[Step]:
        """This step, then the one it follows, and so on up."""
        step: Step | None = self
        while step:
            yield step
            step = step.parent

    def nearest(self, *names: str) -> Step | None:
        return next((step for step in self.lineage() if step.name in names), None)

    def same_thread(self, other: Step) -> bool:
        """False when the two come from different steps of one kind, such as two notices."""
        mine: Step | None = self
        while mine:  # Plain loops, because a long case spends most of its time here.
            theirs: Step | None = other
            while theirs:
                if mine.rule is theirs.rule and mine is not theirs and (mine is not self or theirs is not other):
                    return False
                theirs = theirs.parent
            mine = mine.parent
        return True

    def concerns(self, other: Step) -> bool:
        """As :meth:`same_thread`, but two tickets or two notices side by side are apart too."""
        return self.same_thread(other) and (self is other or self.name != other.name or not self.rule.instrument)


@dataclass(frozen=True)
class Point:
    """A time that a rule arrived at, with the working that led there."""

    value: Moment
    end: datetime
    why: tuple[str, ...] = ()
    step: Step | None = None
    """Set when this is the time of a step, whose place in the order then decides what comes after it."""

    @property
    def day(self) -> date:
        """The day that periods are counted from. Hours that run out at midnight end the day just finished."""
        if isinstance(self.value, datetime) and self.step is None:
            return (self.value - TICK).date()
        return day_of(self.value)


@dataclass(frozen=True)
class Hold:
    """Stands for a time that is suspended."""

    why: tuple[str, ...]


def check_links(events: Sequence[Event]) -> None:
    """Refuses ``id`` and ``answers`` that cannot be followed."""
    by_id: dict[str | None, Event] = {}
    for event in events:
        if event.id is not None and by_id.setdefault(event.id, event) is not event:
            raise InputError(f"Two events have the id {quoted(event.id)}.", field=place_of(event, "id"))
    for event in events:
        if event.answers is None:
            continue
        if (other := by_id.get(event.answers)) is None or other is event:
            raise InputError(f"No other event has the id {quoted(event.answers)}.", field=place_of(event, "answers"))
        if comes_after(other.at, event.at) and not (event.history or other.history):
            raise InputError("It answers an event that happened after it.", field=place_of(event, "answers"))


def place_of(event: Event, key: str) -> str:
    return f"{event.place or event.name}, {key}"


def arrange(book: Rulebook, events: Sequence[Event], as_of: Moment) -> list[Step]:
    """The events that count at ``as_of``, in order. Nothing here depends on their order in ``events``."""
    rank = {name: number for number, name in enumerate(book.procedure)}

    def order(event: Event) -> tuple[date, bool, datetime, int, str]:
        content = str([sorted((key, text_of(value)) for key, value in event.values.items()), event.id, event.answers])
        bare = not isinstance(event.at, datetime)
        return day_of(event.at), bare, end_of(event.at, book.zone), rank[event.name], content

    counted = sorted((event for event in events if not event.history and not comes_after(event.at, as_of)), key=order)
    steps: list[Step] = []
    for day, of_day in groupby(counted, lambda event: day_of(event.at)):
        ordered: list[Event] = []
        for event in of_day:
            possible = takewhile(partial(_may_precede, event), ordered)
            earlier = [number for number, other in enumerate(possible, 1) if rank[other.name] <= rank[event.name]]
            ordered.insert(len(ordered) if isinstance(event.at, datetime) else max(earlier, default=0), event)
        steps += _bounded(book, _answers_last(ordered), day, end_of(as_of, book.zone))
    return steps


def _may_precede(event: Event, other: Event) -> bool:
    return not (event.known_by and comes_after(other.at, event.known_by))


def comes_after(one: Moment, other: Moment) -> bool:
    if isinstance(one, datetime) and isinstance(other, datetime):
        return one.astimezone(UTC) > other.astimezone(UTC)
    return day_of(one) > day_of(other)


def _answers_last(events: list[Event]) -> list[Event]:
    """One day's events, with each that answers another of them moved behind it."""
    ordered: list[Event] = []
    waiting: list[Event] = []
    unplaced = {event.id for event in events if event.id is not None}
    for event in events:
        waiting.append(event)
        while ready := next((one for one in waiting if one.answers not in unplaced), None):
            waiting.remove(ready)
            ordered.append(ready)
            unplaced.discard(ready.id or "")
    if waiting:
        raise InputError("These events answer each other in a circle.", field=place_of(waiting[0], "answers"))
    return ordered


def _bounded(book: Rulebook, events: list[Event], day: date, as_of: datetime) -> Iterator[Step]:
    times = [event.at.astimezone(UTC) if isinstance(event.at, datetime) else None for event in events]
    for number, event in enumerate(events):
        earliest = max(filter(None, [start_of(day, book.zone), *times[: number + 1]]))
        latest = min(filter(None, [end_of(day, book.zone) - TICK, as_of, *times[number:]]))
        yield Step(event, book.events[event.name], times[number] or earliest, times[number] or max(earliest, latest))
