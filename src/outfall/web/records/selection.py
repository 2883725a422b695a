"""Which of a case's entries, letters and files a record can draw on."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from uuid import UUID

from django.db.models import prefetch_related_objects

from outfall.documents.record_withholding import WITHHELD
from outfall.law import words
from outfall.law.schema.spills import REPORTED
from outfall.web.complaints.models import ATTACHED
from outfall.web.files.models import StoredFile
from outfall.web.letters.models import Issue, SignedCopy
from outfall.web.matters import layout
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Complainant, Entry, Matter, Party
from outfall.web.towns.access import Actor


@dataclass(frozen=True)
class Choices:
    public: bool = False
    party: Party | None = None
    purpose: str = ""
    letters: Collection[str] = ()
    """The letters to others that go in, by the ``origin`` of their steps."""
    files: Collection[int] = ()
    """For the public, the pictures and PDFs that go in."""
    words: Sequence[str] = ()
    """For the public, further words to withhold."""
    everyday: bool = False
    """Whether a complainant's name is also an everyday word, to be left where it is in small letters."""


@dataclass(frozen=True)
class Attachment:
    file: StoredFile
    entry: Entry
    stands: bool
    """Whether its entry does."""
    signs: Issue | None
    """The letter of which it is a signed scan."""
    from_complainant: bool


class Selection:
    """A case as it bears on one party, or on all. It has its own copy of the entries, which it may blank out."""

    def __init__(self, actor: Actor, matter: Matter, party: Party | None = None) -> None:
        self.actor, self.matter, self.party = actor, matter, party
        self.dossier = Dossier.load(matter)
        self.book = self.dossier.book
        self.held_back: set[UUID] = set()
        prefetch_related_objects(self.dossier.entries, "files")

    def hold_back(self, included: Collection[str]) -> None:
        """Blank out what letters to others say, before a docket's working can quote it."""
        self.held_back = {entry.origin for entry in self.to_others if str(entry.origin) not in included}
        for entry in self.dossier.entries:
            if entry.origin in self.held_back:
                entry.note, entry.reason = entry.note and WITHHELD, entry.reason and WITHHELD
                fields = self.book.events[entry.name].fields if entry.kind == Entry.Kind.STEP else {}
                entry.values |= {key: WITHHELD for key in entry.values if key in fields and fields[key].type == "text"}

    @cached_property
    def sides(self) -> list[layout.Side]:
        return [side for side in layout.sides(self.actor, self.dossier) if self.concerns(side.party)]

    @cached_property
    def lines(self) -> list[layout.Line]:
        """The timeline, earliest first."""
        findings = [finding for side in self.sides for finding in (*side.findings, *side.redone)]
        kept = {entry.pk for entry in self.entries}
        return [one for one in layout.timeline(self.actor, self.dossier, findings)[::-1] if one.entry.pk in kept]

    @cached_property
    def entries(self) -> list[Entry]:
        def whose(entry: Entry) -> Party | None:
            return self._scans[entry.pk].letter.party if entry.pk in self._scans else self.dossier.party_of(entry)

        own = (entry for entry in self.dossier.entries if self.concerns(whose(entry)))
        return sorted(own, key=lambda entry: entry.happened_on)

    @cached_property
    def issues(self) -> dict[UUID, Issue]:
        """The issued letters, by the ``origin`` of their steps."""
        found = Issue.objects.filter(letter__matter__in=self.dossier.family).order_by("pk")
        return {one.entry.origin: one for one in found.select_related("entry", "file", "letter__party__person")}

    @cached_property
    def to_others(self) -> list[Entry]:
        """The first entry of each letter to someone other than a party, whether it was written here or on paper."""
        return [entry for entry in self.entries if entry.pk == entry.origin and self._is_to_another(entry)]

    @cached_property
    def complaints(self) -> set[int]:
        """The cases whose opening words are, or may be, a complainant's."""
        named = Complainant.objects.filter(matter__in=self.dossier.family)
        official = (Matter.Source.STAFF, Matter.Source.REFERRAL)
        return {one.pk for one in self.dossier.family if one.source not in official} | {one.matter_id for one in named}

    def tells_complaint(self, entry: Entry) -> bool:
        """Whether its note is what a caller said. A spill can be reported on a case that is already open."""
        if entry.kind == Entry.Kind.STEP:
            return entry.name == REPORTED and bool(entry.note)
        return entry.name == "opened" and entry.matter_id in self.complaints

    @cached_property
    def attachments(self) -> list[Attachment]:
        """Each content once, under an entry that stands if it has one. Issued letters are not attachments."""
        issued = {issue.file.sha256 for issue in self.issues.values()}
        opening = (one for one in self.dossier.entries if one.name == "opened" and one.matter_id in self.complaints)
        joined = (one for one in self.dossier.entries if (one.kind, one.name) == (Entry.Kind.NOTE, ATTACHED))
        sent = {file.sha256 for entry in (*opening, *joined) for file in entry.files.all()}
        found: dict[str, Attachment] = {}
        for entry in self.entries:
            scan, stands = self._scans.get(entry.pk), entry.pk not in self.dossier.superseded
            signs = next((one for one in self.issues.values() if scan and one.letter_id == scan.letter_id), None)
            for file in scan.files if scan else sorted(entry.files.all(), key=lambda file: file.pk):
                known = found.get(file.sha256)
                if file.sha256 not in issued and (not known or (stands and (signs or not known.stands))):
                    found.pop(file.sha256, None)
                    found[file.sha256] = Attachment(file, entry, stands, signs, file.sha256 in sent)
        return list(found.values())

    def concerns(self, party: Party | None) -> bool:
        return self.party is None or party is None or self.dossier.same_party(party, self.party)

    def when(self, moment: date) -> str:
        return words.when(moment.astimezone(self.book.zone) if isinstance(moment, datetime) else moment)

    def recorded(self, entry: Entry) -> str:
        """``by Ines Ironwood on Mon, Mar 2, 2026, 10:00 a.m.``"""
        return f"{f'by {entry.recorded_by} ' if entry.recorded_by else ''}on {self.when(entry.recorded_at)}"

    @cached_property
    def _scans(self) -> dict[UUID, SignedCopy]:
        found = SignedCopy.objects.filter(letter__matter__in=self.dossier.family)
        return {scan.entry_id: scan for scan in found.select_related("entry", "letter__party")}

    def _is_to_another(self, entry: Entry) -> bool:
        if issue := self.issues.get(entry.origin):
            rule = self.book.letters.get(issue.letter.kind) or issue.rulebook.rules.letters[issue.letter.kind]
            return bool(rule.to)
        kinds = layout.letters_for(self.book, entry.name, entry.values) if entry.kind == Entry.Kind.STEP else []
        return bool(kinds) and all(self.book.letters[kind].to for kind in kinds)
