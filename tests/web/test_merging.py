"""A person or a property that was entered twice."""

from datetime import date

import pytest
from django.core.exceptions import PermissionDenied
from django.http import Http404

from outfall.readers.errors import InputError
from outfall.web.assets.owners import Listed
from outfall.web.matters.models import ProvenOffense
from outfall.web.places import likeness, merging
from outfall.web.places.actions import add_person, add_prior_offense, add_property, edit_person
from outfall.web.places.models import Person, Property
from outfall.web.towns.log import history, verify
from tests.matters.clerk import Clerk
from tests.pages import hidden


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("Robin Sample", "SAMPLE, ROBIN A.", True),
        ("Robin Sample", "Robin Alder Sample", True),
        ("Jo Smith", "Jo Smyth", True),
        ("Acme Paving, L.L.C.", "The Acme Paving Co", True),
        ("Pat O'Neil", "ONEIL PAT", True),
        ("Acme", "Acme Inc", True),
        ("Robin Sample", "Casey Sample", False),
        ("Lot 1 LLC", "Lot 2 LLC", False),
        ("Sample", "Robin Sample", False),
    ],
)
def test_names_that_may_be_one(actor, one, other, alike):
    known = add_person(actor, name=one)
    assert likeness.people_like(actor, other) == ([known] if alike else [])


@pytest.mark.parametrize(
    ("other", "alike"),
    [
        ("12 sample rd.", True),
        ("12 Sample", True),
        ("12 Sampel Road, rear", True),
        ("12 Sample Ave", False),
        ("120 Sample Road", False),
    ],
)
def test_addresses_that_may_be_one(actor, other, alike):
    known = add_property(actor, address="12 Sample Road")
    assert likeness.properties_like(actor, other) == ([known] if alike else [])


@pytest.mark.parametrize("model", [Person, Property])
def test_a_merge_knows_every_row_that_names_a_record(model):
    relations = {
        (one.related_model, one.field.name)
        for one in model._meta.get_fields(include_hidden=True)
        if one.one_to_many or one.many_to_many or one.one_to_one
    }
    assert relations - {(model, "merged_into"), (ProvenOffense, "person")} == set(merging.POINTERS[model].values())


def test_a_like_name_is_questioned_and_the_record_is_then_one_choice_away(staff_client, actor):
    robin, clerk = add_person(actor, name="Robin Sample"), Clerk(actor, now="2026-03-02 10:00")
    typed = {"name": "SAMPLE, ROBIN A.", "kind": "individual", "role": "owner", "violations": 1}
    assert "Robin Sample is already on record" in staff_client.post(clerk.url("add_party"), typed).text
    chosen = {**typed, "person": robin.pk}
    assert (
        "does not have this address"
        in staff_client.post(clerk.url("add_party"), {**chosen, "mailing_address": "1 Elm"}).text
    )
    staff_client.post(clerk.url("add_party"), chosen)
    assert [party.person for party in clerk.dossier.parties] == list(Person.objects.all()) == [robin]


def test_merging_people_joins_their_offenses_and_undoing_parts_them(actor, staff_client, set_clock):
    kept = add_person(actor, name="Robin Sample", phone="555-0101")
    twin = add_person(actor, name="SAMPLE ROBIN A", phone="555-0199", mailing_address="1 Elm Street")
    for person, day in ((kept, 1), (twin, 1), (twin, 2)):
        add_prior_offense(actor, person, committed_on=date(2026, 2, day), description="Oil")
    old, new = Clerk(actor, place="1 Elm Street"), Clerk(actor, place="2 Oak Street")
    old.party(twin), new.served(new.party(kept))
    url = f"{kept.get_absolute_url()}merge/{twin.pk}/"
    for page in (kept.get_absolute_url(), "/t/bolton-ct/people/twice/", f"{kept.get_absolute_url()}merge/"):
        assert url in staff_client.get(page).text

    form = {**hidden(staff_client.get(url)), "keep": kept.pk, "reason": "Same deed"}
    for _ in range(2):
        page = staff_client.post(url, form, follow=True)
        # February 1 was typed in under both names.
        assert "Case 2026-002 now counts 2 prior offenses, where it counted 1." in page.text
    assert list(Person.objects.visible_to(actor).values_list("phone", "mailing_address")) == [
        ("555-0101", "1 Elm Street")
    ]
    assert old.dossier.owner.person == kept
    assert old.dossier.entries[-1].title == "Record merged: SAMPLE ROBIN A is the same as Robin Sample"
    assert "Same deed" in history(actor, kept)[0].summary
    assert "555-0199" in staff_client.get(twin.get_absolute_url()).text
    assert Listed("ROBIN A SAMPLE", "", "").namesakes(actor) == [kept]

    later = Clerk(actor, place="3 Ash Street")
    later.party(kept)
    page = staff_client.post(f"{twin.get_absolute_url()}separate/", {"reason": "Her son"}, follow=True)
    assert "Case 2026-002 now counts 1 prior offense, where it counted 2." in page.text
    assert [clerk.dossier.owner.person for clerk in (old, new, later)] == [twin, kept, kept]
    assert Person.objects.get(pk=kept.pk).mailing_address == ""
    assert twin.prior_offenses.count() == 2
    assert verify(actor.town) == []


