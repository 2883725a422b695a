"""From a case's entries to the ledger's input. Nothing about money is stored anywhere else."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from outfall.law import Case
from outfall.law.ledger.journal import Line, Version, journal
from outfall.law.ledger.parties import standings
from outfall.law.ledger.party import money_events
from outfall.law.standing import Standing
from outfall.law.timeline import end_of, start_of
from outfall.law.values import Moment
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Entry, Matter, Party
from outfall.web.towns.access import Actor

Who = Party | None
_INERT = (Entry.Kind.NOTE, Entry.Kind.VERDICT)


@dataclass(frozen=True)
class Period:
    first: date
    last: date


def cases_of(dossier: Dossier) -> dict[Who, Case]:
    """Those named on the record so far. A party who was removed keeps any lines that they had."""
    money, named = money_events(dossier.book), {entry.party_id for entry in dossier.entries}
    people = {party.person_id for party in dossier.all_parties if party.pk in named}
    with_money = {entry.party_id for entry in dossier.entries if entry.name in money}
    removed = {one.person_id: one for one in dossier.all_parties if one.pk in with_money and not dossier.listed(one)}
    parties: list[Who] = [party for party in (*dossier.parties, *removed.values()) if party.person_id in people]
    return {party: dossier.case_for(party) for party in parties or [None]}


def standings_of(dossier: Dossier, as_of: Moment) -> dict[Who, Standing]:
    return standings(dossier.book, cases_of(dossier), as_of)


def lines_of(dossier: Dossier, period: Period | None = None) -> list[Line[Who]]:
    """All of the ledger's lines, or those that were entered in a period."""
    money, entries, zone = money_events(dossier.book), dossier.entries, dossier.book.zone
    first = next((place for place, entry in enumerate(entries) if entry.name in money), len(entries))
    places = [place for place in range(first, len(entries)) if entries[place].kind not in _INERT]
    earlier: list[int] = []
    if period:
        begin, end = start_of(period.first, zone), end_of(period.last, zone)
        earlier = [place for place in places if entries[place].recorded_at < begin]
        places = [place for place in places if begin <= entries[place].recorded_at < end]
    start = _version(dossier, earlier[-1]) if earlier and places else None
    return journal(dossier.book, (_version(dossier, place) for place in places), start)


def _version(dossier: Dossier, place: int) -> Version[Who]:
    entry = dossier.entries[place]
    cases = cases_of(replace(dossier, entries=dossier.entries[: place + 1]))
    return Version(entry.recorded_at, cases, str(entry.pk), entry.reason if entry.supersedes_id else "")


def with_money(actor: Actor) -> QuerySet[Matter]:
    """Every case, open or closed, that has ever had an entry about money."""
    own = Entry.objects.visible_to(actor).filter(name__in=money_events(actor.town.rules))
    cases = own.values(case=Coalesce("matter__merged_into", "matter"))
    return Matter.objects.filter(pk__in=cases).order_by("year", "serial")


def active_in(actor: Actor, period: Period) -> Iterator[Dossier]:
    """Those that can have a line in the period."""
    begin, end = start_of(period.first, actor.town.zone), end_of(period.last, actor.town.zone)
    entered = Entry.objects.filter(recorded_at__gte=begin, recorded_at__lt=end).exclude(kind__in=_INERT)
    merged = entered.filter(matter__in=Matter.objects.filter(merged_into__gt=0)).values("matter__merged_into")
    own = Exists(entered.filter(matter=OuterRef("pk")))
    return Dossier.each(actor.town, with_money(actor).filter(own | Q(pk__in=merged)))
