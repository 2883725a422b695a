"""From a request to enter, through a refusal and a warrant, to the entry, on a phone."""

from playwright.sync_api import expect

from outfall.web.letters.models import Letter
from tests.letters.desk import Desk, read


def test_a_refusal_leads_to_a_warrant_and_a_lawful_entry(page, sign_in, check_page, actor, coordinator, set_clock):
    desk = Desk(actor)
    page.set_viewport_size({"width": 375, "height": 800})
    sign_in(coordinator)
    page.goto(desk.matter.get_absolute_url())
    page.get_by_role("link", name="Appeals, orders and more").click()
    page.get_by_role("link", name="Entry and warrant").click()
    track, save, next_step = page.url, page.locator("main form .btn-primary"), page.locator(".stage-next .btn-primary")

    next_step.click()
    page.get_by_label("Purpose of the visit").fill("To dye-test the floor drains.")
    page.get_by_label("Answer wanted by").fill("2026-05-27")
    page.get_by_label("By hand delivery").check()
    page.get_by_role("button", name="Preview the letter").click()
    expect(page.get_by_role("article")).to_contain_text("Consent to Entry")
    check_page()
    page.get_by_role("button", name="Issue the request for entry").click()
    expect(page.get_by_text("Not served yet")).to_be_visible()

    page.goto(track)
    page.get_by_role("link", name="Record the entry").click()
    expect(page.get_by_text("Neither consent nor a warrant covers this entry")).to_be_visible()
    check_page()
    page.goto(track)
    page.get_by_role("link", name="Record a refusal or delay").click()
    page.get_by_label("Access was refused").check()
    page.get_by_label("Who said or did what").fill("Robin Sample locked the gate.")
    save.click()

    next_step.click()
    page.get_by_label("Counsel's name and address").fill("Avery Affidavit\n2 Court Street\nExampleton 00000")
    page.get_by_label("Probable cause").check()
    page.get_by_label("Facts that support it").fill("Suds leave the pipe every morning.")
    page.get_by_label("Who can swear").fill("Cole Cedar")
    page.get_by_role("button", name="Preview the letter").click()
    page.get_by_role("button", name="Issue the request to counsel").click()
    expect(page.get_by_text("Send it to counsel only")).to_be_visible()
    assert "Robin Sample locked the gate." in read(Letter.objects.get(kind="warrant_request"))

    page.goto(track)
    next_step.click()
    page.get_by_label("Court", exact=True).fill("Make-Believe Superior Court")
    save.click()
    next_step.click()
    page.get_by_label("Were they followed?").select_option("Yes")
    save.click()
    expect(page.locator(".page-head")).to_contain_text("Ended")
    expect(page.get_by_text("Does not stand")).to_have_count(0)
    check_page()
