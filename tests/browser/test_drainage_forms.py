from datetime import date

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from outfall.web.reviews.plans import start_project
from outfall.web.towns.models import Role

PLAN = {
    "distribution": "type_III",
    "rainfall": {"depths_in": {"2": 3.2, "10": 5}},
    "proposed": {"catchments": [{"id": "Roof", "area_acres": 1, "cn": 98, "tc_min": 6, "to": "Basin"}]},
}


@pytest.mark.parametrize("width", [1280, 375])
def test_a_pond_is_entered_row_by_row(page, sign_in, check_page, other_town, make_user, actor_for, width):
    user = make_user(other_town, Role.COORDINATOR)
    revision = start_project(actor_for(user), "Example Plaza", date(2026, 3, 2), PLAN)
    page.set_viewport_size({"width": width, "height": 800})
    sign_in(user)
    page.goto(reverse("reviews:model", args=[other_town.slug, revision.pk, "proposed"]))
    page.get_by_role("link", name="Add a pond").click()
    page.locator("[name=id]").fill("Basin")
    page.locator("[name=to]").fill("Brook")
    page.get_by_label("Elevations and areas").fill("Elev (ft)\tArea (sf)\n100\t2,500\n104\t5,200")
    first, second, third = (page.get_by_role("group", name=f"Outlet {number}") for number in (1, 2, 3))
    first.get_by_label("Invert or crest").fill("100")
    first.get_by_role("textbox", name="Diameter").fill("4")
    for _ in range(2):
        page.get_by_role("button", name="Add outlet").click()
    third.get_by_label("Kind").select_option("exfiltration")
    expect(third.get_by_role("textbox", name="Diameter")).to_have_count(0)
    third.get_by_label("Rate").fill("0.27")
    second.get_by_role("button", name="Remove").click()
    second.get_by_role("button", name="Move up").click()
    check_page()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("15,400 cu ft")).to_be_visible()  # 4 x (2,500 + 5,200) / 2
    check_page()
    revision.refresh_from_db()
    assert revision.data["proposed"]["ponds"][0]["outlets"] == [
        {"kind": "exfiltration", "rate_in_hr": 0.27},
        {"kind": "orifice", "invert_ft": 100, "diameter_in": 4},
    ]