def test_an_offense_proven_under_one_name_counts_under_the_other(actor):
    old, new = Clerk(actor, place="1 Elm Street"), Clerk(actor, place="2 Oak Street")
    twin, kept = old.party("R. Sample").person, new.party("Robin Sample").person
    old.served()
    old.record("conviction_entered", "2026-05-12", anyway="From the court's file")
    new.record("violation_found", "2026-05-19")
    merging.merge(new.actor, twin, into=kept, reason="Same deed")
    assert len(new.dossier.case_for(new.dossier.parties[0]).prior_offenses) == 1
    assert {row.person for row in ProvenOffense.objects.all()} == {kept}


def test_two_parties_of_one_case_become_one_and_keep_their_steps(actor, staff_client, set_clock):
    clerk = Clerk(actor)
    kept, twin = clerk.party("Robin Sample"), clerk.party("R. Sample", role="tenant")
    clerk.served(twin)
    deadlines = clerk.clocks(twin)
    assert "Both are parties to" in staff_client.get(f"{kept.person.get_absolute_url()}merge/{twin.person_id}/").text
    merging.merge(clerk.actor, twin.person, into=kept.person, reason="Same deed")
    assert clerk.dossier.parties == [kept]
    assert deadlines and clerk.clocks() == deadlines
    assert staff_client.get(clerk.url()).status_code == 200


def test_a_merged_address_leads_to_the_property_that_was_kept(actor, staff_client):
    kept = add_property(actor, address="12 Sample Road", parcel="7-1")
    page = staff_client.post("/t/bolton-ct/cases/new/", {"place": "12 Sample <b>", "summary": "Oil"}, follow=True)
    assert "is on record too" not in page.text
    page = staff_client.post("/t/bolton-ct/cases/new/", {"place": "12 Sample", "summary": "Oil"}, follow=True)
    assert "is on record too" in page.text and "Sample <b>" not in page.text
    twin = Property.at(actor, "12 Sample")
    assert f"{kept.get_absolute_url()}merge/{twin.pk}/" in staff_client.get("/t/bolton-ct/properties/twice/").text
    staff_client.post(f"{twin.get_absolute_url()}merge/{kept.pk}/", {"keep": kept.pk, "reason": "One house"})
    assert Clerk(actor, place="12 sample").matter.place == kept
    assert kept.matters.count() == 2
    assert "Undo the merge" in staff_client.get(twin.get_absolute_url()).text


def test_a_pair_that_is_told_apart_is_not_suggested_again(actor, staff_client):
    father, son = add_person(actor, name="Robin Sample"), add_person(actor, name="Robin A. Sample")
    staff_client.post(f"{son.get_absolute_url()}merge/{father.pk}/", {"different": ""})
    assert likeness.others_like(actor, father) == likeness.others_like(actor, son) == []
    assert "None look alike" in staff_client.get("/t/bolton-ct/people/twice/").text
    assert Person.objects.visible_to(actor).count() == 2


def test_what_cannot_be_merged(actor, actor_for, inspector, outsider):
    one, two, three = (add_person(actor, name=name) for name in ("Acme", "Acme Inc", "Acme Co"))
    firm = edit_person(actor, add_person(actor, name="Acme LLC"), version=1, kind="business")
    lots = [
        add_property(actor, address="1 Elm", **facts)
        for facts in ({"parcel": "1", "owner": one}, {"parcel": "2"}, {"owner": firm})
    ]
    refused = [
        (one, one, "itself"),
        (one, firm, "different kinds"),
        (*lots[:2], "parcel numbers"),
        (*lots[::2], "owners"),
    ]
    for duplicate, into, cause in refused:
        with pytest.raises(InputError, match=cause):
            merging.merge(actor, duplicate, into=into, reason="Same")
    with pytest.raises(PermissionDenied):
        merging.merge(actor_for(inspector), one, into=two, reason="Same")
    with pytest.raises(Http404):
        merging.merge(actor, one, into=add_person(actor_for(outsider), name="Acme"), reason="Same")
    merging.merge(actor, one, into=two, reason="Same")
    with pytest.raises(InputError, match="already merged"):
        merging.merge(actor, two, into=one, reason="Same")
    merging.merge(actor, two, into=three, reason="Same")
    with pytest.raises(InputError, match="Undo that first"):
        merging.separate(actor, one, reason="Not so")
