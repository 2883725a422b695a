"""A spill after it is saved: calls, material, culprit and cleanup."""

from outfall.web.matters.actions import close_case, merge_cases
from outfall.web.matters.models import Entry
from outfall.web.matters.parties import add_party
from outfall.web.matters.steps import strike_entry

DISPATCH, CONTAIN = "Call emergency dispatch about the spill", "See that the spill is contained"


def test_each_call_leaves_today_once_someone_is_reached(chicopee):
    assert len(chicopee.report().overdue()) == 5
    chicopee.on("2026-05-20 12:03").post("call", who="fire", result="reached", spoke_to="Lt. <Ladder>")
    chicopee.post("call", who="public_works", result="already_knew")
    for _ in range(2):
        assert not chicopee.post("call", who="police", result="no_answer")
    assert chicopee.overdue() == [
        *("Call the Board of Health about the spill", "Call the Police Department about the spill", CONTAIN)
    ]
    assert "Fire Department Told Reached (Lt. <Ladder>), Wed, May 20, 2026, 12:03 p.m." in chicopee.page()
    assert chicopee.page().count("No answer, Wed") == 2


def test_a_double_tap_records_one_call(bolton):
    bolton.report()
    for minute in ("01", "02"):
        bolton.on(f"2026-05-20 12:{minute}")
        assert not bolton.post("call", key="k", who="dispatch", result="reached")
    assert Entry.objects.filter(name="spill_call_made").count() == 1


def test_a_call_needs_someone_and_a_possible_time(bolton):
    bolton.report().on("2026-05-20 13:00")
    assert "called" in bolton.post("call", who="other", result="reached")
    assert "called" in bolton.post("call", who="dispatch", called="Coast Guard", result="reached")
    early = bolton.post("call", who="dispatch", result="reached", at="2026-05-20", at_time="11:59")
    assert "before the spill was reported, on Wed, May 20, 2026, 12:00 p.m." in early["at"][0]
    assert not bolton.post(
        "call", who="other", called="Coast Guard", result="reached", at="2026-05-20", at_time="12:00"
    )
    assert "Coast Guard Told" in bolton.page() and DISPATCH in bolton.overdue()


def test_the_call_list_follows_the_material_both_ways(bolton):
    assert bolton.report(material="nonhazardous").overdue() == [CONTAIN]
    bolton.on("2026-05-20 13:00").post("identify", material="hazardous", substance="Acid")
    assert bolton.overdue() == [DISPATCH, CONTAIN] and "Emergency dispatch Call now" in bolton.page()
    bolton.on("2026-05-20 14:00").post("identify", material="nonhazardous", substance="Vinegar")
    assert bolton.overdue() == [CONTAIN] and "No emergency call is required" in bolton.page()
    strike_entry(bolton.actor, bolton.matter, bolton.dossier.steps[-1], reason="The wrong sample")
    assert bolton.overdue() == [DISPATCH, CONTAIN] and "Spill: Acid" in bolton.page()


def test_a_culprit_named_later_owes_from_when_they_knew(bolton):
    bolton.report(material="nonhazardous").on("2026-05-27 09:00")
    assert not bolton.name(knew_at="2026-05-19", knew_at_time="22:00")
    assert bolton.owed() == [("keep_record", "2029-05-19", "open"), ("notify_town", "2026-05-20", "overdue")]


def test_with_no_time_given_nothing_earlier_than_now_is_held_against_them(bolton):
    bolton.report(material="hazardous").on("2026-05-27 09:00").name()
    assert ("notify_emergency", "2026-05-27 09:00", "overdue") in bolton.owed()


def test_their_own_phone_call_is_notice_and_must_be_confirmed(bolton):
    bolton.report(material="nonhazardous").on("2026-05-21 09:00").name(told_by="phone")
    assert bolton.owed() == [
        ("confirm_in_writing", "2026-05-26", "open"),
        ("keep_record", "2029-05-20", "open"),
        ("notify_town", "2026-05-21", "met"),
    ]


def test_an_email_is_no_notice_in_north_salem(north_salem):
    assert not north_salem.report(material="nonhazardous").name(told_by="email")
    assert ("notify_town", "2026-05-21", "open") in north_salem.owed()
    assert "This is not notice of the spill" in north_salem.page()


