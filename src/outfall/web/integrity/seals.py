"""For each kind of record that is written once, what the log sealed of it. A fact that it lacks is not compared."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from django.db.models import F, QuerySet

from outfall.law import words
from outfall.readers.text import printable
from outfall.web.fieldwork.models import Visit
from outfall.web.files.models import StoredFile
from outfall.web.letters.models import Issue, Letter
from outfall.web.matters.models import Entry
from outfall.web.noncompliance.models import Publication
from outfall.web.portal.models import Arrival
from outfall.web.records.models import Record
from outfall.web.reports.models import Filing
from outfall.web.reviews.models import IssuedLetter
from outfall.web.towns.canonical import digest

Body = dict[str, Any]
"""A log entry as it was hashed, with its ``place`` among those of its kind on its subject, from 1."""
Facts = list[tuple[str, object, object]]
"""What a clerk calls each, what the row says, and what the log says."""
UNSEALED = object()


@dataclass(frozen=True)
class Seal:
    rows: Callable[[], QuerySet[Any]]
    logged_as: tuple[str, ...]
    subject: str
    """The model that those log entries are about."""
    column: str
    """The row's column that holds the subject's key."""
    called: Callable[[Any], str]
    facts: Callable[[Any, Body], Facts]
    key: str = ""
    """Where the log has the row's own key. Without that, rows and entries are paired in order."""


def _columns(row: Any, body: Body, **labels: str) -> Facts:
    return [(label, getattr(row, name), body["data"].get(name, UNSEALED)) for name, label in labels.items()]


def _points_to(key: object, logged: str | None) -> tuple[object, object]:
    return key and str(key), logged and logged.partition(":")[2]


def _hashes(files: Any, logged: list[str]) -> tuple[object, object]:
    return {file.sha256 for file in files.all()}, set(logged)


def _made(moment: object, user: Any, body: Body) -> Facts:
    """An account is known by its address or its name, since either may have changed since."""
    named = (user.email == body["account"] or body["who"].partition(" (by ")[0] == user.name) if user else None
    logged = True if body["account"] else None
    return [("when it was recorded", moment, body["at"]), ("who recorded it", named, logged)]


def _entry(entry: Entry, body: Body) -> Facts:
    data, (case, _, told) = body["data"], body["summary"].partition(": ")
    title = printable(words.lower_first(entry.title))
    titled = told in (title, f"{title}.") or (told.startswith(f"{title} (") and told.endswith(")."))
    dates = {"happened_on": "the date", "happened_at": "the time", "history": "whether it came from paper"}
    texts = {"values": "the details", "note": "the note", "reason": "the reason"}
    return [
        ("the case number", entry.matter.number, case.rpartition(" ")[2]),
        ("its place in the case", entry.number, body["place"]),
        ("the kind of entry", f"matter.{entry.kind}", body["action"]),
        ("the title", titled, True),
        *_columns(entry, body, name="the step", answers="what it answers", **dates, **texts),
        ("the party", *_points_to(entry.party_id, data["party"])),
        ("what it corrects", *_points_to(entry.supersedes_id, data["supersedes"])),
        ("what it corrects", entry.origin, entry.supersedes.origin if entry.supersedes else entry.pk),
        ("the attached files", *_hashes(entry.files, data["files"])),
        *_made(entry.recorded_at, entry.recorded_by, body),
    ]


def _issue(issue: Issue, body: Body) -> Facts:
    data, letter = body["data"], issue.letter
    return [
        ("the PDF", issue.file.sha256, data["sha256"]),
        ("the wording and deadlines kept with it", sha256(issue.record.encode()).hexdigest(), data["record"]),
        ("the rulebook", issue.rulebook_id, data["rulebook"]),
        ("its entry on the case", issue.entry_id, data["entry"]),
        ("the case", letter.matter_id, issue.entry.matter_id),
        ("whether it is issued", letter.state, Letter.State.ISSUED),
    ]


def _file(file: Any, body: Body) -> Facts:
    named = ("the name", printable(f"Stored the file {file.true_name}."), body["summary"])
    return [named, *_columns(file, body, sha256="the hash", size="the size")]


def _record(record: Record, body: Body) -> Facts:
    public = ("whether it is the public version", record.public, "public-records version" in body["summary"])
    return [public, *_columns(record, body, sha256="the hash", size="the size")]


