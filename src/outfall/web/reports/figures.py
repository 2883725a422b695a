"""One figure of a report: the records of its period, the log, an opening total, and what staff have said."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from itertools import chain
from math import fsum

from dateutil.relativedelta import relativedelta

from outfall.law import words
from outfall.ms4.reports.schema import Question
from outfall.ms4.reports.values import Cell, Figure, Row, number
from outfall.web.activities.counts import logged
from outfall.web.activities.kinds import ASKS
from outfall.web.activities.models import Activity, Opening
from outfall.web.reports.counts import COUNTS
from outfall.web.reports.counts.records import Records, Span
from outfall.web.reports.counts.sites import step_names
from outfall.web.reports.models import Answer


def figure(
    records: Records,
    name: str,
    question: Question,
    year: Span,
    opening: Opening,
    answer: Answer | None,
    *,
    listed: bool,
    keep: Callable[[Iterator[Row]], Sequence[Row]] | None,
) -> Figure:
    """``keep`` is given its rows, if they are wanted."""
    count = COUNTS[question.count] if question.count else None
    columns = count.columns if count else _log_columns(question.logged)
    total = _opening_total(question, opening, year[1])
    span = _span(question, year, opening, has_total=total is not None)
    before = [] if total is None else [Row(("activities:opening",), _padded(columns, "Opening total", None), total)]
    unread = count.size(records, question, span) if count and count.size and not keep else None
    counted = count.rows(records, question, span) if count and unread is None else ()
    from_log = list(_logged(records, question, span, columns)) if question.logged else []
    added: list[float | None] = []

    def adding() -> Iterator[Row]:
        for row in chain(before, counted, from_log):
            added.append(row.amount)
            yield row

    rows = (keep or list)(adding())
    every, amounts = len(added) + (unread or 0), [amount for amount in added if amount is not None]
    own = every - len(from_log)
    computed = round(fsum([*amounts, unread or 0]), 2) if amounts or unread else None
    cautions = [count.caution if count and own else "", _period_caution(question, opening, total, year[1])]
    if unknown := len(added) - len(amounts):
        cautions.append(f"No amount is known for {unknown:,} of its {words.count(every, 'record')}.")
    if not question.unit and question.adds and every > 1 and (every > own or total):
        cautions.append("A bulk count or opening total names no structures, so some may be counted twice.")
    # A zero was confirmed for want of records, and gives way to any that come.
    said = answer if answer and answer.value is not None and (answer.reason or not every) else None
    return Figure(
        id=name,
        ask=question.ask,
        how=" ".join(_how(records, question, span, total)),
        unit=question.unit,
        columns=columns,
        rows=rows if keep else (),
        records=every,
        computed=computed,
        listed=listed,
        caution=" ".join(filter(None, cautions)),
        entered=said.value if said else None,
        reason=said.reason if said else "",
        by=f"{said.by} on {words.long_day(said.on)}" if said else "",
        outdated=bool(said and said.reason and said.computed != computed),
    )


def _opening_total(question: Question, opening: Opening, last: date) -> int | None:
    """It is of no use to a year that ended before the time that it covers did."""
    usable = question.opening and opening.began_on and opening.began_on <= last + timedelta(1)
    return getattr(opening, question.opening) if usable else None


def _span(question: Question, year: Span, opening: Opening, *, has_total: bool) -> Span:
    if question.period == "permit":
        return (opening.began_on if has_total else opening.permit_began_on) or date.min, year[1]
    return (year[0] - relativedelta(years=4), year[1]) if question.period == "five_years" else year


def _period_caution(question: Question, opening: Opening, total: int | None, last: date) -> str:
    if not question.opening or total is not None:
        return ""
    if getattr(opening, question.opening) is not None and opening.began_on:
        return f"The opening total runs past {words.long_day(last)}, so it is left out."
    if opening.permit_began_on and opening.began_on and opening.began_on <= opening.permit_began_on:
        return ""
    return "No opening total is entered, so it holds only what is recorded in Outfall."


def _log_columns(kind: str) -> tuple[str, ...]:
    own = dict(ASKS[kind].labels)
    return own.get("title", "What was done"), own.get("day", "Date"), "Details"


def _padded(columns: tuple[str, ...], *cells: Cell) -> tuple[Cell, ...]:
    return (*cells, *[None] * (len(columns) - len(cells)))


def _logged(records: Records, question: Question, span: Span, columns: tuple[str, ...]) -> Iterator[Row]:
    for one in logged(records.actor, question.logged, *span):
        amount, link = getattr(one, question.adds) if question.adds else 1, ("activities:activity", one.pk)
        title = records.public(one.title)
        if not question.count:
            yield Row(link, (title, one.day, records.public("; ".join(_details(one, span[1])))), amount)
        elif amount is not None or (question.unit and one.cleaned):
            yield Row(link, _padded(columns, f"From the log: {title}", one.day), amount)


def _details(one: Activity, last: date) -> Iterator[str]:
    people = f"{one.people:,} {'person' if one.people == 1 else 'people'}" if one.people is not None else ""
    hours = f"{number(one.hours)} hour{'s' * (one.hours != 1)}" if one.hours is not None else ""
    repaired = f"Repaired {words.long_day(one.fixed_on)}" if one.fixed_on and one.fixed_on <= last else ""
    return filter(None, (one.place, one.get_audience_display(), people, hours, repaired))


def _how(records: Records, question: Question, span: Span, total: int | None) -> Iterator[str]:
    if question.count:
        book = records.actor.town.rules
        labels = [words.lower_first(book.events[name].label) for name in step_names(book, question)]
        how = COUNTS[question.count].how
        lacking = "{steps}" in how and not labels
        yield "The town's rulebook has no step for this." if lacking else how.format(steps="; ".join(labels))
    if question.logged:
        entry = f"each entry of the activity log under “{Activity.Kind(question.logged).label}”"
        what = f"the {question.unit or 'count'} in {entry}" if question.adds else entry
        yield words.sentence(f"to that is added {what}" if question.count else what)
    if question.period == "now":
        yield "It is as the records stand on the day of the report."
    elif span[0] == date.min:
        yield f"The day the permit began is not entered, so it takes all records through {words.long_day(span[1])}."
    elif question.period != "year":
        before = " The opening total stands for the time before." * (total is not None)
        yield f"It takes the records from {words.long_day(span[0])} through {words.long_day(span[1])}.{before}"
