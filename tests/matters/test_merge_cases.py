import pytest

from outfall.readers.errors import InputError
from outfall.web.matters import actions, steps
from outfall.web.matters.models import Due, Entry
from outfall.web.towns.models import Role
from tests.matters.clerk import Clerk, moment


@pytest.fixture
def duplicate(clerk, actor):
    """The second case at the same place, with a served notice."""
    other = Clerk(actor, summary="Black stuff in the drain")
    other.party()
    other.served()
    return other


def test_the_page_points_out_another_open_case_at_the_place(staff_client, duplicate):
    assert "Merge this case into 2026-001" in staff_client.get(duplicate.url()).text


def test_merging_moves_nothing_and_loses_no_deadline(staff_client, clerk, duplicate):
    before = duplicate.clocks()
    page = staff_client.post(duplicate.url("merge"), {"into": "case 2026-1"}, follow=True).text
    assert clerk.clocks() == before
    assert "Black stuff in the drain" in page and "in case 2026-002" in page
    assert set(Entry.objects.filter(kind="step").values_list("matter", flat=True)) == {duplicate.matter.pk}
    assert set(Due.objects.values_list("matter", flat=True)) == {clerk.matter.pk}
    assert "This is a duplicate" in staff_client.get(duplicate.url()).text
    with pytest.raises(InputError, match="merged into case 2026-001"):
        duplicate.record("corrected", "2026-05-06 09:00")


def test_one_person_in_both_cases_is_one_party(clerk, duplicate):
    party = clerk.party(duplicate.dossier.parties[0].person)
    actions.merge_cases(clerk.actor, duplicate.matter, into=clerk.matter)
    assert clerk.dossier.parties == [party]
    assert "correct" in clerk.clocks(party)


def test_separating_gives_each_case_back_its_own_entries(clerk, duplicate):
    actions.merge_cases(clerk.actor, duplicate.matter, into=clerk.matter)
    party, served = clerk.dossier.parties[0], Entry.objects.get(name="notice_served")
    clerk.record("appeal_filed", "2026-05-10")
    later = steps.Draft("notice_served", moment("2026-05-04 15:00"), {"method": "hand"}, party)
    steps.correct_step(clerk.actor, clerk.matter, served, later, reason="Wrong hour")
    actions.separate_case(clerk.actor, duplicate.matter, reason="Two different drains")
    assert duplicate.clocks()["correct"][0] == moment("2026-05-07 15:00")
    assert [step.name for step in clerk.dossier.steps_of(clerk.dossier.parties[0])] == ["appeal_filed"]


@pytest.mark.parametrize(
    ("into", "message"), [("2026-002", "into itself"), ("2026-9", "There is no case"), ("x", "There is no case")]
)
def test_the_other_case_must_be_another_one(staff_client, duplicate, into, message):
    assert message in staff_client.post(duplicate.url("merge"), {"into": into}).text
    assert duplicate.fresh.is_open


def test_two_cases_cannot_be_merged_into_each_other(clerk, duplicate):
    actions.merge_cases(clerk.actor, duplicate.matter, into=clerk.matter)
    with pytest.raises(InputError, match="That case was merged"):
        actions.merge_cases(clerk.actor, clerk.matter, into=duplicate.matter)


def test_a_finding_and_a_cost_on_both_cases_count_once(make_town, make_user, actor_for):
    actor = actor_for(make_user(make_town("north-salem-ny"), Role.COORDINATOR))
    main, other = Clerk(actor), Clerk(actor)
    for clerk, found in ((main, "2026-05-11"), (other, "2026-05-12")):
        clerk.record("violation_found", found)
        clerk.record("abatement_completed", "2026-05-15", amount=900)
    actions.merge_cases(main.actor, other.matter, into=main.matter)
    assert [clock.id for clock in main.docket().clocks] == ["mail_notice", "file_notice"]
    assert main.docket().costs.principal == 900


def test_the_duplicates_follow_up_and_parties_show_on_the_other(staff_client, clerk, duplicate, inspector):
    plan = {"assignee": inspector, "follow_up_on": moment("2026-05-22"), "follow_up": "Call back"}
    actions.plan_case(clerk.actor, duplicate.matter, **plan)
    actions.merge_cases(clerk.actor, duplicate.matter, into=clerk.matter)
    assert Due.objects.get(kind="follow_up").matter.assignee == inspector
    assert "Pat Example" in staff_client.get("/t/bolton-ct/cases/").text


def test_cases_that_disagree_on_a_party_or_hold_duplicates_are_not_merged(clerk, duplicate, actor):
    clerk.party(duplicate.dossier.parties[0].person, violations=3)
    with pytest.raises(InputError, match="disagree on Pat Example"):
        actions.merge_cases(clerk.actor, duplicate.matter, into=clerk.matter)
    actions.merge_cases(clerk.actor, Clerk(actor).matter, into=clerk.matter)
    with pytest.raises(InputError, match="Other cases are merged into this one"):
        actions.merge_cases(clerk.actor, clerk.matter, into=Clerk(actor).matter)
