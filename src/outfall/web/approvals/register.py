"""Narrowing the town's register."""

from collections.abc import Sequence
from typing import Any

from django import forms

from outfall.law.approvals import State
from outfall.web.approvals.lines import Line, records_of
from outfall.web.approvals.records import CURRENT, OnFile
from outfall.web.approvals.sites import Site
from outfall.web.places.addresses import address_key
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import LineField

TABS: dict[str, tuple[str, Sequence[State]]] = {
    "current": ("Current", CURRENT),
    "requested": ("Requests", ["requested"]),
    "in_force": ("In force", ["in_force"]),
    "coming": ("Coming", ["coming"]),
    "expired": ("Expired", ["expired"]),
    "ended": ("Revoked, denied or void", ["ended", "denied", "withdrawn", "defective"]),
    "all": ("All", []),
}


class Search(forms.Form):
    q = LineField(
        label="Search", required=False, widget=forms.SearchInput({"placeholder": "Place, name, number or words"})
    )


class RegisterFilter(Search):
    kind = forms.ChoiceField(required=False)

    def __init__(self, query: dict[str, Any], actor: Actor) -> None:
        super().__init__(query)
        kinds = [(kind, rule.label) for kind, rule in actor.town.rules.approvals.items()]
        self.fields["kind"].choices = [("", "Every kind"), *kinds]  # type: ignore[attr-defined]
        self.tab = query["show"] if query.get("show") in TABS else "all" if query.get("q") else "current"

    def narrow(self, actor: Actor, lines: list[Line]) -> dict[str, list[Line]]:
        """The lines under each tab. A filter that is not valid is left out, and the page says so."""
        self.is_valid()
        kind, query = self.cleaned_data.get("kind"), self.cleaned_data.get("q", "")
        found = sorted((one for one in lines if kind in (None, "", one.kind)), key=lambda one: one.rank)
        if query:
            found = [Line.of(one) for one in records_of(actor, found) if _matches(one, query)]
        return {key: [one for one in found if not states or one.state in states] for key, (_, states) in TABS.items()}


def _matches(record: OnFile, query: str) -> bool:
    approval, place = record.approval, record.place
    texts = [approval.label, str(record.matter), str(record.party), place.address, place.key, place.parcel]
    texts += [value for step in (approval.step, *approval.later) for _, value in step.event.details(approval.book)]
    return _holds(texts, query)


def sites_found(every: list[Site], search: Search) -> list[Site]:
    query = search.cleaned_data["q"] if search.is_valid() else ""
    return [site for site in every if _holds(_texts_of(site), query)] if query else every


def _texts_of(site: Site) -> list[str]:
    place, subject = site.place, site.record.approval.subject if site.record else ""
    where = [place.address, place.key, place.parcel, site.matter.number]
    return [*where, str(site.party), subject, site.activity, site.number, site.standing, site.badge[0]]


def _holds(texts: list[str], query: str) -> bool:
    text = " ".join(texts).casefold()
    return any(
        all(word in text for word in one.replace(",", " ").split())
        for one in (query.casefold(), address_key(query) or query)
    )
