"""A year's report, as the records and staff's answers now give it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import date
from functools import cached_property

from outfall.law import words
from outfall.ms4.permits.shipped import NO_PERMIT
from outfall.ms4.reports.frozen import FrozenRows
from outfall.ms4.reports.schema import Topic
from outfall.ms4.reports.shipped import outline
from outfall.ms4.reports.values import Figure, Narrative, Report, Row, Section, year_label
from outfall.readers.errors import InputError
from outfall.web.activities.counts import opening
from outfall.web.activities.models import Opening
from outfall.web.reports.counts.records import Records, Span
from outfall.web.reports.figures import figure
from outfall.web.reports.models import Answer
from outfall.web.screening.index import refresh
from outfall.web.screening.permit import choice_of, own_permit, permit_of
from outfall.web.towns.access import Actor

FIRST_YEAR = 2000
MEASURE = "measure-"
"""Starts the id of each row in the table of goals."""


class Years:
    """A town's reporting years, each known by the calendar year in which it starts."""

    def __init__(self, actor: Actor) -> None:
        self.permit = permit_of(actor)
        self.current = self._holding(actor.today)[0].year

    def span(self, year: int) -> Span:
        return self._holding(date(year, 12, 31))

    def label(self, year: int) -> str:
        return year_label(*self.span(year))

    def _holding(self, day: date) -> Span:
        span = self.permit.reporting_year(day)
        assert span, "Every permit builds on one that has a reporting year."
        return span


class Draft:
    def __init__(self, actor: Actor, year: int) -> None:
        self.actor, self.year, self.years, self.records = actor, year, Years(actor), Records(actor)
        if not FIRST_YEAR <= year <= self.years.current:
            raise InputError(f"Give a year from {FIRST_YEAR} to {self.years.current}, in which the latest one starts.")
        self.span, self.label = self.years.span(year), self.years.label(year)
        own = own_permit(actor)
        self.borrowed = choice_of(actor).permit != own
        self.has_permit, self.outline = own != NO_PERMIT, outline(own)
        self._is_fresh = False

    @cached_property
    def answers(self) -> dict[str, Answer]:
        """This year's, and the latest words of an earlier year for any question that has none yet."""
        rows = Answer.objects.visible_to(self.actor).filter(year__lte=self.year).order_by("year", "pk")
        return {one.question: one for one in rows}

    def own(self, name: str) -> Answer | None:
        return found if (found := self.answers.get(name)) and found.year == self.year else None

    @property
    def listed(self) -> set[str]:
        """The figures whose records are printed."""
        return {name for topic in self.outline.topics for name in topic.lists}

    def figure(self, name: str, *, with_rows: bool = False) -> Figure:
        return self._figure(name, list if with_rows else None)

    def _figure(self, name: str, keep: Callable[[Iterator[Row]], Sequence[Row]] | None) -> Figure:
        question, listed = self.outline.questions[name], name in self.listed
        if not self._is_fresh:
            refresh(self.actor)
            self._is_fresh = True
        return figure(self.records, name, question, self.span, self._opening, self.own(name), listed=listed, keep=keep)

    def narrative(self, name: str, ask: str) -> Narrative:
        is_measure = name.startswith(MEASURE)
        if (said := self.answers.get(name)) is None:
            return Narrative(id=name, ask=ask, is_measure=is_measure)
        carried = said.year < self.year and (said.text or said.goal or said.responsible)
        return Narrative(
            id=name,
            ask=said.measure or ask,
            text=said.text,
            is_measure=is_measure,
            goal=said.goal,
            responsible=said.responsible,
            carried_from=self.years.label(said.year) if carried else "",
        )

    @cached_property
    def narratives(self) -> dict[str, Narrative]:
        """With the measures."""
        asked = [self.narrative(name, one.ask) for name, one in self.outline.questions.items() if not one.is_figure]
        return {one.id: one for one in (*asked, *(row for it in self.outline.topics for row in self._measures(it)))}

    def report(self, lists: Collection[str] | None = None) -> Report:
        """With the records behind the figures named in ``lists``, or behind all."""
        town, began = self.actor.town, self._opening.began_on
        cautions = []
        if self.years.permit.reporting["year_starts"].status == "unverified":
            cautions.append("Check the reporting year against your permit.")
        if began and began > self.span[0]:
            cautions.append(f"The town's records in Outfall start only on {words.long_day(began)}.")
        return Report(
            town=town.name,
            department=town.department,
            title=self.outline.title,
            permit=self.years.permit.title if self.has_permit and not self.borrowed else "",
            year=self.year,
            first_day=self.span[0],
            last_day=self.span[1],
            as_of=self.actor.today,
            sections=[self._section(topic, lists) for topic in self.outline.topics],
            caution=" ".join(cautions),
        )

    @cached_property
    def _opening(self) -> Opening:
        return opening(self.actor)

    def _section(self, topic: Topic, lists: Collection[str] | None) -> Section:
        names = (name for name in topic.questions if self.outline.questions[name].is_figure)
        return Section(
            title=topic.title,
            status=topic.status,
            basis=f"{topic.standing} {topic.source} {topic.note}".strip(),
            figures=[
                self._figure(name, FrozenRows.taking if lists is None or name in lists else None) for name in names
            ],
            narratives=[self.narratives[name] for name in topic.questions if name in self.narratives],
            measures=list(self._measures(topic)),
            has_measures=bool(topic.measures),
        )

    def _measures(self, topic: Topic) -> Iterator[Narrative]:
        rows = {f"{MEASURE}{name}": ask for name, ask in topic.measures.items()}
        added = [name for name in self.answers if topic.measures and name.startswith(MEASURE) and name not in rows]
        for name, ask in (rows | dict.fromkeys(added, "")).items():
            if not (name in self.answers and self.answers[name].dropped):
                yield self.narrative(name, ask)
