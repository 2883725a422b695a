"""The pages for someone who holds a link, or needs one."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from outfall.web.accounts.entry import enter
from outfall.web.accounts.models import User
from outfall.web.public.limits import sender_of
from outfall.web.reminders.models import Mailer
from outfall.web.towns import recovery, staff
from outfall.web.towns.links import find_link
from outfall.web.towns.models import Invitation
from outfall.web.towns.staff_forms import ForgotForm, NewAccountForm, NewPasswordForm, SharedPasswordForm
from outfall.web.ui.forms import Form


def forgot(request: HttpRequest) -> HttpResponse:
    form = ForgotForm(request.POST or None)
    if form.is_valid():
        recovery.ask_for_links(form.cleaned_data["email"], sender_of(request), timezone.now())
        return redirect(f"{request.path}?asked")
    context = {"form": form, "asked": "asked" in request.GET, "has_mail": Mailer.objects.filter(paused=False).exists()}
    return render(request, "towns/forgot.html", context)


def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = find_link(token, timezone.now())
    if invitation is None:
        return render(request, "towns/link_ended.html", status=404)
    if invitation.resets:
        return _reset_password(request, invitation, invitation.resets)
    if isinstance(request.user, User) and invitation.email in ("", request.user.email):
        return _join_as(request, invitation, request.user)
    if (known := User.objects.filter(email=invitation.email).first()) is None:
        return _join_as_new(request, invitation)
    if known.memberships.exists():
        return render(request, "towns/join.html", {"invitation": invitation, "step": "sign in"})
    return _rejoin(request, invitation)


def _join_as(request: HttpRequest, invitation: Invitation, user: User) -> HttpResponse:
    form = Form(request.POST or None)
    if form.is_valid():
        with form.catching():
            staff.join_as(invitation, timezone.now(), user)
            update_session_auth_hash(request, user)
            return redirect(invitation.town)
    return render(request, "towns/join.html", {"invitation": invitation, "form": form, "step": "accept"})


def _join_as_new(request: HttpRequest, invitation: Invitation) -> HttpResponse:
    form = NewAccountForm(request.POST or None, initial={"name": invitation.name, "email": invitation.email})
    form.fields["email"].disabled = bool(invitation.email)
    if form.is_valid():
        with form.catching():
            given = {name: form.cleaned_data[name] for name in ("email", "name", "password")}
            user = staff.join_as_new(invitation, timezone.now(), **given)
            return _enter(request, invitation, user, "Your account is ready.")
    return render(request, "towns/join.html", {"invitation": invitation, "form": form, "step": "create"})


def _rejoin(request: HttpRequest, invitation: Invitation) -> HttpResponse:
    form = NewPasswordForm(request.POST or None)
    if form.is_valid():
        with form.catching():
            user = staff.rejoin(invitation, timezone.now(), password=form.cleaned_data["password"])
            return _enter(request, invitation, user, "Your account is ready.")
    return render(request, "towns/join.html", {"invitation": invitation, "form": form, "step": "rejoin"})


def _reset_password(request: HttpRequest, invitation: Invitation, user: User) -> HttpResponse:
    shared = invitation.source != Invitation.Source.RESTORED and recovery.has_other_towns(user, invitation.town)
    form = (SharedPasswordForm if shared else NewPasswordForm)(request.POST or None)
    if form.is_valid():
        with form.catching():
            password, others = form.cleaned_data["password"], form.cleaned_data.get("others", ())
            user = recovery.reset_password(invitation, timezone.now(), password=password, others=others)
            return _enter(request, invitation, user, "Your password is changed.")
    return render(request, "towns/join.html", {"invitation": invitation, "form": form, "step": "reset"})


def _enter(request: HttpRequest, invitation: Invitation, user: User, said: str) -> HttpResponse:
    response = enter(request, user, invitation.town.get_absolute_url())
    messages.success(request, said)
    return response
