"""A Chicopee abatement, from its costs to the lien, the payoff and the release."""

from openpyxl import load_workbook
from playwright.sync_api import expect

from outfall.web.letters.models import Letter
from tests.ledger.till import COLLECTOR, Till
from tests.letters.desk import lacking, read


def test_an_abatement_is_carried_to_lien_and_payoff(
    page, sign_in, check_page, outsider, actor_for, set_clock, tmp_path
):
    def follow(name):
        page.get_by_role("link", name=name).first.click()

    def press(name):
        page.get_by_role("button", name=name).click()

    def issue():
        page.get_by_role("button", name="Issue the").click()
        expect(page.get_by_role("button", name="Issue the")).to_have_count(0)
        return read(Letter.objects.latest("pk"))

    def ledger(day):
        set_clock(f"{day} 12:00")
        page.goto(till.matter.get_absolute_url())
        follow("Ledger")

    till = Till(actor_for(outsider)).owned()
    till.enter("2026-03-04", "reinspected", corrected=True)
    set_clock("2026-03-05 12:00")
    sign_in(outsider)
    ledger("2026-03-05")
    expect(page.get_by_text("Nothing has been charged")).to_be_visible()
    follow("Record the town's abatement")
    page.get_by_label("Cost", exact=True).fill("$3,500")
    page.get_by_label("Note").fill("Our contractor plugged the pipe at the main.")
    press("Record it")
    follow("Record a cost")
    page.get_by_label("What it was for").fill("Staff time")
    page.get_by_label("Amount").fill("150")
    page.get_by_label("Kind of cost").select_option(label="Administrative cost of an abatement")
    page.get_by_role("button", name="Record it").dblclick()
    expect(page.get_by_text("has had no notice of the costs")).to_be_visible()
    check_page()

    ledger("2026-03-09")
    follow("Write the notice of costs")
    page.get_by_label("By hand delivery").check()
    press("Preview the letter")
    assert lacking(issue(), "plugged the pipe", "Staff time", "total is $3,650.00", "written protest") == []
    follow("Record service")
    press("Record it")
    expect(page.get_by_role("status")).to_contain_text("Pay the costs: Wed, Apr 8, 2026")

    ledger("2026-04-08")
    expect(page.get_by_role("link", name="Write the lien certificate")).to_have_count(0)
    ledger("2026-04-09")
    follow("Write the lien certificate")
    page.get_by_label("The collector's name and address").fill(COLLECTOR)
    press("Preview the letter")
    assert lacking(issue(), "Terry Tally", "$3,650.00 of the costs", "Interest runs from May 10, 2026") == []

    # The 31st day after April 8 is May 9. The 30 days to June 8 earn 3,650 x 0.14 x 30 / 365 = $42.
    page.set_viewport_size({"width": 375, "height": 800})
    ledger("2026-06-01")
    check_page()
    follow("Payoff for any day")
    page.get_by_label("Day of payment").fill("2026-06-08")
    press("Work it out")
    expect(page.locator(".figures")).to_contain_text("$3,692.00")
    check_page()
    press("Write a payoff statement")
    assert "on June 8, 2026, $3,692.00 pays all" in issue()
    page.goto(f"/t/{till.town.slug}/money/")
    expect(page.get_by_text("Certified to the collector")).to_be_visible()
    check_page()

    ledger("2026-06-08")
    follow("Record a payment of costs")
    page.get_by_label("Amount").fill("3,692.00")
    page.get_by_label("Paid by").select_option(label="Check")
    page.get_by_label("Check or reference number").fill("2207")
    press("Record it")
    expect(page.get_by_text("Nothing owed")).to_be_visible()
    follow("Write the release of the lien")
    press("Preview the letter")
    assert lacking(issue(), "Terry Tally", "On April 9, 2026, we certified", "releases the lien") == []

    page.goto(f"/t/{till.town.slug}/money/")
    expect(page.get_by_text("Nothing is owed", exact=True)).to_be_visible()
    follow("Receipts and export")
    check_page()
    with page.expect_download() as download:
        press("Export for Excel")
    download.value.save_as(tmp_path / "june.xlsx")
    assert list(load_workbook(tmp_path / "june.xlsx")["Totals"].values)[-1] == ("Total", 0, 0, 42, 0, 0, 3692, 0)
