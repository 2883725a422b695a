"""What some words might mean: a case, a person, a property, something on the map, or a page."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from outfall.web.maps.search import search as search_map
from outfall.web.matters.filters import CaseFilter
from outfall.web.matters.models import Matter
from outfall.web.places.addresses import address_key
from outfall.web.places.models import Person, Property
from outfall.web.towns.access import Actor
from outfall.web.towns.context import SETTINGS_PAGES
from outfall.web.towns.models import Role
from outfall.web.ui import menu
from outfall.web.ui.lists import matching
from outfall.web.ui.menu import Page
from outfall.web.ui.sieve import sifted

MOST = 8
DEEPER = [
    Page("starting:checklist", "Getting started", "The checklist for setting up a new town."),
    Page("matters:paper", "Enter a case from paper", "An old case that is still under way.", Role.COORDINATOR),
    Page("screening:outfalls", "Outfall screening", "Ranks, the schedule and lab results."),
    Page("fieldwork:basins", "Catch basins", "Which are due for cleaning."),
    Page("construction:bonds", "Bonds", "Performance bonds that the town holds.", needs="permits"),
    Page("activities:opening", "Opening totals", "Counts from before Outfall, for the annual report."),
]
"""Pages that people look for, and that no menu names."""


@dataclass(frozen=True)
class Some:
    rows: list[Any]
    more: bool

    @classmethod
    def of(cls, rows: QuerySet[Any]) -> "Some":
        first = list(rows[: MOST + 1])
        return cls(first[:MOST], len(first) > MOST)


def records(actor: Actor, query: str) -> dict[str, Some]:
    """By kind, leaving out the kinds of which nothing was found."""
    cases = Matter.objects.visible_to(actor).select_related("place", "merged_into").defer("search_text")
    people = _holding(actor, Person, query, "name", "phone")
    places = _holding(actor, Property, address_key(query) or query, "key")
    mapped = search_map(actor, query)
    found = {
        "cases": Some.of(CaseFilter({"q": query}, actor).narrow(cases)),
        "people": Some.of(people),
        "properties": Some.of(places.select_related("owner")),
        "mapped": Some([row for row in mapped.rows if not isinstance(row, Matter)], mapped.more),
    }
    return {kind: some for kind, some in found.items() if some.rows}


def _holding(actor: Actor, model: Any, query: str, *fields: str) -> Any:
    return model.objects.visible_to(actor).filter(sifted(actor, model, fields, query), matching(query, *fields))


def pages(actor: Actor, query: str) -> list[Page]:
    """Those in whose title or purpose each word of ``query`` begins a word."""
    groups = [menu.FIRST, menu.DESK, *menu.MORE.values(), [menu.SETTINGS], *SETTINGS_PAGES.values(), DEEPER]
    asked = _words(query)

    def holds(text: str) -> bool:
        return all(any(word.startswith(one.removesuffix("s") or one) for word in _words(text)) for one in asked)

    found = [page for group in groups for page in group if page.is_for(actor) and holds(f"{page.title} {page.purpose}")]
    return sorted(found, key=lambda page: not holds(page.title))[:MOST] if asked else []


def _words(text: str) -> list[str]:
    return text.casefold().replace("-", "").replace(",", " ").split()
