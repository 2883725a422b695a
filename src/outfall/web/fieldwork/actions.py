"""The actions on visits."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.module_loading import import_string
from django.utils.text import Truncator

from outfall.law import words
from outfall.ms4.checklists.answers import Answers, in_words, read_answers
from outfall.readers.errors import InputError
from outfall.web.assets.models import Asset
from outfall.web.fieldwork.editions import edition_of, kept
from outfall.web.fieldwork.extensions import EXTENSIONS
from outfall.web.fieldwork.faults import follow_up
from outfall.web.fieldwork.models import Edition, Visit
from outfall.web.files.models import StoredFile
from outfall.web.matters.actions import open_case
from outfall.web.matters.journal import refuse_future
from outfall.web.matters.models import Matter
from outfall.web.places.actions import add_property
from outfall.web.places.models import Property
from outfall.web.spills.actions import add_spill
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import save_checked


@action(Role.INSPECTOR)
def record_visit(
    actor: Actor,
    checklist: str | Edition,
    answers: Answers,
    *,
    asset: Asset | None = None,
    place: str = "",
    at: datetime | None = None,
    lon: float | None = None,
    lat: float | None = None,
    accuracy_m: float | None = None,
    notes: str = "",
    photos: Sequence[StoredFile] = (),
    supersedes: Visit | None = None,
    reason: str = "",
    in_full: bool = True,
) -> Visit:
    """``checklist`` is a name, for the version in use, or else the version that was answered.

    Unless it is answered ``in_full``, no question is required.
    """
    edition = edition_of(actor, checklist) if isinstance(checklist, str) else checklist
    supersedes = supersedes and _standing(actor, supersedes)
    if supersedes and supersedes.checklist != edition.checklist:
        raise InputError("A correction must be on the same checklist as its visit.")
    if asset is None and not place.strip():
        raise InputError("Say where this is.", field="place")
    if asset and asset.kind not in edition.questions.for_:
        raise InputError(f"This checklist is not for {words.lower_first(str(asset))}.")
    at = (at or (supersedes.at if supersedes else actor.now)).astimezone(actor.town.zone)
    refuse_future(actor, at, "at")
    visit = Visit(town=actor.town, checklist=edition.checklist, edition=kept(actor, edition), at=at, day=at.date())
    visit.asset, visit.place, visit.notes = asset, "" if asset else place.strip(), notes
    if lon is not None and lat is not None:
        if not (abs(lon) <= 180 and abs(lat) <= 90):
            raise InputError("The position is not a longitude and a latitude.")
        visit.lon, visit.lat, visit.accuracy_m = lon, lat, accuracy_m
    visit.answers = read_answers(edition.questions, answers, actor.now, in_full=in_full)
    visit.by, visit.matter = (supersedes.by, supersedes.matter) if supersedes else (actor.user, None)
    visit.supersedes, visit.reason = supersedes, reason
    return _save(actor, visit, photos, "corrected" if supersedes else "recorded")


@action(Role.INSPECTOR)
def strike_visit(actor: Actor, visit: Visit, *, reason: str) -> Visit:
    """Say that a visit never happened, or was entered twice."""
    visit = _standing(actor, visit)
    if not reason.strip():
        raise InputError("Say why it is struck out.", field="reason")
    same = {
        name: getattr(visit, name) for name in ("town", "checklist", "edition", "at", "day", "by", "asset", "place")
    }
    return _save(actor, Visit(**same, supersedes=visit, struck=True, reason=reason), (), "struck out")


@action(Role.INSPECTOR)
def open_case_from(actor: Actor, visit: Visit, *, summary: str = "", as_spill: bool = False) -> Matter:
    """A case with the visit's place, position and photos. A visit that has one already gives that one."""
    visit = _standing(actor, visit)
    if visit.matter:
        return visit.matter
    at = visit.at.astimezone(actor.town.zone)
    matter = open_case(
        actor,
        place=place_for(actor, visit.where, visit.asset, **visit.position),
        summary=Truncator(summary or _findings(visit)).chars(2000),
        source=Matter.Source.STAFF,
        received=at,
        assignee=actor.user,
        files=list(visit.photos.all()),
        kind=Matter.Kind.SPILL if as_spill else Matter.Kind.CASE,
    )
    if as_spill:
        add_spill(actor, matter, at=at)
    visit.matter = matter
    visit.save(update_fields=["matter"])
    log(actor, "visit.case_opened", f"Opened {matter} from a visit. {visit}.", visit, {"matter": matter})
    return matter


def place_for(actor: Actor, where: str, asset: Asset | None, *, lon: float | None, lat: float | None) -> Property:
    """The property of a case that is opened in the field. Call it within an action."""
    address = ", ".join(filter(None, [where, asset.location if asset else ""]))[:300]
    return Property.at(actor, address) or add_property(actor, address=address, lon=lon, lat=lat)


def _findings(visit: Visit) -> str:
    items = visit.signs or [item for item in visit.questions.items.values() if item.id in visit.answers]
    lines = [f"{item.label}: {in_words(item, visit.answers[item.id])}".replace("?:", "?", 1) for item in items]
    return "\n".join(words.sentence(line) for line in (visit.questions.title, *lines, visit.notes) if line)


def _standing(actor: Actor, visit: Visit) -> Visit:
    found: Visit = get_object_or_404(Visit.objects.visible_to(actor), pk=visit.pk)
    if not found.stands:
        raise InputError("This visit has since been corrected or struck out. Go to its latest version.")
    return found


def _save(actor: Actor, visit: Visit, photos: Sequence[StoredFile], verb: str) -> Visit:
    visit.recorded_at, visit.recorded_by = actor.now, actor.user
    if any(photo.town_id != actor.town.pk for photo in photos):
        raise InputError("This is not one of this town's files.", field="photos")
    save_checked(actor, visit)
    if photos:
        visit.photos.add(*photos)
    log_visit(actor, visit, photos, verb)
    follow_up(actor, visit)
    if extension := EXTENSIONS.get(visit.checklist):
        import_string(extension.recorded)(actor, visit)
    return visit


def log_visit(actor: Actor, visit: Visit, photos: Sequence[StoredFile], verb: str) -> None:
    names = ("uuid", "at", "asset", "place", "lon", "lat", "accuracy_m", "answers", "notes", "supersedes", "reason")
    data: dict[str, Any] = {name: getattr(visit, name) for name in names}
    data |= {"edition": visit.edition.mark, "photos": [photo.sha256 for photo in photos]}
    log(actor, f"visit.{verb.split()[0]}", words.sentence(f"{verb.capitalize()} a visit. {visit}"), visit, data)
