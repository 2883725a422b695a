"""The actions on the town's phone numbers for spills."""

from django.shortcuts import get_object_or_404

from outfall.law import words
from outfall.law.spills import rule_of
from outfall.readers.errors import InputError, quoted
from outfall.web.spills.models import Contact
from outfall.web.spills.phones import Phone
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import revise, save_checked


def find_contact(actor: Actor, pk: int) -> Contact:
    return get_object_or_404(Contact.objects.visible_to(actor), pk=pk, agency="")


@action(Role.COORDINATOR)
def set_number(actor: Actor, agency: str, *, phone: str, note: str = "", version: int = 0) -> Contact:
    """Keep the town's number for one of the rulebook's agencies. ``version`` is 0 until it has had one."""
    if (rule := rule_of(actor.town.rules).agencies.get(agency)) is None:
        raise InputError(f"The call list has no agency {quoted(agency)}.")
    if phone:
        _check_phone(phone)
    row = Contact.objects.visible_to(actor).filter(agency=agency).first()
    row = row or Contact(town=actor.town, agency=agency, name=rule.label, version=0)
    if changes := revise(actor, row, version, {"phone": phone, "note": note}):
        log(actor, "spill_contact.edited", f"Changed the spill number for {row}.", row, {"changes": changes})
    return row


@action(Role.COORDINATOR)
def add_contact(actor: Actor, *, name: str, phone: str, scope: str = Contact.Scope.URGENT, note: str = "") -> Contact:
    _check(actor, name, phone)
    values = {"name": name, "phone": phone, "scope": scope, "note": note}
    row = Contact(town=actor.town, **values)
    save_checked(actor, row)
    log(actor, "spill_contact.added", f"Added {row} to the spill call list.", row, values)
    return row


@action(Role.COORDINATOR)
def edit_contact(
    actor: Actor, contact: Contact, *, version: int, name: str, phone: str, scope: str, note: str = ""
) -> Contact:
    row = find_contact(actor, contact.pk)
    if row.removed:
        raise InputError(f"{row} has been taken off the call list. Add them again.")
    _check(actor, name, phone, row.pk)
    if changes := revise(actor, row, version, {"name": name, "phone": phone, "scope": scope, "note": note}):
        log(actor, "spill_contact.edited", words.sentence(f"Edited the spill contact {row}"), row, {"changes": changes})
    return row


@action(Role.COORDINATOR)
def remove_contact(actor: Actor, contact: Contact) -> Contact:
    """Calls already made to them stay on their spills."""
    row = find_contact(actor, contact.pk)
    if revise(actor, row, row.version, {"removed": True}):
        log(actor, "spill_contact.removed", f"Took {row} off the spill call list.", row)
    return row


def _check(actor: Actor, name: str, phone: str, pk: int = 0) -> None:
    """A recorded call names its contact, so no two may share a name."""
    own = Contact.objects.visible_to(actor).filter(removed=False, agency="").exclude(pk=pk)
    names = [*own.values_list("name", flat=True), *(one.label for one in rule_of(actor.town.rules).agencies.values())]
    if name.casefold() in map(str.casefold, names):
        raise InputError(f"{name} is already on the call list. Change that entry, or use another name.", field="name")
    _check_phone(phone)


def _check_phone(phone: str) -> None:
    if not Phone(phone).link:
        cause = f"A phone cannot dial {quoted(phone)}. Give one number, like 555-555-0100 or 555-555-0100 ext. 12."
        raise InputError(cause, field="phone")
