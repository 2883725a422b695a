"""A revision's comment letter: its details, its PDF, and issuing it."""

from typing import Any

from django import forms

from outfall.readers.errors import InputError
from outfall.review import Finding, Review
from outfall.review.report import review_pdf
from outfall.review.report_letter import outcome
from outfall.web.files.actions import store
from outfall.web.letters.sheets import letterhead
from outfall.web.reviews.judging import word_on
from outfall.web.reviews.models import IssuedLetter, Revision
from outfall.web.reviews.planfiles import plan_file
from outfall.web.reviews.plans import Data, change_plan, find_revision
from outfall.web.reviews.tables import own_changes
from outfall.web.reviews.workings import remedies_of, worked
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.canonical import digest
from outfall.web.towns.log import log
from outfall.web.towns.models import Role, Town
from outfall.web.towns.records import EditConflict, save_checked
from outfall.web.ui.fields import DateField, LineField, TextField
from outfall.web.ui.forms import Form


class LetterForm(Form):
    actor: Actor
    to = TextField(label="Addressed to", required=False, rows=4, max_length=600, help_text="As on the envelope.")
    reference = LineField(label="File number", required=False, max_length=60)
    date = DateField(label="Date of the letter", required=False, help_text="Left blank, it is the day of issue.")
    reviewer = LineField(
        label="Reviewer who signs", required=False, help_text="A draft may go without, but not an issued letter."
    )
    reviewer_title = LineField(label="Reviewer's title", required=False)
    copies = TextField(label="Copies to", required=False, rows=2, max_length=1000, help_text="One to a line.")
    remarks = TextField(label="Closing remarks", required=False, rows=4)
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, *args: Any, revision: Revision, review: Review, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.revision = revision
        project, details = review.site.plan.project, review.site.plan.letter
        self.initial = {"to": project.engineer or project.applicant, "version": revision.version}
        self.initial["reviewer"] = self.actor.user.name if self.actor.user else ""
        self.initial |= {key: "\n".join(one) if isinstance(one, tuple) else one for key, one in vars(details).items()}

    def plan(self) -> Data:
        """The revision's plan with these details."""
        details = {key: str(value) for key, value in self.cleaned_data.items() if value and key != "version"}
        return self.revision.data | {"letter": details}


def is_addressed(review: Review) -> bool:
    """With no addressee of its own, a letter goes to the project's engineer or its applicant."""
    plan = review.site.plan
    return any(text.strip() for text in (*plan.letter.to, plan.project.engineer, plan.project.applicant))


def lost_ticks(town: Town, data: Data, review: Review) -> list[Finding]:
    """The findings with a ticked suggestion that the letter leaves out. Only those with a tick are searched."""
    lost = []
    for finding in review.findings:
        ticked = set(word_on(review, finding).in_letter) - {"all"}
        if ticked and finding.status in ("fail", "judgment"):
            ticked -= {one.id for one in remedies_of(town, data, finding.id)}
        if ticked:
            lost.append(finding)
    return lost


def written(actor: Actor, data: Data, *, draft: bool = True) -> tuple[Review, bytes]:
    """The review of a plan, and its letter and report as one PDF. Raises :class:`InputError`."""
    result = worked(actor.town, data)
    if not result.review:
        raise result.fault or InputError("This plan cannot be reviewed yet.")
    try:
        return result.review, review_pdf(result.review, actor.today, letterhead(actor.town), draft=draft)
    except InputError as error:
        raise InputError(error.message, field=(error.field or "").removeprefix("letter, ")) from None


def issue(actor: Actor, revision: Revision, version: int, data: Data) -> IssuedLetter:
    """Saves ``data``, the plan seen at ``version`` with the letter's details, and keeps the letter written from it."""
    actor.require(Role.COORDINATOR)
    if not data["letter"].get("reviewer"):
        raise InputError("Name the reviewer who signs before you issue the letter.", field="reviewer")
    tables = _tables_in_force(actor.town)
    # Writing is slow, so it is done before the town is locked.
    review, pdf = written(actor, data, draft=False)
    dated = data | {"letter": {"date": actor.today.isoformat()} | data["letter"]}
    return _keep(actor, revision, version, data, pdf, plan_file(actor.town, dated), outcome(review), tables)


def _tables_in_force(town: Town) -> list[int]:
    return [one.pk for one in own_changes(town)]


@action(Role.COORDINATOR)
def _keep(
    actor: Actor, revision: Revision, version: int, data: Data, pdf: bytes, plan: str, told: str, tables: list[int]
) -> IssuedLetter:
    if (now := find_revision(actor, revision.pk).version) != version or tables != _tables_in_force(actor.town):
        cause = "The review was changed after you opened this page, so nothing was issued."
        raise EditConflict(f"{cause} Preview the letter again, then issue it.", now)
    revision = change_plan(actor, revision, version, "Changed the details of the letter.", data)
    file = store(actor, pdf, f"{revision.file_stem}-comments-{actor.today}.pdf")
    letter = IssuedLetter(town=actor.town, revision=revision, version=revision.version, file=file, plan_file=plan)
    letter.outcome, letter.issued_at, letter.issued_by = told, actor.now, actor.user
    letter.table_changes = tables
    save_checked(actor, letter)
    facts = {"sha256": file.sha256, "version": revision.version, "table_changes": tables}
    facts["kept"] = digest([plan, told])
    log(actor, "plan.letter_issued", f"Issued the comment letter on {revision}.", revision, facts)
    return letter
