"""Changes made behind Outfall's back. Each is made in a savepoint, so that one town serves them all."""

from contextlib import contextmanager
from io import BytesIO

import pytest
from django.db import connection, transaction
from PIL import Image

from outfall.cli.verify import verify
from outfall.web.construction.models import BondRow
from outfall.web.files.actions import store
from outfall.web.integrity import batches, report, running
from outfall.web.integrity.checking import check
from outfall.web.integrity.models import Check
from outfall.web.matters import concordance
from outfall.web.matters.actions import add_note
from outfall.web.matters.models import Due, Entry, Shelf
from outfall.web.records.actions import make_record
from outfall.web.records.sealing import seal_file
from outfall.web.records.selection import Choices
from outfall.web.screening.models import Ranking
from outfall.web.towns.access import Actor
from outfall.web.towns.models import LogEntry, LogHead, Role
from tests.letters.desk import Desk
from tests.permits.office import Office
from tests.screening.walk import add_outfall, screen

PAGE = "/t/bolton-ct/settings/check/"
NOTE = "note = 'Seen from the road.'"
ON_NOTE = "Case 2026-001: entry 5 (“Note”)"
LETTER = "Case 2026-001: the issued notice of violation to Robin Sample"
CHANGES = {
    f"UPDATE matters_entry SET note = 'Not seen.' WHERE {NOTE}": f"{ON_NOTE} was altered: the note.",
    f"UPDATE matters_entry SET happened_on = '2026-02-01' WHERE {NOTE}": f"{ON_NOTE} was altered: the date.",
    f"UPDATE matters_entry SET title = 'Not' WHERE {NOTE}": "(“Not”) was altered: the title.",
    f"UPDATE matters_entry SET recorded_by_id = NULL WHERE {NOTE}": "was altered: who recorded it.",
    f"UPDATE matters_entry SET number = 9 WHERE {NOTE}": "was altered: its place in the case.",
    'UPDATE matters_entry SET "values" = \'{"a": "b"}\'': "was altered: the details.",
    "UPDATE matters_entry SET name = 'nonsense' WHERE name = 'violation_found'": "was altered: the step.",
    "UPDATE matters_matter SET serial = 7": "was altered: the case number.",
    "DELETE FROM matters_entry_files": f"{ON_NOTE} was altered: the attached files.",
    "DELETE FROM matters_entry WHERE name = 'violation_found'": "is missing: “Case 2026-001: violation found",
    "DELETE FROM matters_entry": "is missing: “Case 2026-001: violation found",
    "DELETE FROM towns_logentry WHERE action = 'matter.note'": f"{ON_NOTE} is not in the log",
    "UPDATE towns_logentry SET who = 'x' WHERE number = 2": "In the log, entry 2 was altered.",
    "DELETE FROM towns_loghead": "The record of where the log ends is missing",
    f"UPDATE files_storedfile SET sha256 = '{'0' * 64}' WHERE name LIKE '%.pdf'": f"{LETTER} was altered: the PDF.",
    "UPDATE files_storedfile SET name = 'b.png' WHERE name = 'pipe.png'": "“b.png” was altered: the name.",
    "UPDATE letters_issue SET record = '{}'": f"{LETTER} was altered: the wording and deadlines kept with it.",
    "UPDATE letters_letter SET state = 'draft'": f"{LETTER} was altered: whether it is issued.",
    "DELETE FROM letters_issue": "is missing: “Case 2026-001: issued the notice of violation to Robin Sample.”",
    "UPDATE records_record SET public = true": "was altered: whether it is the public version.",
    "UPDATE fieldwork_visit SET answers = '{}'": "(Dry-weather screening: Outfall OF-1) was altered: the answers.",
    "UPDATE towns_storedrulebook SET content = content || ' '": "The rulebook in force was altered.",
}


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def said(town, **options):
    return [problem.text for problem in check(town, **options).problems]


@pytest.fixture
def desk(actor, set_clock):
    set_clock("2026-03-03 12:00")
    desk, picture = Desk(actor), BytesIO()
    desk.letter = desk.issue()
    Image.new("RGB", (40, 30), "olive").save(picture, "PNG")
    desk.photo = store(actor, picture.getvalue(), "pipe.png")
    add_note(desk.actor, desk.matter, note="Seen from the road.", files=[desk.photo])
    screen(desk.actor, add_outfall(desk.town, "OF-1"))
    return desk


def test_each_change_made_in_the_database_is_named(desk, monkeypatch, other_town):
    make_record(desk.actor, desk.matter, Choices())
    monkeypatch.setattr(batches, "SIZE", 1)
    whole = check(desk.town)
    assert whole.problems == [] and whole.seal == LogEntry.objects.filter(town=desk.town).latest("number").hash
    # Five entries, a letter, two files, a record and a visit; the record's PDF is the third in storage.
    assert (whole.checked["records"], whole.checked["files"], whole.checked["index"]) == (10, 3, 2)
    changes = CHANGES | {f"UPDATE towns_town SET rulebook_id = '{other_town.rulebook_id}'": "is not the one that log"}
    if connection.vendor == "sqlite":
        changes["UPDATE matters_entry SET origin = 'x'"] = "cannot be read. It belongs with this in the log: “Case 2026"
    for sql, expected in changes.items():
        with undone(), connection.cursor() as cursor:
            cursor.execute(sql)
            found = said(desk.town)
            assert any(expected in text for text in found), (sql, found)
    monkeypatch.setattr(report, "MOST_LISTED", 2)
    Entry._base_manager.update(reason="x")
    capped = check(desk.town)
    assert (len(capped.problems), capped.unlisted) == (2, 3)


