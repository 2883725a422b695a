"""A resident reports from a phone, staff open a case, and the resident follows it."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from outfall.web.public.models import Report
from outfall.web.towns.log import verify
from tests.public.conftest import lot  # noqa: F401
from tests.public.photos import phone_photo


@pytest.mark.usefixtures("lot")
def test_from_a_report_through_triage_to_following_it(page, town, coordinator, sign_in, check_page):
    def tap(name, role="button"):
        page.get_by_role(role, name=name).click()

    page.set_viewport_size({"width": 375, "height": 667})
    page.context.grant_permissions(["geolocation"])
    page.context.set_geolocation({"latitude": 41.7701, "longitude": -72.4401, "accuracy": 12})
    page.goto("/report/bolton-ct/")
    expect(page.get_by_role("link", name="Call 911")).to_be_in_viewport()
    page.get_by_text("Oil or fuel").click()
    tap("Use my location")
    expect(page.get_by_text("within about 40 feet")).to_be_visible()
    expect(page.locator(".lot-name")).to_have_text(["12", "Mill Lane"])
    page.locator(".pin-map").click(position={"x": 200, "y": 150})
    expect(page.get_by_text("The pin is set.")).to_be_visible()
    page.get_by_label("Photos").set_input_files(
        {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": phone_photo()}
    )
    expect(page.get_by_role("img", name="IMG_1.jpg")).to_have_js_property("naturalHeight", 1600)
    check_page()

    page.context.set_offline(True)
    tap("Send the report")
    expect(page.get_by_role("alert")).to_contain_text("send it again")
    page.context.set_offline(False)
    page.get_by_role("button", name="Send the report").dblclick()
    expect(page.get_by_text("Received")).to_be_visible()
    check_page()
    link, report = page.url, Report.objects.get()
    assert Image.open(BytesIO(report.photos.get().read())).size == (1200, 1600)
    # The tap was about 45 pixels east of the middle, and a pixel at zoom 18 is 0.0000054 degrees.
    assert (report.complaint.lon, report.complaint.lat) == pytest.approx((-72.43986, 41.7701), abs=3e-5)

    sign_in(coordinator)
    tap("Oil or fuel, at a pin on the map", "link")
    page.get_by_label("Write to the sender").fill("An inspector is on the way.")
    tap("Tell them")
    expect(page.get_by_text("It is on the sender's page")).to_be_visible()
    check_page()
    tap("Open a case")
    expect(page.get_by_text("Complaint R-1 is part of this case.")).to_be_visible()

    page.context.clear_cookies()
    page.goto(link)
    expect(page.get_by_text("Being looked into")).to_be_visible()
    expect(page.get_by_text("An inspector is on the way.")).to_be_visible()
    assert verify(town) == []
