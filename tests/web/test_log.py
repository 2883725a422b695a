from hashlib import sha256

import pytest
from django.db import connection

from outfall.web.places.actions import add_person
from outfall.web.towns.log import verify
from outfall.web.towns.models import LogEntry


@pytest.fixture
def people(actor):
    """Entries 2 to 4; the first is the town's own."""
    return [add_person(actor, name=name) for name in ("Ash", "Birch \N{DECIDUOUS TREE}", "<b>Cherry</b>")]


def test_each_hash_covers_the_entry_and_the_hash_before_it(people, town):
    previous = ""
    for entry in LogEntry.objects.order_by("number"):
        previous = sha256(previous.encode() + bytes(entry.body)).hexdigest()
        assert entry.hash == previous
    assert entry.number == 4
    assert verify(town) == []


def test_each_town_has_its_own_chain(people, outsider, actor_for, other_town):
    add_person(actor_for(outsider), name="Elm")
    assert sorted(LogEntry.objects.filter(town=other_town).values_list("number", flat=True)) == [1, 2]


@pytest.mark.parametrize(
    ("sql", "problem"),
    [
        ("UPDATE towns_logentry SET summary = 'x' WHERE number = 2", "Entry 2 was altered."),
        ("UPDATE towns_logentry SET at = '2020-01-01 00:00:00' WHERE number = 3", "Entry 3 was altered."),
        ("UPDATE towns_logentry SET body = (SELECT body FROM towns_logentry WHERE number = 1)", "Entry 2 was altered."),
        ("DELETE FROM towns_logentry WHERE number = 2", "Entry 2 is missing."),
        ("DELETE FROM towns_logentry WHERE number > 2", "Entries 3 to 4 are missing."),
        ("UPDATE towns_loghead SET length = 3", "Entry 4 lies beyond the recorded end of the log."),
    ],
)
def test_a_change_made_in_the_database_is_named(people, town, sql, problem, client_for, administrator):
    with connection.cursor() as cursor:
        cursor.execute(sql)
    assert problem in verify(town)
    assert problem in client_for(administrator).get("/t/bolton-ct/settings/log/?check").text


def test_entries_cannot_be_changed_or_deleted(town):
    entry, entries = LogEntry.objects.get(), LogEntry.objects.all()
    for change in (entry.save, entry.delete, entries.delete, lambda: entries.update(who="x")):
        with pytest.raises(TypeError, match="never"):
            change()


def test_the_page_says_who_when_and_what_and_links_to_the_subject(people, client_for, administrator):
    text = client_for(administrator).get("/t/bolton-ct/settings/log/").text
    assert f'<a href="/t/bolton-ct/people/{people[2].pk}/">Added &lt;b&gt;Cherry&lt;/b&gt;.</a>' in text
    assert "Cole Cedar" in text
    assert "Mon, Mar 2, 2026, 10:00 a.m." in text
