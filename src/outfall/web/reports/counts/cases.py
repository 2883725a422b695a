"""Counts of cases: discharges, spills and reports from the public."""

from collections.abc import Callable, Iterator
from datetime import date

from django.db.models import Q, QuerySet

from outfall.ms4.reports.schema import Question
from outfall.ms4.reports.values import Row
from outfall.web.batching import batched
from outfall.web.complaints.models import Complaint
from outfall.web.matters.models import Matter
from outfall.web.reports.counts.records import Case, Count, Records, Span
from outfall.web.reports.discharges import Discharge
from outfall.web.reports.privacy import street_of

_OUTCOMES = {"": "Open", **dict(Matter.Outcome.choices)}
_DISCHARGE = ("Case", "Found", "Place", "Removed")
_AT_A_TIME = 2000


def _discharges(records: Records, found: list[Discharge], last: date) -> Iterator[Row]:
    """A removal after the year's end is no part of that year's report."""
    for some in batched(found, _AT_A_TIME):
        cases = records.some_cases(one.matter_id for one in some)
        for one in some:
            case, removed = cases[one.matter_id], one.removed_on if one.removed_on and one.removed_on <= last else None
            yield Row(case.link, (case.number, one.found_on, records.public(case.address), removed))


def _of_discharges(counts: Callable[[Discharge, Span], bool], how: str) -> Count:
    def chosen(records: Records, span: Span) -> list[Discharge]:
        return [one for one in records.discharges if counts(one, span)]

    return Count(
        lambda records, _, span: _discharges(records, chosen(records, span), span[1]),
        _DISCHARGE,
        how,
        size=lambda records, _, span: len(chosen(records, span)),
    )


def _spills(records: Records, question: Question, span: Span) -> Iterator[Row]:
    first: dict[Case, date] = {}
    spills = Matter.objects.visible_to(records.actor).filter(kind=Matter.Kind.SPILL).order_by()
    opened = dict(spills.values_list("pk", "opened_on"))
    for key, case in records.going_on(opened).items():
        first[case] = min(opened[key], first.get(case, date.max))
    for day, case in sorted((day, case) for case, day in first.items() if span[0] <= day <= span[1]):
        yield Row(case.link, (case.number, day, records.public(case.address), _OUTCOMES[case.outcome]))


def _reported(records: Records, span: Span) -> tuple[QuerySet[Complaint], QuerySet[Matter]]:
    """The complaints on file, and the cases that began as a complaint which is not."""
    complaints = Complaint.objects.visible_to(records.actor)
    stormwater = Q(set_aside=False) | ~Q(duplicate_of=None) | ~Q(referred_to="")
    on_file = complaints.filter(began_case=True, matter__isnull=False).values("matter")
    cases = Matter.objects.visible_to(records.actor).filter(source=Matter.Source.COMPLAINT, opened_on__range=span)
    cases = cases.filter(kind__in=(Matter.Kind.CASE, Matter.Kind.SPILL)).exclude(pk__in=on_file)
    return complaints.filter(stormwater, received_on__range=span).order_by(), cases.order_by()


def _citizen_reports(records: Records, question: Question, span: Span) -> list[Row]:
    def row(link: tuple[str, int], name: str, day: date, place: str, who: str, key: int | None, end: str) -> Row:
        if key:
            case = going_on[key]
            end = f"Case {case.number}: {_OUTCOMES[case.outcome].lower()}"
        return Row(link, (name, day, records.public(street_of(place, who)), end))

    complaints, cases = _reported(records, span)
    complainants = dict(cases.values_list("pk", "complainant__name"))
    own = records.some_cases(complainants)
    columns = ("pk", "number", "received_on", "address", "reporter", "matter", "duplicate_of", "referred_to")
    on_file = list(complaints.values_list(*columns))
    going_on, rows = records.going_on([*own, *(one[5] for one in on_file)]), []
    for key, number, day, place, who, case, repeats, referred in on_file:
        end = "A repeat of another report" if repeats else "Referred elsewhere" if referred else "No case opened"
        rows.append(row(("complaints:complaint", key), f"Complaint {number}".strip(), day, place, who, case, end))
    for key, who in complainants.items():
        one = own[key]
        rows.append(row(one.link, f"Case {one.number}", one.opened_on, one.address, who or "", key, ""))
    return sorted(rows, key=lambda one: (one.cells[1], one.link))


COUNTS = {
    "found": _of_discharges(
        lambda one, span: span[0] <= one.found_on <= span[1],
        "Each violation on a case or spill, on the day it was found or else first cited. Merged cases count once, and "
        "one that comes back after its removal counts again. Cases closed as no violation or as withdrawn, permit "
        "files and cases referred from them are left out.",
    ),
    "removed": _of_discharges(
        lambda one, span: one.removed_on is not None and span[0] <= one.removed_on <= span[1],
        "Each discharge, whenever it was found, on the day of a correction that no later inspection refuted. With no "
        "such step, on the day its case was closed as put right.",
    ),
    "outstanding": _of_discharges(
        lambda one, span: one.found_on <= span[1] < (one.removed_on or date.max),
        "Each discharge that was found by the last day of the year, and not removed by then.",
    ),
    "spills": Count(
        _spills,
        ("Case", "Reported", "Place", "Outcome"),
        "Each spill, on the day it was first reported. Merged reports count once. It is also an illicit discharge only "
        "if a violation is recorded on it.",
    ),
    "citizen_reports": Count(
        _citizen_reports,
        ("Report", "Received", "Street", "What came of it"),
        "Each complaint on file, and each other case or spill that began as a complaint, on the day it was received. "
        "Two reports of one thing are two. Those with no date, or set aside as not about stormwater, are left out.",
        size=lambda records, _, span: sum(one.count() for one in _reported(records, span)),
    ),
}
