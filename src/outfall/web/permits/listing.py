"""The list of permits. It reads the index, and works out no docket."""

from typing import Any

from django import forms
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from outfall.law.schema.permits import NEW_HOLDER, NEW_OWNER, PermitsRule, PermitStage
from outfall.web.exports.layouts import Layout
from outfall.web.matters.exported import CASES, listed
from outfall.web.matters.forms import numbered
from outfall.web.matters.models import OPEN, Entry, Matter, Party
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import LineField
from outfall.web.ui.lists import matching

TABS = {
    "current": "Current",
    "applying": "Applications",
    "in_force": "Issued",
    "upkeep": "Upkeep only",
    "ended": "Ended",
    "all": "All",
}
_AS_FOR_CASES = ("Parcel", "Where it stands", "Next date", "Next step", "Overdue", "Assigned to", "Opened", "Closed")
PERMITS = Layout(
    "Permits",
    {"Permit": "number", "Place": "place.address", "For": "summary", "Applicant or holder": "holder"}
    | {name: CASES.columns[name] for name in _AS_FOR_CASES},
    place="place",
)


def permits(actor: Actor) -> QuerySet[Matter]:
    passed = Entry.objects.filter(
        matter=OuterRef("pk"), kind=Entry.Kind.STEP, name__in=(NEW_HOLDER, NEW_OWNER), superseded_by=None
    )
    holder = Coalesce(
        Subquery(passed.order_by("-happened_on", "-number").values("party__person__name")[:1]),
        Subquery(Party.objects.filter(matter=OuterRef("pk"), removed=False).values("person__name")[:1]),
    )
    return listed(actor).filter(kind=Matter.Kind.PERMIT, merged_into=None).annotate(holder=holder)


def stage_of(rule: PermitsRule, matter: Matter) -> PermitStage | None:
    return next((stage for stage in rule.stages.values() if stage.label == matter.stage), None)


def in_tab(rule: PermitsRule, tab: str) -> Q:
    def at(group: str) -> Q:
        return Q(stage__in=[stage.label for stage in rule.stages.values() if stage.group == group])

    ended = ~OPEN | at("ended")
    groups = {group: ~ended & at(group) for group in ("in_force", "upkeep")}
    groups["applying"] = ~ended & ~at("in_force") & ~at("upkeep")
    return {**groups, "ended": ended, "current": ~ended, "all": Q()}[tab]


class PermitFilter(forms.Form):
    q = LineField(
        label="Search", required=False, widget=forms.SearchInput({"placeholder": "Number, place, name or words"})
    )

    def __init__(self, query: dict[str, Any]) -> None:
        super().__init__(query)
        self.tab = query["show"] if query.get("show") in TABS else "all" if query.get("q") else "current"

    def narrow(self, rows: QuerySet[Matter]) -> QuerySet[Matter]:
        query = self.cleaned_data["q"] if self.is_valid() else ""
        return rows.filter(matching(query.casefold(), "search_text") | numbered(query)) if query else rows
