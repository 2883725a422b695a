"""What a change of the standards would do to the plans under review."""

from collections.abc import Iterator
from datetime import date

from outfall.law import Rulebook
from outfall.readers.errors import InputError
from outfall.review import read_plan, review
from outfall.review.results import STATUSES, Finding
from outfall.web.reviews.models import Revision
from outfall.web.reviews.tables import tables_of
from outfall.web.reviews.workings import readings_of
from outfall.web.rules.actions import Proposal
from outfall.web.rules.effects import Difference
from outfall.web.towns.access import Actor


def plans_changed(actor: Actor, proposal: Proposal) -> list[tuple[Revision, list[Difference]]]:
    """The latest revision of each project that is not archived, where a finding would differ."""
    books = actor.town.rules, proposal.law.rulebook
    if not any(book.amends_plans for book in books):
        return []
    day = proposal.at.date() if proposal.at else actor.today
    revisions = Revision.objects.visible_to(actor).filter(project__archived=False).select_related("project", "town")
    found = []
    for revision in {one.project_id: one for one in revisions}.values():
        old, new = (_findings(actor, book, revision, day) for book in books)
        if differences := list(_differences(old, new)):
            found.append((revision, differences))
    return found


def _findings(actor: Actor, book: Rulebook, revision: Revision, day: date) -> dict[str, Finding]:
    given = {"town": None, "readings": readings_of(actor.town), "submitted": revision.submitted.isoformat()}
    try:
        result = review(book, read_plan(revision.data | given), tables_of(actor.town), day)
    except InputError:
        return {}
    return {one.id: one for one in result.findings}


def _differences(old: dict[str, Finding], new: dict[str, Finding]) -> Iterator[Difference]:
    for name, finding in (old | new).items():
        was, would = (STATUSES[side[name].status] if name in side else "Not checked" for side in (old, new))
        if was != would:
            yield Difference("", finding.label, Rulebook.section(finding.cite), was, would)
