import pytest
from django.core.exceptions import PermissionDenied

from outfall.readers.errors import InputError
from outfall.web.matters import actions, steps
from outfall.web.matters.models import Entry
from outfall.web.matters.review import WouldNotStand
from tests.matters.clerk import moment


def test_a_correction_moves_the_deadline_and_keeps_the_first_entry(staff_client, clerk):
    clerk.party()
    served = clerk.served()
    fields = {"version": clerk.fresh.version, "at": "2026-05-04", "at_time": "15:00", "method": "hand"}
    assert "What was wrong?:" in staff_client.post(clerk.url("correct", served.pk), fields).text
    page = staff_client.post(clerk.url("correct", served.pk), {**fields, "reason": "Wrong hour"}, follow=True).text
    assert clerk.clocks()["correct"][0] == moment("2026-05-07 15:00")
    assert "Mon, May 4, 2026, 10:00 a.m.</span></s>" in page and "Wrong hour" in page
    assert Entry.objects.filter(name="notice_served").count() == 2


def test_a_correction_that_unmakes_a_later_step_says_so_first(clerk):
    party = clerk.party()
    served = clerk.served()
    clerk.record("reinspected", "2026-05-07 11:00", corrected=False)
    clerk.record("citation_issued", "2026-05-08")
    later = steps.Draft("notice_served", moment("2026-05-04 15:00"), {"method": "hand"}, party)
    with pytest.raises(WouldNotStand, match="the citation is premature"):
        steps.correct_step(clerk.actor, clerk.matter, served, later, reason="Wrong hour")


def test_a_link_outlives_the_correction_of_what_it_answers(clerk):
    party = clerk.party()
    clerk.record("notice_issued", "2026-04-01")
    second = clerk.record("notice_issued", "2026-05-11")
    appeal = steps.Draft("appeal_filed", moment("2026-05-18"), party=party, answers=str(second.origin))
    steps.record_step(clerk.actor, clerk.matter, appeal)
    steps.correct_step(
        clerk.actor,
        clerk.matter,
        second,
        steps.Draft("notice_issued", moment("2026-05-12"), party=party),
        reason="Date",
    )
    assert [clock.status for clock in clerk.docket().clocks] == ["lapsed", "met"]
    with pytest.raises(InputError, match="This must come first: notice of violation issued on Tue, May 19"):
        after = steps.Draft("notice_issued", moment("2026-05-19"), party=party)
        steps.correct_step(clerk.actor, clerk.matter, Entry.objects.get(supersedes=second), after, reason="Date")


def test_a_step_can_be_moved_to_the_right_party(staff_client, clerk):
    owner, tenant = clerk.party(), clerk.party("Terry Tenant", "tenant")
    notice = clerk.record("notice_issued", "2026-05-18", owner)
    fields = {"version": clerk.fresh.version, "at": "2026-05-18", "party": tenant.pk, "reason": "Wrong party"}
    staff_client.post(clerk.url("correct", notice.pk), fields)
    assert (list(clerk.clocks(owner)), list(clerk.clocks(tenant))) == ([], ["appeal"])


def test_a_struck_step_no_longer_counts_and_is_mended_once(staff_client, clerk):
    clerk.party()
    notice = clerk.record("notice_issued", "2026-05-18")
    fields = {"version": clerk.fresh.version, "reason": "Belongs to another case"}
    page = staff_client.post(clerk.url("strike", notice.pk), fields, follow=True).text
    assert clerk.clocks() == {}
    assert "<s><strong>Notice of violation issued" in page and "Belongs to another case" in page
    with pytest.raises(InputError, match="Cole Cedar has already mended"):
        steps.strike_entry(clerk.actor, clerk.matter, notice, reason="Again")


def test_an_inspector_strikes_only_their_own_notes(clerk, actor_for, inspector):
    outdoors = actor_for(inspector).at(clerk.actor.now)
    theirs, others = (actions.add_note(one, clerk.matter, note="A note") for one in (outdoors, clerk.actor))
    assert steps.strike_entry(outdoors, clerk.matter, theirs, reason="Wrong case").supersedes == theirs
    with pytest.raises(PermissionDenied):
        steps.strike_entry(outdoors, clerk.matter, others, reason="Wrong case")


def test_entries_cannot_be_changed_or_deleted(clerk):
    entry = clerk.record("violation_found", "2026-05-18")
    for change in (entry.save, entry.delete, lambda: Entry.objects.update(note="x")):
        with pytest.raises(TypeError):
            change()


def test_mending_a_note_keeps_the_second_run_of_the_hour_that_repeats(staff_client, clerk):
    clerk.party()
    clerk.record("notice_issued", "2025-11-01")
    served = clerk.record("notice_served", "2025-11-02 01:30 EST", method="hand")
    fields = {"version": clerk.fresh.version, "at": "2025-11-02", "at_time": "01:30", "method": "hand"}
    staff_client.post(clerk.url("correct", served.pk), {**fields, "note": "At the door", "reason": "Add a note"})
    assert Entry.objects.get(supersedes=served).happened_at.isoformat() == "2025-11-02T06:30:00+00:00"


def test_a_refusal_that_names_an_hour_has_one_full_stop_after_it(clerk):
    party = clerk.party()
    notice = clerk.record("notice_issued", "2026-05-19 15:00")
    early = steps.Draft("notice_served", moment("2026-05-19 10:00"), {"method": "hand"}, party, str(notice.origin))
    with pytest.raises(InputError, match=r"3:00 p\.m\. Only then"):
        steps.record_step(clerk.actor, clerk.matter, early)
