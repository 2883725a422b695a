"""A list's life: drafted, reviewed, approved, published."""

from collections.abc import Mapping
from datetime import date

from django.http import Http404
from django.shortcuts import get_object_or_404

from outfall import documents
from outfall.law import words
from outfall.law.noncompliance import first_day
from outfall.law.schema.noncompliance import NoncomplianceRule
from outfall.readers.errors import InputError
from outfall.web.files.actions import store
from outfall.web.files.models import StoredFile
from outfall.web.noncompliance import notice
from outfall.web.noncompliance.gathering import items_of
from outfall.web.noncompliance.items import Item
from outfall.web.noncompliance.models import Publication
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action, unlocked
from outfall.web.towns.canonical import digest
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import check_text, revise, save_checked

State = Publication.State
LONGEST_REASON = 2000


def require_rule(actor: Actor) -> NoncomplianceRule:
    """A town whose rulebook has no such list has none of these pages."""
    if (rule := actor.town.rules.noncompliance) is None:
        raise Http404
    return rule


def find(actor: Actor, pk: int) -> Publication:
    require_rule(actor)
    return get_object_or_404(Publication.objects.visible_to(actor), pk=pk)


def _draft(actor: Actor, publication: Publication) -> Publication:
    if not (fresh := find(actor, publication.pk)).is_draft:
        raise InputError("This list is no longer a draft, so it cannot be changed.")
    return fresh


def _items(actor: Actor, draft: Publication) -> list[Item]:
    return unlocked(digest([draft.last_day, draft.decisions, actor.town.rulebook_id]), lambda: items_of(actor, draft))


def _first_day(actor: Actor, last_day: date) -> date:
    if last_day > actor.today:
        raise InputError("The period cannot end after today.", field="last_day")
    if last_day < (effective := actor.town.rules.ordinance.effective):
        raise InputError(f"The ordinance took effect only on {words.day(effective)}.", field="last_day")
    return first_day(require_rule(actor), last_day)


@action(Role.COORDINATOR)
def draft_list(actor: Actor, last_day: date) -> Publication:
    """Starts a draft or, since there is only ever one, gives it another period."""
    draft = Publication.objects.visible_to(actor).filter(state=State.DRAFT).first() or Publication(town=actor.town)
    draft.first_day, draft.last_day = _first_day(actor, last_day), last_day
    save_checked(actor, draft)
    log(actor, "noncompliance.drafted", f"Drafted the list of significant noncompliance for {draft}.", draft)
    return draft


@action(Role.INSPECTOR)
def decide(actor: Actor, publication: Publication, choices: Mapping[str, tuple[bool, str]]) -> Publication:
    """``choices`` say, by an item's key, whether it is kept and why. Other items stay as they were."""
    draft = _draft(actor, publication)
    items = {one.key: one for one in _items(actor, draft)}
    for key, (keep, reason) in choices.items():
        if (item := items.get(key)) is None:
            raise InputError("The record changed after you opened this page. Look over the evidence, then save again.")
        check_text(reason, LONGEST_REASON, f"reason-{key}")
        if not keep and not reason.strip():
            raise InputError(f"Say why {item.name} is left out.", field=f"reason-{key}")
        who = actor.user.name if actor.user else ""
        draft.decisions[key] = {"keep": keep, "reason": reason, "by": who, "on": words.day(actor.today)}
        said = f"{'Kept' if keep else 'Left out'} {item.name} ({item.cite}) in the list for {draft}."
        log(actor, "noncompliance.decided", said, draft, {"item": key, "keep": keep, "reason": reason})
    save_checked(actor, draft)
    return draft


def fingerprint(publication: Publication, items: list[Item]) -> str:
    return digest([publication.last_day, [one.frozen() for one in items]])


@action(Role.COORDINATOR)
def approve(actor: Actor, publication: Publication, *, seen: str, paper: str) -> Publication:
    """Freezes the list whose fingerprint was ``seen``, and keeps its notice."""
    # python-docx is slow to load, and few pages need it.
    from outfall.documents.word import render_word

    draft = _draft(actor, publication)
    items = _items(actor, draft)
    if waiting := [one.name for one in items if one.decision is None]:
        raise InputError(f"Still to be kept or left out: {words.listing(dict.fromkeys(waiting))}.")
    if seen != fingerprint(draft, items):
        raise InputError("The list changed after you opened this page, so it was not approved. Read it again.")
    letter = notice.document(actor, require_rule(actor), draft, items, paper)
    name = f"Significant noncompliance through {draft.last_day}"
    pdf, word = unlocked("notice", lambda: (documents.render_letter(letter), render_word(letter)))
    draft.pdf, draft.word = store(actor, pdf, f"{name}.pdf"), store(actor, word, f"{name}.docx")
    draft.state, draft.approved_at, draft.approved_by = State.APPROVED, actor.now, actor.user
    draft.items, draft.paper = [one.frozen() for one in items], paper
    save_checked(actor, draft)
    facts = {"sha256": draft.pdf.sha256, "list": seen, "rulebook": actor.town.rulebook_id}
    log(actor, "noncompliance.approved", f"Approved the list of significant noncompliance for {draft}.", draft, facts)
    return draft


@action(Role.COORDINATOR)
def withdraw(actor: Actor, publication: Publication, reason: str) -> Publication:
    """An approved list stays on file as it was. A new draft takes over its decisions."""
    if (old := find(actor, publication.pk)).state != State.APPROVED:
        raise InputError("Only a list that is approved and not yet published can be withdrawn.")
    old.state, old.withdrawn_because = State.WITHDRAWN, reason
    save_checked(actor, old)
    log(actor, "noncompliance.withdrawn", f"Withdrew the list for {old}.", old, {"reason": reason})
    draft = Publication.objects.visible_to(actor).filter(state=State.DRAFT).first() or draft_list(actor, old.last_day)
    draft.decisions = old.decisions | draft.decisions
    save_checked(actor, draft)
    return draft


@action(Role.COORDINATOR)
def record_publication(
    actor: Actor,
    publication: Publication,
    *,
    version: int,
    paper: str,
    published_on: date,
    tear_sheet: StoredFile | None = None,
) -> Publication:
    """Also corrects what was recorded, as when the tear sheet comes later."""
    if (found := find(actor, publication.pk)).state not in (State.APPROVED, State.PUBLISHED):
        raise InputError("Only an approved list can be recorded as published.")
    if published_on > actor.today:
        raise InputError("Record it once it has been printed. This day is still to come.", field="published_on")
    earliest = found.approved_at.astimezone(actor.town.zone).date() if found.approved_at else found.last_day
    if published_on < earliest:
        what = "the list was approved" if found.approved_at else "its period ended"
        raise InputError(f"This is before {what}, on {words.day(earliest)}.", field="published_on")
    facts = {"state": State.PUBLISHED, "paper": paper, "published_on": published_on, "tear_sheet": tear_sheet}
    if changes := revise(actor, found, version, facts):
        said = f"Recorded that the list for {found} was published in {paper} on {words.day(published_on)}."
        log(actor, "noncompliance.published", said, found, {"changes": changes})
    return found


@action(Role.COORDINATOR)
def record_earlier(
    actor: Actor, *, last_day: date, paper: str, published_on: date, tear_sheet: StoredFile | None = None
) -> Publication:
    """A list that was drawn up without Outfall, from which the next one's date is counted."""
    row = Publication(town=actor.town, state=State.APPROVED, first_day=_first_day(actor, last_day), last_day=last_day)
    save_checked(actor, row)
    return record_publication(actor, row, version=1, paper=paper, published_on=published_on, tear_sheet=tear_sheet)
