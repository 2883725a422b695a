"""One case in each town, from complaint to closing, by clicking. Dates and sums are worked from the ordinances."""

from playwright.sync_api import expect


def test_bolton_from_complaint_to_a_paid_citation(office_of, page):
    office = office_of("bolton-ct", 1280)
    notice = office.issue("notice", ["Illegal discharge", "By hand"], **{"Steps required": "Stop the leak."})
    assert "72 hours" in notice and "March 17, 2026" in notice
    office.set_clock("2026-03-02 15:00")
    office.record("Record service", "14:00")
    expect(office.deadline("Correct the violation")).to_contain_text("Thu, Mar 5, 2026, 2:00 p.m.")
    expect(office.deadline("Reinspect")).to_contain_text("Mon, Mar 9, 2026")
    page.get_by_text("Why this date: Reinspect").click()
    expect(page.get_by_text("Sat, Mar 7, 2026 (weekend)")).to_be_visible()

    office.on("2026-03-06 11:00")
    office.record("Record a reinspection", "09:00", answer="No", Note="Oil was still running to the basin.")
    office.click("Issue a citation")
    citation = office.issue("citation", ["By hand"], Fine="100")
    assert "$100.00" in citation and "24-hour period" in citation
    office.record("Record service", "11:00")
    expect(office.deadline("Pay the fine")).to_contain_text("Mon, Mar 16, 2026")

    office.on("2026-03-09 16:00")
    office.record("Record a reinspection", "15:30", answer="Yes")
    # From Thursday 2:00 p.m. to Monday 3:30 p.m., less the hour lost on March 8, is four whole days: five offenses.
    office.shows("$0.00 to $500.00")
    office.record("Record payment of the fine", Amount="100")
    office.on("2026-03-18 09:00")
    office.close()


def test_chicopee_from_complaint_to_a_paid_ticket(office_of):
    office = office_of("chicopee-ma", 375)
    assert "15 days" in office.issue("notice", ["Illegal discharge", "By certified mail, return receipt requested"])
    office.record("Record service", **{"Tracking number": "0000 1111"})
    expect(office.deadline("Submit an explanation")).to_contain_text("No date yet")
    office.on("2026-03-04 10:00")
    office.record("Record receipt of the notice")
    expect(office.deadline("Submit an explanation")).to_contain_text("Thu, Mar 19, 2026")

    office.record("Record a reinspection", "09:00", answer="No")
    office.click("Issue a ticket")
    ticket = office.issue("ticket", ["By hand"], Fine="300", **{"Where to contest": "The District Court"})
    assert "$300.00" in ticket and "March 25, 2026" in ticket
    office.record("Record service", "10:00")

    office.on("2026-03-05 10:00")
    office.record("Record a correction plan")
    office.record("Record a reinspection", "09:00", answer="Yes")
    # Four days: up to $100, up to $200, then $300 twice.
    office.shows("$600.00 to $900.00")
    office.record("Record payment of the fine")
    expect(office.deadline("Ask for a hearing")).to_contain_text("Wed, Mar 11, 2026")
    office.on("2026-03-12 09:00")
    office.close()


def test_north_salem_from_complaint_to_a_paid_fine(office_of, page):
    office = office_of("north-salem-ny", 1280)
    notice = office.issue("notice", ["Illicit discharge", "Cease and desist", "By registered mail"])
    assert "5 days" in notice and "21 days" in notice
    office.record("Record service", "10:00", method="By hand", saved=False)
    office.shows("The notice was not properly served")
    office.check_page()
    page.get_by_label("Method").select_option(label="By registered mail")
    office.click("Record it", "button")
    office.record("Record filing with the Town Clerk")

    office.on("2026-03-05 10:00")
    office.record("Record receipt of the notice")
    expect(office.deadline("Respond in writing")).to_contain_text("Tue, Mar 10, 2026")
    office.record("Record the written response")
    office.on("2026-03-18 10:00")
    office.record("Record a correction plan")
    office.record("Record a reinspection", answer="Yes")
    # Sixteen days hold two whole weeks: three offenses, each up to $350 on a first conviction.
    office.shows("$0.00 to $1,050.00")
    office.record("Record a conviction", **{"Fine imposed": "350"})
    office.shows("$350.00 owed")
    office.record("Record payment of the fine")
    office.close()
