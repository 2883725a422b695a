from dataclasses import replace

import pytest
from django.core.exceptions import PermissionDenied

from outfall.readers.errors import InputError
from outfall.web.places.actions import add_person, add_property
from outfall.web.places.models import Person
from outfall.web.towns.acting import KeyReused, action
from outfall.web.towns.log import verify
from outfall.web.towns.models import LogEntry, Membership, Role


def test_a_repeated_key_gives_the_first_result_and_writes_nothing(actor):
    first = add_person(actor.once("k"), name="Pat Pine")
    entries = LogEntry.objects.count()
    assert add_person(actor.once("k"), name="Pat Pine") == first
    assert (Person.objects.count(), LogEntry.objects.count()) == (1, entries)


def test_a_key_with_other_content_is_refused_and_names_the_first_result(actor):
    first = add_person(actor.once("k"), name="Pat Pine")
    with pytest.raises(KeyReused) as raised:
        add_person(actor.once("k"), name="Pam Pine")
    assert raised.value.first == first


def test_a_key_belongs_to_its_user(actor, actor_for, inspector):
    assert add_person(actor.once("k"), name="Pat") != add_person(actor_for(inspector).once("k"), name="Pat")


def test_an_action_within_an_action_ignores_the_key(actor):
    @action(Role.INSPECTOR)
    def add_two(actor):
        return add_person(actor, name="One"), [add_person(actor, name="Two"), 3, None]

    assert add_two(actor.once("k")) == add_two(actor.once("k"))
    assert Person.objects.count() == 2


def test_a_failed_action_leaves_nothing_and_frees_its_key(actor):
    with pytest.raises(InputError):
        add_property(actor.once("k"), address="", new_owner="Pat Pine")
    assert not Person.objects.exists()
    assert add_property(actor.once("k"), address="1 Mill Lane").address == "1 Mill Lane"
    assert verify(actor.town) == []


def test_a_role_lost_since_the_request_began_is_refused(actor):
    Membership.objects.update(role=Role.READ_ONLY)
    with pytest.raises(PermissionDenied):
        add_person(actor, name="Pat Pine")


def test_nobody_acts_in_a_town_that_they_are_not_in(actor, other_town):
    with pytest.raises(PermissionDenied):
        add_person(replace(actor, town=other_town), name="Pat Pine")


def test_one_key_sent_many_times_at_once_acts_once(at_once, actor):
    results = at_once(*[lambda: add_person(actor.once("k"), name="Pat Pine")] * 8)
    assert results == [Person.objects.get()] * 8


def test_writers_at_once_lose_nothing_and_keep_one_chain(at_once, actor):
    results = at_once(*[lambda: len([add_person(actor, name="Pat") for _ in range(5)])] * 8)
    assert results == [5] * 8
    assert LogEntry.objects.filter(action="person.added").count() == 40
    assert verify(actor.town) == []
