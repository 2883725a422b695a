"""All that a link lets its holder see. The outside pages read nothing that does not come from here."""

from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property

from django.db.models import QuerySet

from outfall.law import Docket, Rulebook
from outfall.law.ledger.party import Balance, balance
from outfall.law.results import Clock
from outfall.law.schema.procedure import SentIn
from outfall.law.standing import Standing
from outfall.law.values import day_of
from outfall.web.letters.models import Issue
from outfall.web.matters.dockets import Dossier
from outfall.web.portal.codes import lookup_for
from outfall.web.portal.links import why_ended
from outfall.web.portal.models import Arrival, Link
from outfall.web.towns.access import Actor
from outfall.web.towns.models import Role

MESSAGE = SentIn(label="A message, photos or other papers")


def meets(book: Rulebook, event: str, clock: str) -> bool:
    return clock in book.every("clocks") and any(event in one.event for one in book.clocks[clock].met_by)


@dataclass
class Visit:
    link: Link
    actor: Actor

    @classmethod
    def by(cls, typed: str, now: datetime) -> "Visit | None":
        links = Link.objects.select_related("town", "matter__place", "party__person", "party__matter")
        if (link := links.filter(lookup=lookup_for(typed)).first()) is None:
            return None
        link.matter.town = link.town
        actor = Actor(None, link.town, Role.INSPECTOR, now.astimezone(link.town.zone), outsider="The holder of a link")
        return None if why_ended(link, actor.today) else cls(link, actor)

    @property
    def book(self) -> Rulebook:
        return self.actor.town.rules

    @cached_property
    def _dossier(self) -> Dossier:
        return Dossier.load(self.link.matter)

    @cached_property
    def _docket(self) -> Docket:
        return self._dossier.docket(self._dossier.listed(self.link.party), self.actor.now)

    @cached_property
    def _standing(self) -> Standing:
        return self._dossier.standing(self._dossier.listed(self.link.party), self.actor.now)

    @cached_property
    def _clocks(self) -> list[Clock]:
        return [one for one in self._docket.clocks if one.party == "respondent" and self.link.matter.is_open]

    @property
    def due(self) -> list[tuple[Clock, bool, dict[str, SentIn]]]:
        """Each with whether something that may meet it is waiting for staff, and the offers that would meet it."""
        sent = [one.event for one in self.arrivals if one.is_waiting]
        awaited = (one for one in self._clocks if one.awaited)
        by_day = sorted(awaited, key=lambda one: day_of(one.due) if one.due else date.max)
        return [(one, any(meets(self.book, name, one.id) for name in sent), self._offers_for(one)) for one in by_day]

    def _offers_for(self, clock: Clock) -> dict[str, SentIn]:
        return {name: offer for name, offer in self.offers.items() if meets(self.book, name, clock.id)}

    @cached_property
    def appointments(self) -> list[Clock]:
        """Only those of a kind that a letter tells the party of: a hearing, but not a surprise inspection."""
        told = {rule.event for rule in self.book.letters.values() if not rule.to}
        return [
            one
            for one in self._docket.clocks
            if one.kind == "appointment" and one.status == "open" and self.link.matter.is_open
            if any(told.intersection(start.event) for start in self.book.clocks[one.id].starts)
        ]

    @cached_property
    def owed(self) -> list[tuple[str, Decimal]]:
        """Costs belong to the place, and are not this party's to see until they have been billed."""
        bills = self.book.costs.noticed_by if self.book.costs else ()
        billed = any(step.name in bills for step in self._dossier.steps_of(self.link.party))
        fines, costs = self._docket.fines, self._docket.costs if billed else None
        sums = [("Fines", fines and fines.owed), ("Costs, with any interest", costs and costs.balance)]
        further: list[Balance[None]] = [balance(self._standing, name) for name in self.book.ledger.accounts]
        sums += [(one.label, one.owed) for one in further]
        return [(what, amount) for what, amount in sums if amount]

    @cached_property
    def offers(self) -> dict[str, SentIn]:
        """By event. What is late can still be sent: whether it counts is for staff to say."""
        unmet = [one.id for one in self._clocks if one.awaited or (one.kind == "right" and not one.met_by)]
        possible = self._docket.next if self.link.matter.is_open else ()
        possible += self._invited if self.link.matter.is_open else ()
        return {
            name: rule.sent_in
            for name, rule in self.book.events.items()
            if rule.sent_in and (name in possible or any(meets(self.book, name, clock) for clock in unmet))
        }

    @property
    def _invited(self) -> tuple[str, ...]:
        selectors = {name: rule.sent_in.on for name, rule in self.book.events.items() if rule.sent_in}
        return tuple(name for name, on in selectors.items() if on and self._standing.chosen_by(on))

    @cached_property
    def letters(self) -> list[Issue]:
        own = Issue.objects.visible_to(self.actor).filter(
            letter__matter=self.link.matter,
            letter__party__person=self.link.party.person_id,
            letter__kind__in=[kind for kind, rule in self.book.letters.items() if not rule.to],
            file__sealing=None,
        )
        standing = own.exclude(entry__superseded_by__kind="strike")
        return list(standing.select_related("letter", "entry", "file").defer("record").order_by("-pk"))

    @property
    def arrivals(self) -> QuerySet[Arrival]:
        own = {"link__matter": self.link.matter, "link__party__person": self.link.party.person_id}
        return Arrival.objects.visible_to(self.actor).filter(**own).order_by("-number")

    @property
    def just_returned(self) -> list[Arrival]:
        """Those that were returned, and not sent again since."""
        latest = {one.event: one for one in self.arrivals.reverse()}
        return [one for one in latest.values() if one.state == Arrival.State.RETURNED]

    def dates_for(self, event: str) -> list[Clock]:
        """The dates that this would meet, with any right whose time has run out."""
        unmet = (one for one in self._clocks if one.awaited or one.status == "lapsed")
        return [one for one in unmet if meets(self.book, event, one.id)]
