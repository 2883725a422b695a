"""A records request answered, and a misfiled photo sealed, on a phone."""

from django.utils import timezone
from playwright.sync_api import expect

from outfall.web.files.actions import store
from outfall.web.matters.actions import add_note
from tests.letters.desk import Desk
from tests.records.papers import Read, photo


def test_a_version_is_previewed_and_released_then_a_photo_is_sealed(page, sign_in, check_page, actor, administrator):
    desk = Desk(actor, found=f"{timezone.now().astimezone(actor.town.zone).date()} 00:00")
    desk.record("notice_issued", note="Wilma Whistler saw it too.")
    files = [store(desk.actor, photo(color), f"{color}.jpg") for color in ("green", "red")]
    add_note(desk.actor, desk.matter, files=files)
    page.set_viewport_size({"width": 375, "height": 800})
    sign_in(administrator)
    page.goto(desk.matter.get_absolute_url())
    page.get_by_role("link", name="Make a public version").click()
    page.get_by_role("checkbox", name="green.jpg").check()
    check_page()
    page.get_by_role("button", name="Preview it").dblclick()

    expect(page.get_by_text("[withheld] saw it too.")).to_be_visible()
    check_page()
    previewed = page.request.get(page.get_by_role("link", name="Open the PDF").get_attribute("href")).body()
    assert Read(previewed).leaks("Whistler") == [] and len(Read(previewed).pictures()) == 1
    page.get_by_label("Released to").fill("Nell Newsprint")
    page.get_by_role("button", name="Release it").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert download.value.path().read_bytes() == previewed

    page.locator("a.back").click()
    page.get_by_role("link", name="Seal or unseal a file").click()
    check_page()
    page.get_by_role("link", name="Seal green.jpg").click()
    expect(page.get_by_text("Already released to Nell Newsprint")).to_be_visible()
    check_page()
    page.get_by_label("Why?").fill("A personal photo")
    page.get_by_role("button", name="Seal the file").click()
    expect(page.get_by_role("region", name="The record")).to_contain_text("Holds a sealed file")
    expect(page.locator("main")).not_to_contain_text("green.jpg")
    check_page()
    page.goto(files[0].get_absolute_url())
    expect(page.get_by_role("heading", name="This file is sealed")).to_be_visible()
    check_page()
