"""The dates that the state's permit sets each year, and whether each was met."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from django.urls import reverse

from outfall.law import words
from outfall.ms4.permits.schema import ReportingDay
from outfall.readers.errors import InputError
from outfall.web.activities import counts, records
from outfall.web.activities.models import STANDING, Done
from outfall.web.files.models import StoredFile
from outfall.web.matters.agenda import Duty
from outfall.web.reports.models import Filing
from outfall.web.screening.permit import permit_of
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import LogEntry, Role

REPORT = "report_due"


@dataclass(frozen=True)
class PermitDate:
    name: str
    figure: ReportingDay
    period: tuple[date, date]
    """The reporting year that it follows."""
    due: date
    status: str
    done_on: date | None
    proof: Done | Filing | None

    @property
    def year(self) -> int:
        return self.period[0].year

    @property
    def title(self) -> str:
        return f"{self.figure.duty} by {words.long_day(self.due)}"

    @property
    def why(self) -> str:
        first, last = map(words.long_day, self.period)
        covers = f"It covers {first} to {last}. " if self.name == REPORT else ""
        return covers + ("Check against your permit." if self.figure.status == "unverified" else "")


def permit_dates(actor: Actor) -> list[PermitDate]:
    """In order: each since the town began with Outfall, as far as the next of each kind that is still to be met."""
    permit = permit_of(actor)
    if not permit.reporting:
        return []
    began, proofs = _began(actor), _proofs(actor)
    found, waiting = [], set()
    names = {id(figure): name for name, figure in permit.reporting.items()}
    for year in range(began.year - 2, actor.today.year + 1):
        period = permit.reporting_year(date(year, 12, 31))
        for due, figure in permit.report_dates(period[1]) if period and period[0] <= actor.today else ():
            name = names[id(figure)]
            done_on, proof = proofs.get((name, year), (None, None))
            if (due < began and not proof) or name in waiting or not period:
                continue
            status = _status(due, done_on, actor.today)
            found.append(PermitDate(name, figure, period, due, status, done_on, proof))
            if status == "open":
                waiting.add(name)
    return found


def find(actor: Actor, name: str, year: int) -> PermitDate | None:
    return next((one for one in permit_dates(actor) if (one.name, one.year) == (name, year)), None)


def duties(actor: Actor) -> list[Duty]:
    url = reverse("activities:dates", args=[actor.town.slug])
    return [
        Duty(f"permit-{one.name}-{one.year}", one.figure.duty, one.due, url, "State permit", one.why.strip())
        for one in permit_dates(actor)
        if not one.done_on
    ]


@action(Role.COORDINATOR)
def mark_done(
    actor: Actor, name: str, year: int, *, day: date, notes: str = "", files: Sequence[StoredFile] = ()
) -> Done:
    if (wanted := find(actor, name, year)) is None:
        raise InputError("The permit has no such date.")
    if isinstance(wanted.proof, Done):
        raise InputError(f"This is already marked as done on {words.day(wanted.proof.day)}.")
    _refuse_early(day, wanted.period[0])
    return records.enter(
        actor, Done(town=actor.town, name=name, year=year, title=wanted.title), {"day": day, "notes": notes}, files
    )


@action(Role.COORDINATOR)
def correct_done(
    actor: Actor, done: Done, *, version: int, day: date, notes: str = "", files: Sequence[StoredFile] = ()
) -> Done:
    if wanted := find(actor, done.name, done.year):
        _refuse_early(day, wanted.period[0])
    return records.correct(actor, done, version, {"day": day, "notes": notes}, files)


def _refuse_early(day: date, first: date) -> None:
    if day < first:
        raise InputError(f"This is before its reporting year began, on {words.day(first)}.", field="day")


def _status(due: date, done_on: date | None, today: date) -> str:
    if done_on:
        return "met" if done_on <= due else "late"
    return "overdue" if due < today else "open"


def _began(actor: Actor) -> date:
    """The day on which the town was set up or, after a time of trying it out, the later one that it has named."""
    set_up = LogEntry.objects.visible_to(actor).filter(number=1).values_list("at", flat=True).first() or actor.now
    return max(set_up.astimezone(actor.town.zone).date(), counts.opening(actor).began_on or date.min)


def _proofs(actor: Actor) -> dict[tuple[str, int], tuple[date, Done | Filing]]:
    """A day that staff have given comes before the day on which the report was filed in Outfall."""
    found: dict[tuple[str, int], tuple[date, Done | Filing]] = {}
    for filing in Filing.objects.visible_to(actor).filter(number=1).defer("report"):
        filing.town = actor.town
        found[REPORT, filing.year] = (filing.filed_at.astimezone(actor.town.zone).date(), filing)
    for done in Done.objects.visible_to(actor).filter(STANDING):
        done.town = actor.town
        found[done.name, done.year] = (done.day, done)
    return found
