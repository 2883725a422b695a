"""A party's docket as lists for a letter to counsel: what happened, what is at stake, and what is weak."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from outfall.law import words
from outfall.law.case import Case
from outfall.law.docket import compute_docket
from outfall.law.record import Record
from outfall.law.results import Docket
from outfall.law.schema.rulebook import Rulebook
from outfall.law.state import Guesses


@dataclass
class Summaries:
    book: Rulebook
    case: Case
    at: datetime

    def listed(self, name: str) -> str:
        """One item a line, or nothing. Notes are never among them, since a note may name a complainant."""
        lists = {
            "history": self._history,
            "exposure": self._exposure,
            "deadlines": self._deadlines,
            "faults": self._faults,
        }
        return "\n".join(f"- {words.sentence(' '.join(line.split()))}" for line in lists[name]())

    @cached_property
    def _docket(self) -> Docket:
        return compute_docket(self.book, self.case, self.at, strict=False)

    def _cited(self, label: str, cite: str) -> str:
        return f"{label} ({self.book.section(cite)})" if cite else label

    def _history(self) -> Iterator[str]:
        yield from self._docket.history
        record = Record.read(self.book, self.case, self.at, Guesses())
        state = record.standing(self.at).state
        for step in (one for one in record.steps if not one.presumed):
            fallen = step.rule.instrument and state.annulment(step)
            mark = ". This does not stand" if step.void else ". It is no longer in force" if fallen else ""
            # A step that can go with any other, as the sending of a letter can, says which.
            about = step.parent if not step.rule.follows else None
            yield (
                step.event.describe(self.book)
                + (f", for: {words.lower_first(about.rule.label)}" if about else "")
                + mark
            )

    def _exposure(self) -> Iterator[str]:
        docket = self._docket
        for penalty in (one for one in docket.penalties if one.offenses):
            count = words.count(penalty.offenses, "offense") + (" so far" if penalty.running else "")
            what, note = self._cited(penalty.label, penalty.cite), self.book.penalties[penalty.id].note
            yield f"{what}: {count}, {words.money_range(penalty.min, penalty.max)}. {penalty.excluded or note}"
        if (fines := docket.fines) and fines.imposed:
            fees = f", with {words.money(fines.late_fees)} in late fees" if fines.late_fees else ""
            fees += f", with {words.money(fines.interest)} in interest" if fines.interest else ""
            unpaid = words.money(fines.owed - fines.late_fees - fines.interest)
            yield f"Fines imposed: {words.money(fines.imposed)}, of which {unpaid} is unpaid{fees}"
        if (costs := docket.costs) and self.book.costs:
            interest = f", and {words.money(costs.interest)} in interest" if costs.interest else ""
            interest += f", and {words.money(costs.late_fees)} in late fees" if costs.late_fees else ""
            lien = ". It is a lien on the property" if costs.lien else ""
            what = self._cited(self.book.costs.label, costs.cite)
            yield f"{what}: {words.money(costs.principal)} unpaid{interest}{lien}"
        if priors := sorted(self.case.prior_offenses):
            yield f"Prior offenses on record: {'; '.join(map(words.long_day, priors))}"

    def _deadlines(self) -> Iterator[str]:
        for clock in (one for one in self._docket.clocks if one.awaited):
            whose = self.book.town.short_name if clock.party == "town" else "The respondent"
            due = f"due {words.deadline(clock.due)}" if clock.due else "no date"
            standing = {"stayed": "stayed", "overdue": f"{due}, and overdue"}.get(clock.status, due)
            yield f"{whose}: {self._cited(words.lower_first(clock.label), clock.cite)}, {standing}"

    def _faults(self) -> Iterator[str]:
        docket = self._docket
        for found in docket.defects + docket.warnings:
            yield f"{self._cited(found.label, found.cite)}. {found.why[0]}"
        for clock in docket.clocks:
            if clock.party == "town" and clock.status == "late" and clock.due:
                what = self._cited(words.lower_first(clock.label), clock.cite)
                yield f"Done late: {what}, which was due {words.deadline(clock.due)}"
