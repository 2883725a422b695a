"""Doubts about a permit's step that rest on its plan review or on other cases, which a docket cannot see."""

from collections.abc import Iterator, Sequence

from outfall.law import Event, words
from outfall.law.averages import averages
from outfall.law.schema.permits import APPROVED, ASSURED, COMPLETE, ISSUED, MONITORED, RECEIVED, REPORTED
from outfall.web.matters.cautions import Caution
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Matter
from outfall.web.permits.application import Application
from outfall.web.permits.record import record_of

_MOST_NAMED = 5


def about_the_application(dossier: Dossier, added: Sequence[Event]) -> Iterator[Caution]:
    if dossier.matter.kind != Matter.Kind.PERMIT or (rule := dossier.book.permits) is None:
        return
    application = Application(dossier)
    for event in added:
        if event.name in (COMPLETE, APPROVED) and application.needs_plan:
            yield from (Caution(name, event.id, label, (text,)) for name, label, text in _of_plan(application, event))
        if event.name == REPORTED:
            yield from _of_average(application, event)
        unassured = event.name == ISSUED and application.last(RECEIVED, ISSUED) and not application.last(ASSURED)
        if unassured and (failures := record_of(dossier)):
            why = (" ".join(one.text for one in failures[:_MOST_NAMED]), rule.assurance)
            yield Caution("past_failures", event.id, "The applicant has failed to comply before", why)


def _of_average(application: Application, report: Event) -> Iterator[Caution]:
    asked = application.events(MONITORED)
    required = next((one for one in asked if one.id == report.answers or len(asked) == 1), None)
    if required is None or not ("result" in report.values or "finding" in report.values):
        return
    others = [
        one
        for one in application.events(REPORTED)
        if one.id != report.id and (one.answers == required.id or len(asked) == 1)
    ]
    for one in averages(required, [*others, report]):
        if report in one.reports and one.verdict == "over":
            label = f"{required.values['pollutant']}: the average for {one.period} is now over the limit"
            yield Caution("over_average", report.id, label, tuple(one.why))


def _of_plan(application: Application, event: Event) -> Iterator[tuple[str, str, str]]:
    if application.revision is None:
        yield "plan_unreviewed", "No plan review is attached", "Outfall cannot tell what the plan holds or lacks."
        return
    if wanted := [words.lower_first(item.standard.label) for item in application.wanted]:
        more = [f"{len(wanted) - _MOST_NAMED} more"] if len(wanted) > _MOST_NAMED else []
        text = f"Neither submitted nor waived: {words.listing(wanted[:_MOST_NAMED] + more)}."
        yield "items_lacking", f"The plan lacks {words.count(len(wanted), 'item')}", text
    if event.name != APPROVED:
        return
    if not (counts := application.counts):
        yield "plan_unready", "The plan cannot be reviewed yet", f"Open {application.revision} to see what it needs."
    elif any(counts[status] for status in ("fail", "missing", "judgment")):
        tally = f"{counts['fail']} failing, {counts['missing']} missing and {counts['judgment']} awaiting judgment"
        yield "findings_open", "The review has open findings", f"{application.revision} has {tally}."
