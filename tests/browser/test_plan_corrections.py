from datetime import date

from django.urls import reverse
from playwright.sync_api import expect

from outfall.web.reviews.plans import start_project
from outfall.web.towns.models import Role


def test_a_name_is_corrected_on_a_phone(page, sign_in, check_page, other_town, make_user, actor_for):
    user = make_user(other_town, Role.COORDINATOR)
    revision = start_project(actor_for(user), "Exampel Plaza", date(2026, 3, 2), {})
    page.set_viewport_size({"width": 375, "height": 800})
    sign_in(user)
    page.goto(reverse("reviews:revisions", args=[other_town.slug, revision.pk]))
    page.get_by_role("link", name="Correct the date or name").click()
    page.locator("[name=name]").fill("Example Plaza")
    check_page()
    page.get_by_role("button", name="Save the correction").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Example Plaza")
    check_page()
