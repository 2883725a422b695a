"""The administrator's pages for the staff."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from outfall.readers.errors import InputError
from outfall.web.accounts.lockout import paused
from outfall.web.api.models import Token
from outfall.web.construction.models import Inspector
from outfall.web.exports.lists import exported
from outfall.web.public.mail import mailer_of
from outfall.web.reminders.digest import cases_for
from outfall.web.towns import links, recovery, staff, work
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.address import is_this_computer, staff_address
from outfall.web.towns.exported import STAFF
from outfall.web.towns.models import Invitation, Membership, Role
from outfall.web.towns.staff_forms import HandOverForm, InviteForm, RoleForm


@town_view(Role.ADMINISTRATOR)
def staff_list(request: HttpRequest, actor: Actor) -> HttpResponse:
    members = Membership.objects.visible_to(actor).select_related("user").order_by("-role", "user__name")
    if file := exported(request, actor, STAFF, members):
        return file
    unused = list(links.open_links(actor.now).filter(town=actor.town).select_related("made_by").order_by("-pk"))
    mail = links.mail_of(actor, unused)
    site = staff_address(actor.town, request.build_absolute_uri("/").rstrip("/"))
    context = {
        "members": members,
        "paused": paused(actor.now),
        "links": [(link, mail.get(link.pk)) for link in unused],
        "site": site,
        "only_here": is_this_computer(site),
    }
    return render(request, "towns/staff.html", context)


@town_view(Role.ADMINISTRATOR)
def invite(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = InviteForm(request.POST or None, actor=actor, initial={"role": Role.INSPECTOR.value})
    if form.is_valid():
        with form.catching():
            return _show_link(request, staff.invite(form.once(), **form.cleaned_data))
    return render(request, "towns/invite.html", {"form": form, "has_mail": mailer_of(actor.town)})


@town_view(Role.ADMINISTRATOR)
@require_POST
def require_two_step(request: HttpRequest, actor: Actor) -> HttpResponse:
    if (chosen := {"yes": "required", "no": "optional"}.get(request.POST.get("required", ""))) is not None:
        with _saying(request, f"Two-step sign-in is now {chosen}."):
            staff.require_two_step(actor, required=chosen == "required")
    return redirect("towns:staff", actor.town.slug)


@town_view(Role.ADMINISTRATOR)
def member(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    held = _member(actor, pk)
    form = RoleForm(request.POST or None, actor=actor, initial={"role": held.role})
    if form.is_valid():
        with form.catching():
            held = staff.change_role(actor, held, form.cleaned_data["role"])
            messages.success(request, f"The role of {held.user} is now {held.get_role_display().lower()}.")
            return redirect(actor.town if held.user == actor.user else held)
    state = {"paused": held.user.email in paused(actor.now), "shared": recovery.has_other_towns(held.user, actor.town)}
    return render(request, "towns/member.html", {"form": form, "member": held, **state})


@town_view(Role.ADMINISTRATOR)
@require_POST
def reset_member(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    held = _member(actor, pk)
    with _saying(request):
        return _show_link(request, recovery.reset_link(actor, held))
    return redirect(held)


@town_view(Role.ADMINISTRATOR)
@require_POST
def end_pause(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    held = _member(actor, pk)
    with _saying(request, f"{held.user} can sign in again."):
        recovery.end_pause(actor, held)
    return redirect(held)


@town_view(Role.ADMINISTRATOR)
@require_POST
def reset_two_step(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    held = _member(actor, pk)
    with _saying(request, f"{held.user} can sign in with their password alone, and set up two-step sign-in again."):
        recovery.reset_two_step(actor, held)
    return redirect(held)


@town_view(Role.ADMINISTRATOR)
def remove_member(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    held = _member(actor, pk)
    user, pieces = held.user, work.work_of(actor, held.user)
    form = HandOverForm(
        request.POST if request.method == "POST" else None, actor=actor, leaver=user, has_work=bool(pieces)
    )
    if form.is_valid():
        with form.catching():
            successor = form.cleaned_data["successor"]
            handed = f" Their work now goes to {successor or 'nobody yet'}." if pieces else ""
            if "stays" in request.POST:
                work.hand_over(actor, user, successor)
                messages.success(request, f"{user} stays on the staff.{handed}")
                return redirect(held)
            staff.remove(actor, held, successor)
            messages.success(request, f"{user} is no longer on the staff.{handed}")
            return redirect("home") if user == actor.user else redirect(held)
    mailer = mailer_of(actor.town)
    context = {
        "form": form,
        "member": held,
        "pieces": pieces,
        "digest": mailer and cases_for(held),
        "feeds": held.feeds.filter(revoked_at=None).count(),
        "tokens": [one for one in Token.objects.visible_to(actor).filter(member=held) if not one.ended(actor.today)],
        "qualified": any(
            one.qualified_on(actor.today) for one in Inspector.objects.visible_to(actor).filter(user=user)
        ),
        "on_letterhead": user.name.lower() in actor.town.signer_name.lower() or user.email == actor.town.email.lower(),
        "sends_mail": mailer and user.email in (mailer.sender.lower(), mailer.username.lower()),
    }
    return render(request, "towns/leaving.html", context)


@town_view(Role.ADMINISTRATOR)
@require_POST
def cancel_link(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    invitation = get_object_or_404(Invitation.objects.visible_to(actor), pk=pk)
    staff.cancel_link(actor, invitation)
    messages.success(request, "The link no longer works.")
    return redirect(invitation)


def _member(actor: Actor, pk: int) -> Membership:
    return get_object_or_404(Membership.objects.visible_to(actor).select_related("user"), pk=pk)


def _show_link(request: HttpRequest, invitation: Invitation) -> HttpResponse:
    if mailer_of(invitation.town):
        messages.success(request, f"The link below is on its way to {invitation.email}. You can also hand it over.")
    else:
        messages.success(request, f"Give {invitation.name} the link below. Outfall does not send it.")
    return redirect(invitation)


@contextmanager
def _saying(request: HttpRequest, done: str = "") -> Iterator[None]:
    try:
        yield
    except InputError as error:
        messages.error(request, error.message)
    else:
        messages.success(request, done)
