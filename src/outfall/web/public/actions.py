"""Taking a resident's report, and what staff say about it."""

import re
from collections.abc import Sequence
from datetime import datetime
from math import isfinite
from secrets import token_hex

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator, validate_email
from django.db.models import Max
from django.shortcuts import get_object_or_404

from outfall.readers.errors import InputError, quoted
from outfall.readers.geography import distance_m
from outfall.web.assets.area import town_area
from outfall.web.assets.parcels import find_parcel
from outfall.web.complaints.models import Complaint
from outfall.web.files.actions import store
from outfall.web.portal.codes import code_for, lookup_for
from outfall.web.public import mail
from outfall.web.public.limits import DAY, HOUR, Limit, spend
from outfall.web.public.models import Page, Reply, Report
from outfall.web.public.services import SERVICES
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import LogEntry, Role, Town
from outfall.web.towns.records import check_text, revise, save_checked

LONGEST_DESCRIPTION = 4000
FROM_A_SENDER = Limit("reports", 10, HOUR, "Many reports have come from your connection.")
TO_A_TOWN = Limit("all reports", 500, DAY, "The town has had more reports today than it can take online.")


def resident(town: Town, now: datetime) -> Actor:
    """Whoever sends a report. Pass it to ``take_report`` and to nothing else."""
    return Actor(None, town, Role.INSPECTOR, now.astimezone(town.zone), outsider="A member of the public")


@action(Role.INSPECTOR)
def take_report(
    actor: Actor,
    *,
    service: str,
    address: str = "",
    lon: float | None = None,
    lat: float | None = None,
    description: str = "",
    ongoing: bool = False,
    name: str = "",
    phone: str = "",
    email: str = "",
    photos: Sequence[bytes] = (),
    media_url: str = "",
    via: str = "",
    sender: str | None = None,
) -> Report:
    """``photos`` have been through ``photos.cleaned``. ``sender`` is held to its limit; a program has its own."""
    if not Page.of(actor.town).is_on:
        raise InputError("This town does not take reports online. Call the office.")
    if service not in SERVICES:
        raise InputError(f"{quoted(service)} is not a kind of report.", field="service")
    address = " ".join(address.split())
    check_text(address, 300, "address")
    _check_place(address, lon, lat)
    check_text(description, LONGEST_DESCRIPTION, "description")
    check_text(name, 200, "name")
    _check_links(email, media_url)
    if lon is not None and lat is not None and _is_far(actor.town, lon, lat):
        far = f"The pin is far from {actor.town.name}"
        if not via:
            raise InputError(f"{far}. Move it, or remove it and give an address.", field="lat")
        # A program passes on a report whose sender has gone, so refusing it would lose it.
        description = f"{description.strip()}\n\n[{far}, at latitude {lat}, longitude {lon}.]"
        address, lon, lat = address or "Place unknown", None, None
    if sender is not None:
        spend(actor.town, FROM_A_SENDER, sender, actor.now)
    spend(actor.town, TO_A_TOWN, "", actor.now)

    last = Report.objects.visible_to(actor).aggregate(last=Max("serial", default=0))["last"]
    report = Report(town=actor.town, serial=last + 1, service_code=service, seed=token_hex(16), updated_at=actor.now)
    report.ongoing, report.via, report.media_url = ongoing, via, media_url
    report.lookup = lookup_for(code_for(report.seed))
    complaint = Complaint(town=actor.town, number=report.number, received_on=actor.today, received_at=actor.now)
    complaint.summary, complaint.description = report.service.name, description.strip()
    if lat is None and (parcel := find_parcel(actor, address)):
        lon, lat = parcel.lon, parcel.lat
    complaint.address, complaint.lon, complaint.lat = address, lon, lat
    complaint.reporter, complaint.phone, complaint.email = name, phone, email
    save_checked(actor, complaint)
    report.complaint = complaint
    save_checked(actor, report)
    report.photos.set([store(actor, one, f"{report.number} photo {n}.jpg") for n, one in enumerate(photos, 1)])
    log(actor, "report.received", f"{report} arrived.", complaint, {"service": service})
    mail.send_link(actor, report)
    return report


