"""Actions on a town's staff.

Nobody joins a town except through that town's link, and an invitation sets a password only on an account that belongs
to no town. So one town's administrator has no way into another. ``recovery`` holds to the same rule.
"""

from datetime import datetime, timedelta

from django.db.models import QuerySet

from outfall.readers.errors import InputError
from outfall.web.accounts.models import User, plain_email
from outfall.web.towns import work
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action, locked
from outfall.web.towns.links import admit, make_link, open_links, send_link, set_password, spend_link
from outfall.web.towns.log import log
from outfall.web.towns.models import Invitation, Membership, Role, Town
from outfall.web.towns.records import save_checked


def administrators(town: Town) -> QuerySet[Membership]:
    """Those of the town's administrators who are able to sign in."""
    held = Membership.objects.filter(town=town, role=Role.ADMINISTRATOR, user__is_active=True)
    return held.exclude(user__password__startswith="!").exclude(user__password="")


@action(Role.ADMINISTRATOR)
def invite(actor: Actor, *, email: str, name: str, role: Role) -> Invitation:
    """Make the link with which someone joins the staff. It replaces any earlier one for that address."""
    if not email:
        raise InputError("Give the e-mail address that they will sign in with.", field="email")
    invitation = make_link(actor, email=plain_email(email), name=name, role=role)
    if Membership.objects.visible_to(actor).filter(user__email=invitation.email).exists():
        raise InputError("Someone with this e-mail is already on the staff.", field="email")
    log(actor, "staff.invited", f"Invited {name} ({invitation.email}) as {Role(role).label.lower()}.", invitation)
    said = f"{actor.user or 'The town'} has added you to Outfall, where {actor.town.name} runs its stormwater program."
    send_link(actor, invitation, "Your invitation to Outfall", f"{said} Open the link below to accept.")
    return invitation


@action(Role.ADMINISTRATOR)
def set_up_link(actor: Actor, *, email: str = "", name: str = "") -> Invitation:
    """The link that the server prints for an administrator. Asked again, it gives the same one while that lasts."""
    printed = (
        Invitation.objects.visible_to(actor).filter(made_by=None, source="", resets=None, ended_at=None).order_by("pk")
    )
    last = printed.last()
    if last and not email:
        email, name = last.email, name or last.name
    if last and last.email == plain_email(email) and last.expires_at > actor.now + timedelta(days=1):
        return last
    printed.update(ended_at=actor.now)
    invitation = make_link(actor, email=plain_email(email), name=name, role=Role.ADMINISTRATOR)
    log(actor, "staff.invited", f"Made a set-up link for {invitation.email or 'an administrator'}.", invitation)
    return invitation


@action(Role.ADMINISTRATOR)
def cancel_link(actor: Actor, invitation: Invitation) -> None:
    if open_links(actor.now).filter(town=actor.town, pk=invitation.pk).update(ended_at=actor.now):
        log(actor, "staff.link_canceled", f"Canceled the link for {invitation.email or 'set-up'}.", invitation)


@action(Role.ADMINISTRATOR)
def change_role(actor: Actor, membership: Membership, role: Role) -> Membership:
    held = current(actor, membership)
    if held.role != role:
        _step_down(actor, held)
        if role < Role.INSPECTOR and any(piece.takes_inspector for piece in work.work_of(actor, held.user)):
            raise InputError(
                f"{held.user} has work that takes a higher role. Hand over their work first.", field="role"
            )
        before, held.role = Role(held.role), role
        save_checked(actor, held)
        summary = f"Changed the role of {held.user} from {before.label.lower()} to {Role(role).label.lower()}."
        log(actor, "staff.role_changed", summary, held, {"account": held.user.email})
        work.narrow_tokens(actor, held)
    return held


@action(Role.ADMINISTRATOR)
def require_two_step(actor: Actor, *, required: bool) -> None:
    if required and actor.user and not actor.user.two_step:
        raise InputError("Turn on your own two-step sign-in first.")
    if Town.objects.filter(pk=actor.town.pk).exclude(requires_two_step=required).update(requires_two_step=required):
        summary = "Required two-step sign-in of all staff." if required else "Made two-step sign-in optional."
        log(actor, "staff.two_step_required", summary, data={"required": required})


@action(Role.ADMINISTRATOR)
def remove(actor: Actor, membership: Membership, successor: User | None = None) -> None:
    """Their work goes to ``successor``. Their feeds, digest and tokens hang on the membership, and end with it."""
    held = current(actor, membership)
    _step_down(actor, held)
    work.hand_over(actor, held.user, successor)
    work.end_qualifications(actor, held.user)
    open_links(actor.now).filter(town=actor.town, email=held.user.email).update(ended_at=actor.now)
    log(actor, "staff.removed", f"Removed {held.user} from the staff.", held, {"account": held.user.email})
    held.delete()


def join_as_new(invitation: Invitation, now: datetime, *, email: str, name: str, password: str) -> User:
    """Use a link to make an account."""
    with locked(invitation.town):
        spend_link(invitation, now, resetting=False)
        user = User(email=invitation.email or plain_email(email), name=name)
        if "\0" not in user.email and User.objects.filter(email=user.email).exists():
            raise InputError("This e-mail already has an account. Sign in, then open this link again.", field="email")
        set_password(Actor.local(invitation.town, now), user, password)
        admit(invitation, user, now)
    return user


def join_as(invitation: Invitation, now: datetime, user: User) -> None:
    """Use a link with the account to which its holder has signed in. No older session gains the town by it."""
    with locked(invitation.town):
        spend_link(invitation, now, resetting=False)
        if invitation.email not in ("", user.email):
            raise InputError(f"This link is for {invitation.email}. Sign in with that account.")
        admit(invitation, user, now)
        user.sign_out_everywhere()


def rejoin(invitation: Invitation, now: datetime, *, password: str) -> User:
    """Use a link to choose a password for an account that has left all of its towns, and so has none to reset it."""
    with locked(invitation.town):
        spend_link(invitation, now, resetting=False)
        user = User.objects.select_for_update(no_key=True).get(email=invitation.email)
        if user.memberships.exists():
            raise InputError("This e-mail already has an account. Sign in, then open this link again.")
        set_password(Actor.local(invitation.town, now), user, password)
        admit(invitation, user, now)
    return user


def current(actor: Actor, membership: Membership) -> Membership:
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
