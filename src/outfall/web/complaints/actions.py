"""What staff do about a complaint on file."""

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db.models import Q
from django.shortcuts import get_object_or_404
from django.utils.text import Truncator

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.assets.shapes import spot_of
from outfall.web.complaints.models import ATTACHED, Complaint
from outfall.web.files.models import StoredFile
from outfall.web.matters import journal
from outfall.web.matters.actions import open_case
from outfall.web.matters.models import Complainant, Entry, Matter
from outfall.web.places.actions import edit_property
from outfall.web.public.actions import reply
from outfall.web.public.models import Report
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import revise

LONGEST_SUMMARY, LONGEST_NOTE = 2000, 10_000


@action(Role.INSPECTOR)
def start_case(actor: Actor, complaint: Complaint) -> Matter:
    """A second tap leads to the case that the first one opened."""
    complaint = _current(actor, complaint)
    if complaint.matter:
        return complaint.matter
    has_come = complaint.received_at <= actor.now if complaint.received_at else True
    day = complaint.received_on if complaint.received_on and complaint.received_on <= actor.today else None
    instant = complaint.received_at.astimezone(actor.town.zone) if complaint.received_at and has_come else None
    matter = open_case(
        actor,
        place=complaint.address or _unnamed_place(complaint),
        summary=Truncator(_for_the_log(complaint) or str(complaint)).chars(LONGEST_SUMMARY),
        received=instant or day,
        assignee=actor.user,
        complainant=_complainant(complaint),
        files=photos_of(complaint),
    )
    _link(actor, complaint, matter, began=True)
    return matter


@action(Role.INSPECTOR)
def attach(actor: Actor, complaint: Complaint, matter: Matter) -> Matter:
    complaint = _current(actor, complaint)
    if complaint.matter == matter:
        return matter
    if complaint.matter:
        raise InputError(f"This complaint is already part of {words.lower_first(str(complaint.matter))}.")
    matter = journal.current(actor, matter)
    if any((details := _complainant(complaint)).values()):
        row, _ = Complainant.objects.get_or_create(town=actor.town, matter=matter)
        if any(row.all_details[0]):
            # The case names its first complainant. The public version of its record must withhold this one too.
            row.former.append(list(details.values()))
        else:
            row.name, row.phone, row.email = details.values()
        row.save()
    received = f", received {words.when(complaint.received_on)}" if complaint.received_on else ""
    about = f", about {complaint.address}" if complaint.address else ""
    note = f"{words.sentence(f'{complaint}{received}{about}')}\n{_for_the_log(complaint)}".strip()
    note = Truncator(note).chars(LONGEST_NOTE)
    journal.append(actor, matter, Entry.Kind.NOTE, "Note", name=ATTACHED, note=note, files=photos_of(complaint))
    journal.settle(actor, matter, legal=False)
    _link(actor, complaint, matter, began=False)
    return matter


@action(Role.INSPECTOR)
def set_aside(actor: Actor, complaint: Complaint, *, aside: bool = True) -> Complaint:
    """Say that it is not about stormwater. Or take that back, or a referral, or its being a duplicate."""
    complaint = _without_case(actor, complaint)
    if _settle(actor, complaint, set_aside=aside):
        done = "set aside as not about stormwater" if aside else "no longer set aside"
        log(actor, "complaint.set_aside" if aside else "complaint.restored", f"{complaint}: {done}.", complaint)
    return complaint


@action(Role.INSPECTOR)
def mark_duplicate(actor: Actor, complaint: Complaint, of: Complaint) -> Complaint:
    """Duplicates never form a chain: each points to the one complaint that goes on."""
    complaint, of = _without_case(actor, complaint), _current(actor, of)
    first = of.duplicate_of or of
    if first == complaint:
        raise InputError("A complaint cannot be a duplicate of itself, or of one of its own duplicates.")
    if _settle(actor, complaint, set_aside=True, duplicate_of=first):
        complaint.repeats.update(duplicate_of=first)
        summary = f"{complaint}: marked as a duplicate of {words.lower_first(str(first))}."
        log(actor, "complaint.duplicate", summary, complaint)
    return complaint


@action(Role.INSPECTOR)
def refer(actor: Actor, complaint: Complaint, *, to: str, tell: str = "") -> Complaint:
    complaint = _without_case(actor, complaint)
    if not to.strip():
        raise InputError("Name the office.", field="to")
    if _settle(actor, complaint, set_aside=True, referred_to=to):
        log(actor, "complaint.referred", words.sentence(f"{complaint}: referred to {to}"), complaint)
    if tell and (report := report_of(complaint)):
        reply(actor, report, text=tell)
    return complaint


def report_of(complaint: Complaint) -> Report | None:
    return getattr(complaint, "report", None)


def photos_of(complaint: Complaint) -> list[StoredFile]:
    return list(report.photos.order_by("pk")) if (report := report_of(complaint)) else []


def _for_the_log(complaint: Complaint) -> str:
    """A case's entries are logged, and a resident's own words may say who they are. Those stay on the complaint."""
    return f"{complaint.summary}, reported by a resident" if report_of(complaint) else complaint.words


def _without_case(actor: Actor, complaint: Complaint) -> Complaint:
    complaint = _current(actor, complaint)
    if complaint.matter:
        raise InputError(f"This complaint is part of {words.lower_first(str(complaint.matter))}. Close that instead.")
    return complaint


def _settle(actor: Actor, complaint: Complaint, **values: object) -> bool:
    """Give it one outcome in place of any other. Whether that changed anything."""
    none = {"set_aside": False, "duplicate_of": None, "referred_to": ""}
    if changed := bool(revise(actor, complaint, complaint.version, none | values)):
        affected = Q(complaint=complaint) | Q(complaint__duplicate_of=complaint)
        Report.objects.visible_to(actor).filter(affected).update(updated_at=actor.now)
    return changed


def _current(actor: Actor, complaint: Complaint) -> Complaint:
    return get_object_or_404(Complaint.objects.visible_to(actor), pk=complaint.pk)


def _link(actor: Actor, complaint: Complaint, matter: Matter, *, began: bool) -> None:
    place = matter.place
    if spot_of(complaint) and not spot_of(place):
        edit_property(actor, place, version=place.version, lon=complaint.lon, lat=complaint.lat)
    _settle(actor, complaint, matter=matter, began_case=began)
    done = f"{'opened' if began else 'attached to'} {words.lower_first(str(matter))}"
    log(actor, "complaint.opened" if began else "complaint.attached", f"{complaint}: {done}.", complaint)


def _unnamed_place(complaint: Complaint) -> str:
    if spot_of(complaint):
        return f"Near {complaint.lat:.5f}, {complaint.lon:.5f}"
    return f"Place not given in {words.lower_first(str(complaint))}"


def _complainant(complaint: Complaint) -> dict[str, str]:
    """What another system took for an e-mail address may be none. It stays on the complaint."""
    email = complaint.email
    try:
        validate_email(email)
    except ValidationError:
        email = ""
    return {"name": complaint.reporter, "phone": complaint.phone, "email": email}
