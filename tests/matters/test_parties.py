from datetime import date
from decimal import Decimal

import pytest

from outfall.readers.errors import InputError
from outfall.web.matters import parties, steps
from outfall.web.matters.index import refresh
from outfall.web.matters.models import Party
from outfall.web.places.actions import add_prior_offense, edit_person, strike_prior_offense
from outfall.web.towns.models import Role
from tests.matters.clerk import Clerk, moment


@pytest.fixture
def city(actor_for, outsider, set_clock):
    """An actor in Chicopee."""
    return actor_for(outsider)


def ticket_range(clerk):
    ticket = next(penalty for penalty in clerk.docket().penalties if penalty.id == "ticket")
    return ticket.min, ticket.max


def one_day_case(actor, person, day):
    clerk = Clerk(actor)
    party = clerk.party(person)
    clerk.record("violation_found", day)
    clerk.record("corrected", day)
    return clerk, party


def test_each_party_has_their_own_clocks_and_one_reinspection_serves_both(clerk):
    owner, tenant = clerk.party(), clerk.party("Terry Tenant", "tenant")
    clerk.served(owner)
    clerk.record("notice_issued", "2026-05-05", tenant)
    clerk.record("notice_served", "2026-05-05 16:00", tenant, method="hand")
    clerk.record("reinspected", "2026-05-08 09:00", corrected=True)
    assert clerk.clocks(owner)["correct"] == (moment("2026-05-07 10:00"), "late")
    assert clerk.clocks(tenant)["correct"] == (moment("2026-05-08 16:00"), "met")


def test_the_towns_clocks_run_before_there_is_a_party(make_town, make_user, actor_for):
    """North Salem § 194-8C(1): five days from finding it. May 23 is a Saturday, and the 25th is Memorial Day."""
    clerk = Clerk(actor_for(make_user(make_town("north-salem-ny"), Role.COORDINATOR)))
    clerk.record("violation_found", "2026-05-18")
    assert clerk.clocks()["mail_notice"] == (date(2026, 5, 26), "open")


def test_shared_costs_are_collected_once(city):
    clerk = Clerk(city)
    both = clerk.party(), clerk.party("Connie Contractor", "contractor")
    clerk.record("abatement_completed", "2026-05-01", amount=1000)
    clerk.record("payment_received", "2026-05-10", amount=400)
    assert [clerk.docket(party).costs.principal for party in both] == [Decimal("600.00")] * 2


def test_a_paid_ticket_raises_the_next_case_but_not_its_own_or_an_earlier_one(city):
    """Chicopee § 231-21C: up to $100 for the first offense, and up to $200 for the second."""
    first, party = one_day_case(city, "Pat Example", "2026-03-02")
    earlier, _ = one_day_case(city, party.person, "2026-01-05")
    later, _ = one_day_case(city, party.person, "2026-05-04")
    first.record("ticket_issued", "2026-03-03", offense_date="2026-03-02", amount=100)
    assert ticket_range(later) == (0, 100)
    before = later.fresh.fingerprint
    first.record("fine_paid", "2026-03-10")
    assert [ticket_range(one) for one in (earlier, first, later)] == [(0, 100), (0, 100), (0, 200)]
    refresh(city.town, later.actor.now)
    assert later.fresh.fingerprint != before


def test_a_citation_proves_nothing_until_it_is_served(clerk):
    """Bolton § 15(b): the time to appeal a notice of May 4 ran out on May 19."""
    clerk.party()
    clerk.served()
    clerk.record("reinspected", "2026-05-08 09:00", corrected=False)
    clerk.record("citation_issued", "2026-05-08")
    assert clerk.docket().proven_offenses == ()
    clerk.record("citation_served", "2026-05-08", method="hand")
    assert clerk.docket().proven_offenses == (date(2026, 5, 4),)


def test_an_older_offense_that_was_typed_in_counts_until_it_is_struck_out(city):
    clerk, party = one_day_case(city, "Pat Example", "2026-05-04")
    offense = add_prior_offense(clerk.actor, party.person, committed_on=date(2019, 6, 1), description="Paper file")
    assert ticket_range(clerk) == (0, 200)
    assert clerk.fresh.stale_at < clerk.actor.now
    strike_prior_offense(clerk.actor, offense, reason="Another Pat")
    assert ticket_range(clerk) == (0, 100)


def test_a_proven_offense_shows_on_the_persons_page(city, client_for, outsider):
    clerk, party = one_day_case(city, "Pat Example", "2026-03-02")
    clerk.record("ticket_issued", "2026-03-03", offense_date="2026-03-02")
    clerk.record("fine_paid", "2026-03-10")
    page = client_for(outsider).get(party.person.get_absolute_url()).text
    assert "Offenses proven here" in page and "Mon, Mar 2, 2026" in page and "Case 2026-001" in page


def test_learning_that_a_party_is_the_state_takes_their_dates_off_today(clerk, staff_client):
    party = clerk.party()
    clerk.served()
    assert "Reinspect the property" in staff_client.get("/t/bolton-ct/").text
    edit_person(clerk.actor, party.person, version=1, kind="state")
    assert "Reinspect the property" not in staff_client.get("/t/bolton-ct/").text


def test_the_form_adds_someone_new_and_goes_on_to_the_waiting_step(staff_client, clerk):
    fields = {"name": "Nia New", "kind": "business", "role": "tenant", "violations": 2}
    response = staff_client.post(clerk.url("add_party") + "?then=appeal_filed", fields)
    party = Party.objects.get()
    assert (party.person.name, party.person.kind, party.violations) == ("Nia New", "business", 2)
    assert response.url == f"{clerk.url('step', 'appeal_filed')}?party={party.pk}"