def _comments(letter: IssuedLetter, body: Body) -> Facts:
    return [
        ("the PDF", letter.file.sha256, body["data"]["sha256"]),
        ("the plan or the outcome", digest([letter.plan_file, letter.outcome]), body["data"].get("kept", UNSEALED)),
        *_columns(letter, body, version="the version of the plan", table_changes="the treatment tables"),
        *_made(letter.issued_at, letter.issued_by, body),
    ]


def _filing(filing: Filing, body: Body) -> Facts:
    files = {end: getattr(filing, end).sha256 for end in body["data"]["files"]}
    kept = digest([filing.report, dict(filing.lists.values_list("question", "rows"))])
    return [
        ("the files", files, body["data"]["files"]),
        ("the figures or their lists", kept, body["data"].get("kept", UNSEALED)),
        *_columns(filing, body, reason="the reason"),
        *_made(filing.filed_at, filing.filed_by, body),
    ]


def _visit(visit: Visit, body: Body) -> Facts:
    data, position = body["data"], "the position"
    return [
        *_columns(visit, body, at="the time", place="the place", lon=position, lat=position),
        *_columns(visit, body, answers="the answers", notes="the notes", reason="the reason"),
        ("the structure", *_points_to(visit.asset_id, data["asset"])),
        ("what it corrects", *_points_to(visit.supersedes_id, data["supersedes"])),
        ("whether it is struck out", visit.struck, body["action"] == "visit.struck"),
        ("the photos", *_hashes(visit.photos, data["photos"])),
        *_made(visit.recorded_at, visit.recorded_by, body),
    ]


SEALS = (
    Seal(
        lambda: Entry.objects.select_related("supersedes").prefetch_related("files", "matter", "recorded_by"),
        tuple(f"matter.{kind}" for kind in Entry.Kind.values),
        "matters.matter",
        "matter",
        lambda entry: f"{entry.matter}: entry {entry.number} (“{entry.title}”)",
        _entry,
        key="entry",
    ),
    Seal(
        lambda: Issue.objects.select_related("file", "letter", "entry"),
        ("letter.issued",),
        "letters.letter",
        "letter",
        lambda issue: f"{issue.letter.matter}: the issued {words.lower_first(str(issue.letter))}",
        _issue,
    ),
    Seal(
        lambda: StoredFile.objects.annotate(true_name=F("name")),
        ("file.stored",),
        "files.storedfile",
        "pk",
        lambda file: f"The record of the file “{file}”",
        _file,
    ),
    Seal(
        lambda: Record.objects.defer("report", "choices"),
        ("record.made",),
        "records.record",
        "pk",
        lambda record: f"{record.matter}: the {words.lower_first(str(record))}",
        _record,
    ),
    Seal(
        lambda: IssuedLetter.objects.select_related("file", "issued_by"),
        ("plan.letter_issued",),
        "reviews.revision",
        "revision",
        lambda letter: f"The comment letter on {letter.revision}",
        _comments,
    ),
    Seal(
        Filing.objects.all,
        ("report.filed",),
        "reports.filing",
        "pk",
        lambda filing: f"The annual report filed for {filing.first_day:%Y}",
        _filing,
    ),
    Seal(
        lambda: Publication.objects.exclude(pdf=None),
        ("noncompliance.approved",),
        "noncompliance.publication",
        "pk",
        lambda listed: f"The notice of significant noncompliance for {listed}",
        lambda listed, body: [("the PDF", listed.pdf.sha256, body["data"]["sha256"])],
    ),
    Seal(
        lambda: Arrival.objects.prefetch_related("files"),
        ("arrival.received",),
        "portal.arrival",
        "pk",
        lambda arrival: f"{arrival.link.matter}: what was sent in as “{arrival.label}”",
        lambda arrival, body: [
            ("the files", *_hashes(arrival.files, body["data"]["files"])),
            ("when it arrived", arrival.arrived_at, body["at"]),
            ("the message", _sent(arrival, body), body["data"]["fingerprint"]),
        ],
    ),
    Seal(
        lambda: Visit.objects.prefetch_related("photos", "recorded_by"),
        ("visit.recorded", "visit.corrected", "visit.struck"),
        "fieldwork.visit",
        "pk",
        lambda visit: f"The visit of {words.day(visit.day)} ({visit})",
        _visit,
    ),
)


def _sent(arrival: Arrival, body: Body) -> str:
    return digest([arrival.event, arrival.sender, arrival.title, arrival.message, sorted(body["data"]["files"])])
