from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from outfall.law.schema.hearings import State
from outfall.web.hearings.agenda import agenda
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role

SECTIONS: dict[State, tuple[str, str]] = {
    "to_schedule": ("To be scheduled", "No hearing is waiting for a date."),
    "coming": ("Coming", "No hearing is set."),
    "to_decide": ("Awaiting a decision", "No decision is awaited."),
}


@town_view(Role.READ_ONLY)
def hearings(request: HttpRequest, actor: Actor) -> HttpResponse:
    """``?before=`` keeps those of one board or officer."""
    book, items = actor.town.rules, agenda(actor)
    bodies = {
        rule.before: sum(item.hearing.rule.before == rule.before for item in items) for rule in book.hearings.values()
    }
    before = next((name for name in bodies if name == request.GET.get("before")), "")
    shown = [item for item in items if before in ("", item.hearing.rule.before)]
    context = {
        "bodies": bodies if len(bodies) > 1 else {},
        "before": before,
        "total": len(items),
        "cite_note": book.ordinance.cite_note,
        "sections": [
            (state, title, empty, [item for item in shown if item.hearing.phase.state == state])
            for state, (title, empty) in SECTIONS.items()
        ],
    }
    return render(request, "hearings/list.html", context)