def test_nobody_is_a_party_twice_or_from_another_town(clerk, city):
    party = clerk.party()
    with pytest.raises(InputError, match="already a party"):
        clerk.party(party.person)
    with pytest.raises(InputError, match="not one of this town's records"):
        Clerk(city).party(party.person)


def test_only_a_party_without_steps_can_be_removed(clerk):
    owner, mistake = clerk.party(), clerk.party("Wrong Person")
    clerk.served(owner)
    with pytest.raises(InputError, match="Steps are on record"):
        parties.remove_party(clerk.actor, clerk.matter, owner, reason="No")
    parties.remove_party(clerk.actor, clerk.matter, mistake, reason="Sold it last year")
    assert clerk.dossier.parties == [owner]


def test_costs_that_one_party_has_reduced_are_reduced_for_all(city, client_for, outsider):
    clerk = Clerk(city)
    owner, tenant = clerk.party(), clerk.party("Terry Tenant", "tenant")
    clerk.record("abatement_completed", "2026-01-09", amount=4000)
    for party in (owner, tenant):
        clerk.record("cost_notice_received", "2026-01-23", party)
    clerk.record("protest_filed", "2026-01-26", owner)
    clerk.record("protest_decided", "2026-02-02", owner, amount=2500)
    clerk.record("payment_received", "2026-02-09", amount=2500)
    assert [(clerk.docket(one).costs.principal, clerk.docket(one).costs.lien) for one in (owner, tenant)] == [
        (0, False)
    ] * 2
    assert client_for(outsider).get(clerk.url()).text.count("$0.00 owed") == 1


def test_interest_paid_by_the_party_who_was_billed_is_no_overpayment(city, client_for, outsider):
    """§ 231-14B(2): due February 23, so interest runs after March 26. $3,650 at 14% is $1.40 a day, for ten days."""
    clerk = Clerk(city)
    owner, _ = clerk.party(), clerk.party("Terry Tenant", "tenant")
    clerk.record("abatement_completed", "2026-01-09", amount=3650)
    clerk.record("cost_notice_received", "2026-01-23", owner)
    payment = steps.Draft("payment_received", moment("2026-04-05"), {"amount": 3664})
    steps.record_step(clerk.actor, clerk.matter, payment)
    page = client_for(outsider).get(clerk.url()).text
    assert "$0.00 owed" in page and "overpaid" not in page


def test_one_partys_confirmed_report_ends_the_violation_for_all(city):
    clerk = Clerk(city)
    both = clerk.party(), clerk.party("Terry Tenant", "tenant")
    clerk.record("violation_found", "2026-05-04")
    clerk.record("compliance_reported", "2026-05-05", both[1])
    clerk.record("reinspected", "2026-05-15", corrected=True)
    assert [clerk.docket(party).penalties[0].offenses for party in both] == [2, 2]


def test_an_offense_both_typed_in_and_proven_counts_once_and_never_against_an_older_case_of_its_day(city):
    first, party = one_day_case(city, "Pat Example", "2026-03-02")
    second, _ = one_day_case(city, party.person, "2026-03-02")
    for clerk in (first, second):
        clerk.record("ticket_issued", "2026-03-03", offense_date="2026-03-02")
        clerk.record("fine_paid", "2026-03-10")
    assert [ticket_range(one) for one in (first, second)] == [(0, 100), (0, 200)]
    add_prior_offense(first.actor, party.person, committed_on=date(2026, 3, 2), description="The same one")
    assert ticket_range(second) == (0, 200)


def test_an_early_step_of_another_kind_does_not_hide_a_prior_offense(city):
    clerk, party = one_day_case(city, "Pat Example", "2026-05-04")
    clerk.record("construction_completed", "2025-01-06")
    add_prior_offense(clerk.actor, party.person, committed_on=date(2025, 6, 2), description="Paper file")
    assert ticket_range(clerk) == (0, 200)


def test_an_old_case_with_no_step_takes_no_later_offense_as_prior(city):
    clerk = Clerk(city, now="2025-03-03 12:00")
    party, today = clerk.party(), city.at(moment("2026-05-20 12:00"))
    for day in (date(2025, 1, 6), date(2025, 6, 2)):
        add_prior_offense(today, party.person, committed_on=day, description="Paper file")
    assert clerk.dossier.case_for(party).prior_offenses == [date(2025, 1, 6)]


def test_a_namesake_is_made_only_on_purpose_and_a_double_click_is_no_namesake(staff_client, clerk):
    fields = {"name": "Bob Owner", "kind": "individual", "role": "owner", "violations": 1, "key": "one"}
    assert [staff_client.post(clerk.url("add_party"), fields).status_code for _ in range(2)] == [302, 302]
    assert clerk.fresh.place.owner.name == "Bob Owner"
    again = {**fields, "name": "bob owner", "key": "two"}
    page = staff_client.post(clerk.url("add_party"), again).text
    assert "Bob Owner is already on record" in page and 'name="another"' in page
    staff_client.post(clerk.url("add_party"), {**again, "another": "on"})
    assert Party.objects.count() == 2


def test_an_inspector_cannot_turn_a_party_into_the_state(clerk, actor_for, inspector):
    with pytest.raises(InputError, match="takes a coordinator"):
        edit_person(actor_for(inspector), clerk.party().person, version=1, kind="state")


def test_with_several_parties_a_step_asks_whose_it_is(staff_client, clerk):
    clerk.party()
    tenant = clerk.party("Terry Tenant", "tenant")
    for address in (clerk.url("choose_step"), clerk.url("step", "appeal_filed")):
        assert f'<a href="?party={tenant.pk}">Terry Tenant</a>' in staff_client.get(address).text
