from playwright.sync_api import expect

from outfall.web.fieldwork.changes import save_question
from outfall.web.fieldwork.models import Visit
from tests.fieldwork.crew import add_asset
from tests.public.photos import GIF

SMALL_TARGETS = """[...document.querySelectorAll(".gloves :is(button, .form-control, .big-choices label)")]
  .map((one) => [one.outerHTML, one.getBoundingClientRect()])
  .filter(([, box]) => box.height && Math.min(box.width, box.height) < 48).map(([html]) => html)"""


def test_a_basin_is_inspected_on_a_phone(page, sign_in, check_page, town, actor, inspector):
    basin = add_asset(town, "CB-1")
    kit = {"type": "measurement", "parameter": "ammonia", "min": 0}
    save_question(actor, "catch-basin", "ammonia", section="Illicit discharge", keys=kit)
    page.set_viewport_size({"width": 375, "height": 700})
    sign_in(inspector)
    page.goto("/t/bolton-ct/field/forms/catch-basin/")
    form = page.locator("form[data-offline]")

    def refused():
        return form.evaluate(
            "form => [...new Set([...form.elements].filter(e => e.name && e.matches(':invalid')).map(e => e.name))]"
        )

    assert refused() == ["place", "q_work"]
    form.evaluate(f"form => {{ form.asset.value = {basin.pk}; form.lon.value = -72.43; form.lat.value = 41.77 }}")
    expect(page.get_by_label("Where is it?")).to_be_hidden()
    expect(page.get_by_text("Grate and frame")).to_be_hidden()
    page.get_by_label("Inspected", exact=True).check()
    page.get_by_label("Depth of the sump").fill("480")
    page.get_by_label("Ammonia").fill("lots")
    page.get_by_label("Date").fill("2026-03-01")
    assert refused() == ["q_sump", "q_grate", "q_walls", "q_pipes", "q_ammonia", "at"]

    page.get_by_label("Time").fill("09:30")
    page.get_by_label("Depth of the sump").fill("48")
    page.get_by_label("Depth of sediment").fill("30")
    expect(page.get_by_label("How full")).to_have_value("62.5")
    page.get_by_label("Ammonia").fill("0.1")
    page.get_by_role("button", name="less than").click()
    for answer in ("Damaged or sunken", "Cracked or caving", "Clear", "Oil or fuel"):
        page.get_by_label(answer, exact=True).check()
    for name in ("sheen.gif", "thumb.gif", "grate.gif"):
        with page.expect_file_chooser() as camera:
            page.get_by_role("button", name="Take a photo").click()
        camera.value.set_files({"name": name, "mimeType": "image/gif", "buffer": GIF})
    page.get_by_role("button", name="Remove thumb.gif").click()
    assert page.evaluate(SMALL_TARGETS) == []
    check_page()
    page.get_by_role("button", name="Save the visit").click()

    expect(page.get_by_role("link", name="Clean the sump")).to_be_visible()
    expect(page.locator(".leaflet-container")).to_be_visible()
    assert Visit.objects.get().answers["ammonia"] == "<0.1"
    assert {photo.name for photo in Visit.objects.get().photos.all()} == {"sheen.gif", "grate.gif"}
    page.get_by_role("button", name="Open a case").click()
    expect(page.get_by_role("link", name="sheen.gif").first).to_be_visible()
