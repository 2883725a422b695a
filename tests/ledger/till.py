"""Cases with money on them. Each step is entered at the desk's present moment."""

from django.urls import reverse

from outfall.law.ledger.parties import ledger
from outfall.web.ledger import books
from outfall.web.matters import steps
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.journal import find
from outfall.web.matters.parties import add_party
from outfall.web.matters.review import try_out
from outfall.web.places.models import Property
from tests.letters.desk import Desk
from tests.matters.clerk import moment

COLLECTOR = "Terry Tally, Collector\n1 Town Hall Square\nExampleton 00000"
WAIVER = {"grounds": "Hardship", "authority": "The Board, by vote of May 5"}


class Till(Desk):
    def enter(self, when, name, dated=None, party=None, **values):
        """At noon on a day, with any caution accepted."""
        self.on(when if ":" in when else f"{when} 12:00")
        draft = steps.Draft(name, moment(dated or when), values, party or self.party)
        seen = [one.key for one in steps.check_steps(self.actor, self.dossier, [draft]) if not one.is_defect]
        return steps.record_step(self.actor, self.matter, draft, acknowledged=seen)

    def doubts(self, when, name, **values):
        self.on(when if ":" in when else f"{when} 12:00")
        found = steps.check_steps(self.actor, self.dossier, [steps.Draft(name, moment(when), values, self.party)])
        return {one.id: one.why[0] for one in found}

    def correct(self, when, entry, reason, **values):
        draft = steps.Draft(entry.name, entry.happened, entry.values | values, entry.party)
        self.on(f"{when} 12:00")
        seen = [one.key for one in steps.check_steps(self.actor, self.dossier, [draft], entry)]
        return steps.correct_step(self.actor, self.matter, entry, draft, reason=reason, acknowledged=seen)

    def strike(self, when, entry, reason):
        seen = [one.key for one in try_out(self.dossier, [], self.on(f"{when} 12:00").actor.today, entry)]
        return steps.strike_entry(self.actor, self.matter, entry, reason=reason, acknowledged=seen)

    def second_party(self):
        person = {"name": "Tay Tenant", "mailing_address": "3 Madeup Lane\nExampleton 00000"}
        return add_party(self.actor, self.matter, person=person, role="tenant")

    def owned(self):
        Property.objects.filter(pk=self.matter.place_id).update(owner=self.person)
        return self

    def cited(self, amount=100):
        """Bolton's 72 hours end on Thursday, March 5, at 2 p.m."""
        self.enter("2026-03-02 13:00", "notice_issued")
        self.enter("2026-03-02 14:00", "notice_served", method="hand")
        self.enter("2026-03-06 09:00", "reinspected", corrected=False)
        citation = self.enter("2026-03-06 10:00", "citation_issued", amount=amount)
        self.enter("2026-03-06 11:00", "citation_served", method="hand")
        return citation

    def abated(self):
        """Chicopee's notice is received on March 9: due April 8, with interest for each day after May 9.

        $3,650 earns 3,650 x 0.14 / 365 = $1.40 a day.
        """
        self.enter("2026-03-05", "abatement_completed", amount=3650)
        self.enter("2026-03-06", "cost_notice_sent")
        self.enter("2026-03-09", "cost_notice_received")
        return self

    @property
    def dossier(self):
        return Dossier.load(find(self.actor, self.matter.pk))

    def lines(self):
        """The day on which each was entered, its kind, its amount and the balance after it."""
        return [
            (f"{line.entered:%m-%d}", "reversal" if line.reverses else line.posting.kind, line.amount, line.balance)
            for line in books.lines_of(self.dossier)
        ]

    def balances(self, day):
        return ledger(books.standings_of(self.dossier, moment(day)))

    def owed(self, day):
        return sum(one.owed for one in self.balances(day))

    def url(self, route="matter", *args):
        return reverse(f"ledger:{route}", args=[self.town.slug, self.matter.pk, *args])
