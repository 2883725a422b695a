"""Making, finding and revoking links, and putting them into letters."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from secrets import token_hex

from django.db.models import QuerySet

from outfall import documents
from outfall.law import words
from outfall.law.schema.letters import LetterRule
from outfall.law.values import day_of
from outfall.web.letters.models import Letter
from outfall.web.matters import journal
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Matter, Party
from outfall.web.matters.parties import present_party
from outfall.web.portal.codes import lookup_for
from outfall.web.portal.models import Link
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.address import public_address
from outfall.web.towns.log import log
from outfall.web.towns.models import Role

LEAST_DAYS = 180
DAYS_PAST_A_DEADLINE = 60


def links_of(actor: Actor) -> QuerySet[Link]:
    return Link.objects.visible_to(actor).select_related("town", "matter", "party__person", "party__matter")


def why_ended(link: Link, today: date) -> str:
    """For staff alone. Nothing, if the link works."""
    if link.revoked_at:
        return "Revoked"
    if link.expires_on < today:
        return "Expired"
    if link.matter.merged_into_id:
        return "Ended when its case was merged into another"
    if link.party.removed or link.matter_id not in (link.party.matter_id, link.party.matter.merged_into_id):
        return "Ended when they ceased to be a party"
    return ""


def reply_for(actor: Actor, rule: LetterRule) -> documents.Reply | None:
    """What a letter says of its link. It has no address until it is issued."""
    if rule.to or rule.passed_on or not public_address(actor.town):
        return None
    return documents.Reply(
        "See what is due, and answer online",
        "Scan the code or type the address below. You need no account. Sending something there does not replace a fee "
        "or a way of filing that the law requires. Anyone with the address can see your letters and send in your name, "
        f"so keep it private. It works until at least {words.long_day(actor.today + timedelta(LEAST_DAYS))}, "
        "unless this office withdraws it.",
    )


def addressed(document: documents.Letter, link: Link | None) -> documents.Letter:
    if not (document.reply and link and public_address(link.town)):
        return replace(document, reply=None)
    return replace(document, reply=replace(document.reply, address=link.address))


@action(Role.COORDINATOR)
def link_for_letter(actor: Actor, matter: Matter, party: Party, letter: Letter) -> Link:
    link = next(iter(working_links(actor, matter, party)), None) or _make(actor, matter, party)
    link.letters.add(letter)
    return link


@action(Role.COORDINATOR)
def outlast_deadlines(actor: Actor, link: Link, dossier: Dossier) -> None:
    """The dates that steps name count too, since a letter's clock may not start until it is served."""
    named = (value for event in dossier.case_for(link.party).events for value in event.values.values())
    due = (clock.due for clock in dossier.figures(link.party, actor.now).clocks if clock.awaited)
    last = max((day_of(one) for one in (*named, *due) if isinstance(one, date)), default=actor.today)
    spare = min(timedelta(DAYS_PAST_A_DEADLINE), date.max - last)
    link.expires_on = max(link.expires_on, actor.today + timedelta(LEAST_DAYS), last + spare)
    link.save(update_fields=["expires_on"])


@action(Role.COORDINATOR)
def make_link(actor: Actor, matter: Matter, party: Party) -> Link:
    """A new link, in the place of any that the party has."""
    matter = journal.current(actor, matter, closed_too=True)
    party = present_party(actor, matter, party)
    for earlier in working_links(actor, matter, party):
        revoke_link(actor, earlier)
    link = _make(actor, matter, party)
    outlast_deadlines(actor, link, Dossier.load(matter))
    return link


@action(Role.COORDINATOR)
def revoke_link(actor: Actor, link: Link) -> None:
    if links_of(actor).filter(pk=link.pk, revoked_at=None).update(revoked_at=actor.now):
        log(actor, "link.revoked", words.sentence(f"{link.matter}: revoked the link of {link.party}"), link.matter)


def codes_of(actor: Actor, matters: Iterable[Matter]) -> list[str]:
    """Those that a public record must not hold."""
    return [link.code for link in links_of(actor).filter(matter__in=matters, revoked_at=None)]


def working_links(actor: Actor, matter: Matter, party: Party) -> list[Link]:
    own = links_of(actor).filter(matter=matter, party__person=party.person_id)
    return [link for link in own if not why_ended(link, actor.today)]


def _make(actor: Actor, matter: Matter, party: Party) -> Link:
    link = Link(town=actor.town, matter=matter, party=party, seed=token_hex(16), made_at=actor.now)
    link.lookup, link.expires_on = lookup_for(link.code), actor.today + timedelta(LEAST_DAYS)
    link.save()
    log(actor, "link.made", words.sentence(f"{matter}: made a link for {party}"), matter)
    return link
