"""Sealing a misfiled attachment, and undoing that."""

from django.db.models import QuerySet

from outfall.readers.errors import InputError
from outfall.web.files.models import Sealing, StoredFile
from outfall.web.files.sealing import index_sealings
from outfall.web.letters.models import Issue
from outfall.web.matters import journal
from outfall.web.matters.models import Entry, Matter
from outfall.web.records.models import Record
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import check_text, save_checked


@action(Role.ADMINISTRATOR)
def seal_file(actor: Actor, file: StoredFile, *, reason: str) -> Sealing:
    """Close these bytes to everyone, on every case and under every name, with the records that show them."""
    _check_reason(reason)
    if bar := bar_to_sealing(actor, file):
        raise InputError(bar)
    names = StoredFile.objects.visible_to(actor).filter(sha256=file.sha256).values_list("name", flat=True)
    if any("." in name and name.casefold() in reason.casefold() for name in names):
        raise InputError("Leave the file's name out of the reason, which everyone can read.", field="reason")
    sealing = Sealing(town=actor.town, sha256=file.sha256, reason=reason, sealed_at=actor.now, sealed_by=actor.user)
    sealing.copies = [record.sha256 for record in records_with(actor, file)]
    _change(actor, sealing, "sealed", reason)
    return sealing


@action(Role.ADMINISTRATOR)
def unseal_file(actor: Actor, file: StoredFile, *, reason: str) -> Sealing:
    _check_reason(reason)
    sealing = Sealing.objects.visible_to(actor).filter(sha256=file.sha256, lifted_at=None).first()
    if sealing is None:
        raise InputError("This file is not sealed.")
    sealing.lifted_at = actor.now
    _change(actor, sealing, "unsealed", reason)
    return sealing


def bar_to_sealing(actor: Actor, file: StoredFile) -> str:
    """Why it cannot be sealed, if it cannot."""
    if file.sha256 in Sealing.in_force(actor.town.pk):
        return "This file is sealed already."
    if Issue.objects.visible_to(actor).filter(file__sha256=file.sha256).exists():
        return "This is a letter as it was issued, not an attachment. Strike out its entry if it was a mistake."
    if Record.objects.visible_to(actor).filter(sha256=file.sha256).exists():
        return "This is a record made in Outfall. Seal the file in it that was misfiled, and the record closes too."
    if actor.town.seal and actor.town.seal.sha256 == file.sha256:
        return "This picture is also on the town's letterhead. Change the letterhead first."
    if file.town_id != actor.town.pk or not cases_with(actor, file.sha256).exists():
        return "This file is not attached to any of the town's cases."
    return ""


def cases_with(actor: Actor, sha256: str) -> QuerySet[Matter]:
    return Matter.objects.visible_to(actor).filter(entries__files__sha256=sha256).distinct()


def records_with(actor: Actor, file: StoredFile) -> list[Record]:
    """Those that show it, or show an earlier record that does and was attached to a case."""
    hashes, found = {file.sha256}, []
    for record in Record.objects.visible_to(actor).defer("report", "choices").iterator():
        if not hashes.isdisjoint(record.holds):
            hashes.add(record.sha256)
            found.append(record)
    return found


def _check_reason(reason: str) -> None:
    check_text(reason, 2000, "reason")
    if not reason.strip():
        raise InputError("Give the reason.", field="reason")


def _change(actor: Actor, sealing: Sealing, done: str, reason: str) -> None:
    save_checked(actor, sealing)
    index_sealings(actor.town)
    facts = {"Reason": reason, "SHA-256": sealing.sha256}
    shown = [{"field": "", "label": label, "old": "", "new": text} for label, text in facts.items()]
    log(actor, f"file.{done}", f"{done.title()} an attachment.", sealing, {"changes": shown})
    for found in cases_with(actor, sealing.sha256):
        matter = journal.find(actor, found.pk)
        note = "\n".join(f"{label}: {text}" for label, text in facts.items())
        journal.append(actor, matter, Entry.Kind.CHANGE, f"Attachment {done}", name=done, note=note)
        journal.settle(actor, matter, legal=False)
