"""What an application holds and lacks. The plan's items are read from its review, and kept nowhere else."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any

from outfall.law import Docket, Event, Rulebook, words
from outfall.law.amendments.plans import for_plan
from outfall.law.permits import needs_plan
from outfall.law.schema import permits as steps
from outfall.law.schema.standards import Standard
from outfall.law.standing import Standing
from outfall.law.values import day_of
from outfall.readers.errors import InputError
from outfall.web.matters.dockets import Dossier
from outfall.web.reviews.models import Revision
from outfall.web.towns.prepared import prepared

if TYPE_CHECKING:
    from outfall.review.results import Permit

LACKING, WAIVED = "lacking", "waived"
_STATES = {"pass": "provided", "fail": LACKING, "missing": LACKING, "judgment": "unclear"}
_latest_revision = prepared(
    lambda case: (
        Revision.objects.filter(project__permit_links__matter=case)
        .select_related("project", "town")
        .order_by("-number")[:1]
    )
)


@dataclass(frozen=True)
class Item:
    id: str
    standard: Standard
    section: str
    state: str
    """``provided``, ``lacking``, ``unclear``, ``waived`` or ``not_applicable``."""
    remark: str

    @property
    def name(self) -> str:
        """As a waiver records it."""
        return f"{self.standard.label} ({self.section})"

    @property
    def wanted(self) -> bool:
        return self.state in (LACKING, "unclear")


@dataclass(frozen=True)
class Application:
    dossier: Dossier
    docket: Docket | None = None
    standing: Standing | None = None
    """The holder's, if they are at hand."""

    @property
    def _as_of(self) -> date:
        return max((step.happened_on for step in self.dossier.steps), default=self.dossier.matter.opened_on)

    @property
    def book(self) -> Rulebook:
        return self.dossier.book

    @cached_property
    def _events(self) -> list[Event]:
        dossier, holder = self.dossier, self.dossier.holder
        docket = self.docket or dossier.figures(holder, self._as_of)
        void = [one.event for one in docket.warnings if one.id == "follows_defect"]
        fallen = {*(one.event for one in docket.defects), *void, *docket.annulled}
        events = [one for one in dossier.case_for(holder).events if one.id not in fallen]
        return sorted(events, key=lambda one: (day_of(one.at), self.book.procedure.index(one.name)))

    def events(self, *names: str) -> list[Event]:
        """The holder's steps of those kinds that stand, oldest first."""
        return [one for one in self._events if one.name in names]

    def last(self, *names: str) -> Event | None:
        return next(reversed(self.events(*names)), None)

    @cached_property
    def revision(self) -> Revision | None:
        """The latest of the review that is attached."""
        return next(iter(_latest_revision(self.dossier.matter.pk)), None)

    @cached_property
    def needs_plan(self) -> bool:
        asked = self.revision or needs_plan(self.standing or self.dossier.standing(self.dossier.holder, self._as_of))
        return bool(asked) and not self.last(steps.PLAN_WAIVED)

    @cached_property
    def items(self) -> list[Item]:
        if not self.needs_plan:
            return []
        found = self._findings("project", "contents", "judgments") or self._findings("contents")
        waivers = {one.values["item"]: one for one in self.events(steps.ITEM_WAIVED)}
        items = []
        for name, standard in ((name, one) for name, one in self.book.standards.items() if one.topic == "contents"):
            status, remark = found.get(name, ("missing", ""))
            item = Item(name, standard, self.book.section(standard.cite), _STATES.get(status, status), remark)
            if item.state != "provided" and (waiver := waivers.get(item.name)):
                item = Item(name, standard, item.section, WAIVED, f"{words.day(waiver.at)}: {waiver.values['why']}")
            items.append(item)
        return items

    @property
    def wanted(self) -> list[Item]:
        return [item for item in self.items if item.wanted]

    @property
    def threshold(self) -> "Permit | None":
        """Whether the facts in the review call for a permit."""
        from outfall.review import permit_required, read_project

        with suppress(InputError):
            if self.revision:
                submitted = self.revision.submitted if self.book.amends_plans else None
                book = for_plan(self.book, submitted, self.book.today())[0]
                return permit_required(book, read_project(self.revision.data.get("project") or {}))
        return None

    @cached_property
    def counts(self) -> dict[Any, int]:
        """The whole review's findings by status. Empty while the plan cannot be reviewed."""
        from outfall.web.reviews.workings import counts_of  # It loads numpy, which few pages need.

        return counts_of(self.dossier.matter.town, self.revision.data) if self.revision else {}

    @property
    def lacking(self) -> list[str]:
        """In the words of a letter."""
        lines = [] if self.last(steps.CERTIFIED) else [self._rule.certification]
        if check := self.last(steps.CHECKED):
            fields = self.book.events[check.name].fields
            lines += [
                f"{rule.label} ({rule.help})." for key, rule in fields.items() if check.values.get(key) == LACKING
            ]
            lines += [words.sentence(str(one)) for key, one in check.values.items() if fields[key].type == "text"]
        return lines + [f"{item.name}. {item.standard.text}" for item in self.wanted]

    @property
    def _rule(self) -> steps.PermitsRule:
        assert self.book.permits
        return self.book.permits

    def _findings(self, *keys: str) -> dict[str, Any]:
        """A part of the plan is reviewed alone, so that an unfinished model does not hide what was submitted."""
        if self.revision is None:
            return {}
        from outfall.web.reviews.workings import standing_of

        data = self.revision.data
        return standing_of(self.dossier.matter.town, {"project": {}} | {k: data[k] for k in keys if k in data}).findings
