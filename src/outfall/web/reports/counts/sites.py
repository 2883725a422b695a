"""Counts of steps under the ordinance: enforcement, inspections of sites, plans and what their practices remove."""

from collections.abc import Collection, Iterator
from datetime import date

from outfall.law import Rulebook
from outfall.ms4.reports.schema import Question
from outfall.ms4.reports.values import Row
from outfall.web.construction.models import Referral
from outfall.web.matters.models import Matter
from outfall.web.permits.models import PlanLink
from outfall.web.reports.counts.records import Case, Count, Records, Span, Step
from outfall.web.reports.discharges import standing_steps
from outfall.web.reviews.models import IssuedLetter, Revision

_STEP = ("Case", "Date", "Place", "Step")


def step_names(book: Rulebook, question: Question) -> list[str]:
    """With ``but``, every other step that the rulebook calls an instrument is taken too."""
    return [
        name
        for name, event in book.events.items()
        if name in question.of or (question.but and event.instrument and name not in question.but)
    ]


def _steps(records: Records, names: Collection[str], span: Span) -> Iterator[Step]:
    """What two merged cases each recorded, for one person on one day, counts once."""
    rows = standing_steps(records.actor, names).filter(happened_on__range=span)
    rows = rows.order_by("happened_on", "matter_id", "number")
    recorded_in: dict[tuple[Step, int | None], int] = {}
    steps = list(rows.values_list("matter", "happened_on", "name", "party__person"))
    cases = records.going_on(row[0] for row in steps)
    for matter, day, name, person in steps:
        step = Step(cases[matter], day, name)
        if recorded_in.setdefault((step, person), matter) == matter:
            yield step


def _row(records: Records, step: Step) -> Row:
    label = records.actor.town.rules.events[step.name].label
    return Row(step.case.link, (step.case.number, step.day, records.public(step.case.address), label))


def _each(records: Records, question: Question, span: Span) -> Iterator[Row]:
    return (_row(records, one) for one in _steps(records, step_names(records.actor.town.rules, question), span))


def _enforcement(records: Records, question: Question, span: Span, *, at_sites: bool = False) -> Iterator[Row]:
    referred = set(Referral.objects.visible_to(records.actor).values_list("case", flat=True))
    for step in _steps(records, step_names(records.actor.town.rules, question), span):
        if at_sites == (step.case.kind == Matter.Kind.PERMIT or step.case.key in referred):
            yield _row(records, step)


def _files(records: Records, question: Question, span: Span) -> list[Row]:
    first: dict[int, Step] = {}
    for step in _steps(records, step_names(records.actor.town.rules, question), span):
        first.setdefault(step.case.key, step)
    return [_row(records, step) for step in first.values()]


def _plans(records: Records, question: Question, span: Span) -> list[Row]:
    actor = records.actor
    letters = IssuedLetter.objects.visible_to(actor).order_by("issued_at", "pk")
    rows: dict[object, Row] = {}
    for project, name, revision, at in letters.values_list(
        "revision__project", "revision__project__name", "revision", "issued_at"
    ):
        if span[0] <= (day := at.astimezone(actor.town.zone).date()) <= span[1]:
            cells = (records.public(name), day, "Comment letter issued")
            rows.setdefault(project, Row(("reviews:letter", revision), cells))
    projects = dict(PlanLink.objects.visible_to(actor).values_list("matter", "project"))
    for step in _steps(records, step_names(actor.town.rules, question), span):
        _, _, place, label = _row(records, step).cells
        rows.setdefault(projects.get(step.case.key, step.case), Row(step.case.link, (place, step.day, label)))
    return sorted(rows.values(), key=lambda one: (one.cells[1], one.link))


def _phosphorus(records: Records, question: Question, span: Span) -> Iterator[Row]:
    actor = records.actor
    projects = dict(PlanLink.objects.visible_to(actor).values_list("matter", "project"))
    latest: dict[int | Case, Step] = {}
    for step in _steps(records, step_names(actor.town.rules, question), (date.min, span[1])):
        project = projects.get(step.case.key, step.case)
        # Failing an approval, the first permit on a reviewed plan stands for one. A renewal does not.
        if step.name == question.of[0] or (project not in latest and step.case.key in projects):
            latest[project] = step
    if not (approved := {project: step for project, step in latest.items() if step.day >= span[0]}):
        return
    from outfall.web.reports.phosphorus import removed_by  # It loads numpy, which few pages need.

    linked = Revision.objects.visible_to(actor).filter(project__permit_links__isnull=False).order_by("number")
    plans = {
        one.project_id: one
        for one in linked.iterator()
        if one.project_id in approved and one.received_on <= approved[one.project_id].day
    }
    pounds = removed_by(actor.town, plans.values())
    for project, step in approved.items():
        plan = plans.get(project) if isinstance(project, int) else None
        amount, working = pounds[plan.pk] if plan else (None, "No plan review is attached.")
        link = ("reviews:findings", plan.pk) if plan else step.case.link
        yield Row(
            link, (f"Permit file {step.case.number}", step.day, records.public(step.case.address), working), amount
        )


_ACTIONS = (
    "on its own date, once for each person that it went to, even if it was later withdrawn. A struck entry is left "
    "out, and a corrected one counts as corrected. The steps are: {steps}."
)
COUNTS = {
    "steps": Count(
        _each, _STEP, "Each of these steps, less those struck out, and with a corrected one as corrected: {steps}."
    ),
    "files": Count(_files, _STEP, "Each permit file once, however often it has this step: {steps}."),
    "enforcement": Count(_enforcement, _STEP, f"Each action in a case that is not about a permitted site, {_ACTIONS}"),
    "site_enforcement": Count(
        lambda *asked: _enforcement(*asked, at_sites=True),
        _STEP,
        f"Each action in a permit file or a case referred from one, {_ACTIONS}",
    ),
    "plans": Count(
        _plans,
        ("Project", "Date", "Review"),
        "Each project once, however many revisions it had, if a comment letter was issued or its plan was approved.",
    ),
    "phosphorus": Count(
        _phosphorus,
        ("Source", "Date", "Place", "Working"),
        "For each plan, at its latest approval or else its first permit, and in the last revision received by then: "
        "the impervious acres that drain to practices, times the load for their land use, times the share that the "
        "practices remove. It is what was approved, whether or not it is built.",
        "It rests on the town's tables of loads and removal. Check any that are unverified against your permit.",
    ),
}
