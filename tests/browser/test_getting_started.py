"""A new administrator follows the checklist from an empty town to a served notice."""

from django.utils import timezone
from playwright.sync_api import expect

from outfall.web.towns import staff
from outfall.web.towns.access import Actor
from outfall.web.towns.log import verify
from tests.browser.office import Office


def test_the_checklist_leads_to_a_first_served_notice(page, check_page, set_clock, make_town, password):
    set_clock("2026-03-02 10:00")
    town = make_town("chicopee-ma")
    office, checklist = Office(page, set_clock, check_page), page.locator("#starting")
    page.goto(staff.set_up_link(Actor.local(town, timezone.now()), email="sam@example.org", name="Sam Super").link)
    for box in page.locator("input[type=password]").all():
        box.fill(password)
    office.click("Create my account", "button")

    def follow(step, *, done, after_skipping=0):
        page.get_by_role("link", name="Today").click()
        for _ in range(after_skipping):
            with page.expect_navigation():
                checklist.locator("button[name=skip]").first.click()
        expect(checklist).to_contain_text(f"The whole list: {done} of")
        expect(checklist.locator(".btn-primary")).to_have_text(step)
        checklist.locator(".btn-primary").click()

    expect(checklist).to_be_visible()
    check_page()
    follow("Fill in the letterhead and signer", done=0)
    page.get_by_label("Address", exact=True).fill("1 Sample Street")
    page.get_by_label("Phone").fill("555-0100")
    page.get_by_label("Address for payments").fill("P.O. Box 9")
    page.get_by_label("Signer's name").fill("Sam Super")
    page.get_by_label("Signer's title").fill("Superintendent of Public Works")
    office.click("Save", "button")

    follow("Import the assessor's parcels", done=1, after_skipping=4)
    parcels = b"Parcel ID,Address,Owner,Mailing address\n7-1,12 Sample Road,Robin Sample,12 Sample Road\n"
    page.locator("input[type=file]").set_input_files({"name": "parcels.csv", "mimeType": "text/csv", "buffer": parcels})
    office.click("Preview", "button")
    office.click("Import 1 row", "button")
    office.shows("Finished")

    follow("Take a first complaint", done=2, after_skipping=4)
    page.get_by_label("Where is it?").fill("12 Sample Rd")
    page.get_by_label("What is happening?").fill("Oil running into the drain")
    office.click("Open the case", "button")

    follow("Write and serve a first notice", done=3)
    office.record("Record a violation", "09:00", Note="Motor oil was flowing into the catch basin.")
    office.click("Issue a notice of violation")
    office.click("Add the party", "button")
    assert "Robin Sample" in office.issue("notice", ["Illegal discharge", "By hand delivery"])
    follow("Write and serve a first notice", done=3)
    office.record("Record service", "10:00")

    page.get_by_role("link", name="Today").click()
    expect(checklist).to_contain_text("The whole list: 4 of")
    office.shows("Submit an explanation and a plan of correction")
    office.click("Hide", "button")
    expect(checklist).to_have_count(0)
    page.get_by_role("link", name="Settings").click()
    office.click("Getting started")
    expect(page.locator("li", has_text="Write and serve a first notice")).to_contain_text("Done")
    assert verify(town) == []
