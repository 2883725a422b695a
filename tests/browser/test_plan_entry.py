from playwright.sync_api import expect

from outfall.web.towns.models import Role
from tests.reviews.entering import Entering, bakery

PASTE = """(input, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  input.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
}"""


def test_findings_follow_what_is_typed(page, sign_in, check_page, make_town, make_user, actor_for):
    user = make_user(make_town("chicopee-ma"), Role.COORDINATOR)
    plan = Entering(None, actor_for(user), bakery())
    sign_in(user)
    page.goto(plan.url("practice?name=B1"))
    expect(page.get_by_label("Filter course (in)")).to_be_hidden()
    held = []
    page.route("**/practice/?name=B1", lambda route: held.append(route), times=1)
    with page.expect_request("**/practice/?name=B1"):
        page.get_by_label("To the nearest basement").fill("30")
    page.get_by_label("To the nearest basement").fill("19")
    held[0].continue_()
    expect(page.locator("[data-announce]")).to_contain_text("Setback from basements Fails (was: passes)")
    check_page()
    page.get_by_label("To the nearest basement").press("Enter")
    expect(page.get_by_text("Changed practice B1.")).to_be_visible()

    page.get_by_role("link", name="Their proposed flows").click()
    page.get_by_label("B1, Peak flow (cfs), 2-year").evaluate(PASTE, "0.1\t0.7\r\n0.2\t0.3\r\n")
    expect(page.get_by_label("B1, Volume (acre-ft), 10-year")).to_have_value("0.3")
    expect(page.locator("[data-preview]")).to_contain_text("B1: Peak flow, 10-year")
