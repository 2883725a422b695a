"""A spill from the first ring to its culprit, on a phone."""

from django.urls import reverse
from playwright.sync_api import expect

from outfall.web.matters.models import Entry
from outfall.web.towns.models import Role


def test_a_spill_is_taken_without_scripts_and_followed_up(
    browser, live_server, page, sign_in, check_page, make_town, make_user
):
    town, size = make_town("north-salem-ny"), {"width": 375, "height": 740}
    page.set_viewport_size(size)
    sign_in(make_user(town, Role.INSPECTOR))
    page.goto(reverse("spills:report", args=[town.slug]))
    check_page()

    plain = browser.new_context(java_script_enabled=False, viewport=size, storage_state=page.context.storage_state())
    phone = plain.new_page()
    phone.goto(page.url)
    hotline = phone.get_by_role("link", name="Call NYSDEC Spill Hotline at 1-800-457-7362")
    expect(phone.get_by_role("link", name="Call Emergency dispatch at 911")).to_be_in_viewport()
    expect(hotline).to_have_attribute("href", "tel:18004577362")
    phone.get_by_label("Where is it?").fill("Mill Pond culvert")
    phone.locator("label", has_text="Not hazardous").click()
    expect(hotline).to_have_count(0)
    expect(phone.get_by_role("heading", name="No emergency call is required")).to_be_visible()
    phone.locator("label", has_text="Unknown").click()
    phone.get_by_label("What happened?").fill("White liquid in the ditch")
    phone.get_by_role("button", name="Save the spill").click()
    phone.get_by_label("Who answered at Emergency dispatch").fill("Dispatcher Doe")
    phone.get_by_role("button", name="Reached Emergency dispatch").click()
    expect(phone.locator(".spill")).to_contain_text("Reached (Dispatcher Doe)")
    page.goto(phone.url)
    plain.close()

    check_page()
    page.get_by_role("button", name="No answer at NYSDEC Spill Hotline").dblclick()
    expect(page.locator(".spill")).to_contain_text("No answer,")
    assert Entry.objects.filter(name="spill_call_made").count() == 2
    page.get_by_role("link", name="Name who is responsible").click()
    page.get_by_role("textbox", name="Name", exact=True).fill("Mirage Dairy Co.")
    page.get_by_label("Yes: by phone").check()
    page.get_by_role("button", name="Start their deadlines").click()
    expect(page.locator(".spill")).to_contain_text("Overdue They must: call emergency services")
    page.get_by_role("link", name="Identify the material").click()
    page.get_by_label("Not hazardous").check()
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".spill")).to_contain_text("Open They must: confirm the spill in writing")
    page.get_by_role("link", name="Record containment").click()
    page.locator("main form .btn-primary").click()
    expect(page.locator(".spill")).to_contain_text("Containment Done")
