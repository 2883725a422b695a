"""A rulebook that staff wrote: keeping its files, and making it this town's or a new town's."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from typing import Any

from django.core.exceptions import PermissionDenied
from django.core.files.storage import default_storage

from outfall import law
from outfall.law.checking import bundles, copies
from outfall.law.checking.check import check_rulebook
from outfall.law.checking.findings import Checked
from outfall.law.fingerprints import fingerprint
from outfall.law.rulebooks import SHIPPED, find_rulebook
from outfall.readers.errors import InputError
from outfall.web.files.actions import store
from outfall.web.files.models import StoredFile
from outfall.web.matters.dockets import Law
from outfall.web.matters.models import Matter
from outfall.web.matters.staleness import mark_stale
from outfall.web.rules.actions import Proposal, hold_to
from outfall.web.rules.updates import LOADED, check_readable, own_loading, shipped_key, with_own_amendments
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action, unlocked
from outfall.web.towns.actions import add_town, store_rulebook
from outfall.web.towns.log import log
from outfall.web.towns.models import Membership, Role, Town

ZIP_NAME = "rulebook.zip"


@dataclass(frozen=True)
class Candidate:
    """A rulebook that has been checked, and is not yet anyone's."""

    content: bytes
    """Its files, zipped."""
    checked: Checked
    data: dict[str, Any]
    """Empty if it has errors."""

    @property
    def id(self) -> str:
        return str(self.data["id"])


def examine(files: copies.Files) -> Candidate:
    return _examine(bundles.zipped(files, "rulebook"))


@lru_cache(maxsize=4)
def _examine(content: bytes) -> Candidate:
    with bundles.unpacked(bundles.read_bundle([(ZIP_NAME, content)])) as folder:
        checked = check_rulebook(folder)
        return Candidate(content, checked, {} if checked.errors else law.read_rulebook(folder))


def keep(actor: Actor, candidate: Candidate) -> StoredFile:
    actor.require(Role.ADMINISTRATOR)
    return store(actor, candidate.content, ZIP_NAME)


def examine_kept(file: StoredFile) -> Candidate:
    return _examine(_content(file))


def _content(file: StoredFile) -> bytes:
    if file.size > bundles.MAX_BYTES:
        raise InputError(bundles.TOO_LARGE)
    with default_storage.open(file.path) as stored:
        return bytes(stored.read())


def _sound(candidate: Candidate) -> dict[str, Any]:
    if candidate.checked.errors:
        raise InputError("This rulebook has errors. Correct them, and load it again.")
    return candidate.data


def propose_replacement(actor: Actor, candidate: Candidate) -> Proposal:
    """Refuses another town's rulebook, and one under which anything on record could not be read."""
    town, data = actor.town, with_own_amendments(actor.town, _sound(candidate))
    if candidate.id != town.slug:
        raise InputError(f"Its id is {candidate.id}. To replace this town's rulebook, give it id: {town.slug}.")
    try:
        book = law.parse_rulebook(data)
    except InputError as error:
        raise InputError(f"It cannot be used: one of the town's amendments does not fit it. {error}") from None
    check_readable(actor, book, "It cannot be used: it has")
    return Proposal(replace(Law.of(town), rulebook=book.on(actor.today)))


@action(Role.ADMINISTRATOR)
def replace_rulebook(actor: Actor, file: StoredFile, *, seen: str | None = None) -> None:
    """Issued letters keep the rulebook that they were written from."""
    town, candidate = actor.town, unlocked("examined", lambda: examine_kept(file))
    proposal = propose_replacement(actor, candidate)
    hold_to(actor, proposal, seen)
    old, town.rulebook = town.rulebook_id, store_rulebook(with_own_amendments(town, candidate.data))
    town.name = proposal.law.rulebook.town.name
    town.save(update_fields=["rulebook", "name"])
    mark_stale(Matter.objects.visible_to(actor))
    data = {"old": old, "new": town.rulebook_id, "files": file.sha256, "shipped": shipped_key(town)}
    log(actor, LOADED, "Replaced the rulebook.", data=data)


@action(Role.ADMINISTRATOR)
def start_town(actor: Actor, file: StoredFile) -> Town:
    """Whoever starts it is its first administrator."""
    if actor.user is None or not actor.runs_every_town:
        raise PermissionDenied("Only an administrator of every town here can add another.")
    candidate = unlocked("examined", lambda: examine_kept(file))
    town, is_new = add_town(_sound(candidate), actor.now)
    if not is_new:
        raise InputError(f"{town.name} already has the id {town.slug}. Load it there, or give it another id.")
    Membership.objects.create(town=town, user=actor.user, role=Role.ADMINISTRATOR)
    there = Actor.of(actor.user, town, actor.now)
    data = {"new": town.rulebook_id, "files": keep(there, candidate).sha256, "shipped": shipped_key(town)}
    log(there, LOADED, "Loaded the rulebook, and became the first administrator.", data=data)
    log(actor, "town.started", f"Set up {town.name} as another town.", data={"town": town.slug})
    return town


def note_own_rulebook(town: Town, path: str, now: datetime) -> None:
    """A new town's own rulebook keeps its files, and a shipped one of the same id is no update to it."""
    if town.rulebook_id != shipped_key(town):
        actor = Actor.local(town, now)
        file = store(actor, bundles.zipped(copies.files_of(find_rulebook(path)), "rulebook"), ZIP_NAME)
        data = {"new": town.rulebook_id, "files": file.sha256, "shipped": shipped_key(town)}
        log(actor, LOADED, "Loaded the town's own rulebook.", data=data)


def editable(actor: Actor) -> copies.Files:
    """The town's rulebook as it was written, with its comments and scenarios, while those files still give it."""
    town = actor.town
    stored = json.loads(town.rulebook.content)
    with suppress(InputError), bundles.unpacked(_as_written(actor)) as folder:
        data = law.read_rulebook(folder)
        if fingerprint(with_own_amendments(town, data)) == town.rulebook_id:
            given = data.get("amendments") or {}
            since = {name: one for name, one in (stored.get("amendments") or {}).items() if name not in given}
            added = copies.files_from({"amendments": since})["amendments.yaml"] if since else ""
            files = copies.files_of(folder)
            return files | {f"amendments-{town.rulebook_id[:6]}.yaml": added} if added else files
    return copies.files_from(stored)


def _as_written(actor: Actor) -> copies.Files:
    if last := own_loading(actor):
        kept = StoredFile.objects.visible_to(actor).filter(sha256=last.data["files"], sealing=None)
        return next((bundles.read_bundle([(ZIP_NAME, _content(file))]) for file in kept), {})
    return copies.files_of(SHIPPED / actor.town.slug) if actor.town.slug in law.shipped_rulebooks() else {}
