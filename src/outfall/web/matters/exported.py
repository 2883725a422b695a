"""The list of cases, and Today, as files."""

from collections.abc import Iterable, Iterator
from types import SimpleNamespace
from typing import Any

from django.db.models import Prefetch, QuerySet

from outfall.web.exports.layouts import BATCH, Getter, Layout
from outfall.web.matters.agenda import Duty
from outfall.web.matters.models import Due, Matter, Party
from outfall.web.matters.templatetags.matters import party_names
from outfall.web.towns.access import Actor

_SIDES = {"town": "The town", "respondent": "The respondent"}


def listed(actor: Actor) -> QuerySet[Matter]:
    """Every case, with all that a list shows of it."""
    rows = Matter.objects.visible_to(actor).select_related("place", "assignee", "merged_into").defer("search_text")
    parties = Party.objects.filter(removed=False).select_related("person")
    return rows.prefetch_related(
        Prefetch("dues", Due.objects.exclude(kind=Due.Kind.MAIL).exclude(day=None)),
        Prefetch("parties", parties),
        Prefetch("duplicates__parties", parties),
    )


def state_of(matter: Matter) -> str:
    return f"Merged into {matter.merged_into.number}" if matter.merged_into else "Open" if matter.is_open else "Closed"


def _next(name: str) -> Getter:
    return lambda matter: next((getattr(due, name) for due in matter.dues.all()), None)


OF_A_CASE: dict[str, Getter] = {"Case": "matter.number", "Place": "matter.place.address"}
CASE: dict[str, Getter] = {"Case": "number", "Place": "place.address", "Summary": "summary", "Opened": "opened_on"}
CASES = Layout(
    "Cases",
    {
        **CASE,
        "Kind": "get_kind_display",
        "How it began": "get_source_display",
        "Parcel": "place.parcel",
        "Parties": party_names,
        "Status": state_of,
        "Where it stands": "stage",
        "Next date": _next("moment"),
        "Next step": _next("label"),
        "Overdue": lambda matter: any(due.status == "overdue" for due in matter.dues.all()),
        "Assigned to": "assignee.name",
        "Closed": "closed_on",
        "Outcome": "get_outcome_display",
    },
    place="place",
)
TODAY = Layout(
    "Today",
    {
        "List": "title",
        "Date": "due.moment",
        "What": lambda row: row.due.label if row.due else row.matter.summary,
        "For": lambda row: row.due and _SIDES.get(row.due.side),
        "Party": "due.party",
        **OF_A_CASE,
        "Section": "due.cite",
        "Assigned to": "matter.assignee.name",
    },
    place="matter.place",
)


def today_rows(lists: Iterable[tuple[str, QuerySet[Any] | list[Duty]]]) -> Iterator[SimpleNamespace]:
    """Each list holds dates of cases, the town's own, or else cases that have none."""
    for title, rows in lists:
        if isinstance(rows, list):
            for duty in rows:
                own = SimpleNamespace(moment=duty.day, label=duty.label, side="town", party=None, cite=duty.cite)
                yield SimpleNamespace(title=title, due=own, matter=None)
            continue
        for row in rows.iterator(BATCH):
            due = row if isinstance(row, Due) else None
            yield SimpleNamespace(title=title, due=due, matter=due.matter if due else row)
