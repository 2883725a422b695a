"""Working a case by clicking."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader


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
        self.page.get_by_label("Time (if known)").fill(time)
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
        self.shows("Every open case has a date")
        # The state permit's dates stay, and depend on the season.
        expect(self.page.locator("main .rows a[href*='/cases/']")).to_have_count(0)
