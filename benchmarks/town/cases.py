"""The town's cases. Each story is played once through Outfall's own actions, and its rows are copied to other weeks."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from random import Random
from typing import Any
from uuid import UUID

from django.db import transaction
from django.urls import reverse

from benchmarks.town import words
from benchmarks.town.rows import Row, Tables
from benchmarks.town.streets import YEARS
from outfall.law.words import lower_first, sentence
from outfall.web.accounts.models import User
from outfall.web.demo.build import Story
from outfall.web.files.models import StoredFile
from outfall.web.letters.models import Issue, Letter
from outfall.web.matters.models import Complainant, Entry, Matter, Party
from outfall.web.matters.staleness import LONG_AGO
from outfall.web.places.models import Person

PLAYED_ON = datetime(2025, 3, 3, 17, tzinfo=UTC)
STALLED_SHARE, STALLED_WEEKS = 0.05, 78
"""Of the cases of the last year and a half, so many were left part way, and fall overdue."""
LETTER_WEEKS = 52
"""Older cases keep a letter's step and PDF, without the record of how it was written."""
_DAY = re.compile(r"\b20(2[5-9])-\d\d-\d\d")


@dataclass(frozen=True)
class Played:
    share: int
    matter: Row
    parties: list[Row]
    entries: list[Row]
    letters: dict[UUID, tuple[Row, Row]]
    """Each letter and its issue, by its entry."""


def play(script: Row) -> tuple[list[Played], list[Row]]:
    """Gives the stories' rows and their files. Only the files' bytes stay behind."""
    shares = {key: int(case.pop("share")) for key, case in script["cases"].items()}
    with transaction.atomic():
        story = Story(script, PLAYED_ON, User.objects.create(email="player@example.org", name="Player"))
        story.play()
        played = [_rows(matter, shares[key]) for key, matter in story.cases.items()]
        files = list(StoredFile.objects.filter(town=story.town).values())
        transaction.set_rollback(True)
    return played, files


def _rows(matter: Matter, share: int) -> Played:
    entries = list(matter.entries.order_by("number").values())
    for entry in entries:
        entry["files"] = list(Entry.objects.get(pk=entry["id"]).files.values_list("pk", "sha256"))
    issues = Issue.objects.filter(letter__matter=matter).values()
    letters = {one["entry_id"]: (Letter.objects.values().get(pk=one["letter_id"]), one) for one in issues}
    parties = list(matter.parties.values("id", "role", "person__name", "person__kind"))
    return Played(share, Matter.objects.values().get(pk=matter.pk), parties, entries, letters)


def _without(row: Row, *names: str) -> Row:
    return {name: value for name, value in row.items() if name not in ("id", "town_id", *names)}


