"""One made-up project, by the pages alone, from its application to the published list."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from outfall.web.towns.actions import edit_letterhead
from outfall.web.towns.log import verify
from outfall.web.towns.models import Role
from tests.browser.office import Office
from tests.browser.test_plan_journey import RATING
from tests.letters.desk import LETTERHEAD

FILL = """(main, typed) => Object.entries(typed).forEach(([name, value]) => {
    const boxes = [...main.querySelectorAll(`[name="${name}"]`)];
    const box = boxes.find(one => one.type !== "radio" || one.value === value);
    if (!box) throw Error(`The form has no ${name} for ${value}.`);
    if (box.type === "radio") box.checked = true; else box.value = value;
    box.dispatchEvent(new Event("change", {bubbles: true}));
})"""


class Project(Office):
    file = None

    def send(self, button, **typed):
        """Fills the whole form at once, since the journey has some two hundred boxes."""
        self.page.get_by_role("main").evaluate(FILL, typed)
        with self.page.expect_navigation():
            self.click(button, "button")

    def open(self, moment=None):
        if moment:
            self.set_clock(moment)
        self.page.goto(self.file)

    def step(self, link, **typed):
        self.click(link)
        self.send("Record it", **typed)
        expect(self.page.get_by_role("status")).to_contain_text("Recorded")

    def write(self, link, *doubts, **typed):
        self.click(link)
        self.send("Preview the letter", **typed)
        expect(self.page.locator(".findings .finding")).to_contain_text(doubts)
        self.send("Issue the")
        self.shows("Not served yet")
        self.open()

    def inspect(self, kind):
        self.click(f"Inspect now : {kind}")
        self.page.get_by_label("Passed").check()
        names = self.page.locator("[data-item^=is_]:visible").evaluate_all("all => all.map(one => one.dataset.item)")
        self.send("Save the inspection", **{f"q_{name}": "yes" for name in names})
        self.open()

    def stands(self, stage):
        expect(self.page.locator(".side h2").first).to_have_text(stage)

    def apply(self):
        self.page.get_by_role("link", name="Permits").first.click()
        self.click("New application")
        who = {"name": "Sample Freight LLC", "kind": "business", "mailing_address": "1 Mock Road\nMockbury, MA 01000"}
        self.send("Open the file", place="5 Sample Street", summary="A warehouse", basis="development", **who)
        self.file = self.page.url
        self.stands("Application received")
        self.step("Record who certified it", signer="Pat Sample, President", capacity="officer")
        self.step("Check the contents", activities="provided", other_information="not_required")

    def review(self):
        self.click("Start or attach a review")
        self.send("", name="Sample Depot")
        self.click("Rainfall and method")
        depths = {"depth-2": "3", "depth-10": "5", "depth-25": "6", "depth-100": "8"}
        self.page.locator("[name=source]").select_option(label="Typed depths")
        self.page.locator("[name=distribution]").select_option(label="Type III")
        self.send("Save", **depths)
        self.click("Open the existing model")
        self.click("Add a catchment")
        self.send("Save", id="Field", to="Brook", area="1", cn="74", tc_min="15")
        self.click("See the proposed drainage")
        self.click("Paste catchments")
        self.send("Save", table="Lot\t1\t98\t6\tBasin")
        self.click("Add a pond")
        self.page.locator("[name=described]").select_option(label="A rating table")
        self.send("Save", id="Basin", to="Brook", rating=RATING)
        self.click("Findings")
        expect(self.page.locator("#finding-peak_rate_2yr")).to_have_attribute("data-status", "pass")
        self.open()
        self.click("Mark items submitted")
        items = self.page.locator("main select[name$=-answer]").evaluate_all("all => all.map(one => one.name)")
        self.send("Save", **dict.fromkeys(items, "yes"))
        self.open()
        self.shows("None of its 31 items is lacking")
        self.step("Record the complete application")
        self.stands("Plan in review")

    def permit(self):
        expect(self.page.get_by_role("link", name="Approve the plan")).to_have_count(0)
        expect(self.page.locator(".next-steps a").first).to_have_text("Record an inspection")
        self.page.get_by_role("link", name="Permits").first.click()
        self.click("Qualified inspectors")
        self.click("Add an inspector")
        self.page.get_by_label("One of the staff").select_option(index=1)
        self.send("", ground="A course in erosion control", since="2026-01-05")
        self.open("2026-03-16 10:00")
        self.inspect("initial")
        self.write("Approve the plan", "The review has open findings")
        self.stands("Ready for a decision")
        self.write("Issue the permit")
        self.stands("In force")

    def build(self):
        self.open("2026-04-01 10:00")
        self.step("Record a bond", security="surety", amount="50,000", phased="false", subdivision="false")
        self.step("Record the Solicitor's approval")
        self.step("Record the start of work")
        for day, kind in (("04-08", "erosion control"), ("06-10", "bury"), ("09-15", "final")):
            self.open(f"2026-{day} 10:00")
            self.inspect(kind)
        expect(self.page.locator("#construction .status-met", has_text="Passed")).to_have_count(4)
        self.step("Record the end of construction")
        expect(self.deadline("Submit as-built plans").first).to_contain_text("Dec 15, 2026")

    def finish(self):
        self.open("2026-10-20 10:00")
        self.step("Record the as-built plans", certifier="Lee Level", profession="engineer", shows_all="true")
        self.step("Accept the as-built plans")
        self.click("Release in full")
        self.send("Preview the letter")
        self.shows("The project's completion has not been approved")
        self.open()
        self.step("Approve the project's completion")
        self.write("Release in full")
        expect(self.page.locator("#bonds")).to_contain_text("$0.00 of $50,000.00")
        self.step("Require a yearly certification", first_due="2027-10-01")

    def publish(self):
        self.open("2027-11-16 10:00")
        expect(self.deadline("yearly maintenance certification").first).to_contain_text("Overdue")
        self.check_page()
        self.page.get_by_role("link", name="Today").click()
        self.click("Publish the list of")
        self.click("Draw up the list")
        self.send("Draw up the list")
        # From October 1 through November 15, and nothing else of the project's was late.
        expect(self.page.locator("main .rows > li")).to_contain_text(["Due Fri, Oct 1, 2027 · not done · 45 days late"])
        self.shows("1 of 1 still to be reviewed")
        self.check_page()
        self.page.get_by_label("Keep on the list").check()
        self.send("Go on to the notice")
        self.send("Approve and issue the notice", paper="The Daily Sample")
        self.on("2027-11-22 10:00")
        self.click("Record the publication")
        sheet = {"name": "page.txt", "mimeType": "text/plain", "buffer": b"Legal notices"}
        self.page.get_by_label("Tear sheet").set_input_files(sheet)
        self.send("Record it", published_on="2027-11-19")
        self.shows("Fri, Nov 19, 2027")
        notice = self.page.request.get(self.page.get_by_role("link", name="PDF").get_attribute("href")).body()
        return " ".join(PdfReader(BytesIO(notice)).pages[0].extract_text().split())


def test_from_an_application_to_the_published_list(
    page, sign_in, set_clock, check_page, make_town, make_user, actor_for
):
    set_clock("2026-03-02 10:00")
    town = make_town("chicopee-ma")
    user = make_user(town, Role.COORDINATOR)
    edit_letterhead(actor_for(user), version=1, **LETTERHEAD)
    sign_in(user)
    project = Project(page, set_clock, check_page)
    project.apply()
    project.review()
    project.permit()
    project.build()
    project.finish()
    assert "Sample Freight LLC, at 5 Sample Street: failure to provide a required report" in project.publish()
    page.get_by_role("link", name="Today").click()
    project.click("Publish the list of")
    project.shows("Publish the next list by Sun, Nov 19, 2028")
    assert verify(town) == []
