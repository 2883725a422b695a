"""What other apps' pages show of cases, and the filters that cases' own pages need."""

from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from django import template
from django.db.models import Q
from django.template import Context
from django.template.loader import render_to_string

from outfall.law import Rulebook, words
from outfall.law.results import Clock, Penalty
from outfall.web.matters.due_lines import Line
from outfall.web.matters.index import refresh
from outfall.web.matters.models import Matter
from outfall.web.places.models import Person, Property

register = template.Library()
register.filter("section", Rulebook.section)
register.filter("query", urlencode)

MOST_CASES = 100


@register.filter
def exposure(penalty: Penalty) -> str:
    return words.money_range(penalty.min, penalty.max)


@register.filter
def duty_word(clock: Clock, book: Rulebook) -> str:
    return "may" if clock.kind == "right" else "should" if book.clocks[clock.id].advised else "must"


@register.filter
def party_names(matter: Matter) -> list[str]:
    """Those of the cases merged into it too. The list prefetches both."""
    cases = (matter, *matter.duplicates.all())
    return list({party.person_id: str(party) for one in cases for party in one.parties.all()}.values())


@register.inclusion_tag("matters/cases_of.html", takes_context=True)
def cases_of(context: Context, record: Person | Property) -> dict[str, Any]:
    """The cases of a person or a property, and a person's proven offenses."""
    actor = context["actor"]
    refresh(actor.town, actor.now)
    is_person = isinstance(record, Person)
    own = Q(parties__person=record, parties__removed=False) if is_person else Q(place=record)
    cases = Matter.objects.visible_to(actor).filter(own).select_related("place", "merged_into").defer("search_text")
    offenses = record.proven_offenses.select_related("matter") if isinstance(record, Person) else []
    page = {name: context[name] for name in ("actor", "town", "now")}
    return page | {"cases": cases[:MOST_CASES], "offenses": offenses, "place": None if is_person else record}


@register.simple_tag
def due_row(due: Line, key: str) -> str:
    return _drawn(due, key)


@lru_cache(maxsize=1024)
def _drawn(due: Line, key: str) -> str:
    """The line holds every word that is shown, so the same line always gives the same row."""
    return render_to_string("matters/due.html", {"due": due, "key": key})
