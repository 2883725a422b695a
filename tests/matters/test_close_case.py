import pytest

from outfall.readers.errors import InputError
from outfall.web.matters import actions
from outfall.web.matters.models import Due
from tests.matters.clerk import Clerk


def test_closing_with_things_open_lists_them_and_asks_why(staff_client, clerk):
    clerk.party()
    clerk.served()
    fields = {"version": clerk.fresh.version, "outcome": "referred"}
    page = staff_client.post(clerk.url("close"), fields).text
    assert "Pat Example: Reinspect the property (overdue, due Mon, May 11, 2026)" in page
    assert clerk.fresh.is_open
    page = staff_client.post(clerk.url("close"), {**fields, "note": "The state took it over"}, follow=True).text
    assert "Left open: Pat Example: Reinspect the property" in page
    assert not clerk.fresh.is_open and not Due.objects.exists()


def test_the_page_suggests_closing_once_nothing_is_left(staff_client, clerk):
    clerk.party()
    clerk.served()
    assert "nothing is left open" not in staff_client.get(clerk.url()).text
    clerk.record("reinspected", "2026-05-06 09:00", corrected=True)
    assert "nothing is left open" in staff_client.get(clerk.url()).text


def test_a_closed_case_takes_notes_but_no_steps_until_it_is_reopened(clerk):
    clerk.party()
    clerk.served()
    actions.close_case(clerk.actor, clerk.matter, outcome="other", note="In error")
    actions.add_note(clerk.actor, clerk.matter, note="They called")
    with pytest.raises(InputError, match="Reopen it first"):
        clerk.record("corrected", "2026-05-06 09:00")
    actions.reopen_case(clerk.actor, clerk.matter, reason="Closed in error")
    assert set(Due.objects.values_list("label", flat=True)) == {
        "Correct the violation or submit a plan",
        "Reinspect the property",
    }


def test_it_is_not_closed_as_corrected_until_the_correction_has_a_date(staff_client, clerk):
    clerk.party()
    clerk.served()
    fields = {"version": clerk.fresh.version, "outcome": "corrected", "note": "All fine"}
    page = staff_client.post(clerk.url("close"), fields).text
    assert "No correction is on record" in page and clerk.url("step", "corrected") in page
    assert clerk.fresh.is_open


@pytest.mark.parametrize(("outcome", "offenses"), [("referred", [3, 3]), ("no_violation", [])])
def test_penalties_stop_at_closing(client_for, actor_for, outsider, set_clock, outcome, offenses):
    clerk = Clerk(actor_for(outsider))
    clerk.record("violation_found", "2026-05-18")
    actions.close_case(clerk.actor, clerk.matter, outcome=outcome, note="Done")
    set_clock("2027-05-20 12:00")
    [side] = client_for(outsider).get(clerk.url()).context["sides"]
    assert [penalty.offenses for penalty in side.penalties] == offenses
