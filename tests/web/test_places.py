import re
from datetime import date

import pytest
from django.core.exceptions import PermissionDenied

from outfall.readers.errors import InputError
from outfall.web.places import actions
from outfall.web.places.models import Person, PriorOffense, Property
from outfall.web.towns.records import EditConflict

ADD = "/t/bolton-ct/people/add/"
PAT = {"name": "Pat Pine", "kind": "individual"}


def hidden(response, name):
    return re.search(f'name="{name}" value="([^"]*)"', response.text)[1]


@pytest.fixture
def pat(actor):
    return actions.add_person(actor, **PAT)


def test_a_double_click_adds_one_person(staff_client):
    form = {**PAT, "key": hidden(staff_client.get(ADD), "key")}
    assert staff_client.post(ADD, form).url == staff_client.post(ADD, form).url
    assert Person.objects.count() == 1


def test_going_back_and_changing_the_form_asks_before_adding_another(staff_client):
    first = staff_client.post(ADD, {**PAT, "key": "k"})
    asked = staff_client.post(ADD, {**PAT, "name": "Pam Pine", "key": "k"})
    assert f'<a href="{first.url}">See the first entry' in asked.text
    assert 'value="Pam Pine"' in asked.text
    staff_client.post(ADD, {**PAT, "name": "Pam Pine", "key": hidden(asked, "key")})
    assert [person.name for person in Person.objects.all()] == ["Pam Pine", "Pat Pine"]


def test_a_second_editor_is_told_and_loses_nothing(staff_client, actor, pat):
    edit = f"{pat.get_absolute_url()}edit/"
    version = hidden(staff_client.get(edit), "version")
    actions.edit_person(actor, pat, version=1, phone="555-0101")
    told = staff_client.post(edit, {**PAT, "notes": "Has a dog", "version": version})
    assert "phone: &quot;555-0101&quot;" in told.text
    assert "Has a dog" in told.text
    assert Person.objects.get().notes == ""
    form = {**PAT, "notes": "Has a dog", "phone": "555-0101", "version": hidden(told, "version")}
    assert staff_client.post(edit, form).status_code == 302
    assert "Notes: “Has a dog”" in staff_client.post(edit, form, follow=True).text
    assert Person.objects.get().version == 3


def test_of_two_edits_at_once_one_is_refused(at_once, actor, pat):
    results = at_once(*[lambda n=n: actions.edit_person(actor, pat, version=1, phone=n) for n in "12"])
    assert {type(result) for result in results} == {Person, EditConflict}


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [("name", "a\0b", "hidden character"), ("name", "x" * 201, "Shorten"), ("notes", "x" * 10_001, "Shorten")],
    ids=["nul", "long line", "long text"],
)
def test_text_that_cannot_be_kept_is_refused_by_page_and_action(staff_client, actor, field, text, cause):
    response = staff_client.post(ADD, {**PAT, "phone": "555-0101", field: text})
    assert cause in response.text
    assert "555-0101" in response.text
    with pytest.raises(InputError, match=cause) as raised:
        actions.add_person(actor, **{**PAT, field: text})
    assert raised.value.field == field


def test_a_property_keeps_its_zeros_and_may_bring_its_owner(staff_client):
    form = {"address": "Behind the <old> mill", "parcel": "007-010", "new_owner": "Pat Pine"}
    page = staff_client.post("/t/bolton-ct/properties/add/", form, follow=True)
    place = Property.objects.get()
    assert (place.parcel, place.owner.name) == ("007-010", "Pat Pine")
    assert "Behind the &lt;old&gt; mill" in page.text


def test_another_towns_person_is_out_of_reach(actor_for, outsider, pat):
    with pytest.raises(InputError, match="this town"):
        actions.add_property(actor_for(outsider), address="1 Mill Lane", owner=pat)
    with pytest.raises(InputError, match="this town"):
        actions.add_prior_offense(actor_for(outsider), pat, committed_on=date(2024, 5, 1), description="Oil")


def test_search_and_paging_work_together(staff_client, town, django_assert_max_num_queries):
    Person.objects.bulk_create(Person(town=town, name=f"Pine {n:02}", phone="555") for n in range(60))
    with django_assert_max_num_queries(7):
        assert "?q=555+PINE&amp;page=2" in staff_client.get("/t/bolton-ct/people/?q=555+PINE").text
    assert "51 to 60 of 60" in staff_client.get("/t/bolton-ct/people/?q=pi%00ne&page=999").text
    assert "Nobody matches" in staff_client.get("/t/bolton-ct/people/?q=%25&page=x").text
    assert staff_client.get(f"/t/bolton-ct/people/{10**30}/").status_code == 404


def test_a_prior_offense_is_struck_out_and_stays_visible(staff_client, pat):
    staff_client.post(f"{pat.get_absolute_url()}offenses/add/", {"committed_on": "5/1/2024", "description": "Oil"})
    strike = f"/t/bolton-ct/people/offenses/{PriorOffense.objects.get().pk}/strike/"
    page = staff_client.post(strike, {"reason": "Another Pat"}, follow=True)
    assert "<s>Wed, May 1, 2024: Oil</s>" in page.text
    assert "already struck this out: Another Pat" in staff_client.post(strike, {"reason": "Again"}).text


def test_a_prior_offense_takes_a_coordinator_and_a_past_date(actor, actor_for, inspector, pat):
    with pytest.raises(PermissionDenied):
        actions.add_prior_offense(actor_for(inspector), pat, committed_on=date(2024, 5, 1), description="Oil")
    with pytest.raises(InputError, match="not come yet"):
        actions.add_prior_offense(actor, pat, committed_on=date(2026, 3, 3), description="Oil")
