"""The town's pages and the treasurer's export."""

import csv
from datetime import datetime
from decimal import Decimal
from io import BytesIO, StringIO

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from openpyxl import load_workbook

from outfall.web.ledger.exported import money_rows
from outfall.web.matters.actions import close_case
from outfall.web.rules.actions import choose_reading
from tests.ledger.till import Till
from tests.pages import hidden

MARCH = {"first": "2026-03-01", "last": "2026-03-31"}
APRIL = {"first": "2026-04-01", "last": "2026-04-30"}


def address(till, route="treasurer"):
    return reverse(f"ledger:{route}", args=[till.town.slug])


def export(client, till, period, form="csv"):
    return b"".join(client.post(address(till), period | {form: "1"}).streaming_content)


def rows(content):
    return list(csv.DictReader(StringIO(content.decode("utf-8-sig"))))


def test_a_month_that_was_exported_stays_as_it_was(bolton, staff_client):
    bolton.cited()
    payment = bolton.enter("2026-03-31 23:30", "fine_paid", amount=60, tender="check", reference="518")
    march = export(staff_client, bolton, MARCH)
    assert [(row["Kind"], row["Change in amount owed"], row["Cash in (out)"]) for row in rows(march)] == [
        ("Charged", "100.00", ""),
        ("Received", "-60.00", "60.00"),
    ]
    bolton.strike("2026-04-02", payment, "The check bounced")
    bolton.enter("2026-04-03", "fine_paid", "2026-03-20", amount=15)
    assert export(staff_client, bolton, MARCH) == march
    assert [
        (row["Entered on"], row["Dated"], row["Cash in (out)"], row["Reason for reversal"])
        for row in rows(export(staff_client, bolton, APRIL))
    ] == [("2026-04-02", "2026-04-02", "-60.00", "The check bounced"), ("2026-04-03", "2026-03-20", "15.00", "")]
    page = staff_client.get(address(bolton), MARCH).text
    assert "Unchanged" in page and "differ from those exported" not in page


def test_a_reading_that_changes_exported_interest_is_not_silent(chicopee, client_for, set_clock):
    client, june = client_for(chicopee.actor.user), {"first": "2026-06-01", "last": "2026-06-30"}
    chicopee.abated().enter("2026-06-08", "payment_received", amount=1000)
    set_clock("2026-07-01 09:00")
    assert rows(export(client, chicopee, june))[0]["Change in amount owed"] == "42.00"
    choose_reading(chicopee.on("2026-07-01 10:00").actor, "interest_year", "days_360")
    set_clock("2026-07-02 09:00")
    assert "differ from those exported" in client.get(address(chicopee), june).text


def test_no_cell_is_a_formula_and_amounts_are_numbers(actor, staff_client, set_clock):
    till = Till(actor, name="=1+1")
    till.cited()
    till.enter("2026-03-09", "fine_paid", amount="60.50", reference="+007", payer="@SUM(A1:A9);=2")
    row = rows(export(staff_client, till, MARCH))[1]
    assert [row[key] for key in ("Party", "Reference", "Received from or paid to")] == [
        "'=1+1",
        "'+007",
        "'@SUM(A1:A9);=2",
    ]
    book = load_workbook(BytesIO(export(staff_client, till, MARCH, "excel")))
    assert not [cell for sheet in book for line in sheet.rows for cell in line if cell.data_type == "f"]
    headings, _, paid = book["Lines"].values
    paid = dict(zip(headings, paid, strict=True))
    assert (paid["Party"], paid["Cash in (out)"], paid["Dated"]) == ("=1+1", 60.5, datetime(2026, 3, 9))
    assert list(book["Totals"].values)[-1] == ("Total", 100, 0, 0, 0, 0, 60.5, 0)


