"""Choosing a digest, making and revoking calendar addresses, and setting how the town's mail leaves."""

from typing import Any

from django.shortcuts import get_object_or_404

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.reminders import smtp
from outfall.web.reminders.digest import cases_for, drop_unsent
from outfall.web.reminders.models import Cases, Feed, Mailer, Message, Subscription
from outfall.web.reminders.outbox import waiting
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Membership, Role
from outfall.web.towns.records import only_fields, revise, save_checked

MAILER = ("host", "port", "security", "username", "sender", "site_address", "hour", "paused")
MOST_FEEDS = 5


def membership(actor: Actor) -> Membership:
    return get_object_or_404(Membership.objects.visible_to(actor).select_related("user", "town"), user=actor.user)


def mailer_of(actor: Actor) -> Mailer | None:
    return Mailer.objects.visible_to(actor).select_related("town").first()


@action(Role.READ_ONLY)
def choose_digest(actor: Actor, cases: str) -> None:
    """``cases`` is empty for no digest."""
    member = membership(actor)
    if cases not in ("", *Cases.values):
        raise InputError("Choose one of the options.", field="cases")
    if cases != cases_for(member):
        what = f"Chose a digest of {words.lower_first(Cases(cases).label)}." if cases else "Turned off their digest."
        log(actor, "digest.chosen", what, data={"cases": cases})
    Subscription.objects.update_or_create(town=actor.town, member=member, defaults={"cases": cases})
    if not cases:
        drop_unsent(member, "They turned off their digest.")


@action(Role.READ_ONLY)
def make_feed(actor: Actor, cases: str) -> Feed:
    member = membership(actor)
    if member.feeds.filter(revoked_at=None).count() >= MOST_FEEDS:
        raise InputError(f"You have {MOST_FEEDS} calendar addresses already. Revoke one first.")
    feed = Feed(town=actor.town, member=member, cases=cases, made_at=actor.now)
    save_checked(actor, feed)
    log(actor, "feed.made", f"Made a calendar address for {words.lower_first(feed.get_cases_display())}.", feed)
    return feed


@action(Role.READ_ONLY)
def revoke_feed(actor: Actor, pk: int) -> None:
    """One's own or, for an administrator, anybody's."""
    feeds = Feed.objects.visible_to(actor).select_related("member__user")
    feed = get_object_or_404(feeds if actor.can_administer else feeds.filter(member__user=actor.user), pk=pk)
    if feed.revoked_at is None:
        feed.revoked_at = actor.now
        feed.save(update_fields=["revoked_at"])
        log(actor, "feed.revoked", f"Revoked a calendar address of {feed.member.user}.", feed)


@action(Role.ADMINISTRATOR)
def set_up_mail(actor: Actor, /, *, version: int = 1, password: str = "", **values: Any) -> Mailer:
    """An empty ``password`` keeps the one that is saved, but only for the server and user that it was given for."""
    mailer = mailer_of(actor) or Mailer(town=actor.town)
    before = (mailer.host, mailer.port, mailer.security, mailer.username)
    changes = revise(actor, mailer, version, only_fields(MAILER, values))
    if not mailer.host and not smtp.installed_server():
        raise InputError("Name the mail server.", field="host")
    if mailer.username and mailer.security == Mailer.Security.NONE:
        raise InputError("A password would cross the network unprotected. Choose an encryption.", field="security")
    moved = before != (mailer.host, mailer.port, mailer.security, mailer.username)
    if mailer.username and not password and (moved or not mailer.sealed_password):
        raise InputError("Type the password that goes with this server and user name.", field="password")
    if password and not mailer.username:
        raise InputError("Give the user name that goes with the password.", field="username")
    if password or not mailer.username:
        mailer.sealed_password = smtp.seal(password)
    save_checked(actor, mailer)
    if changes or password:
        summary = f"Changed the e-mail settings{', and their password' if password else ''}."
        log(actor, "mail.edited", summary, mailer, {"changes": changes})
    waiting(actor.town).exclude(trouble="").update(next_try_at=actor.now)
    return mailer


def send_test(actor: Actor) -> None:
    """Sends at once, and outside the town's lock, since a mail server can take long to answer."""
    actor.require(Role.ADMINISTRATOR)
    if (mailer := mailer_of(actor)) is None:
        raise InputError("Save the e-mail settings first.")
    text = f"Outfall can send e-mail for {actor.town.name}.\n\nIts links will lead to {mailer.site_address}/\n"
    message = Message(to=membership(actor).user.email, subject="A test from Outfall", text=text, queued_at=actor.now)
    try:
        smtp.send(mailer, message)
    except smtp.NotSent as failure:
        raise InputError(str(failure)) from None
