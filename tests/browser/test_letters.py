"""A notice from its form to its service, on a phone."""

from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from outfall.web.letters.models import Letter
from tests.letters.desk import LETTERHEAD, OBSERVED, Desk, read


def test_a_notice_is_written_mended_reworded_issued_and_served(page, sign_in, check_page, actor, coordinator):
    today = timezone.now().astimezone(actor.town.zone).date()
    desk = Desk(actor, letterhead=LETTERHEAD | {"address": ""}, found=f"{today} 00:00")
    page.set_viewport_size({"width": 375, "height": 800})
    sign_in(coordinator)
    page.goto(reverse("letters:write", args=[desk.town.slug, desk.matter.pk, desk.party.pk, "notice"]))
    page.get_by_label("What was observed").fill(OBSERVED)
    page.get_by_label("Illegal discharge").check()
    page.get_by_label("Abate and restore").check()
    page.get_by_label("Steps required to comply").fill("Clean out the catch basin.")
    page.get_by_label("By certified mail").check()
    page.get_by_role("button", name="Preview the letter").click()
    expect(page.locator(".error-summary")).to_contain_text("cannot be ordered without a deadline")
    check_page()
    page.get_by_label("Deadline for the work").fill(f"{today.year + 1}-06-01")
    page.get_by_role("button", name="Preview the letter").click()

    expect(page.get_by_text("The letterhead has no address.")).to_be_visible()
    check_page()
    page.get_by_role("link", name="Edit the letterhead").click()
    page.get_by_label("Address", exact=True).fill("1 Town Hall Square")
    page.get_by_role("button", name="Save and return to the letter").click()

    page.get_by_role("link", name="Edit: Whom to contact").click()
    check_page()
    page.get_by_label("Wording").fill("Ask for Cole at [contact].")
    page.get_by_role("button", name="Save the wording").click()
    expect(page.get_by_role("article")).to_contain_text("Ask for Cole at 555-0100")
    check_page()
    page.get_by_role("button", name="Issue the notice of violation").dblclick()

    expect(page.get_by_text("Not served yet")).to_be_visible()
    check_page()
    assert "Ask for Cole at 555-0100" in read(Letter.objects.get())
    page.get_by_role("link", name="Record service").click()
    page.get_by_label("Tracking number").fill("9407 1234")
    page.locator("main form .btn-primary").click()
    expect(page.get_by_role("region", name="Letters to Robin Sample")).to_contain_text("Mailed")
    expect(page.get_by_role("region", name="Letters to Robin Sample")).to_contain_text("9407 1234")
