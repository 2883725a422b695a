from datetime import date

from playwright.sync_api import expect

from outfall.web.places import actions
from outfall.web.places.models import Person
from outfall.web.towns.models import Membership, Role


def test_pages_pass_axe_and_fit_a_phone(page, sign_in, check_page, administrator, actor, other_town):
    Membership.objects.create(town=other_town, user=administrator, role=Role.READ_ONLY)
    person = actions.add_person(actor, name="Pat Pine", notes="x" * 300)
    place = actions.add_property(actor, address="1 Mill Lane", owner=person)
    actions.add_prior_offense(actor, person, committed_on=date(2024, 5, 1), description="Oil")
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto("/sign-in/")
    check_page()
    sign_in(administrator)
    check_page()
    tails = ["people/", f"people/{person.pk}/", f"properties/{place.pk}/", "properties/add/", "settings/letterhead/"]
    for tail in [*tails, "settings/log/", "settings/staff/add/"]:
        page.goto(f"/t/bolton-ct/{tail}")
        check_page()
    page.get_by_label("Full name").fill("x" * 300)
    page.get_by_label("E-mail").fill("nell@example.org")
    page.get_by_role("button", name="Make the link").click()
    expect(page.locator(".error-summary")).to_be_focused()
    check_page()
    page.get_by_label("Full name").fill("Nell Nettle")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Link for nell@example.org")).to_be_visible()
    check_page()


def test_a_double_click_saves_once_and_the_button_works_after_going_back(page, sign_in, inspector):
    sign_in(inspector)
    page.goto("/t/bolton-ct/people/add/")
    page.get_by_label("Name", exact=True).fill("Pat Pine")
    save = page.get_by_role("button", name="Save")
    save.evaluate("button => Object.assign(button, {name: 'then', value: 'stay'})")
    with page.expect_request(lambda request: request.method == "POST") as sent:
        save.dblclick()
    expect(page.get_by_role("heading", name="Pat Pine")).to_be_visible()
    assert "then=stay" in sent.value.post_data
    assert Person.objects.count() == 1
    page.go_back()
    expect(save).to_be_enabled()
    page.get_by_label("Name", exact=True).fill("Pam Pine")
    save.click()
    expect(page.locator(".error-summary")).to_contain_text("already saved once")
