"""Each spill on a case, as its entries now have it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from outfall.law import Rulebook
from outfall.law.record import Record
from outfall.law.results import Clock
from outfall.law.schema import spills as names
from outfall.law.state import Guesses
from outfall.law.timeline import end_of
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Entry, Party


@dataclass(frozen=True)
class Spill:
    book: Rulebook
    report: Entry
    steps: list[Entry]
    """The report and the steps under it, in the engine's order."""
    clocks: dict[str | None, Clock]
    known: dict[Party, Entry]
    """Each party who is responsible for it, with the entry of when they knew."""

    @property
    def id(self) -> str:
        return str(self.report.origin)

    @cached_property
    def facts(self) -> dict[str, str]:
        """What was reported, as later identified."""
        described = self.named(names.REPORTED, names.IDENTIFIED)
        return {name: value for step in described for name, value in step.values.items()}

    @property
    def material(self) -> str:
        return self.facts["material"]

    @property
    def label(self) -> str:
        return names.choices(self.book, names.REPORTED, "material")[self.material]

    @property
    def outdated(self) -> list[Party]:
        """The parties whose deadlines still rest on another material."""
        return [party for party, entry in self.known.items() if entry.values.get("material") != self.material]

    def named(self, *events: str) -> list[Entry]:
        return [step for step in self.steps if step.name in events]

    def last(self, event: str) -> Entry | None:
        return next(reversed(self.named(event)), None)


def spills_of(dossier: Dossier, now: datetime) -> list[Spill]:
    """Oldest first. It computes nothing for a case without one."""
    book = dossier.book
    entries = {str(step.origin): step for step in dossier.steps if not step.history}
    if book.spills is None or not any(step.name == names.REPORTED for step in entries.values()):
        return []
    now = now.astimezone(book.zone)
    placed = [one for one in Record.read(book, dossier.case_for(None), now, Guesses()).steps if one.event.id]
    clocks = dossier.docket(None, now).clocks
    spills = [
        Spill(
            book,
            entries[str(report.event.id)],
            [entries[str(one.event.id)] for one in placed if one.nearest(names.REPORTED) is report],
            {clock.id: clock for clock in clocks if clock.started_by == report.event.id},
            {},
        )
        for report in placed
        if report.name == names.REPORTED
    ]
    # Knowing may come before the report, so it cannot answer it. It goes to the spill that is nearest in time.
    for entry in (one for one in entries.values() if one.name == names.KNOWN):
        gaps = [abs(end_of(one.report.happened, book.zone) - end_of(entry.happened, book.zone)) for one in spills]
        if gaps and (party := dossier.listed(dossier.party_of(entry))):
            spills[gaps.index(min(gaps))].known.setdefault(party, entry)
    return spills
