"""Narrowing the list of cases."""

from functools import reduce
from operator import or_
from typing import Any

from django import forms
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from outfall.web.matters import concordance
from outfall.web.matters.assignees import staff
from outfall.web.matters.complainants import given_away
from outfall.web.matters.forms import numbered
from outfall.web.matters.index import run_together
from outfall.web.matters.models import OPEN, Due, Matter
from outfall.web.places.addresses import address_key
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import DateField, LineField
from outfall.web.ui.lists import among, matching, words_of

NOBODY = "nobody"
MOST_KEYS = 2000
"""Where a search finds more, a page of them is found sooner by reading the cases in order."""


def _has_due(**facts: str | None) -> Q:
    return Q(Exists(Due.objects.filter(matter=OuterRef("pk"), **facts)))


WORK = ~Q(kind__in=[Matter.Kind.APPROVAL, Matter.Kind.PERMIT])
# A permit or an approval file needs no next date, unless nothing is on it yet or a request awaits its answer.
STALLED = OPEN & Q(next_due=None) & (WORK | Q(stage="") | _has_due(kind=Due.Kind.CLOCK, day=None))
KINDS = {
    "work": ("Cases and spills", WORK),
    **{kind.value: (f"{kind.label}s", Q(kind=kind)) for kind in Matter.Kind},
    "any": ("Every kind", Q()),
}
SHOWN = {
    "open": ("Open", OPEN),
    "overdue": ("Open, with something overdue", OPEN & _has_due(status="overdue")),
    "mail": ("Open, with mail not confirmed", OPEN & _has_due(kind=Due.Kind.MAIL)),
    "stalled": ("Open, with no next date", STALLED),
    "closed": ("Closed or merged", ~OPEN),
    "all": ("All cases", Q()),
}
ORDERS: dict[str, tuple[str, tuple[Any, ...]]] = {
    "newest": ("Newest first", ("-year", "-serial")),
    "oldest": ("Oldest first", ("year", "serial")),
    "due": ("Next date first", (F("next_due").asc(nulls_last=True), "-pk")),
}


def assigned_to(who: str, path: str = "") -> Q:
    """``who`` is a user's key, ``nobody``, or empty for everyone."""
    return Q(**{f"{path}assignee": None if who == NOBODY else who}) if who else Q()


class CaseFilter(forms.Form):
    q = LineField(
        label="Search", required=False, widget=forms.SearchInput({"placeholder": "Number, place, name or words"})
    )
    show = forms.ChoiceField(required=False, choices=[(key, label) for key, (label, _) in SHOWN.items()])
    kind = forms.ChoiceField(required=False)
    who = forms.ChoiceField(label="Assigned to", required=False)
    since = DateField(label="Opened from", required=False)
    until = DateField(label="Opened through", required=False)
    order = forms.ChoiceField(required=False, choices=[(key, label) for key, (label, _) in ORDERS.items()])

    def __init__(self, query: dict[str, Any], actor: Actor) -> None:
        # A search from the header looks everywhere; the bare list shows what is open.
        show = query.get("show") or ("all" if query.get("q") else "open")
        kind = query.get("kind") or ("work" if query.keys() <= {"page", "who", "format"} else "any")
        super().__init__({**query, "show": show, "kind": kind})
        self.actor = actor
        self.total: int | None = None
        """How many of the town's cases ``narrow`` leaves, where that is known without counting them."""
        kinds = [
            (key, label) for key, (label, _) in KINDS.items() if key != Matter.Kind.PERMIT or actor.town.rules.permits
        ]
        self.fields["kind"].choices = kinds  # type: ignore[attr-defined]
        people = [(str(user.pk), user.name) for user in staff(actor)]
        self.fields["who"].choices = [("", "Anyone"), (NOBODY, "Nobody"), *people]  # type: ignore[attr-defined]

    def narrow(self, matters: QuerySet[Matter]) -> QuerySet[Matter]:
        """Applies the filters that are valid. The page says which are not."""
        self.is_valid()
        data = self.cleaned_data
        matters = matters.filter(SHOWN[data.get("show") or "all"][1], assigned_to(data.get("who", "")))
        matters = matters.filter(KINDS[data.get("kind") or "any"][1])
        unfiltered = (data.get("show"), data.get("kind")) == ("all", "any")
        unfiltered &= not any(data.get(name) for name in ("who", "since", "until"))
        if query := data.get("q"):
            wanted, found = self._holding(query)
            matters, self.total = matters.filter(wanted), found if unfiltered else None
        for key, lookup in (("since", "opened_on__gte"), ("until", "opened_on__lte")):
            matters = matters.filter(**{lookup: data[key]}) if data.get(key) else matters
        return matters.order_by(*ORDERS[data.get("order") or "newest"][1])

    def _holding(self, query: str) -> tuple[Q, int | None]:
        """The cases that a search finds, and their number if that is known."""
        folded, town = query.casefold(), self.actor.town
        spellings = {folded, address_key(query) or folded, run_together(folded).lstrip("(") or folded}
        holding = reduce(or_, (matching(one, "search_text") for one in spellings), numbered(query))
        if hidden := given_away(self.actor, *spellings):
            return holding & ~among(set(hidden)), None
        if (keys := concordance.holding(town, [words_of(one) for one in spellings])) is None:
            return holding, None
        keys.update(Matter.objects.filter(numbered(query), town=town).values_list("pk", flat=True))
        return among(keys) if len(keys) <= MOST_KEYS else holding, len(keys)
