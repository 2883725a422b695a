"""One-time links: making them, sending them by e-mail, and spending them."""

from datetime import datetime, timedelta
from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.signing import BadSignature, Signer
from django.db.models import QuerySet

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.accounts.models import User
from outfall.web.public.mail import mailer_of
from outfall.web.reminders.models import Message
from outfall.web.reminders.outbox import WITH_LINK
from outfall.web.towns.access import Actor
from outfall.web.towns.address import public_address
from outfall.web.towns.log import log
from outfall.web.towns.models import LINK_SIGNER_SALT, Invitation, Membership, Role
from outfall.web.towns.records import save_checked

LINK_LIFE = timedelta(days=7)


def open_links(now: datetime) -> QuerySet[Invitation]:
    return Invitation.objects.filter(ended_at=None, expires_at__gt=now)


def find_link(token: str, now: datetime) -> Invitation | None:
    try:
        code = Signer(salt=LINK_SIGNER_SALT, sep=".").unsign(token)
    except BadSignature:
        return None
    return open_links(now).select_related("town", "resets").filter(code=code).first()


def make_link(actor: Actor, life: timedelta = LINK_LIFE, **values: Any) -> Invitation:
    """It replaces the town's earlier ones for that address, unless it was asked for, as any stranger can."""
    invitation = Invitation(town=actor.town, made_by=actor.user, expires_at=actor.now + life, **values)
    save_checked(actor, invitation)
    if invitation.source != Invitation.Source.ASKED:
        earlier = open_links(actor.now).filter(town=actor.town, email=invitation.email).exclude(pk=invitation.pk)
        earlier.update(ended_at=actor.now)
    return invitation


def send_link(actor: Actor, invitation: Invitation, subject: str, said: str) -> None:
    """Queues it if the town has mail. The address is the one in the settings, never that of a request."""
    if mailer := mailer_of(town := actor.town):
        until = words.sentence(f"The link works once, until {words.when(invitation.expires_at.astimezone(town.zone))}")
        Message.objects.create(
            town=town,
            key=f"{WITH_LINK}{invitation.pk}",
            to=invitation.email,
            subject=f"{town.name}: {subject}",
            text=f"{said}\n\n{until}\n{public_address(town) or mailer.site_address.rstrip('/')}",
            queued_at=actor.now,
            next_try_at=actor.now,
        )


def mail_of(actor: Actor, links: list[Invitation]) -> dict[int, Message]:
    """By the link's number, the message that carries it."""
    found = Message.objects.visible_to(actor).filter(key__in=[f"{WITH_LINK}{link.pk}" for link in links])
    return {int(message.key.removeprefix(WITH_LINK)): message for message in found}


def spend_link(invitation: Invitation, now: datetime, *, resetting: bool) -> None:
    if not open_links(now).filter(pk=invitation.pk, resets__isnull=not resetting).update(ended_at=now):
        raise InputError("This link has been used or has expired. Ask for a new one.")


def set_password(actor: Actor, user: User, password: str) -> None:
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise InputError(" ".join(error.messages), field="password") from None
    user.set_password(password)
    save_checked(actor, user)


def admit(invitation: Invitation, user: User, now: datetime) -> None:
    """Give ``user`` the link's role, unless they hold a higher one."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)  # Waits for a reset under way in another town.
    held, _ = Membership.objects.get_or_create(town=invitation.town, user=user, defaults={"role": invitation.role})
    held.role = max(held.role, invitation.role)
    held.save()
    summary = f"{user} ({user.email}) joined the staff as {Role(held.role).label.lower()}."
    log(Actor.of(user, invitation.town, now), "staff.joined", summary, held)
