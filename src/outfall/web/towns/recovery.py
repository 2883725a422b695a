"""Ways back into an account.

An administrator chooses their town's mail server and the address in its links, so must be taken to see every link
that the town makes. A new password therefore takes a link from each town that the account belongs to, and whatever
else weakens an account is allowed only to its one town, or to a command on the server.
"""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import datetime, timedelta

from outfall.readers.errors import InputError, quoted
from outfall.web.accounts import lockout, two_step
from outfall.web.accounts.models import User, plain_email
from outfall.web.public.limits import DAY, HOUR, Limit, TooMany, spend
from outfall.web.public.mail import mailer_of
from outfall.web.towns import links
from outfall.web.towns.access import Actor
from outfall.web.towns.account_log import log_account_change
from outfall.web.towns.acting import action, locked
from outfall.web.towns.log import log
from outfall.web.towns.models import Invitation, Membership, Role, Town
from outfall.web.towns.records import check_text
from outfall.web.towns.staff import current

ASKED_LIFE = timedelta(hours=1)
RESTORED_LIFE = timedelta(days=1)
FOR_AN_ACCOUNT = (Limit("resets an hour", 3, HOUR, ""), Limit("resets a day", 6, DAY, ""))
FROM_A_SENDER = Limit("resets asked", 20, HOUR, "")


def has_other_towns(user: User, town: Town) -> bool:
    return user.memberships.exclude(town=town).exists()


@action(Role.ADMINISTRATOR)
def reset_link(actor: Actor, membership: Membership) -> Invitation:
    """Make the link with which a member who forgot their password chooses another."""
    held = current(actor, membership)
    invitation = _link_for(actor, held, links.LINK_LIFE, Invitation.Source.STAFF)
    log(actor, "staff.reset_offered", f"Made a link for {held.user} to choose a new password.", invitation)
    return invitation


def ask_for_links(email: str, sender: str, now: datetime) -> None:
    """Each of the account's towns that has mail sends one. Nothing tells the caller whether any did."""
    memberships = Membership.objects.filter(user__email=plain_email(email), user__is_active=True)
    for held in memberships.select_related("town").order_by("town_id"):
        if mailer_of(held.town):
            with suppress(TooMany, InputError):
                _ask(replace(Actor.local(held.town, now), outsider="Someone on the sign-in page"), held, sender)


@action(Role.ADMINISTRATOR)
def _ask(actor: Actor, membership: Membership, sender: str) -> None:
    held = current(actor, membership)
    spend(actor.town, FROM_A_SENDER, sender, actor.now)
    for limit in FOR_AN_ACCOUNT:
        spend(actor.town, limit, held.user.email, actor.now)
    invitation = _link_for(actor, held, ASKED_LIFE, Invitation.Source.ASKED)
    log(actor, "staff.reset_asked", f"Asked that {held.user} be sent a link to choose a new password.", invitation)


def reset_password(invitation: Invitation, now: datetime, *, password: str, others: Sequence[Invitation] = ()) -> User:
    """Use a link to choose a new password. ``others`` are those from the account's other towns."""
    restores = invitation.source == Invitation.Source.RESTORED
    towns = {invitation.town_id, *Membership.objects.filter(user=invitation.resets_id).values_list("town", flat=True)}
    with ExitStack() as stack:
        for town in Town.objects.filter(pk__in=towns).order_by("pk"):
            stack.enter_context(locked(town))
        user = User.objects.select_for_update(no_key=True).get(email=invitation.email)
        given = {invitation, *(one for one in others if one.resets_id == user.pk)}
        for one in given:
            links.spend_link(one, now, resetting=True)
        if not restores and user.memberships.exclude(town__in=[one.town_id for one in given]).exists():
            cause = "This account also belongs to another town. Paste an unused password link from each of its towns."
            raise InputError(cause, field="others")
        links.set_password(Actor.local(invitation.town, now), user, password)
        summary = f"{user} chose a new password with a one-time link."
        if restores:
            if not user.memberships.filter(town=invitation.town, role__gte=invitation.role).exists():
                links.admit(invitation, user, now)
            summary += " It turned off their two-step sign-in." if user.two_step else ""
            two_step.clear(user)
        if not user.two_step:  # Or else each link would buy more guesses at the code.
            lockout.end_pause(user)
        log_account_change(user, now, "staff.password_reset", summary)
    return user


@action(Role.ADMINISTRATOR)
def end_pause(actor: Actor, membership: Membership) -> None:
    user = _ours_alone(actor, membership, "The pause ends by itself within 15 minutes.")
    lockout.end_pause(user)
    log(actor, "staff.pause_ended", f"Let {user} try to sign in again.", membership)


@action(Role.ADMINISTRATOR)
def reset_two_step(actor: Actor, membership: Membership) -> None:
    user = _ours_alone(actor, membership, "They can use a recovery code, or ask whoever runs the server.")
    if user == actor.user:
        raise InputError("Turn off your own under your name, in Two-step sign-in. That takes your password.")
    if user.two_step:
        two_step.clear(user)
        lockout.end_pause(user)
        log(actor, "staff.two_step_reset", f"Turned off the two-step sign-in of {user}.", membership)


@action(Role.ADMINISTRATOR)
def restore(actor: Actor, *, email: str, name: str = "", keep_role: bool = False) -> Invitation:
    """For a command on the server: a link that gets past a lost password, a lost phone, a pause, or no account."""
    assert actor.user is None, "No town's administrator may have this link."
    check_text(email := plain_email(email), 254, "email")
    if not email:
        raise InputError("Give the e-mail address that they sign in with.", field="email")
    user = User.objects.filter(email=email).first()
    held = Membership.objects.visible_to(actor).filter(user=user).first() if user else None
    if keep_role and held is None:
        raise InputError(f"Nobody on this town's staff signs in as {quoted(email)}.", field="email")
    role = Role(held.role) if held and keep_role else Role.ADMINISTRATOR
    facts = {"email": email, "name": user.name if user else name, "role": role, "resets": user}
    invitation = links.make_link(actor, RESTORED_LIFE, source=Invitation.Source.RESTORED, **facts)
    log(actor, "staff.restored", f"Made a link that restores {email} as {role.label.lower()}.", invitation)
    return invitation


def _link_for(actor: Actor, held: Membership, life: timedelta, source: Invitation.Source) -> Invitation:
    user = held.user
    invitation = links.make_link(
        actor, life, email=user.email, name=user.name, role=held.role, resets=user, source=source
    )
    said = "Open the link below to choose a new password for Outfall. If you did not ask for one, ignore this message."
    if has_other_towns(user, actor.town):
        said += " You work for more than one town, so you need a link like this from each of them."
    links.send_link(actor, invitation, "Choose a new password for Outfall", said)
    return invitation


def _ours_alone(actor: Actor, membership: Membership, instead: str) -> User:
    user = User.objects.select_for_update(no_key=True).get(pk=current(actor, membership).user_id)
    if has_other_towns(user, actor.town):
        raise InputError(f"This account also belongs to another town, so this one cannot do that. {instead}")
    return user
