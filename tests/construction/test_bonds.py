from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from outfall.web.construction.rounds import site_visits
from tests.exports.walking import table
from tests.permits.office import words

BOND = {"security": "surety", "amount": "100,000", "expires": "7/1/2026", "phased": "true", "subdivision": "true"}


def test_an_old_bond_from_its_entry_to_its_release(office, set_clock, settings):
    matter = office.open("bonds/existing", at="3/1/2021", number="S-1", form_approved="2/20/2021", **BOND)
    assert office.stage(matter) == "Bond on file"
    assert "Remind the owner that the bond will expire" in office.read()
    assert "will expire The town should · Outfall's own advice, not law" in office.read(matter=matter)
    assert "holds $100,000.00 as security" in office.issue(matter, "bond_reminder")

    letter = office.issue(matter, "bond_partial_release", amount="60000", phase="Phase 1", complies="true")
    assert "releases $60,000.00" in letter and "holds $40,000.00" in letter
    assert "more than is left" in words(office.step(matter, "performance_bond_drawn", amount="40,001", purpose="Seed"))
    office.record(matter, "performance_bond_drawn", amount="40,001", purpose="Seed", pays="work", anyway=True)
    office.record(matter, "performance_bond_drawn", amount="2,000", purpose="Seed", pays="work")
    office.record(matter, "performance_bond_drawn", amount="500", purpose="Mulch", pays="other_file")
    ledger = office.read("ledger/", matter)
    assert "Owed today $0.00 Received, less refunds $2,000.00" in ledger and "Write a receipt" not in ledger
    assert ledger.count("this step does not stand") == 1
    month = office.client.get(reverse("ledger:treasurer", args=[office.town.slug])).context
    assert [(one.line.posting.label, one.cash) for one in month["lines"]] == [
        ("Seed", None),
        ("Money drawn from the bond", 2000),
    ]
    [row] = table(office.client.get(office.url("permits/bonds/?format=csv")).content)
    assert [float(row[name]) for name in ("Released", "Drawn", "Balance")] == [60000, 2500, 37500]
    assert row["Posted"] == "2021-03-01"
    assert "$37,500.00 is held" in office.read("permits/bonds/")
    assert "Balance $37,500.00 of $100,000.00" in office.read(matter=matter)

    set_clock("2026-05-20 13:00")
    rest = office.draft(matter, "bond_partial_release", amount="37500", phase="Phase 2", complies="true")
    assert office.doubts(rest) >= {"bond_released_early", "bond_released_before_streets"}
    office.record(matter, "completion_approved", anyway=True)
    office.record(matter, "street_accepted")
    settings.PUBLIC_URL = "https://drains.example.org"
    release = office.issue(matter, "bond_release")
    assert "The City releases $37,500.00" in release
    assert "drains.example.org" not in release
    assert "No bond is held" in office.read("permits/bonds/")
    assert "$0.00 Released" in office.read("permits/bonds/?show=all")


def test_the_lists_read_the_index_and_follow_entries_and_time(office, set_clock):
    def add_site(name):
        matter = office.open("bonds/existing", name=name, place=f"1 {name} Road", **BOND)
        office.record(matter, "work_started")
        return matter

    def read():
        return office.read("permits/bonds/"), [one.why for one in site_visits(office.actor, 10)]

    def queries():
        read()
        with CaptureQueriesContext(connection) as made:
            read()
        return len(made)

    first = add_site("Ash")
    for_one = queries()
    add_site("Birch")
    add_site("Cedar")
    assert queries() == for_one
    office.record(first, "work_stopped")
    page, sites = read()
    assert "$300,000.00 is held" in page and "has expired" not in page
    assert sorted(map(len, sites)) == [1, 1, 2]

    set_clock("2026-07-02 00:01")
    office.client.force_login(office.user)
    assert "of which $300,000.00 has expired" in read()[0]
    letter = office.issue(first, "bond_reminder")
    assert "expired on" in letter and "before then" not in letter
