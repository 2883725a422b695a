"""Actions on a town's staff.

Nobody joins a town except through that town's link, and a link sets a password only on a new account or on one that
belongs to no other town. So one town's administrator has no way into another.
"""

from datetime import datetime, timedelta
from typing import Any

from axes.utils import reset as end_lockout
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.signing import BadSignature, Signer
from django.db.models import QuerySet

from outfall.readers.errors import InputError
from outfall.web.accounts.models import User, plain_email
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action, locked
from outfall.web.towns.log import log
from outfall.web.towns.models import LINK_SIGNER_SALT, Invitation, Membership, Role, Town
from outfall.web.towns.records import save_checked

LINK_LIFE = timedelta(days=7)
_SHARED = "This account also belongs to another town, so its password cannot be reset from this one."


def administrators(town: Town) -> QuerySet[Membership]:
    """Those of the town's administrators who are able to sign in."""
    held = Membership.objects.filter(town=town, role=Role.ADMINISTRATOR, user__is_active=True)
    return held.exclude(user__password__startswith="!").exclude(user__password="")


def open_links(now: datetime) -> QuerySet[Invitation]:
    return Invitation.objects.filter(ended_at=None, expires_at__gt=now)


def find_link(token: str, now: datetime) -> Invitation | None:
    try:
        code = Signer(salt=LINK_SIGNER_SALT, sep=".").unsign(token)
    except BadSignature:
        return None
    return open_links(now).select_related("town", "resets").filter(code=code).first()


@action(Role.ADMINISTRATOR)
def invite(actor: Actor, *, email: str, name: str, role: Role) -> Invitation:
    """Make the link with which someone joins the staff. It replaces any earlier one for that address."""
    if not email:
        raise InputError("Give the e-mail address that they will sign in with.", field="email")
    invitation = _make_link(actor, email=plain_email(email), name=name, role=role)
    if Membership.objects.visible_to(actor).filter(user__email=invitation.email).exists():
        raise InputError("Someone with this e-mail is already on the staff.", field="email")
    log(actor, "staff.invited", f"Invited {name} ({invitation.email}) as {Role(role).label.lower()}.", invitation)
    return invitation


@action(Role.ADMINISTRATOR)
def set_up_link(actor: Actor, *, email: str = "", name: str = "") -> Invitation:
    """The link that the server prints for an administrator. Asked again, it gives the same one while that lasts."""
    printed = Invitation.objects.visible_to(actor).filter(made_by=None, resets=None, ended_at=None).order_by("pk")
    last = printed.last()
    if last and not email:
        email, name = last.email, name or last.name
    if last and last.email == plain_email(email) and last.expires_at > actor.now + timedelta(days=1):
        return last
    printed.update(ended_at=actor.now)
    invitation = _make_link(actor, email=plain_email(email), name=name, role=Role.ADMINISTRATOR)
    log(actor, "staff.invited", f"Made a set-up link for {invitation.email or 'an administrator'}.", invitation)
    return invitation


@action(Role.ADMINISTRATOR)
def reset_link(actor: Actor, membership: Membership) -> Invitation:
    """Make the link with which a member who forgot their password chooses another."""
    held = _current(actor, membership)
    if held.user.memberships.exclude(town=actor.town).exists():
        raise InputError(_SHARED)
    invitation = _make_link(actor, email=held.user.email, name=held.user.name, role=held.role, resets=held.user)
    log(actor, "staff.reset_offered", f"Made a link for {held.user} to choose a new password.", invitation)
    return invitation


@action(Role.ADMINISTRATOR)
def cancel_link(actor: Actor, invitation: Invitation) -> None:
    if open_links(actor.now).filter(town=actor.town, pk=invitation.pk).update(ended_at=actor.now):
        log(actor, "staff.link_canceled", f"Canceled the link for {invitation.email or 'set-up'}.", invitation)


@action(Role.ADMINISTRATOR)
def change_role(actor: Actor, membership: Membership, role: Role) -> Membership:
    held = _current(actor, membership)
    if held.role != role:
        _step_down(actor, held)
        before, held.role = Role(held.role), role
        save_checked(actor, held)
        summary = f"Changed the role of {held.user} from {before.label.lower()} to {Role(role).label.lower()}."
        log(actor, "staff.role_changed", summary, held, {"account": held.user.email})
    return held


