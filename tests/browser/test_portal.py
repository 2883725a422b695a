from outfall.web.portal.models import Arrival, Link
from tests.letters.desk import Desk


def test_an_owner_reports_from_a_phone_and_staff_accept_it(
    page, check_page, sign_in, actor, settings, set_clock, tmp_path
):
    settings.PUBLIC_URL = "https://drains.example.org"
    Desk(actor).ripe_for_citation().issue("citation", amount="75")
    set_clock("2026-03-09 09:00")
    page.set_viewport_size({"width": 375, "height": 800})
    page.goto(Link.objects.get().path)
    check_page()
    page.get_by_role("link", name="A report that the violation is corrected", exact=True).click()
    page.get_by_label("Your name").fill("Robin Sample")
    with (tmp_path / "huge.pdf").open("wb") as huge:
        huge.truncate(251 * 2**20)
    page.get_by_label("Files").set_input_files(tmp_path / "huge.pdf")
    page.get_by_text('"huge.pdf" is larger than 250 MB').wait_for()
    page.get_by_role("button", name="Remove huge.pdf").click()
    page.get_by_label("Files").set_input_files({"name": "a.pdf", "mimeType": "application/pdf", "buffer": b"MZ"})
    page.get_by_role("button", name="Send it").click()
    page.get_by_text("is not a type of file that can be sent").wait_for()
    check_page()
    for name in ("b.pdf", "c.pdf"):
        page.get_by_label("Files").set_input_files({"name": name, "mimeType": "application/pdf", "buffer": b"%PDF-1"})
    page.get_by_role("button", name="Remove a.pdf").click()
    page.get_by_role("button", name="Send it").click()
    page.get_by_role("heading", name="Receipt 1").wait_for()
    assert sorted(file.name for file in Arrival.objects.get().files.all()) == ["b.pdf", "c.pdf"]
    check_page()

    set_clock("2026-03-10 15:00")
    sign_in(actor.user)
    page.locator("#arrivals").get_by_role("link", name="A report that the violation is corrected").click()
    check_page()
    page.get_by_role("button", name="Accept it").click()
    page.get_by_text("Accepted, and recorded as of Mon, Mar 9, 2026, 9:00 a.m.").wait_for()
    page.set_viewport_size({"width": 1280, "height": 800})
