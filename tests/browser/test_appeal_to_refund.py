"""A Bolton appeal through both levels to the refund of its fee, by links and forms alone. Dates are counted by hand."""

from django.urls import reverse
from playwright.sync_api import expect

from outfall.web.letters.models import Letter
from tests.letters.desk import Desk, lacking, read


class Office:
    def __init__(self, page, check_page):
        self.page, self.check = page, check_page

    def follow(self, words):
        self.page.get_by_role("main").get_by_role("link", name=words).first.click()

    def take_next(self, words):
        """The step that the appeal's page puts forward must be this one."""
        self.page.locator(".stage-next").get_by_role("link", name=words).click()

    def fill(self, answers):
        for label, answer in answers.items():
            field = self.page.get_by_label(label).first
            field.check() if answer is True else field.fill(answer)

    def record(self, answers=None):
        self.fill(answers or {})
        self.page.get_by_role("button", name="Record it").click()
        expect(self.page.get_by_text("Recorded:")).to_be_visible()

    def issue(self, answers):
        self.fill(answers | {"By hand delivery": True})
        self.page.get_by_role("button", name="Preview the letter").click()
        self.page.get_by_role("button", name="Issue the").click()
        expect(self.page.get_by_text("Not served yet")).to_be_visible()
        self.follow("Record service")
        self.record()

    def open_appeal(self, matter):
        self.page.goto(matter.get_absolute_url())
        self.page.get_by_role("link", name="Appeal", exact=True).click()

    def deadline(self, label):
        return self.page.locator(".clock", has_text=label)


def test_an_appeal_is_denied_reviewed_reversed_and_its_fee_returned(
    page, sign_in, check_page, set_clock, actor, coordinator
):
    desk, office = Desk(actor).ripe_for_citation(), Office(page, check_page)
    desk.record("citation_issued", amount=100)
    desk.record("citation_served", method="hand")
    hearings = reverse("hearings:list", args=[desk.town.slug])
    set_clock("2026-03-10 10:00")
    sign_in(coordinator)

    page.goto(desk.matter.get_absolute_url())
    office.follow("Appeals, orders and more")
    page.get_by_role("link", name="Appeal", exact=True).click()
    office.take_next("Record an appeal")
    office.record({"Reasons given": "The hose carried only rainwater."})
    expect(office.deadline("Pay the fine")).to_contain_text("Stayed")

    set_clock("2026-03-16 10:00")
    office.take_next("Write the Selectmen's decision")
    office.issue({"The notice stands": True, "Reasons for the decision": "It had not rained for a week."})
    office.open_appeal(desk.matter)
    # The 20th day is Sunday, April 5.
    expect(office.deadline("Ask for review")).to_contain_text("Mon, Apr 6, 2026")
    assert not lacking(read(Letter.objects.get(kind="appeal_decision")), "last day is April 6, 2026", "$25 fee")

    set_clock("2026-04-06 10:00")
    office.take_next("Record a request for review")
    office.record({"Reasons given": "The water came from a rain barrel."})
    office.take_next("Record payment of the appeal fee")
    office.record()
    check_page()

    page.goto(hearings)
    expect(page.get_by_role("region", name="To be scheduled")).to_contain_text(
        "Mon, Apr 6, 2026 through Wed, May 6, 2026"
    )
    check_page()
    office.follow("Schedule the hearing")
    page.get_by_text("Why these dates").click()
    expect(page.get_by_text("Counting 30 days after Mon, Apr 6, 2026")).to_be_visible()
    when = page.get_by_role("group", name="Date and time of the hearing").locator("input")
    when.first.fill("2026-04-21")
    when.last.fill("18:30")
    office.issue({"Place of the hearing": "Meeting Room, Town Hall", "Hearing officer": "Harley Hearsay"})

    set_clock("2026-04-21 20:00")
    page.goto(desk.town.get_absolute_url())
    expect(page.locator("#today")).to_contain_text("Tue, Apr 21, 2026, 6:30 p.m.")
    page.set_viewport_size({"width": 375, "height": 800})
    page.goto(hearings)
    expect(page.get_by_role("region", name="Coming")).to_contain_text("Notice sent Mon, Apr 6, 2026")
    check_page()
    office.follow("Record the hearing")
    office.record({"Who attended and testified": "Robin Sample, with photographs of the barrel."})

    set_clock("2026-04-28 10:00")
    page.goto(hearings)
    expect(page.get_by_role("region", name="Awaiting a decision")).to_contain_text("Decide by Wed, May 6, 2026")
    office.follow("Write the hearing officer's decision")
    office.issue(
        {
            "The notice is reversed": True,
            "Reasons for the decision": "The photographs show that the hose drained a rain barrel.",
        }
    )

    assert not lacking(read(Letter.objects.get(kind="review_decision")), "I reverse", "Harley Hearsay Hearing Officer")
    office.open_appeal(desk.matter)
    expect(office.deadline("Refund the $25 appeal fee")).to_contain_text("Open")
    office.take_next("Refund the fee")
    office.issue({"Check number": "1042"})
    assert not lacking(read(Letter.objects.get(kind="fee_refund")), "upheld on April 28, 2026", "$25.00", "1042")
    office.open_appeal(desk.matter)
    expect(page.locator(".page-head")).to_contain_text("Ended")
    expect(office.deadline("Refund the $25 appeal fee")).to_contain_text("Met")
    check_page()
    page.goto(hearings)
    expect(page.get_by_text("No hearing is pending")).to_be_visible()
