from playwright.sync_api import expect

from outfall.web.matters.actions import open_case
from outfall.web.matters.models import Entry
from outfall.web.towns.actions import edit_letterhead
from tests.letters.desk import LETTERHEAD
from tests.matters.clerk import moment


def test_an_approval_is_written_and_then_decides_a_complaint(page, sign_in, check_page, coordinator, actor, set_clock):
    edit_letterhead(actor, version=actor.town.version, **LETTERHEAD)
    page.set_viewport_size({"width": 375, "height": 800})
    sign_in(coordinator)
    page.goto("/t/bolton-ct/approvals/")
    page.get_by_role("link", name="File one : Safety approval").click()
    page.get_by_label("Where is it?").fill("12 Madeup Lane")
    page.get_by_label("Who may discharge?").fill("Robin Sample")
    page.get_by_label("Their mailing address").fill("12 Madeup Lane\nExampleton 00000")
    page.get_by_label("Source of the water").select_option("Dewatering an excavation")
    page.get_by_label("The discharge that is approved").fill("Pumping out a flooded trench")
    page.get_by_label("Why safety requires it").fill("It is undermining the road")
    page.get_by_label("Last day").fill("2026-05-29")
    page.get_by_label("Conditions").fill("Use a silt bag.")
    check_page()
    page.get_by_role("button", name="Preview the letter").click()
    page.get_by_role("button", name="Issue").click()
    expect(page.get_by_text("Not served yet")).to_be_visible()

    set_clock("2026-05-21 09:00")
    case = open_case(actor.at(moment("2026-05-21 08:00")), place="12 Madeup Ln", summary="A hose in the street")
    page.goto(case.get_absolute_url())
    page.get_by_role("link", name="Ask the questions").click()
    page.get_by_role("link", name="Dewatering an excavation").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Allowed")
    expect(page.get_by_text("Use a silt bag.")).to_be_visible()
    check_page()
    page.get_by_role("button", name="Keep it on").click()
    page.get_by_role("link", name="Safety approval of Wed, May 20, 2026").first.click()
    expect(page.get_by_text("From Wed, May 20, 2026 through Fri, May 29, 2026")).to_be_visible()
    check_page()
    assert Entry.objects.get(kind="verdict").values["section"] == "§ 7(1)(b)"
