"""One case in each town, from complaint to closing, by clicking. Dates and sums are worked from the ordinances."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from outfall.web.towns.actions import edit_letterhead
from outfall.web.towns.log import verify
from outfall.web.towns.models import Role
from tests.letters.desk import LETTERHEAD


class Office:
    """A coordinator at the keyboard."""

    def __init__(self, page, set_clock, check_page):
        self.page, self.set_clock, self.check_page = page, set_clock, check_page

    def click(self, name, role="link"):
        self.page.get_by_role("main").get_by_role(role, name=name).first.click()

    def on(self, moment):
        self.set_clock(moment)
        self.page.reload()

    def take_complaint(self):
        self.page.get_by_role("link", name="New complaint").click()
        self.page.get_by_label("Where is it?").fill("12 Sample Road")
        self.page.get_by_label("What is happening?").fill("Oil running into the drain")
        self.check_page()
        self.click("Open the case", "button")
        self.record("Record a violation", "09:00", Note="Motor oil was flowing into the catch basin.")

    def record(self, button, time="", *, answer="", method="", saved=True, **fields):
        self.click(button)
        self.page.get_by_label("Time").fill(time)
        if answer:
            self.page.get_by_label(answer, exact=True).check()
        if method:
            self.page.get_by_label("Method").select_option(label=method)
        for label, text in fields.items():
            self.page.get_by_label(label).fill(text)
        self.click("Record it", "button")
        if saved:
            expect(self.page.get_by_role("status")).to_contain_text("Recorded")

    def name_the_owner(self):
        self.click("Issue a notice of violation")
        self.page.get_by_label("Name").fill("Robin Sample")
        self.page.get_by_label("Mailing address").fill("12 Sample Road\nSampleton, ST 00000")
        self.click("Add the party", "button")

    def issue(self, kind, ticks, **fields):
        """Fills in the letter's form, issues it, and gives the text of its PDF."""
        for tick in ticks:
            self.page.get_by_label(tick).first.check()
        for label, text in fields.items():
            self.page.get_by_role("textbox", name=label).first.fill(text)
        self.click("Preview the letter", "button")
        self.click(f"Issue the {kind}", "button")
        expect(self.page.get_by_text("Not served yet")).to_be_visible()
        address = self.page.locator("main a[href*='/pdf/'], main a[href*='/files/']").first.get_attribute("href")
        pages = PdfReader(BytesIO(self.page.request.get(address).body())).pages
        return " ".join(" ".join(page.extract_text() for page in pages).split())

    def deadline(self, label):
        return self.page.locator(".clock", has_text=label)

    def shows(self, text):
        expect(self.page.get_by_role("main")).to_contain_text(text)

    def close(self):
        self.check_page()
        self.shows("nothing is left open")
        self.click("Close the case")
        self.click("Close the case", "button")
        self.shows("Case closed: the violation was corrected")
        self.page.get_by_role("link", name="Today").click()
        expect(self.page.locator(".tiles strong")).to_have_text(["0"] * 5)


@pytest.fixture
def office_of(page, sign_in, set_clock, check_page, make_town, make_user, actor_for):
    towns = []

    def open_office(name, width):
        set_clock("2026-03-02 10:00")
        towns.append(town := make_town(name))
        user = make_user(town, Role.COORDINATOR)
        edit_letterhead(actor_for(user), version=1, **LETTERHEAD)
        page.set_viewport_size({"width": width, "height": 800})
        sign_in(user)
        office = Office(page, set_clock, check_page)
        office.take_complaint()
        office.name_the_owner()
        return office

    yield open_office
    assert verify(towns[0]) == []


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
