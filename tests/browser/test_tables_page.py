"""Verifying a treatment table, and going back to the shipped one."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def town(make_town):
    return make_town("chicopee-ma")


def test_verify_a_table_and_go_back(page, sign_in, coordinator, check_page):
    sign_in(coordinator)
    page.get_by_role("link", name="Plans", exact=True).click()
    page.get_by_role("link", name="Treatment tables").click()
    file = {"name": "ours.csv", "mimeType": "text/csv", "buffer": b"texture,in_hr\nsand,8.27\n"}
    page.get_by_label("Table file").set_input_files(file)
    page.get_by_label("Document it was checked against").fill("Example Handbook")
    page.get_by_role("button", name="Use this file").click()
    expect(page.locator("#rawls_rates")).to_contain_text("Example Handbook")
    check_page()
    page.get_by_role("button", name="Go back to the shipped table").click()
    expect(page.locator("#rawls_rates")).not_to_contain_text("Example Handbook")