def test_impossible_times_of_knowing_name_nobody(bolton):
    bolton.report().on("2026-05-21 09:00")
    for day, typed in (("2026-05-22", {}), ("2026-05-21", {"told_by": "phone"}), ("2016-05-21", {})):
        assert list(bolton.name(knew_at=day, knew_at_time="08:00", **typed)) == ["knew_at"]
    assert bolton.dossier.parties == []


def test_a_party_already_on_the_case_is_offered_and_named_once(bolton):
    party = add_party(bolton.actor, bolton.report().matter, person={"name": "Pat Example"}, role="tenant")
    assert bolton.client.get(bolton.spill_url("responsible")).context["form"].initial["person"] == party.person
    typed = {"person": party.person_id, "kind": "individual", "role": "tenant"}
    assert not bolton.post("responsible", **typed)
    assert "already on record as responsible" in bolton.post("responsible", **typed)["person"][0]
    assert bolton.dossier.parties == [party]


def test_their_deadlines_follow_the_material_and_their_call_still_counts(chicopee):
    chicopee.report().name(told_by="phone", knew_at="2026-05-20", knew_at_time="11:00")
    kept = [("confirm_in_writing", "2026-05-26", "open"), ("keep_record", "2029-05-20", "open")]
    urgent = [*kept, ("notify_emergency", "2026-05-20 11:00", "overdue")]
    assert chicopee.owed() == urgent
    assert "Still needed: Fire Department, Police Department and Board of Health." in chicopee.page()
    chicopee.on("2026-05-22 09:00").post("identify", material="nonhazardous")
    assert chicopee.owed() == [*kept, ("notify_town", "2026-05-21", "met")]
    chicopee.on("2026-05-22 10:00").post("identify", material="oil")
    assert chicopee.owed() == urgent


def test_a_material_changed_another_way_offers_to_update_the_party(bolton):
    bolton.report().name()
    bolton.on("2026-05-20 13:00").step("spill_identified", material="nonhazardous")
    assert "The deadlines of Pretend Fuel Co. still rest on another material" in bolton.page()
    for _ in range(2):
        bolton.post("update")
    assert ("notify_town", "2026-05-21", "open") in bolton.owed() and "another material" not in bolton.page()
    assert Entry.objects.filter(name="release_known").count() == 2


def test_two_parties_do_not_double_the_towns_calls(bolton):
    bolton.report().name("One Co.")
    bolton.name("Two Co.")
    assert bolton.overdue() == [DISPATCH, "Call emergency services", "Call emergency services", CONTAIN]


def test_two_spills_on_one_case_keep_their_own_calls_and_culprits(bolton):
    bolton.report().name("First Co.")
    bolton.on("2026-05-27 09:00").client.post(bolton.url("add", bolton.matter.pk), {"material": "oil"})
    bolton.name("Second Co.")
    bolton.post("call", who="dispatch", result="reached")
    latest, first = bolton.page().split("Material: unknown ·")
    assert "Emergency dispatch Told" in latest and "Second Co. knew" in latest and "First Co. knew" not in latest
    assert "Emergency dispatch Call now" in first and "First Co. knew" in first


def test_two_reports_of_one_spill_become_one_when_merged(bolton):
    first = bolton.report().matter
    bolton.on("2026-05-20 12:10").report().post("call", who="dispatch", result="reached")
    merge_cases(bolton.actor, bolton.matter, into=first)
    bolton.matter = first
    assert bolton.overdue() == [CONTAIN]
    assert "1 spill<" in bolton.client.get(bolton.url("list")).text


def test_a_spill_with_no_culprit_is_carried_to_its_close(bolton):
    bolton.report(reached=["dispatch"]).on("2026-05-20 13:00").step("spill_contained", cleanup_by="2026-05-21")
    assert bolton.overdue() == []
    assert bolton.on("2026-05-22 08:00").overdue() == ["See that the spill is cleaned up"]
    bolton.step("spill_cleaned_up", left="removed")
    for item, amount in (("Booms", "385.50"), ("Vacuum truck", "$1,200")):
        bolton.step("cost_recorded", item=item, amount=amount)
    assert "$1,585.50 recorded" in bolton.page()
    assert "Nothing about this spill is left open" in bolton.page()
    assert bolton.client.get(bolton.url("matters:close", bolton.matter.pk)).context["form"]["outcome"].value() == (
        "cleaned_up"
    )
    close_case(bolton.actor, bolton.matter, outcome="cleaned_up")
    assert "Reopen it first" in bolton.post("call", who="dispatch", result="reached")["__all__"][0]
    assert "Name who is responsible" not in bolton.page()