@action(Role.ADMINISTRATOR)
def remove(actor: Actor, membership: Membership) -> None:
    held = _current(actor, membership)
    _step_down(actor, held)
    open_links(actor.now).filter(town=actor.town, email=held.user.email).update(ended_at=actor.now)
    log(actor, "staff.removed", f"Removed {held.user} from the staff.", held, {"account": held.user.email})
    held.delete()


def join_as_new(invitation: Invitation, now: datetime, *, email: str, name: str, password: str) -> User:
    """Use a link to make an account."""
    with locked(invitation.town):
        _use(invitation, now, resetting=False)
        user = User(email=invitation.email or plain_email(email), name=name)
        if "\0" not in user.email and User.objects.filter(email=user.email).exists():
            raise InputError("This e-mail already has an account. Sign in, then open this link again.", field="email")
        _set_password(Actor.local(invitation.town, now), user, password)
        _admit(invitation, user, now)
    return user


def join_as(invitation: Invitation, now: datetime, user: User) -> None:
    """Use a link with the account to which its holder has signed in."""
    with locked(invitation.town):
        _use(invitation, now, resetting=False)
        if invitation.email not in ("", user.email):
            raise InputError(f"This link is for {invitation.email}. Sign in with that account.")
        _admit(invitation, user, now)


def reset_password(invitation: Invitation, now: datetime, *, password: str) -> User:
    """Use a link to choose a new password."""
    with locked(invitation.town):
        _use(invitation, now, resetting=True)
        user = User.objects.select_for_update(no_key=True).get(email=invitation.email)
        if user.memberships.exclude(town=invitation.town).exists():  # They may have joined since the link was made.
            raise InputError(_SHARED)
        actor = Actor.of(user, invitation.town, now)
        _set_password(actor, user, password)
        end_lockout(username=user.email)
        log(actor, "staff.password_reset", f"{user} chose a new password with a one-time link.")
    return user


def log_password_change(user: User, now: datetime, **kwargs: Any) -> None:
    for held in user.memberships.select_related("town").order_by("town_id"):
        log(Actor.of(user, held.town, now), "staff.password_changed", f"{user} changed their password.")
    open_links(now).filter(resets=user).update(ended_at=now)


def _make_link(actor: Actor, **values: Any) -> Invitation:
    invitation = Invitation(town=actor.town, made_by=actor.user, expires_at=actor.now + LINK_LIFE, **values)
    save_checked(actor, invitation)
    earlier = open_links(actor.now).filter(town=actor.town, email=invitation.email).exclude(pk=invitation.pk)
    earlier.update(ended_at=actor.now)
    return invitation


def _current(actor: Actor, membership: Membership) -> Membership:
    held = Membership.objects.visible_to(actor).select_related("user").filter(pk=membership.pk).first()
    if held is None:
        raise InputError("This person is not on the staff.")
    return held


def _step_down(actor: Actor, held: Membership) -> None:
    if held.role != Role.ADMINISTRATOR:
        return
    if not administrators(actor.town).exclude(pk=held.pk).exists():
        raise InputError(f"{held.user} is the only administrator. Make someone else an administrator first.")
    # They have seen the links that they made, and could come back through one.
    open_links(actor.now).filter(town=actor.town, made_by=held.user).update(ended_at=actor.now)


def _use(invitation: Invitation, now: datetime, *, resetting: bool) -> None:
    if not open_links(now).filter(pk=invitation.pk, resets__isnull=not resetting).update(ended_at=now):
        raise InputError("This link has been used or has expired. Ask for a new one.")


def _set_password(actor: Actor, user: User, password: str) -> None:
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise InputError(" ".join(error.messages), field="password") from None
    user.set_password(password)
    save_checked(actor, user)


def _admit(invitation: Invitation, user: User, now: datetime) -> None:
    User.objects.select_for_update(no_key=True).get(pk=user.pk)  # Waits for a reset under way in another town.
    held, _ = Membership.objects.get_or_create(town=invitation.town, user=user, defaults={"role": invitation.role})
    held.role = max(held.role, invitation.role)
    held.save()
    summary = f"{user} ({user.email}) joined the staff as {Role(held.role).label.lower()}."
    log(Actor.of(user, invitation.town, now), "staff.joined", summary, held)