def test_the_town_page_ages_what_is_owed_even_on_a_closed_case(chicopee, client_for, set_clock):
    client = client_for(chicopee.actor.user)
    assert "Nothing is owed" in client.get(address(chicopee, "town")).text
    chicopee.abated().enter("2026-05-01", "ticket_issued", offense_date="2026-03-02", amount=100)
    chicopee.enter("2026-05-02", "cost_recorded", item="Laboratory", amount=400, category="sampling")
    close_case(chicopee.actor, chicopee.matter, outcome="other", note="Left to the collector")
    set_clock("2026-05-19 12:00")
    page = client.get(address(chicopee, "town"))
    position = page.context["position"]
    assert position.totals() == {"owed": 3764, "liens": 3664, "refunds": 0, "unbilled": 400}
    assert [amount for _, amount in position.ages()] == [100, 0, 3664, 0]
    assert "Not yet certified" in page.text


def test_a_later_fine_is_neither_as_old_nor_as_late_as_the_first(bolton, staff_client, set_clock):
    """The citation of March 6 was due on March 16. The further fine of April 20 is due on April 30."""
    bolton.cited()
    bolton.enter("2026-04-20", "further_fine_imposed", amount=250, offenses=3, pay_by="2026-04-30")
    set_clock("2026-04-25 12:00")
    page = staff_client.get(address(bolton, "town"))
    assert [amount for _, amount in page.context["position"].ages()] == [250, 100, 0, 0]
    assert "$100.00 overdue" in page.text
    [row] = money_rows(page.context["position"])
    assert row["overdue"] == 100
    set_clock("2026-05-01 12:00")
    page = staff_client.get(address(bolton, "town"))
    assert ">Overdue<" in page.text and page.context["position"].owed[0].balance.past_due == 350


def test_a_settled_case_is_not_read_until_a_reading_unsettles_it(chicopee, client_for, set_clock):
    """Thirty days' interest is $42.00, or 3,650 x 0.14 x 30 / 360 = $42.58."""
    client = client_for(chicopee.actor.user)
    chicopee.abated().enter("2026-06-08", "payment_received", amount=3692)
    close_case(chicopee.actor, chicopee.matter, outcome="other", note="Paid")
    set_clock("2026-07-01 09:00")
    with CaptureQueriesContext(connection) as asked:
        assert "Nothing is owed" in client.get(address(chicopee, "town")).text
    assert not [one for one in asked if 'FROM "matters_party"' in one["sql"]]
    choose_reading(chicopee.on("2026-07-01 10:00").actor, "interest_year", "days_360")
    set_clock("2026-07-02 09:00")
    [owed] = client.get(address(chicopee, "town")).context["position"].owed
    assert owed.balance.principal == Decimal("0.58")


def test_bad_dates_are_named_beside_their_fields(bolton, staff_client):
    backwards = staff_client.post(address(bolton), {"first": "2026-04-01", "last": "2026-03-01", "csv": "1"})
    assert list(backwards.context["form"].errors) == ["last"]
    for day in ("soon", "1990-01-01"):
        assert list(staff_client.get(bolton.url("payoff"), {"on": day}).context["form"].errors) == ["on"]


def test_a_payment_sent_twice_is_recorded_once_and_its_text_stays_text(bolton, staff_client):
    bolton.cited()
    url = bolton.url("record", "fine_paid")
    sent = hidden(staff_client.get(url)) | {"at": "2026-03-09", "amount": "40", "reference": "<b>518</b>"}
    assert [staff_client.post(url, sent).status_code for _ in range(2)] == [302, 302]
    assert bolton.owed("2026-05-20") == 60
    assert "&lt;b&gt;518" in staff_client.get(bolton.url()).text


def test_who_may_read_and_who_may_record(bolton, client_for, reader, inspector, outsider):
    bolton.cited()
    pages = [bolton.url(), bolton.url("payoff"), address(bolton), address(bolton, "town")]
    acts = [bolton.url("record", "fine_waived"), bolton.url("receipt"), bolton.url("payoff_letter")]
    reading, inspecting, stranger = map(client_for, (reader, inspector, outsider))
    assert {reading.get(url).status_code for url in pages} == {200}
    assert "Waive a fine" not in reading.get(bolton.url()).text
    assert len(rows(export(reading, bolton, MARCH))) == 1
    assert {inspecting.post(url).status_code for url in acts} == {403}
    assert {stranger.post(url).status_code for url in pages + acts} == {404}
    elsewhere = reverse("ledger:matter", args=["chicopee-ma", bolton.matter.pk])
    assert stranger.get(elsewhere).status_code == 404