@action(Role.INSPECTOR)
def reply(actor: Actor, report: Report, *, text: str) -> Reply:
    """It may greet the sender by name, so its words stay out of the log."""
    report = _current(actor, report)
    if not text.strip():
        raise InputError("Write what to tell them.", field="text")
    save_checked(actor, told := Reply(town=actor.town, report=report, at=actor.now, text=text.strip()))
    log(actor, "report.answered", f"{report}: wrote to its sender.", report.complaint)
    mail.send_reply(actor, told)
    return told


@action(Role.COORDINATOR)
def publish(
    actor: Actor,
    report: Report,
    *,
    version: int,
    public_place: str = "",
    public_words: str = "",
    public_outcome: str = "",
    public_pin: bool = False,
) -> Report:
    report = _current(actor, report)
    texts = {"public_place": public_place, "public_words": public_words, "public_outcome": public_outcome}
    complaint = report.complaint
    for field, text in texts.items():
        for detail in (complaint.reporter, complaint.phone, complaint.email):
            if re.search(rf"(?<!\w){re.escape(detail)}(?!\w)", text, re.IGNORECASE) and len(detail) > 2:
                raise InputError(f"This holds {quoted(detail)}, which identifies the sender. Take it out.", field=field)
    if revise(actor, report, version, {**texts, "public_pin": public_pin, "is_published": True}):
        Report.objects.filter(pk=report.pk).update(updated_at=actor.now)
        log(actor, "report.published", f"{report}: published.", complaint, {**texts, "pin": public_pin})
    return report


@action(Role.COORDINATOR)
def withdraw(actor: Actor, report: Report) -> Report:
    report = _current(actor, report)
    if revise(actor, report, report.version, {"is_published": False}):
        log(actor, "report.withdrawn", f"{report}: no longer published.", report.complaint)
    return report


@action(Role.ADMINISTRATOR)
def set_page(actor: Actor, *, version: int, is_on: bool, notice: str = "") -> Page:
    page = Page.of(actor.town)
    if changes := revise(actor, page, version, {"is_on": is_on, "notice": notice}):
        summary = f"Changed the public pages, which are {'on' if is_on else 'off'}."
        log(actor, "public.set", summary, page, {"changes": changes})
    elif is_off_unasked(actor):
        log(actor, "public.set", "Chose to leave the public pages off.", page)
    return page


def is_off_unasked(actor: Actor) -> bool:
    """As an upgrade leaves them, until an administrator chooses."""
    chosen = LogEntry.objects.visible_to(actor).filter(action="public.set")
    return not Page.of(actor.town).is_on and not chosen.exists()


def _current(actor: Actor, report: Report) -> Report:
    return get_object_or_404(Report.objects.visible_to(actor).select_related("complaint"), pk=report.pk)


def _check_place(address: str, lon: float | None, lat: float | None) -> None:
    if lon is None and lat is None:
        if not address:
            raise InputError("Say where it is: an address, a corner or a landmark.", field="address")
    elif lon is None or lat is None or not (isfinite(lon + lat) and abs(lon) <= 180 and abs(lat) <= 90):
        raise InputError("The pin is not a latitude and a longitude. Place it again, or give an address.", field="lat")


def _is_far(town: Town, lon: float, lat: float) -> bool:
    """The circle is approximate, and what is poured out next door may flow in."""
    area = town_area(town)
    return area is not None and distance_m(lon, lat, area.lon, area.lat) > 2 * area.radius_m


def _check_links(email: str, media_url: str) -> None:
    for field, text, check, what in (
        ("email", email, validate_email, "an e-mail address, like name@example.org"),
        ("media_url", media_url, URLValidator(["http", "https"]), "a web address that begins with https://"),
    ):
        try:
            if text:
                check(text)
        except ValidationError:
            raise InputError(f"This is not {what}.", field=field) from None
