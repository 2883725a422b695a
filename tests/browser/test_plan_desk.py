"""A plan from its upload to its second revision, by way of the comment letter."""

import pytest
from playwright.sync_api import expect

from tests.reviews.desk import BAKERY


@pytest.fixture
def town(make_town):
    return make_town("chicopee-ma")


def choose(page, text):
    page.get_by_label("Plan file").set_input_files(
        {"name": "plan.yaml", "mimeType": "text/plain", "buffer": text.encode()}
    )


def test_from_upload_to_letter_to_revision(page, sign_in, coordinator, check_page):
    sign_in(coordinator)
    page.get_by_role("link", name="Plans", exact=True).click()
    page.get_by_role("link", name="Start a review").click()
    choose(page, BAKERY)
    page.get_by_role("button", name="Start the review").click()
    peak = page.locator("#finding-peak_rate_2yr")
    peak.get_by_label("Comment for the letter").fill("Detain the driveway.")
    peak.get_by_role("link", name="What would pass?").click()
    peak.get_by_label("Add to the letter").first.check()
    check_page()
    page.get_by_role("button", name="Save all").click()
    expect(peak).to_contain_text("A suggestion is ticked for the letter.")
    page.get_by_role("button", name="Passes").click()
    expect(peak).to_be_hidden()

    page.get_by_role("link", name="Letter", exact=True).click()
    expect(page.locator(".comments")).to_contain_text("Detain the driveway.")
    page.get_by_role("button", name="Issue the letter").click()
    expect(page.get_by_role("link", name="Letter and report of")).to_be_visible()
    check_page()

    page.get_by_role("link", name="Revisions").click()
    page.get_by_role("link", name="Add a revision").click()
    choose(
        page,
        BAKERY.replace("cost_estimate: no", "cost_estimate: Appendix F").replace("diameter_in: 5", "diameter_in: 4"),
    )
    page.get_by_role("button", name="Add the revision").click()
    page.get_by_role("link", name="Revisions").click()
    expect(page.get_by_role("heading", name="Resolved")).to_be_visible()
    check_page()
