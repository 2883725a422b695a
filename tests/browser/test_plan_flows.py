"""The permit question, a HydroCAD import, the Flows tab and the quick check, on a phone."""

from datetime import date

from outfall.web.reviews.plans import start_project
from outfall.web.towns.models import Role
from tests.reviews.test_drawings import PLAN, TABLE, WITH_GAP, url


def test_on_a_phone(page, sign_in, check_page, make_town, make_user, actor_for):
    town = make_town("chicopee-ma")
    user = make_user(town, Role.COORDINATOR)
    revision = start_project(actor_for(user), "Market", date(2026, 3, 2), PLAN)
    page.set_viewport_size({"width": 375, "height": 800})
    sign_in(user)

    page.goto(url("flows", town, revision.pk))
    assert page.get_by_role("img", name="Street, 2-year storm").bounding_box()["width"] > 280
    check_page()

    page.goto(url("permit", town))
    page.get_by_label("Area disturbed (sq ft)").fill("43,560")
    page.get_by_role("button", name="Answer").click()
    page.get_by_role("heading", name="A permit is required").wait_for()
    check_page()

    page.goto(url("quick", town))
    page.get_by_label("The report's summary").fill(f"2-year storm, 2.80 in, Type II\n{TABLE}")
    page.get_by_role("button", name="Check it").click()
    page.get_by_text("Differs: 1").wait_for()
    check_page()

    page.goto(url("hydrocad", town, revision.pk, "proposed"))
    file = {"name": "site.hcp", "mimeType": "text/plain", "buffer": WITH_GAP.encode()}
    page.get_by_label("HydroCAD project").set_input_files(file)
    page.get_by_role("button", name="Read the file").click()
    page.get_by_role("heading", name="What was read").wait_for()
    check_page()
    page.get_by_role("button", name="Replace the proposed model").click()
    page.get_by_text("The proposed model is imported.").wait_for()
    assert page.get_by_text("Voids=0.4").is_visible()
