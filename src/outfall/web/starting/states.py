"""Whether each step of the checklist is done, as the town's records show it."""

from django.conf import settings
from django.urls import reverse

from outfall.law import words
from outfall.law.letters.signers import signature
from outfall.web.activities.models import Opening
from outfall.web.assets.models import Asset, Parcel
from outfall.web.backups import shelf
from outfall.web.fieldwork.models import Visit
from outfall.web.letters.models import Letter
from outfall.web.maps.models import BaseMap
from outfall.web.matters.filters import WORK
from outfall.web.matters.models import OPEN, Entry, Matter
from outfall.web.noncompliance.models import Publication
from outfall.web.reminders.models import Feed, Mailer
from outfall.web.screening.permit import choice_of
from outfall.web.spills.directory import Directory
from outfall.web.towns.access import Actor
from outfall.web.towns.address import is_this_computer, public_address
from outfall.web.towns.forms import LetterheadForm
from outfall.web.towns.models import Invitation, LogEntry, Membership


def letterhead_lacks(actor: Actor) -> list[str]:
    town, form = actor.town, LetterheadForm(actor=actor)
    blank = [name for name in form.needs if not getattr(town, name) and not (name == "phone" and town.email)]
    lacking = [f"the {words.lower_first(str(form[name].label))}" for name in blank]
    signer = (town.signer_name, town.signer_title, town.delegated_on if town.signs_by_delegation else None)
    signed = [signature(town.rules, letter, *signer) for letter in town.rules.letters.values()]
    if signed and all(one.caution for one in signed):
        lacking.append(f"a signer who is the {town.rules.titles.enforcer.title} or has a written delegation")
    return lacking


def numbers_lacking(actor: Actor) -> list[str]:
    return [agency.name for agency in Directory.of(actor).agencies.values() if not agency.phones]


def has_copy_elsewhere(actor: Actor) -> bool:
    downloaded = LogEntry.objects.visible_to(actor).filter(subject="", action="backup.downloaded")
    return downloaded.exists() or (bool(shelf.kept()) and not shelf.shares_the_disk())


def has_two_step(actor: Actor) -> bool:
    return bool(actor.user and actor.user.two_step)


def two_step_page(actor: Actor) -> str:
    return reverse("accounts:two_step", query={"next": actor.town.get_absolute_url()})


def has_colleagues(actor: Actor) -> bool:
    invited = Invitation.objects.visible_to(actor).filter(resets=None, ended_at=None, expires_at__gt=actor.now)
    return Membership.objects.visible_to(actor).count() > 1 or invited.exclude(made_by=None).exists()


def has_parcels(actor: Actor) -> bool:
    return Parcel.objects.visible_to(actor).exists()


def has_outfalls(actor: Actor) -> bool:
    return Asset.objects.visible_to(actor).filter(kind=Asset.Kind.OUTFALL).exists()


def has_base_map(actor: Actor) -> bool:
    return BaseMap.objects.visible_to(actor).exclude(source=BaseMap.Source.NONE).exists()


def has_readings(actor: Actor) -> bool:
    return bool(actor.town.readings)


def has_paper_cases(actor: Actor) -> bool:
    return Matter.objects.visible_to(actor).filter(WORK, source=Matter.Source.PAPER).exists()


def has_new_cases(actor: Actor) -> bool:
    return Matter.objects.visible_to(actor).filter(kind=Matter.Kind.CASE).exclude(source=Matter.Source.PAPER).exists()


def has_served(actor: Actor) -> bool:
    """Service on someone who got a letter written here, so that a case copied from paper does not count."""
    names = {letter.served_by for letter in actor.town.rules.letters.values() if letter.served_by}
    issued = Letter.objects.visible_to(actor).filter(state=Letter.State.ISSUED).values("party")
    return Entry.objects.visible_to(actor).filter(name__in=names, superseded_by=None, party__in=issued).exists()


def first_notice(actor: Actor) -> str:
    """The letter that is under way, or else the case that might need one."""
    letters = Letter.objects.visible_to(actor).exclude(state=Letter.State.DISCARDED)
    under_way = letters.filter(matter__kind=Matter.Kind.CASE, matter__closed_on=None).last()
    record = under_way or Matter.objects.visible_to(actor).filter(OPEN, kind=Matter.Kind.CASE).first()
    return record.get_absolute_url() if record else reverse("matters:complaint", args=[actor.town.slug])


def sends_mail(actor: Actor) -> bool:
    return Mailer.objects.visible_to(actor).filter(paused=False).exists()


def has_calendar(actor: Actor) -> bool:
    return Feed.objects.visible_to(actor).filter(member__user=actor.user, revoked_at=None).exists()


def serves_phones(actor: Actor) -> bool:
    address = settings.SECURE_URL or actor.town.public_address
    return bool(address) and not is_this_computer(address)


def has_visited(actor: Actor) -> bool:
    return Visit.objects.visible_to(actor).filter(recorded_by=actor.user).exists()


def is_public(actor: Actor) -> bool:
    return bool(public_address(actor.town))


def checked_permit(actor: Actor) -> bool:
    choice = choice_of(actor)
    return bool(choice.checked.get(choice.permit))


def has_opening_totals(actor: Actor) -> bool:
    return Opening.objects.visible_to(actor).exists()


def has_permits(actor: Actor) -> bool:
    return Matter.objects.visible_to(actor).filter(kind=Matter.Kind.PERMIT).exists()


def has_published(actor: Actor) -> bool:
    return Publication.objects.visible_to(actor).filter(state=Publication.State.PUBLISHED).exists()
