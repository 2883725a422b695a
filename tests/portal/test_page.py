"""What an owner with only the letter needs to find."""

from datetime import date

from outfall.web.portal.models import Arrival
from tests.matters.clerk import moment
from tests.portal.test_sending import send


def test_a_date_leads_to_its_form_which_says_when_time_has_run_out(desk, client, staff_client, set_clock):
    page = client.get(desk.link.path).text
    assert "Send an appeal of the notice" in page and 'href="tel:5550100"' in page
    form = f"{desk.link.path}send/appeal_filed/"
    assert "Mar 17, 2026" in client.get(form).text and "Time ran out" not in client.get(form).text
    set_clock("2026-03-18 09:00")
    assert "Time ran out" in client.get(form).text
    send(client, desk, "appeal_filed")
    arrival = Arrival.objects.get().get_absolute_url()
    assert "Mar 17, 2026" in staff_client.get(arrival).text.partition("It bears on")[2]
    staff_client.post(f"{arrival}return/", {"reason": "It is unsigned."})
    assert "so it does not count" in client.get(desk.link.path).text
    send(client, desk, "appeal_filed")
    assert "so it does not count" not in client.get(desk.link.path).text


def test_the_page_gives_the_hearing_and_a_bill(desk, client):
    desk.record("appeal_filed")
    desk.record("appeal_decided", outcome="affirmed")
    desk.record("decision_notified", method="hand")
    desk.record("review_requested")
    desk.record("fee_paid")
    desk.record("hearing_scheduled", date=moment("2026-03-24 19:00"), place="Room 2")
    desk.record("cost_recorded", amount=310, item="Lab work", category="sampling")
    assert "$310" not in client.get(desk.link.path).text
    desk.record("costs_billed", amount=310, pay_by=date(2026, 4, 6))
    desk.record("bill_paid", amount=100)
    page = client.get(desk.link.path).text
    assert "Room 2" in page and "Mar 24, 2026, 7:00 p.m." in page
    assert "Enforcement costs" in page and "$210.00" in page
