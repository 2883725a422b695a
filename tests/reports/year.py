"""Short ways to fill a town's year, and to read its report."""

from datetime import date

from outfall.web.activities.actions import add_activity
from outfall.web.assets.models import Asset
from outfall.web.fieldwork.actions import record_visit
from outfall.web.matters.actions import close_case
from outfall.web.reports.actions import file_report
from outfall.web.reports.drafts import Draft
from outfall.web.reports.filings import fingerprint
from outfall.web.towns.access import Actor
from tests.matters.clerk import Clerk, moment
from tests.screening.walk import DRY_PIPE

NOW = "2026-08-03 12:00"


class Year:
    def __init__(self, town, user=None):
        self.town, self.person = town, "Pat Example"
        self.actor = Actor.of(user, town, moment(NOW)) if user else Actor.local(town, moment(NOW))

    def case(self, opened, *steps, place="1 Example Way", source="staff", closed=None, **facts):
        """Each step is a name, a date and perhaps its values. The case has the entries as ``entries``."""
        clerk = Clerk(self.actor, NOW, place, received=moment(opened), source=source, **facts)
        if any(not self.town.rules.events[name].of_place for name, *_ in steps):
            self.person = clerk.party(self.person).person
        clerk.entries = [clerk.record(name, at, anyway="It happened.", **dict(*more)) for name, at, *more in steps]
        if closed:
            close_case(self.actor.at(moment(f"{closed[0]} 12:00")), clerk.fresh, outcome=closed[1], note="Done.")
        return clerk

    def asset(self, kind, name, **facts):
        return Asset.objects.create(town=self.town, layer="structures", kind=kind, name=name, **facts)

    def visit(self, checklist, at, where, more=None, **answers):
        where = {"place": where} if isinstance(where, str) else {"asset": where}
        answers = (DRY_PIPE if checklist == "dry-weather" else {}) | answers
        return record_visit(self.actor, checklist, answers, at=moment(at), in_full=False, **where, **more or {})

    def log(self, kind, day, title="Done", **values):
        return add_activity(self.actor, kind, day=date.fromisoformat(day), title=title, **values)

    def report(self, year=2025):
        return Draft(self.actor, year).report()

    def values(self, year=2025):
        """Of the figures that have one."""
        return {name: one.value for name, one in self.report(year).figures.items() if one.value is not None}

    def file(self, year=2025, **more):
        return file_report(self.actor, year, **{"seen": fingerprint(self.report(year)), "unfinished": True} | more)