def test_files_are_named_by_what_they_belong_to_and_mended(desk, settings, administrator, actor_for):
    pdf, photo = settings.MEDIA_ROOT / desk.letter.issue.file.path, settings.MEDIA_ROOT / desk.photo.path
    original, issued = photo.read_bytes(), pdf.read_bytes()
    pdf.unlink()
    photo.write_bytes(original[::-1])
    assert {text.partition(". Its place")[0] for text in said(desk.town)} == {
        "Case 2026-001: the PDF of the notice of violation to Robin Sample is missing",
        "Case 2026-001: the file “pipe.png” on entry 5 was altered",
    }
    store(desk.actor, original, "pipe.png")
    store(desk.actor, issued, "found again.pdf")
    assert said(desk.town) == []

    thumbnail = settings.MEDIA_ROOT / desk.photo.thumbnail_path
    small = thumbnail.read_bytes()
    thumbnail.write_bytes(small[:200])
    assert said(desk.town) == ["Case 2026-001: the file “pipe.png” on entry 5 has lost its small picture."]
    assert said(desk.town, repair_as=actor_for(administrator)) == [] and thumbnail.read_bytes() == small

    seal_file(actor_for(administrator), desk.photo, reason="It shows a child.")
    photo.unlink()
    [text] = said(desk.town)
    assert "Sealed file" in text and "pipe" not in text
    type(desk.photo)._base_manager.update(sealing=None)
    assert "The files that are hidden are not those that an administrator sealed." in said(desk.town)


def test_the_page_names_wrong_due_dates_rebuilds_them_and_knows_a_noted_seal(desk, administrator, client_for):
    client, noted = client_for(administrator), LogHead.objects.get(town=desk.town)
    assert "Check now" in client.get(PAGE).text
    assert said(desk.town) == []
    due, rank = Due.objects.get(clock="appeal"), Ranking.objects.get()
    Due.objects.filter(pk=due.pk).update(day="2026-04-01")
    Ranking.objects.update(due_on="2040-01-01")
    text = client.post(PAGE, follow=True).text
    assert f"Case 2026-001: Today and the lists differ from its entries in “{due.label}”." in text
    assert "OF-1: its verdicts, rank or screening date differ" in text and "town attorney" not in text
    assert str(Ranking.objects.get().due_on) == "2040-01-01" and noted.hash[:8] in text

    text = client.post(PAGE, {"repair": "", "seal": f" {noted.hash[:8]} {noted.hash[8:16].upper()}"}, follow=True).text
    assert "Nothing is missing or altered." in text and f"is in the log, at entry {noted.length}." in text
    assert (str(Due.objects.get(clock="appeal").day), Ranking.objects.get().due_on) == ("2026-03-17", rank.due_on)
    assert LogEntry.objects.latest("number").summary == "Rebuilt 2 items that a check of the records found wrong."
    assert "No entry in the log has the seal" in client.post(PAGE, {"seal": "0" * 16}, follow=True).text
    assert "Give at least the first 16" in client.post(PAGE, {"seal": "abc"}).text


def test_a_wrong_search_index_is_named_and_rebuilt(desk, monkeypatch):
    monkeypatch.setattr(concordance, "SHELVE_AT", 1)
    town = desk.town
    concordance.shelve(town)
    words = bytes(Shelf.objects.get().words)
    for change in ({"cases": b"x"}, {"first": 2**20}, {"words": words.replace(b"robin", b"robyn")}):
        assert said(town) == []
        Shelf.objects.update(**change)
        assert set(said(town)) == {"Part of the search index differs from the cases, so a search may err."}
        if "words" in change:
            assert concordance.holding(town, [["robin"]]) == set()
        assert said(town, repair_as=Actor.local(town, desk.actor.now)) == []
    assert concordance.holding(town, [["robin"]]) == {desk.matter.pk}
    add_note(desk.actor, desk.matter, note="Words that wait to be shelved.")
    assert said(town) == []


def test_the_page_shows_what_the_command_found(desk, administrator, client_for, monkeypatch):
    monkeypatch.setattr("outfall.web.site.start", lambda: None)
    Due.objects.filter(clock="appeal").update(day="2026-04-01")
    for repair, shown in ((False, "Today and the lists differ"), (True, "Nothing is missing or altered.")):
        with pytest.raises(SystemExit):
            verify(None, "", repair, False)
        assert shown in client_for(administrator).get(PAGE).text


def test_a_wrong_row_in_the_list_of_bonds_is_rebuilt(make_town, make_user, client_for, set_clock):
    town = make_town("chicopee-ma")
    user = make_user(town, Role.COORDINATOR)
    office = Office(town, user, client_for(user))
    file = office.open(
        "bonds/existing", at="3/1/2021", security="surety", amount="100,000", phased="true", subdivision="true"
    )
    office.read("permits/bonds/")
    assert said(town) == []
    BondRow.objects.update(balance=5)
    assert said(town) == [f"{file}: the Field list or the list of bonds differs from its entries."]
    assert said(town, repair_as=Actor.local(town, office.actor.now)) == []
    assert BondRow.objects.get().balance == 100_000


def test_a_big_town_is_checked_after_the_request_and_once(
    town, administrator, client_for, monkeypatch, set_clock, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(running, "QUICK_ENTRIES", 0)
    client = client_for(administrator)
    with django_capture_on_commit_callbacks() as started:
        assert "This goes on if you close the page" in client.post(PAGE, follow=True).text
        client.post(PAGE)
    assert (len(started), Check.objects.count()) == (1, 1)
    assert client.get(f"{PAGE}?progress").json()["step"] == "Checking: entries in the log"
    set_clock("2026-05-20 12:06")
    assert "It was cut off" in client.get(PAGE).text
