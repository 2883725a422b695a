from typing import Any

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import LoginView, LogoutView, redirect_to_login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django_otp.util import random_hex

from outfall.documents.qr import qr_data_uri
from outfall.law import words
from outfall.web.accounts import entry, lockout, two_step
from outfall.web.accounts.forms import WRONG_CODE, CodeForm, ConfirmForm, PasswordForm, SignInForm, TurnOnForm
from outfall.web.accounts.models import User
from outfall.web.accounts.signals import account_changed

_OFFERED = "two_step_key"
_FEW_CODES = 3


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"
    authentication_form = SignInForm

    def form_valid(self, form: Any) -> HttpResponse:
        return entry.enter(self.request, form.get_user(), self.get_success_url())


sign_in = SignIn.as_view()
sign_out = LogoutView.as_view()


def code(request: HttpRequest) -> HttpResponse:
    if (user := entry.awaited(request)) is None:
        messages.info(request, "Give your password first. The code must follow it within ten minutes.")
        return redirect_to_login(entry.onward_of(request))
    form = CodeForm(request.POST or None)
    if form.is_valid():
        if lockout.passes(request, user, lambda: two_step.accepts(user, form.cleaned_data["code"], timezone.now())):
            response = entry.finish(request, user)
            if (left := user.recovery_codes.count()) <= _FEW_CODES:
                few = words.count(left, "recovery code")
                messages.warning(request, f"You have {few} left. Make new ones under your name, in Two-step sign-in.")
            return response
        form.add_error("code", WRONG_CODE)
    return render(request, "accounts/code.html", {"form": form, "email": user.email})


@login_required
def password(request: HttpRequest) -> HttpResponse:
    form = PasswordForm(request, request.POST or None)
    if form.is_valid():
        with transaction.atomic():
            user = form.save()
            told = {"action": "staff.password_changed", "summary": f"{user} changed their password."}
            account_changed.send(User, user=user, now=timezone.now(), **told)
        update_session_auth_hash(request, user)
        messages.success(request, "Your password is changed.")
        return redirect("home")
    return render(request, "accounts/password.html", {"form": form})


@login_required
def two_step_page(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    held = user.memberships.filter(town__requires_two_step=True)
    required = words.listing(list(held.values_list("town__name", flat=True))) if held else ""
    return (_keep_up if user.two_step else _set_up)(request, user, required)


def _set_up(request: HttpRequest, user: User, required: str) -> HttpResponse:
    key, form = request.session.setdefault(_OFFERED, random_hex(20)), TurnOnForm(request)
    if form.is_valid():
        if codes := two_step.turn_on(user, key, form.cleaned_data["code"], timezone.now()):
            del request.session[_OFFERED]
            update_session_auth_hash(request, user)
            return _show(request, codes)
        form.add_error("code", WRONG_CODE)
    device = two_step.offered(user, key)
    context = {"form": form, "required": required, "qr": qr_data_uri(device.config_url), "address": device.config_url}
    return render(request, "accounts/two_step_off.html", context | {"typed": two_step.to_type(device)})


def _keep_up(request: HttpRequest, user: User, required: str) -> HttpResponse:
    form = ConfirmForm(request)
    if form.is_valid():
        if request.POST.get("do") == "renew":
            return _show(request, two_step.renew_codes(user, timezone.now()))
        if request.POST.get("do") == "off":
            two_step.turn_off(user, timezone.now())
            update_session_auth_hash(request, user)
            messages.success(request, "Two-step sign-in is off. Delete Outfall's entry from your app.")
        return redirect("accounts:two_step")
    context = {"form": form, "required": required, "left": user.recovery_codes.count()}
    return render(request, "accounts/two_step_on.html", context)


def _show(request: HttpRequest, codes: list[str]) -> HttpResponse:
    """The codes are in this answer and nowhere else, not even in the session."""
    onward = request.GET.get("next", "")
    context = {"codes": codes, "onward": onward if url_has_allowed_host_and_scheme(onward, None) else "/"}
    return render(request, "accounts/recovery_codes.html", context)
