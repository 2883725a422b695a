"""The actions on a case's parties."""

from django.shortcuts import get_object_or_404

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.matters import journal
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Entry, Matter, Party
from outfall.web.places.actions import add_person, edit_property
from outfall.web.places.models import Person
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import Role
from outfall.web.towns.records import revise, save_checked

MOST_VIOLATIONS = 100


def find_party(actor: Actor, matter: Matter, pk: int) -> Party:
    """One of the case's parties, even if they were removed."""
    parties = Party.objects.visible_to(actor).filter(matter__in=matter.family_keys).select_related("person")
    return get_object_or_404(parties, pk=pk)


def present_party(actor: Actor, matter: Matter, party: Party) -> Party:
    party = find_party(actor, matter, party.pk)
    if party.removed:
        raise InputError(f"{party} was removed from this case. Add them again first.")
    return party


@action(Role.INSPECTOR)
def add_party(
    actor: Actor,
    matter: Matter,
    *,
    person: Person | dict[str, str],
    role: str,
    violations: int = 1,
    for_state: bool = False,
) -> Party:
    """``person`` is one of the town's people, or the details of a new one."""
    matter = journal.current(actor, matter)
    _check_count(violations)
    if isinstance(person, dict):
        person = add_person(actor, **person)
    if any(party.person_id == person.pk for party in Dossier.load(matter).parties):
        raise InputError(f"{person} is already a party to this case.", field="person")
    party = Party(town=actor.town, matter=matter, person=person, role=role, violations=violations, for_state=for_state)
    save_checked(actor, party)
    if role == Party.Role.OWNER and matter.place.owner is None:
        edit_property(actor, matter.place, version=matter.place.version, owner=person)
    title = f"Party added: {person} ({words.lower_first(party.get_role_display())})"
    values = {"role": role, "violations": violations, "for_state": for_state}
    journal.append(actor, matter, Entry.Kind.CHANGE, title, name="party_added", party=party, values=values)
    journal.settle(actor, matter)
    return party


@action(Role.COORDINATOR)
def edit_party(
    actor: Actor, matter: Matter, party: Party, *, version: int, role: str, violations: int, for_state: bool
) -> Party:
    matter = journal.current(actor, matter)
    party = present_party(actor, matter, party)
    _check_count(violations)
    facts = {"role": role, "violations": violations, "for_state": for_state}
    if changes := revise(actor, party, version, facts):
        Party.objects.filter(matter__in=matter.family_keys, person=party.person).update(**facts)
        values = {"changes": changes}
        journal.append(
            actor, matter, Entry.Kind.CHANGE, f"Party changed: {party}", name="party_edited", party=party, values=values
        )
        journal.settle(actor, matter)
    return party


@action(Role.COORDINATOR)
def remove_party(actor: Actor, matter: Matter, party: Party, *, reason: str) -> Party:
    """Only someone named by mistake is removed. Steps taken against a party stay on the record, and so do they."""
    matter = journal.current(actor, matter)
    party, dossier = present_party(actor, matter, party), Dossier.load(matter)
    if any(step.party_id for step in dossier.steps_of(party)):
        raise InputError(
            f"Steps are on record for {party}. Withdraw the notice, or strike the steps out if they never happened."
        )
    if not reason.strip():
        raise InputError("Say why they are not a party.", field="reason")
    for row in Party.objects.filter(matter__in=dossier.family, person=party.person, removed=False):
        row.removed = True
        row.save(update_fields=["removed"])
        title = f"Party removed: {party}"
        journal.append(actor, row.matter, Entry.Kind.CHANGE, title, name="party_removed", party=row, note=reason)
    journal.settle(actor, matter)
    return party


def _check_count(violations: int) -> None:
    if not 1 <= violations <= MOST_VIOLATIONS:
        raise InputError(f"Give a number from 1 to {MOST_VIOLATIONS}.", field="violations")