class Copier:
    def __init__(self, tables: Tables, random: Random, now: datetime, places: list[Row], staff: list[User]) -> None:
        self.tables, self.random, self.now, self.places, self.staff = tables, random, now, places, staff
        self.zone, self.serials = tables.town.zone, Counter[int]()
        self.businesses = [
            tables.add(Person, name=words.business(random), kind="business", mailing_address=place["address"])
            for place in places[::8]
        ]
        self.cases_url = reverse("matters:list", args=[tables.town.slug])

    def copy(self, stories: list[Played], files: list[Row], matters: int, entries: int) -> None:
        """Notes make up the number of ``entries``."""
        self.files = {one["id"]: self._file(one) for one in files}
        chosen = self.random.choices(stories, [story.share for story in stories], k=matters)
        plans = sorted(map(self._plan, chosen), key=lambda plan: plan[0].entries[0]["recorded_at"] + plan[1])
        notes = Counter(self.random.choices(range(matters), k=entries - sum(kept for _, _, kept in plans)))
        for number, (story, shift, kept) in enumerate(plans):
            self._case(story, shift, story.entries[:kept], notes[number])

    def _file(self, file: Row) -> int:
        key, said = self.tables.add(StoredFile, **_without(file))["id"], f"Stored the file {file['name']}."
        data = {"sha256": file["sha256"], "size": file["size"]}
        self.tables.log(self.staff[0], self.now, "file.stored", said, f"files.storedfile:{key}", "", data)
        return key

    def _plan(self, story: Played) -> tuple[Played, timedelta, int]:
        """How far the story is moved, and how many of its entries have been made by now."""
        until, weeks_ago = self.now - timedelta(hours=2), self.random.randrange(52 * YEARS)
        if weeks_ago > STALLED_WEEKS:  # So that fewer dockets differ.
            weeks_ago -= (weeks_ago + len(story.entries)) % 4
        shift = timedelta(weeks=(until - story.entries[0]["recorded_at"]).days // 7 - weeks_ago)
        if weeks_ago < STALLED_WEEKS and self.random.random() < STALLED_SHARE:
            until = min(until, self.random.choice(story.entries[:-1])["recorded_at"] + shift)
        return story, shift, sum(entry["recorded_at"] + shift <= until for entry in story.entries)

    def _case(self, story: Played, shift: timedelta, entries: list[Row], notes: int) -> None:
        random, tables = self.random, self.tables
        place, user, summary = random.choice(self.places), random.choice(self.staff), words.summary(random)
        opened_on, done = story.matter["opened_on"] + shift, {entry["name"] for entry in entries}
        self.serials[opened_on.year] += 1
        facts = {name: story.matter[name] for name in ("kind", "source")}
        facts |= {"year": opened_on.year, "serial": self.serials[opened_on.year], "opened_on": opened_on}
        if "closed" in done:
            facts |= {"closed_on": story.matter["closed_on"] + shift, "outcome": story.matter["outcome"]}
        if "planned" in done:
            facts |= {"follow_up_on": story.matter["follow_up_on"] + shift, "follow_up": story.matter["follow_up"]}
        facts |= {
            "summary": summary,
            "place_id": place["id"],
            "assignee_id": user.pk if random.random() < 0.9 else None,
        }
        matter = tables.add(Matter, version=len(entries), stale_at=LONG_AGO, **facts)
        if matter["source"] == "complaint" and matter["kind"] == "case" and random.random() < 0.7:
            tables.add(Complainant, matter_id=matter["id"], name=words.person(random), phone=words.phone(random))
        swaps = {"Stand-in Place": place["address"], "Stand-in summary.": summary}
        swaps["0000 0000 0000 0000 0000"] = words.tracking(random)
        parties: dict[int | None, Row] = {}
        for party in story.parties:
            if any(entry["party_id"] == party["id"] for entry in entries):
                person = random.choice(self.businesses) if party["person__kind"] == "business" else place["owner"]
                row = tables.add(Party, matter_id=matter["id"], person_id=person["id"], role=party["role"])
                parties[party["id"]], swaps[party["person__name"]] = row | {"name": person["name"]}, person["name"]
        entries = list(entries)
        for _ in range(notes):
            before = entries[at := random.randrange(len(entries))]
            moment = before["recorded_at"]
            note = {"kind": "note", "name": "", "title": "Note", "note": words.note(random), "values": {}, "files": []}
            note |= {"id": self._key(), "party_id": None, "answers": None, "reason": "", "happened_at": moment}
            entries.insert(at + 1, before | note | {"happened_on": moment.astimezone(self.zone).date()})
        keys = {entry["id"]: self._key() for entry in entries}
        swaps |= {str(old): str(keys[old]) for old in keys.keys() & {entry["origin"] for entry in entries}}
        for number, entry in enumerate(entries, 1):
            own = {"id": keys[entry["id"]], "origin": keys[entry["id"]], "answers": keys.get(entry["answers"])}
            party = parties.get(entry["party_id"])
            row = self._entry(matter, party, user, entry | own | {"number": number}, shift, swaps)
            if entry["id"] in story.letters and self.now - row["recorded_at"] < timedelta(weeks=LETTER_WEEKS):
                self._letter(row, user, *story.letters[entry["id"]], shift, swaps)

    def _entry(self, matter: Row, party: Row | None, user: User, entry: Row, shift: timedelta, swaps: Row) -> Row:
        entry |= {name: self._moved(entry[name], shift) for name in ("happened_on", "happened_at", "recorded_at")}
        entry |= {name: _reworded(entry[name], shift, swaps) for name in ("title", "note", "values")}
        entry |= {"matter_id": matter["id"], "party_id": party and party["id"], "recorded_by_id": user.pk}
        row = self.tables.add(Entry, **entry | {"town_id": self.tables.town.pk})
        for file, _ in entry["files"]:
            self.tables.add(Entry.files.through, entry_id=row["id"], storedfile_id=self.files[file])
        logged = ("name", "happened_on", "happened_at", "values", "answers", "history", "note", "reason")
        data = {name: row[name] for name in logged} | {"entry": row["id"], "supersedes": None}
        data |= {"files": [digest for _, digest in entry["files"]], "party": party and f"matters.party:{party['id']}"}
        whose = f" ({party['name']})" if party and row["kind"] != "change" else ""
        name = f"{Matter.Kind(matter['kind']).label} {matter['year']}-{matter['serial']:03}"
        summary = sentence(f"{name}: {lower_first(row['title'])}{whose}")
        subject, link = f"matters.matter:{matter['id']}", f"{self.cases_url}{matter['id']}/"
        self.tables.log(user, row["recorded_at"], f"matter.{row['kind']}", summary, subject, link, data)
        return row

    def _letter(self, entry: Row, user: User, letter: Row, issue: Row, shift: timedelta, swaps: Row) -> None:
        own = {name: entry[name] for name in ("matter_id", "party_id")}
        own |= {"changed_at": entry["recorded_at"], "changed_by_id": user.pk}
        own["answers"] = _reworded(letter["answers"], shift, swaps)
        key, record = self.tables.add(Letter, **_without(letter) | own)["id"], _reworded(issue["record"], shift, swaps)
        kept = {"file_id": self.files[issue["file_id"]], "rulebook_id": self.tables.town.rulebook_id, "record": record}
        self.tables.add(Issue, letter_id=key, entry_id=entry["id"], **kept)
        pdf = next(digest for file, digest in entry["files"] if file == issue["file_id"])
        data = {
            "entry": entry["id"],
            "sha256": pdf,
            "rulebook": kept["rulebook_id"],
            "record": sha256(record.encode()).hexdigest(),
        }
        summary = f"Issued a letter: {letter['label']}."
        self.tables.log(user, entry["recorded_at"], "letter.issued", summary, f"letters.letter:{key}", "", data)

    def _key(self) -> UUID:
        return UUID(int=self.random.getrandbits(128), version=4)

    def _moved(self, moment: date | None, shift: timedelta) -> date | None:
        """A time keeps its hour on the town's clocks."""
        return moment and (moment.astimezone(self.zone) if isinstance(moment, datetime) else moment) + shift


def _reworded(value: Any, shift: timedelta, swaps: Row) -> Any:
    if not isinstance(value, str):
        return json.loads(_reworded(json.dumps(value), shift, swaps)) if value else value
    value = _DAY.sub(lambda day: str(date.fromisoformat(day[0]) + shift), value)
    for old, new in swaps.items():
        value = value.replace(old, new)
    return value
