"""An order with milestones, from its form to the first one met."""

from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from outfall.web.letters.models import Letter
from outfall.web.towns.models import Role
from tests.letters.desk import OBSERVED, Desk, read

TASKS = ["Submit a design", "Start the basin", "Finish the basin", "Pass a dye test"]
KINDS = ["Report", "Start of construction", "End of construction", "Final compliance"]


def test_an_order_is_issued_with_milestones_and_one_is_met(page, sign_in, check_page, other_town, make_user, actor_for):
    user = make_user(other_town, Role.COORDINATOR)
    today = timezone.now().astimezone(other_town.zone).date()
    desk = Desk(actor_for(user), found=f"{today} 00:00")
    sign_in(user)
    page.goto(desk.matter.get_absolute_url())
    page.get_by_role("link", name="Appeals, orders and more").click()
    page.get_by_role("link", name="Enforcement order").click()
    track = page.url
    page.get_by_role("link", name="Write the enforcement order").click()
    page.get_by_label("What was observed").fill(OBSERVED)
    page.get_by_label("Illegal discharge").check()
    page.get_by_label("Cease and desist").check()
    page.get_by_label("By hand delivery").check()
    for number, (task, kind) in enumerate(zip(TASKS, KINDS, strict=True), 1):
        if number == 4:
            page.get_by_role("button", name="Add a row").click()
        row = page.get_by_role("group", name=f"Row {number}")
        row.get_by_label("What must be done").fill(task)
        row.get_by_label("Kind").select_option(label=kind)
        if number != 2:
            row.get_by_label("Due by").fill(str(today + timedelta(3 * number)))
    page.get_by_role("button", name="Preview the letter").click()
    expect(page.locator(".error-summary")).to_contain_text("Row 2, due by: This is required.")
    page.set_viewport_size({"width": 375, "height": 800})
    check_page()
    page.get_by_role("group", name="Row 2").get_by_label("Due by").fill(str(today + timedelta(6)))
    page.get_by_role("button", name="Preview the letter").click()
    page.get_by_role("button", name="Issue the enforcement order").dblclick()
    expect(page.get_by_text("Not served yet")).to_be_visible()
    assert all(task in read(Letter.objects.get()) for task in TASKS)
    assert desk.matter.entries.filter(name="milestone_set").count() == 4

    page.goto(track)
    check_page()
    second = page.get_by_role("group", name="Milestone: Start the basin")
    second.get_by_role("link", name="Record it as met").click()
    page.get_by_role("button", name="Record it").click()
    expect(second.locator(".status")).to_have_text("Met")
    expect(second.get_by_role("link", name="Extend it")).to_have_count(0)
    expect(page.get_by_role("group", name="Milestone: Submit a design").locator(".status")).to_have_text("Open")

    page.get_by_role("group", name="Milestone: Finish the basin").get_by_role("link", name="Extend it").click()
    expect(page.get_by_role("radio", name="Finish the basin")).to_be_checked()

    page.goto(f"/t/{other_town.slug}/")
    expect(page.get_by_role("main")).to_contain_text("Milestone: Submit a design")
    expect(page.get_by_role("main")).not_to_contain_text("Start the basin")
