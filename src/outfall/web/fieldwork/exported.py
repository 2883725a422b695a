"""The lists of field work, as files."""

from dataclasses import replace
from types import SimpleNamespace
from typing import Any

from outfall.ms4.checklists.answers import in_words, moment_of
from outfall.web.exports.layouts import Getter, Layout
from outfall.web.fieldwork.due import next_due
from outfall.web.fieldwork.models import Edition, Visit


def _answers(visit: Visit) -> dict[str, Any]:
    """Under each question, with a number's unit in the heading."""
    found: dict[str, Any] = {}
    for name, item in visit.questions.items.items():
        heading = f"{item.label} ({item.measured_in})" if item.measured_in else item.label
        heading = f"{heading} ({name.replace('_', ' ')})" if heading in found else heading
        answer = visit.answers.get(name)
        if answer is None or (isinstance(answer, int | float) and not item.choices):
            found[heading] = answer
        else:
            found[heading] = moment_of(answer) if item.type == "moment" else in_words(item, answer)
    return found


TASKS = Layout(
    "Tasks",
    {
        "Task": "title",
        "Where": "where",
        "Street": "asset.location",
        "Due": "due_on",
        "Assigned to": "assignee.name",
        "Status": "get_state_display",
        "Details": "notes",
        "Ended": "ended_at",
        "Outcome": "outcome",
    },
    place="asset",
)
VISITS = Layout(
    "Visits",
    {
        "Where": "where",
        "Street": "asset.location",
        "Checklist": "questions.title",
        "When": "at",
        "By": "by.name",
        "Work needed": lambda visit: [item.deficiency.task for item in visit.deficiencies],
        "Signs of a discharge": lambda visit: [item.label for item in visit.signs],
        "Case": "matter.number",
        "Notes": "notes",
    },
    place=lambda visit: SimpleNamespace(**visit.position),
    others=_answers,
)
OVERFLOWS = replace(
    VISITS,
    title="Sewer overflows",
    columns={"Where": "where", "Recorded by": "by.name", "Case": "matter.number", "Notes": "notes"},
)
TOTALS = Layout(
    "Catch basin totals",
    {
        "Month": "month",
        "Inspections": "inspections",
        "Basins inspected": "inspected",
        "Cleanings": "cleanings",
        "Basins cleaned": "cleaned",
        "Cubic yards": "cubic_yards",
        "Cleanings with no volume": "unmeasured",
    },
)
FULLNESS: dict[str, Getter] = {
    "How full (%)": "full",
    "How full before (%)": "full_before",
    "Last cleaned": "cleaned_on",
}


def turns(title: str, edition: Edition, more: dict[str, Getter] | None = None) -> Layout:
    """For the assets that a checklist is for, each with ``last_on``."""
    columns: dict[str, Getter] = {"ID": "name", "Location": "location", "Last visited": "last_on"}
    columns["Next due"] = lambda asset: next_due(edition, asset.last_on)
    return Layout(title, columns | (more or {}), place="")
