"""Making a record, and releasing a public-records version."""

from hashlib import sha256

from django.shortcuts import get_object_or_404

from outfall.documents.record_pdf import render_record
from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.files.actions import write
from outfall.web.matters import journal
from outfall.web.matters.models import Matter
from outfall.web.records.assembly import assemble
from outfall.web.records.models import Record, Release
from outfall.web.records.selection import Choices, Selection
from outfall.web.records.withholding import complainants_mark
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.canonical import digest
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import save_checked


def find_record(actor: Actor, pk: int) -> Record:
    record = get_object_or_404(Record.objects.visible_to(actor).select_related("matter__place", "made_by"), pk=pk)
    record.town = record.matter.town = actor.town
    return record


def make_record(actor: Actor, matter: Matter, choices: Choices) -> Record:
    """Make the PDF and keep it. A public-records version is a preview until it is released."""
    actor.require(Role.COORDINATOR)
    selection = Selection(actor, journal.current(actor, matter, closed_too=True), choices.party)
    if choices.party and not selection.dossier.listed(choices.party):
        raise InputError("This is no longer one of the case's parties.", field="party")
    # A long record takes a while, so it is made before the town is locked.
    made = assemble(selection, choices)
    content, pages = render_record(made.record)
    record = Record(town=actor.town, matter=selection.matter, party=choices.party, made_by=actor.user)
    record.public, record.purpose, record.made_at = choices.public, choices.purpose, actor.now
    record.sha256, record.size, record.pages = sha256(content).hexdigest(), len(content), pages
    record.holds, record.report, record.entries = made.holds, made.report, len(selection.dossier.entries)
    record.choices = {"letters": sorted(choices.letters), "files": sorted(choices.files), "words": [*choices.words]}
    record.choices["everyday"] = choices.everyday
    record.complainants = complainants_mark(selection) if choices.public else ""
    return _keep(actor if actor.content else actor.once(actor.key, digest([matter, choices])), record, content)


@action(Role.COORDINATOR)
def _keep(actor: Actor, record: Record, content: bytes) -> Record:
    if record.sealing:
        raise InputError("A file was sealed while the record was being made. Make it again.")
    save_checked(actor, record)
    write(record.path, content)
    what = "a public-records version, to preview" if record.public else "the record"
    summary = f"{record.matter}: made {what} ({words.count(record.pages, 'page')})."
    log(actor, "record.made", summary, record, {"sha256": record.sha256, "size": record.size, "party": record.party})
    return record


def bar_to_release(actor: Actor, record: Record) -> str:
    """Why it cannot go out, if it cannot."""
    if not record.public:
        return "This is the full record, which names complainants. Make a public-records version."
    if record.sealing:
        return "A file in it has been sealed. Make a new version."
    matter = journal.find(actor, record.matter.going_on_id)
    if record.complainants != complainants_mark(Selection(actor, matter)):
        return "The complaints or the complainants' details have changed since it was searched. Make a new version."
    return ""


@action(Role.COORDINATOR)
def release_record(actor: Actor, record: Record, *, to: str) -> Release:
    """Nothing is made again, so what goes out is what was previewed."""
    record = find_record(actor, record.pk)
    if bar := bar_to_release(actor, record):
        raise InputError(bar)
    if not to.strip():
        raise InputError("Say who it is released to.", field="to")
    release = Release(town=actor.town, record=record, to=to.strip(), released_at=actor.now, released_by=actor.user)
    save_checked(actor, release)
    summary = words.sentence(f"{record.matter}: released a public-records version to {release.to}")
    log(actor, "record.released", summary, record, {"sha256": record.sha256, "to": release.to})
    return release
