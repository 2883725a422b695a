"""Short ways to put a case on record at past moments. Times are Eastern."""

from zoneinfo import ZoneInfo

from django.urls import reverse

from outfall.readers.dates import read_moment
from outfall.web.matters import actions, parties, steps
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.journal import find

EASTERN = ZoneInfo("America/New_York")


def moment(text):
    return read_moment(text, EASTERN)


class Clerk:
    """Works on one case, as of ``now``."""

    def __init__(self, actor, now="2026-05-20 12:00", place="1 Example Way", summary="Oil in the gutter", **facts):
        self.actor = actor.at(moment(now))
        self.matter = actions.open_case(self.actor, place=place, summary=summary, **facts)

    def party(self, person="Pat Example", role="owner", **facts):
        person = {"name": person} if isinstance(person, str) else person
        return parties.add_party(self.actor, self.matter, person=person, role=role, **facts)

    def record(self, name, at, party=None, *, anyway="", **values):
        party = party or next(iter(self.dossier.parties), None)
        draft = steps.Draft(name, moment(at), values, party)
        seen = [one.key for one in steps.check_steps(self.actor, self.dossier, [draft]) if anyway or not one.is_defect]
        return steps.record_step(self.actor, self.matter, draft, acknowledged=seen, reason=anyway)

    def served(self, party=None):
        """A notice dated Monday, May 4, 2026 and handed over at 10:00 that day."""
        self.record("violation_found", "2026-05-04 08:00")
        self.record("notice_issued", "2026-05-04", party)
        return self.record("notice_served", "2026-05-04 10:00", party, method="hand")

    @property
    def fresh(self):
        return find(self.actor, self.matter.pk)

    @property
    def dossier(self):
        return Dossier.load(self.fresh)

    def docket(self, party=None):
        dossier = self.dossier
        return dossier.docket(party or dossier.sides[0], self.actor.now)

    def clocks(self, party=None):
        return {clock.id: (clock.due, clock.status) for clock in self.docket(party).clocks}

    def url(self, route="case", *args):
        return reverse(f"matters:{route}", args=[self.actor.town.slug, self.matter.pk, *args])
